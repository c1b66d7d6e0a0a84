#include "story/incidents.h"

#include "game/luck.h"
#include "rules/victory.h"
#include "story/threads.h"
#include "story/twists.h"

namespace sandtable::story {

namespace {
using Kind = Incident::Kind;

Party* partyIn(Parties& parties, UnitId unit) {
    const auto found = std::ranges::find(parties, unit, &Party::unit);
    return found == parties.end() ? nullptr : &*found;
}

/// Finds the incidents of one turn.
class TurnReader {
public:
    TurnReader(const Record& record, int turn) : m_record(record), m_turn(turn), m_events(record.eventsOf(turn)) {
        for (const UnitState& unit : record.after(turn - 1).state().units) {
            m_strengths.push_back(unit.strength);
        }
        for (const Episode& episode : episodesOf(m_events)) {
            take(episode);
            for (const Event& event : episode.eventsIn(m_events)) {
                if (event.plight && event.what != Happening::Fired && event.unit != noUnit) {
                    m_strengths[event.unit] = event.plight->strength;
                }
            }
        }
        std::ranges::stable_sort(m_incidents, {}, [](const Incident& each) { return each.episodes.back().first; });
    }

    Incidents incidents() && { return std::move(m_incidents); }

private:
    void take(const Episode& episode) {
        if (episode.kind == Episode::Kind::Shot) {
            takeShot(episode);
        } else if (episode.kind == Episode::Kind::Melee) {
            takeMelee(episode);
        } else if (episode.kind == Episode::Kind::Overrun && episode.unit != noUnit && episode.target != noUnit) {
            Incident& overrun = begin(Kind::Overrun, m_record.sideOf(episode.unit));
            join(overrun.actors, episode.unit);
            join(overrun.targets, episode.target);
            add(overrun, episode);
        } else if (episode.kind == Episode::Kind::Plot) {
            takePlot(episode);
        } else if (episode.first < episode.end) {
            takeOther(episode);
        }
    }

    Incident& begin(Kind kind, Side side) {
        return m_incidents.emplace_back(Incident{.kind = kind, .turn = m_turn, .side = side});
    }

    template <class Test> Incident& ongoing(Kind kind, Side side, Test suits) {
        const auto found = std::ranges::find_if(
            m_incidents, [&](const Incident& each) { return each.kind == kind && each.side == side && suits(each); });
        return found == m_incidents.end() ? begin(kind, side) : *found;
    }

    Party& join(Parties& parties, UnitId unit) const {
        Party* party = partyIn(parties, unit);
        return party != nullptr ? *party : parties.emplace_back(Party{unit, m_strengths[unit], 0, m_strengths[unit]});
    }

    Party& partyOf(Incident& incident, UnitId unit) const {
        Party* party = partyIn(incident.targets, unit);
        party = party != nullptr ? party : partyIn(incident.actors, unit);
        return party != nullptr ? *party : join(incident.passengers, unit);
    }

    /// A unit that only touches a melee may have to fall back from it.
    static bool hasPart(Incident& incident, UnitId unit) {
        return partyIn(incident.actors, unit) != nullptr || partyIn(incident.targets, unit) != nullptr;
    }

    /// With what it cost everyone.
    void add(Incident& incident, const Episode& episode) const {
        incident.episodes.push_back(episode);
        for (const Event& event : episode.eventsIn(m_events)) {
            if (event.unit == noUnit) {
                continue;
            }
            if (event.what == Happening::Lost) {
                Party& party = partyOf(incident, event.unit);
                party.left = event.plight ? event.plight->strength : party.left - event.count;
                // Under fog an enemy may have recovered unseen.
                party.before = party.lost == 0 ? party.left + event.count : party.before;
                party.lost += event.count;
            } else if (event.what == Happening::Destroyed) {
                Party& party = partyOf(incident, event.unit);
                party.destroyed = true;
                party.left = 0;
            } else if (event.what == Happening::Retreated && hasPart(incident, event.unit)) {
                Party& party = partyOf(incident, event.unit);
                party.disordered = true;
                party.fellBack |= event.length >= 1;
            } else if (event.what == Happening::Halted) {
                partyOf(incident, event.unit).halted = true;
            } else if (hasPart(incident, event.unit)) {
                Party& party = partyOf(incident, event.unit);
                party.gaveGround |= event.what == Happening::GaveGround;
                party.pinned |= event.what == Happening::Pinned;
                party.repulsed |= event.what == Happening::Repulsed;
            }
        }
        locate(incident, episode);
    }

