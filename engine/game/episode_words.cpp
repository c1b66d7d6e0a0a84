#include "game/episode_words.h"

#include "core/speech.h"
#include "core/words.h"
#include "game/landmarks.h"
#include "game/lettered_grid.h"
#include "game/plot_episodes.h"
#include "rules/registry.h"

#include <fmt/format.h>

namespace sandtable {

namespace {
std::string withCommas(std::vector<std::string> parts) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// Besides losses; null if nothing did.
const char* whatElseBefell(const Suffering& suffering) {
    for (const auto& [befell, words] : {std::pair(suffering.fellBack, toSay("fell back")),
                                        {suffering.halted, toSay("halted")},
                                        {suffering.gaveGround, toSay("gave ground")},
                                        {suffering.pinned, toSay("pinned")},
                                        {suffering.repulsed, toSay("was repulsed")}}) {
        if (befell) {
            return said(words);
        }
    }
    return nullptr;
}

class EpisodeTeller {
public:
    EpisodeTeller(const Scenario& scenario, const Table& table, const Episode& episode, std::span<const Event> events)
        : m_scenario(scenario), m_table(table), m_episode(episode), m_events(events) {}

    Narration line() const {
        switch (m_episode.kind) {
        case Episode::Kind::Turn:
            return turn();
        case Episode::Kind::Go:
            return {go()};
        case Episode::Kind::Order:
            return order();
        case Episode::Kind::Move:
            return {move(), withCommas({disobedience(), collision(), sightings()})};
        case Episode::Kind::Shot:
            return {shot(), withCommas({effectOfShot(), disobedience()})};
        case Episode::Kind::Melee:
            return {melee(), resultOfMelee()};
        case Episode::Kind::Overrun:
            return {told(m_events.front()).text,
                    first(Happening::Fired) != nullptr ? effectOfShot() : sufferings(m_episode.target)};
        case Episode::Kind::Plot:
            return taleOf(m_scenario, m_events).inOneLine();
        default:
            return other();
        }
    }

private:
    Narration told(const Event& event) const { return narrate(m_scenario, event); }

    const Event* first(Happening what) const {
        const auto found = std::ranges::find(m_events, what, &Event::what);
        return found == m_events.end() ? nullptr : &*found;
    }

    std::vector<UnitId> unitsThat(Happening what, const std::function<bool(const Event&)>& test = {}) const {
        std::vector<UnitId> units;
        for (const Event& event : m_events) {
            if (event.what == what && event.unit != noUnit && (!test || test(event))) {
                units.push_back(event.unit);
            }
        }
        return units;
    }

    std::string names(std::span<const UnitId> units) const { return namesInBrief(m_scenario, units); }
    std::string name(UnitId unit) const {
        return unit == noUnit ? said("an unseen unit") : m_scenario.units[unit].name;
    }
    std::string square(Point p) const { return LetteredGrid(m_scenario).squareAt(p); }

    Narration turn() const {
        const Event& last = *std::ranges::find_if(m_events | std::views::reverse, [](const Event& event) {
            return event.what == Happening::InitiativeRolled || event.what == Happening::TurnBegan;
        });
        const Event* chosen = first(Happening::GoChosen);
        return {told(m_events.front()).text,
                withCommas({last.side ? say("initiative to {}", m_scenario.sides[*last.side].name) : "",
                            chosen != nullptr && chosen->count == 0 ? said("going second") : ""})};
    }

    std::string go() const {
        if (!m_episode.side) {
            return said(declarationOf(m_scenario.rules).words.melee);
        }
        return say("{} to play", m_scenario.sides[*m_episode.side].name);
    }

    Narration order() const {
        const Event* given = first(Happening::Ordered);
        if (given == nullptr) {
            return told(m_events.front());
        }
        const std::string units = names(unitsThat(Happening::Ordered));
        const std::vector<UnitId> unruly =
            unitsThat(Happening::OrderRolled, [](const Event& roll) { return roll.count == 0; });
        const std::string who = names(unruly);
        const std::string outcome = who == units ? said("did not obey") : say("{} did not obey", who);
        return {say("{} ordered to {}", units, wordsForOrder(given->subject)), unruly.empty() ? "" : outcome};
    }

    std::string disobedience() const {
        const Event* roll = first(Happening::OrderRolled);
        return roll != nullptr && roll->count == 0 ? said("against orders") : "";
    }

    std::string move() const {
        for (const Happening what : {Happening::Charged, Happening::Countercharged, Happening::BackedOff}) {
            if (const Event* event = first(what)) {
                return told(*event).text;
            }
        }
        const Event* moved = first(Happening::Moved);
        if (moved == nullptr || moved->path.empty()) {
            const Event* drill = first(Happening::Drilled);
            return told(drill != nullptr ? *drill : moved != nullptr ? *moved : m_events.back()).text;
        }
        const Point from = moved->path.front();
        const Point to = moved->path.back();
        if (!moved->subject.empty()) {
            return say("{} at {}", told(*moved).text, square(to));
        }
        if (within(moved->length, 0)) {
            return told(*moved).text;
        }
        const std::string landmark = landmarkAt(m_scenario, m_table, to);
        if (!landmark.empty() && landmark != landmarkAt(m_scenario, m_table, from)) {
            return say("{} moved to {} ({})", name(moved->unit), landmark, square(to));
        }
        return square(from) == square(to) ? say("{} moved within {}", name(moved->unit), square(to))
                                          : say("{} moved from {} to {}", name(moved->unit), square(from), square(to));
    }

