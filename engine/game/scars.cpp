#include "game/scars.h"

#include <map>
#include <unordered_map>
#include <utility>

namespace sandtable {

namespace {

/// The scars of one kind, kept apart from each other and within their number.
class ScarLayer {
public:
    ScarLayer(double gap, std::size_t most) : m_gap(gap), m_most(most) {}

    bool hasRoom(Point at) const {
        for (const double across : {0.0, -m_gap, m_gap}) {
            for (const double down : {0.0, -m_gap, m_gap}) {
                const auto found = m_squares.find(squareOf(at + Point{across, down}));
                if (found != m_squares.end() && ((across == 0 && down == 0) || distance(found->second, at) < m_gap)) {
                    return false;
                }
            }
        }
        return true;
    }

    /// Gives a number to `remove` it by.
    int add(const Scar& scar) {
        if (m_scars.size() == m_most) {
            remove(m_scars.begin()->first);
        }
        m_squares[squareOf(scar.at)] = scar.at;
        m_scars.emplace_hint(m_scars.end(), m_added, scar);
        return m_added++;
    }

    void remove(int number) {
        if (const auto found = m_scars.find(number); found != m_scars.end()) {
            m_squares.erase(squareOf(found->second.at));
            m_scars.erase(found);
        }
    }

    auto scars() const { return std::views::values(m_scars); }

private:
    std::int64_t squareOf(Point at) const {
        return static_cast<std::int64_t>(std::floor(at.x / m_gap)) * 0x10000 +
               static_cast<std::int64_t>(std::floor(at.y / m_gap));
    }

    double m_gap;
    std::size_t m_most;
    int m_added = 0;
    std::map<int, Scar> m_scars;
    /// No square as wide as the gap holds more than one.
    std::unordered_map<std::int64_t, Point> m_squares;
};

bool throwsShells(const UnitType& type, const Weapon& weapon) {
    return weapon.indirect || (type.unitClass != UnitClass::Foot && type.unitClass != UnitClass::Cavalry &&
                               weapon.harms.has(UnitClass::Tank));
}

bool throwsShells(const UnitType& type, const std::string& weapon) {
    const auto found = std::ranges::find(type.weapons, weapon, &Weapon::name);
    return found != type.weapons.end() && throwsShells(type, *found);
}

/// Reads the log from its start. What it does with an event depends on none that come later, so scars stay put.
class Battlefield {
public:
    explicit Battlefield(const Situation& now) : m_now(now) {
        for (const Unit& unit : now.scenario().units) {
            m_tolls.push_back({.strength = unit.strength});
        }
    }

    void note(const Event& event) {
        if (event.what == Happening::TurnBegan) {
            m_turn = event.count;
        } else if (event.plight && event.what == Happening::Fired) {
            shell(event, event.plight->tray);
        } else if (event.plight) {
            suffer(event, *event.plight);
        }
    }

    Scars scars() const {
        Scars all;
        for (const ScarLayer* layer : {&m_craters, &m_fallen, &m_wrecks}) {
            std::ranges::copy(layer->scars(), std::back_inserter(all));
        }
        return all;
    }

private:
    /// What one unit has been seen to suffer.
    struct Toll {
        int strength = 0;
        /// Its numbers among the fallen.
        std::vector<int> fallen;
        /// The turn in which it last left a mark, and how many it left then.
        int turn = 0;
        int marks = 0;
    };

    static constexpr int nowhere = -1;

    void shell(const Event& shot, const Tray& target) {
        if (!isShellFire(m_now.scenario(), shot)) {
            return;
        }
        for (int each = 0; each < (shot.count > 0 ? 2 : 1); ++each) {
            scatter(m_craters, {.kind = Scar::Kind::Crater}, shot.target, target, 1.1, 2);
        }
    }