    void locate(Incident& incident, const Episode& episode) const {
        const UnitId unit = (incident.targets.empty() ? incident.actors : incident.targets).front().unit;
        for (const Event& event : episode.eventsIn(m_events)) {
            if (event.plight && (event.what == Happening::Fired ? event.target : event.unit) == unit) {
                incident.at = event.plight->tray.centre;
                return;
            }
        }
        const auto events = episode.eventsIn(m_events);
        const auto placed = std::ranges::find_if(events, [](const Event& event) { return event.at.has_value(); });
        if (placed != events.end() && !incident.at) {
            incident.at = placed->at;
        }
    }

    bool meleeFollows(std::size_t from, UnitId one, UnitId other) const {
        return std::any_of(m_events.begin() + static_cast<std::ptrdiff_t>(from), m_events.end(),
                           [&](const Event& each) {
                               return each.what == Happening::MeleeBegan &&
                                      std::minmax(each.unit, each.target) == std::minmax(one, other);
                           });
    }

    /// Whom the shot's target was charging, if it never got there. Only its own side acts until the next card, so any
    /// fire at it before then is fire at the charge.
    UnitId chargeStoppedBy(const Episode& shot, const Suffering& suffering) const {
        if (!suffering.destroyed && !suffering.fellBack && !suffering.halted) {
            return noUnit;
        }
        for (std::size_t i = shot.first; i-- > 0;) {
            const Event& event = m_events[i];
            if (event.what == Happening::CardTurned || event.what == Happening::GoBegan ||
                event.what == Happening::MeleeBegan) {
                break;
            }
            if (event.what == Happening::Charged && event.unit == suffering.unit) {
                return meleeFollows(shot.end, event.unit, event.target) ? noUnit : event.target;
            }
        }
        return noUnit;
    }

    void takeShot(const Episode& shot) {
        const std::vector<Suffering> sufferings = sufferingsIn(shot.eventsIn(m_events));
        const auto suffering = std::ranges::find(sufferings, shot.target, &Suffering::unit);
        if (suffering == sufferings.end() || (suffering->gaveGround && suffering->lost == 0)) {
            return;
        }
        const UnitId chargeOn = chargeStoppedBy(shot, *suffering);
        Incident& fire = ongoing(Kind::Fire, enemyOf(m_record.sideOf(shot.target)), [&](const Incident& each) {
            return each.targets.front().unit == shot.target && each.chargeOn == chargeOn;
        });
        fire.chargeOn = chargeOn;
        fire.unseen |= shot.unit == noUnit;
        fire.finisher = suffering->destroyed ? shot.unit : noUnit;
        if (shot.unit != noUnit) {
            join(fire.actors, shot.unit);
        }
        join(fire.targets, shot.target);
        bool first = fire.episodes.empty();
        bool covered = false;
        for (const Event& event : shot.eventsIn(m_events)) {
            if (event.what == Happening::Fired) {
                fire.subject = std::exchange(first, false) || fire.subject == event.subject ? event.subject : "";
                fire.range = event.path.empty() ? 0 : event.length;
                covered = event.inCover;
                fire.asItClosed = event.defensive;
                noteOdds(fire, event);
            }
        }
        fire.shotsInCover += covered ? 1 : 0;
        add(fire, shot);
    }

    static void noteOdds(Incident& fire, const Event& roll) {
        for (const Fluke& fluke : flukesIn({roll}, 1)) {
            if (fluke.good && roll.dice.size() > 2 &&
                fluke.chance <= (fire.longShot ? fire.longShot->chance : longOdds)) {
                fire.longShot = {roll.unit, static_cast<int>(roll.dice.size()), roll.successes.countIn(roll.dice),
                                 fluke.chance};
            }
        }
    }

    void takeMelee(const Episode& episode) {
        std::vector<UnitId> units;
        for (const Event& event : episode.eventsIn(m_events)) {
            if (event.what == Happening::MeleeBegan && event.unit != noUnit && event.target != noUnit) {
                units.insert(units.end(), {event.unit, event.target});
            }
        }
        if (units.empty()) {
            takeOther(episode);
            return;
        }
        Incident& melee = begin(Kind::Melee, m_record.sideOf(units.front()));
        findOnset(melee, episode, units);
        for (const UnitId id : units) {
            join(m_record.sideOf(id) == melee.side ? melee.actors : melee.targets, id);
        }
        melee.rounds = static_cast<int>(std::ranges::count_if(episode.eventsIn(m_events), [&](const Event& event) {
            return event.what == Happening::MeleeRolled && event.unit == units.front();
        }));
        add(melee, episode);
    }

