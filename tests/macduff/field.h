#pragma once

#include "support/battle.h"

namespace sandtable::test {

/// A MacDuff battle, waiting for its first card. Each side also has a gun in a far corner, so that no loss ends it.
class Field : public Battle {
public:
    explicit Field(Parts units, const Parts& terrain = {}, std::string_view more = "");

    /// Turns the units' card, gives the order, and rolls `face` for each unit that must obey.
    std::string command(const std::vector<std::string>& units, Order given, int face = 6);
    std::string march(std::string_view unit, const Path& path, const std::vector<Drill>& before = {},
                      const std::vector<Drill>& after = {});
    /// Orders the unit to shoot, and rolls so many sixes, then the leader die if one is wanted.
    void volley(const std::string& unit, std::string_view target, int sixes, int leaderDie = 1);
    /// Orders the unit to charge.
    std::string charge(const std::string& unit, std::string_view target);
    void pass();
    /// Has every unit that is left do nothing, up to the first melee or the next turn.
    void standAll();
    /// D17: makes the one roll.
    void giveFirstGoTo(Side side);
    /// D17: as `standAll`, up to the first melee or the next go.
    void standRestOfGo();
    /// Both sides of a melee roll all the same face.
    void melee(int ours, int theirs);

    const Condition& condition(std::string_view unit) const { return (*this)[unit].condition; }
    bool awaitsAnOrder() const { return pending().kind == Pending::Kind::Card || pending().isDecision(Purpose::Card); }
};

inline const std::string facingSouth = R"("facing": 180)";

} // namespace sandtable::test
