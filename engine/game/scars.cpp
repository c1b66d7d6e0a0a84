#include "game/scars.h"

#include <deque>
#include <utility>

namespace sandtable {

/// The scars of one kind, kept apart from each other and within their number.
class ScarLayer {
public:
    ScarLayer(double gap, std::size_t most) : m_gap(gap), m_most(most) {}

    bool hasRoom(Point at) const {
        const auto [column, row] = squareOf(at);
        for (const int across : {0, -1, 1}) {
            for (const int down : {0, -1, 1}) {
                const Scar* other = m_squares[slotOf({column + across, row + down})];
                if (other != nullptr && ((across == 0 && down == 0) || distance(other->at, at) < m_gap)) {
                    return false;
                }
            }
        }
        return true;
    }

    /// It must have room. Gives a number to `remove` it by.
    int add(const Scar& scar) {
        for (; m_count == m_most; ++m_oldest) {
            remove(m_oldest);
        }
        m_squares[slotOf(squareOf(scar.at))] = &m_scars.emplace_back(scar);
        ++m_count;
        return static_cast<int>(m_scars.size()) - 1;
    }

    void remove(int number) {
        if (number >= 0 && lies(m_scars[number])) {
            m_squares[slotOf(squareOf(m_scars[number].at))] = nullptr;
            --m_count;
        }
    }

    void appendTo(Scars& all) const {
        std::copy_if(m_scars.begin() + m_oldest, m_scars.end(), std::back_inserter(all),
                     [this](const Scar& scar) { return lies(scar); });
    }

private:
    /// The squares repeat after so many, so that a vast table costs no more. Two far apart seldom want one slot.
    static constexpr std::size_t period = 128;

    std::pair<int, int> squareOf(Point at) const {
        return {static_cast<int>(at.x / m_gap), static_cast<int>(at.y / m_gap)};
    }
    static std::size_t slotOf(std::pair<int, int> square) {
        return static_cast<std::size_t>(square.first) % period * period +
               static_cast<std::size_t>(square.second) % period;
    }
    bool lies(const Scar& scar) const { return m_squares[slotOf(squareOf(scar.at))] == &scar; }

    double m_gap;
    std::size_t m_most;
    std::size_t m_count = 0;
    /// All that were ever added. Those before `m_oldest` have gone.
    std::deque<Scar> m_scars;
    int m_oldest = 0;
    /// No square as wide as the gap holds more than one.
    std::vector<const Scar*> m_squares = std::vector<const Scar*>(period * period);
};

namespace {

bool throwsShells(const UnitType& type, const Weapon& weapon) {
    return weapon.indirect || (type.unitClass != UnitClass::Foot && type.unitClass != UnitClass::Cavalry &&
                               weapon.harms.has(UnitClass::Tank));
}

bool throwsShells(const UnitType& type, const std::string& weapon) {
    const auto found = std::ranges::find(type.weapons, weapon, &Weapon::name);
    return found != type.weapons.end() && throwsShells(type, *found);
}

} // namespace

/// Reads the log from its start. What it does with an event depends on none that come later, so scars stay put.
class ScarTrail::Battlefield {
public:
    explicit Battlefield(const Situation& now) : m_scenario(now.scenario()), m_table(now.table()) {
        for (const Unit& unit : now.scenario().units) {
            m_tolls.push_back({.strength = unit.strength});
        }
    }

    void note(const Event& event) {
        if (event.what == Happening::TurnBegan) {
            m_turn = event.count;
        } else if (event.what == Happening::BarrageFell && event.where) {
            barrage(*event.where, event.length);
        } else if (event.what == Happening::MinesStruck && event.at && event.unit != noUnit) {
            mines(event.unit, *event.at, event.count);
        } else if (event.plight && event.what == Happening::Fired) {
            shell(event, event.plight->tray);
        } else if (event.plight) {
            suffer(event, *event.plight);
        }
    }