    /// Whoever charged is put first.
    void findOnset(Incident& melee, const Episode& episode, std::vector<UnitId>& units) const {
        const auto among = [&](UnitId id) { return std::ranges::count(units, id) > 0; };
        bool inThisGo = true;
        bool moved = false;
        bool countered = false;
        for (std::size_t i = episode.first; i-- > 0;) {
            const Event& event = m_events[i];
            const bool theirs = among(event.unit) && among(event.target);
            if (event.what == Happening::MeleeBegan && theirs) {
                break;
            }
            countered |= event.what == Happening::Countercharged && theirs;
            moved |= inThisGo && event.what == Happening::Moved && event.unit == units.front() && event.length > 0;
            if (event.what == Happening::GoBegan && std::exchange(inThisGo, false) && moved) {
                melee.onset = Incident::Onset::Closed;
            }
            if (event.what == Happening::Charged && theirs) {
                melee.onset = countered ? Incident::Onset::Countercharged : Incident::Onset::Charged;
                melee.side = m_record.sideOf(event.unit);
                melee.againstOrders = disobeyedBefore(i, event.unit);
                units.insert(units.begin(), {event.unit, event.target});
                break;
            }
        }
    }

    bool disobeyedBefore(std::size_t charge, UnitId unit) const {
        bool failed = false;
        for (std::size_t i = charge; i-- > 0 && m_events[i].what != Happening::MeleeBegan;) {
            const Event& event = m_events[i];
            failed |= event.unit == unit && event.what == Happening::OrderRolled && event.count == 0;
            if (event.unit == unit && event.what == Happening::Ordered) {
                return failed && event.subject != idOf(Order::Charge);
            }
        }
        return false;
    }

    /// Each unit's losses are a mishap of their own, with those of its passenger.
    void takePlot(const Episode& episode) {
        std::ranges::move(twistsIn(m_events, episode, m_turn), std::back_inserter(m_incidents));
        const auto beginsALoss = [&](std::size_t i) {
            return m_events[i].what == Happening::Lost && !m_record.rules().lostWithCarrier(m_events[i]);
        };
        const Event* cause = &m_events[episode.first];
        for (std::size_t i = episode.first; i < episode.end; ++i) {
            const Event& event = m_events[i];
            cause = event.what == Happening::Shelled || event.what == Happening::WentToTheBank ? &event : cause;
            if (!beginsALoss(i) || event.unit == noUnit) {
                continue;
            }
            Episode part{.kind = episode.kind, .first = i, .end = i + 1};
            while (part.end < episode.end && !beginsALoss(part.end)) {
                ++part.end;
            }
            const Event& why = cause->unit == event.unit ? *cause : m_events[episode.first];
            Incident& mishap = begin(Kind::Mishap, enemyOf(m_record.sideOf(event.unit)));
            mishap.cause = why.what;
            mishap.subject = why.subject;
            join(mishap.targets, event.unit);
            add(mishap, part);
        }
    }

    void takeOther(const Episode& episode) {
        const Event& opening = m_events[episode.first];
        if (opening.what == Happening::Umpired && opening.unit != noUnit) {
            Incident& ruling = ongoing(Kind::Ruling, Side::Red, [](const Incident&) { return true; });
            join(ruling.targets, opening.unit);
            add(ruling, episode);
            return;
        }
        if (opening.what == Happening::GaveUp) {
            takePlot(episode);
            return;
        }
        takeLosses(episode);
        for (const Event& event : episode.eventsIn(m_events)) {
            if (event.unit == noUnit) {
                continue;
            }
            if (event.what == Happening::Arrived || event.what == Happening::Exited) {
                const bool withdrew = m_record.after(m_turn).unit(event.unit).withdrew;
                const Kind leaving = withdrew ? Kind::Withdrawal : Kind::Escape;
                Incident& journey = ongoing(event.what == Happening::Arrived ? Kind::Arrival : leaving, *event.side,
                                            [&](const Incident& each) { return each.subject == event.subject; });
                journey.subject = event.subject;
                journey.at = journey.at ? journey.at : event.at;
                journey.episodes.push_back(episode);
                join(journey.actors, event.unit);
            } else if (event.what == Happening::RanInto && event.target != noUnit) {
                Incident& collision = begin(Kind::Collision, *event.side);
                collision.at = event.at;
                collision.episodes.push_back(episode);
                join(collision.actors, event.unit);
                join(collision.targets, event.target);
            }
        }
    }

    void takeLosses(const Episode& episode) {
        const std::vector<Suffering> sufferings = sufferingsIn(episode.eventsIn(m_events));
        if (sufferings.empty()) {
            return;
        }
        const Event& opening = m_events[episode.first];
        const UnitId unit = sufferings.front().unit;
        // A game can end in the midst of counting a melee's losses.
        if (Incident* last = m_incidents.empty() ? nullptr : &m_incidents.back();
            opening.what == Happening::Lost && last != nullptr && last->kind == Kind::Melee && hasPart(*last, unit)) {
            add(*last, episode);
        } else if (sufferings.front().destroyed || sufferings.front().lost > 0) {
            Incident& mishap = begin(Kind::Mishap, enemyOf(m_record.sideOf(unit)));
            if (opening.what == Happening::Trapped && opening.target != noUnit) {
                join(mishap.actors, opening.target);
            }
            join(mishap.targets, unit);
            add(mishap, episode);
        }
    }

