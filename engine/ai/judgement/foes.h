#pragma once

#include "ai/ground/atlas.h"

#include <map>

namespace sandtable::ai {

/// A place for a unit, with the post whose charts serve for it.
struct Spot {
    Point at;
    int post = 0;
    bool inCover = false;
    bool deep = false;
    int level = 0;
};

Spot spotAt(const Posts& posts, int post);
Spot spotOf(const Atlas& atlas, const Tray& tray);

/// An enemy, or a guess at one that is out of sight.
struct Foe {
    UnitId id = noUnit;
    /// The chance that it is there.
    double presence = 1;
    /// It is on the table and in sight, so it can be attacked.
    bool seen = false;
    bool offTable = false;
    Spot spot;
    Tray tray;
    Gait gait = noGait;
    const Menace* menace = nullptr;
};

/// Works out where the enemy is, or may be, from one side's view alone.
class Intelligence {
public:
    explicit Intelligence(const Atlas& atlas) : m_atlas(atlas) {}

    /// Each hidden enemy is imagined at up to `guesses` places. The menaces last until the next call.
    std::vector<Foe> foesOf(const Situation& now, Side side, int guesses);

private:
    /// The menace of a unit that stands at no post.
    struct Stray {
        Point at;
        double facing = 0;
        Gait gait = noGait;
        Menace menace;
    };

    Foe inSight(const Situation& now, UnitId id);
    void imagine(const Situation& now, UnitId id, const std::vector<const Chart*>& watching, int guesses,
                 std::vector<Foe>& foes) const;

    const Atlas& m_atlas;
    std::map<UnitId, Stray> m_strays;
};

} // namespace sandtable::ai
