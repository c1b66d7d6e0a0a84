#pragma once

#include "io/field.h"
#include "model/scenario.h"

/// How an event names units and places.
namespace sandtable {

/// The items of a list, or the field itself if it is not one.
std::vector<Field> oneOrMore(const Field& field, int most);
/// Those that exist, each once.
std::vector<UnitId> readNamedUnits(const Field& field, const Scenario& scenario);

/// Which of `names` is meant. `what` says what kind of thing they name.
std::optional<int> readName(const Field& field, const std::vector<std::string_view>& names, std::string_view what);

template <class Thing>
std::optional<int> readNameAmong(const Field& field, const std::vector<Thing>& things, std::string_view what) {
    std::vector<std::string_view> names;
    std::ranges::transform(things, std::back_inserter(names), &Thing::name);
    return readName(field, names, what);
}

/// An event's conditions. None if they name something that is not there.
std::optional<When> readWhen(const Field& field, const Scenario& scenario);
/// Those that can be read. Only a card's may speak of its `own` side and the `enemy`.
std::vector<Effect> readEffects(const Field& list, const Scenario& scenario, bool ofACard);

} // namespace sandtable
