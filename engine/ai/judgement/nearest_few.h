#pragma once

#include <algorithm>

namespace sandtable::ai {

/// Adds the item to a list of fixed capacity. When that is full it takes the place of the farthest, if it is nearer.
template <class List, class Item, class Away> void keepIfAmongNearest(List& list, const Item& item, Away away) {
    if (list.size() < list.capacity()) {
        list.push_back(item);
    } else if (Item& farthest = *std::ranges::max_element(list, {}, away); away(item) < away(farthest)) {
        farthest = item;
    }
}

} // namespace sandtable::ai
