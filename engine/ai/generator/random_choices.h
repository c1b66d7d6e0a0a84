#pragma once

#include "core/dice.h"
#include "core/geometry.h"

namespace sandtable::ai::generator {

/// Never draw twice among one call's arguments or one sum's terms: compilers differ in which they work out first.
class RandomChoices : public Random {
public:
    using Random::Random;

    bool chance(double share) { return between(0, 1) < share; }
    double sign() { return chance(0.5) ? 1 : -1; }
    double about(double middle, double spread) { return between(middle - spread, middle + spread); }
    Point in(const Box& box) { return {between(box.min.x, box.max.x), between(box.min.y, box.max.y)}; }
    Point around(Point middle, double spread) { return in(Box{middle, middle}.grown(spread)); }
    template <class List> auto oneOf(const List& list) { return list[below(static_cast<int>(list.size()))]; }
};

} // namespace sandtable::ai::generator