    std::string collision() const {
        const Event* met = first(Happening::RanInto);
        return met == nullptr ? "" : say("ran into {}", name(met->target));
    }

    std::string sightings() const {
        const std::vector<UnitId> spotted = unitsThat(Happening::Spotted);
        return spotted.empty() ? "" : say("{} spotted", names(spotted));
    }

    std::string shot() const {
        if (m_episode.unit == noUnit) {
            return say("{} came under unseen fire", name(m_episode.target));
        }
        const Event* fired = first(Happening::Fired);
        if (fired == nullptr) {
            return say("{} tried for a shot at {}", name(m_episode.unit), name(m_episode.target));
        }
        return say("{} fired at {}{}", name(m_episode.unit), name(m_episode.target),
                   fired->defensive ? said(" as it closed") : "");
    }

    /// The `known` unit goes without its name.
    std::string sufferings(UnitId known = noUnit) const {
        std::vector<std::string> parts;
        for (const Suffering& suffering : sufferingsIn(m_events)) {
            std::vector<std::string> fates;
            if (suffering.destroyed) {
                fates.emplace_back(said("destroyed"));
            } else if (suffering.lost > 0) {
                fates.push_back(suffering.unit == known ? say("{} lost", suffering.lost)
                                                        : say("lost {}", suffering.lost));
            }
            if (const char* also = whatElseBefell(suffering); also != nullptr && !suffering.destroyed) {
                fates.emplace_back(also);
            }
            parts.push_back(suffering.unit == known ? withCommas(fates)
                                                    : say("{} {}", name(suffering.unit), listed(fates, said("and"))));
        }
        return withCommas(parts);
    }

    std::string effectOfShot() const {
        if (std::string cost = sufferings(m_episode.target); !cost.empty()) {
            return cost;
        }
        if (const Event* doubt = first(Happening::SightRolled);
            doubt != nullptr && first(Happening::Fired) == nullptr) {
            return doubt->count > 0 ? said("the line is clear") : said("the line was blocked");
        }
        if (const Event* saves = first(Happening::SavesRolled);
            saves != nullptr && saves->count == first(Happening::Fired)->count) {
            return said("all saved");
        }
        // Hits that have cost nothing yet are waiting for more dice.
        int hits = 0;
        for (const Event& event : m_events) {
            hits += event.what == Happening::Fired ? event.count : 0;
        }
        if (hits > 0) {
            return counted(hits, said("hit"), said("hits"));
        }
        return first(Happening::Breached) != nullptr ? said("cover breached") : said("no effect");
    }

    std::string melee() const {
        std::array<std::vector<UnitId>, 2> sides;
        for (const Event& event : m_events) {
            if (event.what != Happening::MeleeBegan) {
                continue;
            }
            for (const UnitId unit : {event.unit, event.target}) {
                const Side side = unit == event.unit ? *event.side : enemyOf(*event.side);
                std::vector<UnitId>& own = sides.at(side == m_episode.side ? 0 : 1);
                if (std::ranges::find(own, unit) == own.end()) {
                    own.push_back(unit);
                }
            }
        }
        const std::optional<Point> at = m_events.front().at;
        return at ? say("{} fought {} at {}", names(sides[0]), names(sides[1]), square(*at))
                  : say("{} fought {}", names(sides[0]), names(sides[1]));
    }

    std::string resultOfMelee() const {
        const std::string cost = sufferings();
        return cost.empty() && first(Happening::FiguresPaired) != nullptr ? said("no losses") : cost;
    }

    Narration other() const {
        const Event& opening = m_events.front();
        const std::vector<UnitId> alike = unitsThat(opening.what);
        switch (opening.what) {
        case Happening::RecoveryRolled: {
            const std::vector<UnitId> better =
                unitsThat(opening.what, [](const Event& roll) { return roll.count > 0; });
            return better.empty() ? Narration{say("{} did not recover", names(alike))}
                                  : Narration{say("{} recovered", names(better)),
                                              told(*std::ranges::find(m_events, 1, &Event::count)).outcome};
        }
        // After a chance card or an event, it is not on the turn's own line.
        case Happening::InitiativeRolled:
            return told(m_events.back());
        case Happening::Rallied:
            return {say("{} rallied", names(alike))};
        case Happening::Spotted:
            return {alike.size() == 1 && opening.at ? say("{} spotted at {}", names(alike), square(*opening.at))
                                                    : sightings()};
        case Happening::Arrived:
            return {say("{} arrived at the {} edge", names(alike), opening.subject), sightings()};
        default:
            const Narration plain = told(opening);
            return {plain.text,
                    withCommas({plain.outcome, opening.what == Happening::Destroyed ? "" : sufferings(opening.unit),
                                sightings()})};
        }
    }

    const Scenario& m_scenario;
    const Table& m_table;
    const Episode& m_episode;
    std::span<const Event> m_events;
};
} // namespace

Narration narrate(const Scenario& scenario, const Table& table, const Events& story, const Episode& episode) {
    return EpisodeTeller(scenario, table, episode, episode.eventsIn(story)).line();
}

std::string namesInBrief(const Scenario& scenario, std::span<const UnitId> units) {
    constexpr std::size_t most = 4;
    std::vector<std::string> names;
    for (const UnitId id : units.first(units.size() > most ? most - 1 : units.size())) {
        names.push_back(say("{}", id == noUnit ? said("an unseen unit") : scenario.units[id].name));
    }
    if (units.size() > most) {
        names.push_back(say("{} more", units.size() - names.size()));
    }
    return listed(names, said("and"));
}

} // namespace sandtable