    void suffer(const Event& event, const Plight& after) {
        const UnitType& type = m_now.type(event.unit);
        Toll& toll = m_tolls[event.unit];
        // The rules' own counts are exact, even if some earlier change was not seen.
        int lost = toll.strength - after.strength;
        if (event.what == Happening::Lost || event.what == Happening::RecoveryRolled) {
            lost = event.what == Happening::Lost ? event.count : -event.count;
        }
        toll.strength = after.strength;
        for (; lost > 0 && !type.isVehicle(); --lost) {
            toll.fallen.push_back(
                scatter(m_fallen, {.kind = Scar::Kind::Fallen, .unit = event.unit}, event.unit, after.tray, 0.6, 12));
        }
        for (; lost < 0 && !toll.fallen.empty(); ++lost) {
            m_fallen.remove(toll.fallen.back());
            toll.fallen.pop_back();
        }
        if (event.what == Happening::Destroyed && (type.isVehicle() || type.unitClass == UnitClass::Gun)) {
            wreck(event.unit, after.tray);
        }
    }

    void wreck(UnitId unit, const Tray& tray) {
        const Scar scar{.kind = Scar::Kind::Wreck,
                        .at = tray.centre,
                        .facing = wrappedFacing(tray.facing() + chanceFor(unit, tray).between(-25, 25)),
                        .unit = unit,
                        .burning = m_turn >= m_now.state().turn - 1};
        if (m_wrecks.hasRoom(scar.at)) {
            m_wrecks.add(scar);
        } else {
            scatter(m_wrecks, scar, unit, tray, 1.2, 12);
        }
    }

    /// Lays the scar within `margin` of the tray, if a few tries find it dry ground to itself.
    int scatter(ScarLayer& layer, Scar scar, UnitId unit, const Tray& tray, double margin, int tries) {
        Random chance = chanceFor(unit, tray);
        for (; tries > 0; --tries) {
            const double across = chance.between(-1, 1) * (tray.frontage / 2 + margin);
            const double along = chance.between(-1, 1) * (tray.depth / 2 + margin);
            scar.at = tray.toTable({across, along});
            if (layer.hasRoom(scar.at) && isDryTable(scar.at)) {
                scar.facing = chance.between(0, 360);
                return layer.add(scar);
            }
        }
        return nowhere;
    }

    bool isDryTable(Point at) const {
        const Scenario& scenario = m_now.scenario();
        return at.x >= 0 && at.y >= 0 && at.x <= scenario.width && at.y <= scenario.height &&
               !scenario.rules.terrainTypes[m_now.table().groundAt(at).surface].isBarrier();
    }

    /// From what both sides know of a mark that both saw made, so that as a rule it lies in the same place for each.
    Random chanceFor(UnitId unit, const Tray& tray) {
        Toll& toll = m_tolls[unit];
        toll.marks = std::exchange(toll.turn, m_turn) == m_turn ? toll.marks + 1 : 1;
        std::uint64_t seed = 0;
        for (const int part :
             {unit, m_turn, toll.marks, static_cast<int>(tray.centre.x), static_cast<int>(tray.centre.y)}) {
            seed = Random(seed + static_cast<std::uint64_t>(part)).next();
        }
        return Random(seed);
    }

    const Situation& m_now;
    int m_turn = 0;
    std::vector<Toll> m_tolls;
    ScarLayer m_craters{0.8, mostCraters};
    ScarLayer m_fallen{0.35, mostFallen};
    ScarLayer m_wrecks{1.2, mostWrecks};
};

} // namespace

bool isShellFire(const Scenario& scenario, const Event& shot) {
    const auto shells = [&](const UnitType& type) { return throwsShells(type, shot.subject); };
    // Of a firer that was not seen, only the weapon is known.
    return shot.unit == noUnit ? std::ranges::any_of(scenario.rules.unitTypes, shells)
                               : shells(scenario.typeOf(shot.unit));
}

Scars scarsOf(const Situation& now, const Events& seen) {
    Battlefield field(now);
    for (const Event& event : seen) {
        field.note(event);
    }
    return field.scars();
}

} // namespace sandtable
