#pragma once

#include "design/battlefield.h"
#include "design/references.h"

#include <nlohmann/json.hpp>

namespace sandtable::design {

/// Why a mission cannot be made on this table, as a sentence.
struct Unsuitable : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A draft that a mission is being written into, for one side. Each change is laid out at once, so `scenario` is new
/// after it. Anything may throw `Unsuitable`.
class MissionKit {
public:
    MissionKit(Draft draft, Side side, Remarks& remarks)
        : m_draft(std::move(draft)), m_side(side), m_remarks(remarks) {}

    const Draft& draft() const { return m_draft; }
    const Scenario& scenario() const { return m_draft.scenario(); }
    Battlefield field() const { return Battlefield(m_draft); }
    Side side() const { return m_side; }
    Side enemy() const { return enemyOf(m_side); }
    const std::string& nameOf(Side side) const { return scenario().sides[side].name; }
    Json idsOf(const std::vector<UnitId>& units) const;
    /// From the side's home (0) to the enemy's (1).
    Point partWay(double share) const;

    void edit(const std::function<void(Json&)>& change);
    void remark(std::string words) { m_remarks.push_back(std::move(words)); }
    /// Gives its name, which is made to differ from the others'.
    std::string addEvent(const std::string& name, const Json& when, const Json& then, const Json& more = {});
    /// The winner's own event, and the enemy's win if the game ends without it.
    void winBy(const std::string& name, const Json& when);
    /// Sets the last turn by the turns that the march takes. With `atLeast`, a longer game is left as it is.
    void allowFor(int marching, int besides, bool atLeast);

    /// These give what a reference to the thing says.
    std::string handleOf(Subject subject);
    std::string exitBy(Edge edge);
    /// A square that the side can get to, as near as may be to `wanted`.
    std::string addZone(const std::string& name, Point wanted);
    std::string addObjective(Point at, const std::string& name, std::optional<Side> heldBy);

    /// The first type that passes the test. `what` is what the rules lack if none does.
    int typeThat(const std::function<bool(const UnitType&)>& test, const std::string& what) const;
    /// On the table near `wanted`, with a way to one of the `goals`.
    UnitId addUnit(int type, Point wanted, const Path& goals);
    UnitId addReinforcement(Side side, int type, const std::string& name, int turn);
    /// The turns in which that many of the side's units can get there.
    int turnsFor(int units, const std::vector<UnitId>& among, const Path& places, const std::string& goal) const;
    /// The nearest place to `wanted` that most of the side's units can get to.
    Point openPlaceNear(Point wanted) const;

private:
    Draft m_draft;
    Side m_side;
    Remarks& m_remarks;
};

} // namespace sandtable::design