    Scars scars(int turn) const {
        Scars all;
        for (const ScarLayer* layer : {&m_craters, &m_fallen, &m_wrecks}) {
            layer->appendTo(all);
        }
        for (Scar& scar : all) {
            scar.burning = scar.kind == Scar::Kind::Wreck && m_tolls[scar.unit].wreckedIn >= turn - 1;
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
        int wreckedIn = 0;
    };

    static constexpr int nowhere = -1;

    void shell(const Event& shot, const Tray& target) {
        if (!isShellFire(m_scenario, shot)) {
            return;
        }
        for (int each = 0; each < (shot.count > 0 ? 2 : 1); ++each) {
            scatter(m_craters, {.kind = Scar::Kind::Crater}, shot.target, target, 1.1, 2);
        }
    }

    void barrage(Point middle, double radius) {
        Random chance = chanceFrom({m_turn, static_cast<int>(16 * middle.x), static_cast<int>(16 * middle.y)});
        const int shells = static_cast<int>(std::min(3 + 1.5 * radius * radius, 30.0));
        for (int each = 0; each < shells; ++each) {
            const Point way = directionOf(chance.between(0, 360));
            const Point at = middle + way * (radius * std::sqrt(chance.between(0, 1)));
            if (isDryTable(at) && m_craters.hasRoom(at)) {
                m_craters.add({.kind = Scar::Kind::Crater, .at = at});
            }
        }
    }

    void mines(UnitId unit, Point at, int hits) {
        for (int each = 0; each < hits; ++each) {
            scatter(m_craters, {.kind = Scar::Kind::Crater}, unit, {.centre = at}, 0.9, 6);
        }
    }

    void suffer(const Event& event, const Plight& after) {
        const UnitType& type = m_scenario.typeOf(event.unit);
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
                        .unit = unit};
        m_tolls[unit].wreckedIn = m_turn;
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
        return at.x >= 0 && at.y >= 0 && at.x <= m_scenario.width && at.y <= m_scenario.height &&
               !m_scenario.rules.terrainTypes[m_table.groundAt(at).surface].isBarrier();
    }

    /// From what both sides know of a mark that both saw made, so that as a rule it lies in the same place for each.
    Random chanceFor(UnitId unit, const Tray& tray) {
        Toll& toll = m_tolls[unit];
        toll.marks = std::exchange(toll.turn, m_turn) == m_turn ? toll.marks + 1 : 1;
        return chanceFrom({unit, m_turn, toll.marks, static_cast<int>(tray.centre.x), static_cast<int>(tray.centre.y)});
    }

    static Random chanceFrom(std::initializer_list<int> parts) {
        std::uint64_t seed = 0;
        for (const int part : parts) {
            seed = Random(seed + static_cast<std::uint64_t>(part)).next();
        }
        return Random(seed);
    }

    const Scenario& m_scenario;
    const Table& m_table;
    int m_turn = 0;
    std::vector<Toll> m_tolls;
    ScarLayer m_craters{0.8, mostCraters};
    ScarLayer m_fallen{0.35, mostFallen};
    ScarLayer m_wrecks{1.2, mostWrecks};
};

bool isShellFire(const Scenario& scenario, const Event& shot) {
    const auto shells = [&](const UnitType& type) { return throwsShells(type, shot.subject); };
    // Of a firer that was not seen, only the weapon is known.
    return shot.unit == noUnit ? std::ranges::any_of(scenario.rules.unitTypes, shells)
                               : shells(scenario.typeOf(shot.unit));
}

ScarTrail::ScarTrail(const Situation& any) : m_field(std::make_unique<Battlefield>(any)) {}
ScarTrail::ScarTrail(ScarTrail&& other) noexcept = default;
ScarTrail& ScarTrail::operator=(ScarTrail&& other) noexcept = default;
ScarTrail::~ScarTrail() = default;

void ScarTrail::add(std::span<const Event> seen) {
    for (const Event& event : seen) {
        m_field->note(event);
    }
}

Scars ScarTrail::scars(int turn) const { return m_field->scars(turn); }

Scars scarsOf(const Situation& now, const Events& seen) {
    ScarTrail trail(now);
    trail.add(seen);
    return trail.scars(now.state().turn);
}

} // namespace sandtable