    const Record& m_record;
    int m_turn;
    const Events& m_events;
    std::vector<int> m_strengths;
    Incidents m_incidents;
};

void addCaptures(Incidents& incidents, const Record& record, int turn) {
    const Situation now = record.after(turn);
    for (int i = 0; i < std::ssize(record.scenario().objectives); ++i) {
        const std::optional<Side> holder = now.state().holders[i];
        if (!holder || holder == record.after(turn - 1).state().holders[i]) {
            continue;
        }
        const Objective& objective = record.scenario().objectives[i];
        Incident& capture = incidents.emplace_back(
            Incident{.kind = Kind::Capture, .turn = turn, .side = *holder, .at = objective.at, .objective = i});
        capture.stake = std::clamp(5.0 / static_cast<double>(record.scenario().objectives.size()), 0.6, 1.0);
        for (const UnitId id : garrisonOf(now, *holder, objective)) {
            capture.actors.push_back({id, now.unit(id).strength, 0, now.unit(id).strength});
        }
    }
}

double weightOfFight(const Incident& fight) {
    double weight = fight.kind == Kind::Fire || fight.kind == Kind::Mishap ? 0 : (fight.isUndecided() ? 1.2 : 2);
    for (const Party& party : fight.everyone()) {
        weight += party.destroyed ? 4 : (party.disordered ? 1.5 : 0);
        weight += party.lost == 0 ? 0 : 1.0 * party.lost / (party.lost + party.left) + std::min(0.2 * party.lost, 1.5);
    }
    for (const bool notable : {fight.cause == Happening::MinesStruck, fight.cause == Happening::WentToTheBank,
                               fight.chargeOn != noUnit, fight.firstBlood, fight.firstKill}) {
        weight += notable ? 2.5 : 0;
    }
    return weight + (fight.longShot ? 1 : 0) + (fight.avenged != noUnit ? 0.5 : 0);
}
} // namespace

std::vector<UnitId> unitsOf(const Parties& parties) {
    std::vector<UnitId> units;
    std::ranges::transform(parties, std::back_inserter(units), &Party::unit);
    return units;
}

std::vector<UnitId> garrisonOf(const Situation& now, Side side, const Objective& objective) {
    std::vector<UnitId> units = now.traysOf(side);
    std::erase_if(units, [&](UnitId id) {
        return claimOn(now, id) == 0 || !within(distance(now.unit(id).at, objective.at), objective.radius);
    });
    return units;
}

bool Incident::isUndecided() const { return kind == Kind::Melee && std::ranges::none_of(everyone(), &Party::beaten); }

Parties Incident::everyone() const {
    Parties all = targets;
    all.insert(all.end(), actors.begin(), actors.end());
    all.insert(all.end(), passengers.begin(), passengers.end());
    return all;
}

std::vector<UnitId> Incident::destroyed() const {
    Parties lost = everyone();
    std::erase_if(lost, [](const Party& party) { return !party.destroyed; });
    return unitsOf(lost);
}

UnitId Incident::killerOf(const Party& party) const {
    if (!party.destroyed || !isFight() || std::ranges::count(passengers, party.unit, &Party::unit) > 0) {
        return noUnit;
    }
    if (kind == Kind::Fire) {
        return finisher;
    }
    const Parties& enemies = std::ranges::count(targets, party.unit, &Party::unit) > 0 ? actors : targets;
    return enemies.size() == 1 ? enemies.front().unit : noUnit;
}

double Incident::weight() const {
    switch (kind) {
    case Kind::Capture:
        return (changeOfHands > 0 ? 9 : 5) * stake;
    case Kind::Arrival:
        return 3.5 + 0.5 * static_cast<double>(actors.size());
    case Kind::Escape:
        return 5.0 + static_cast<double>(actors.size());
    case Kind::Withdrawal:
        return 2.0 + static_cast<double>(actors.size());
    case Kind::Twist:
        return cause == Happening::BridgeBlown ? 10
                                               : (cause == Happening::Scored || cause == Happening::Called ? 3 : 6);
    case Kind::Collision:
        return 2;
    case Kind::Ruling:
        return 2 + 3.0 * static_cast<double>(destroyed().size());
    default:
        return weightOfFight(*this);
    }
}

Incidents incidentsOf(const Record& record) {
    Incidents incidents;
    for (int turn = record.firstTurn(); turn <= record.lastTurn(); ++turn) {
        std::ranges::move(TurnReader(record, turn).incidents(), std::back_inserter(incidents));
        addCaptures(incidents, record, turn);
    }
    tieThreads(incidents, record);
    return incidents;
}

} // namespace sandtable::story
