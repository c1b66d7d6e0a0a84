#include "campaign/progress.h"

#include "ai/match.h"
#include "campaign/muster.h"

namespace sandtable::campaign {

namespace {
Service::Fate fateOf(const Situation& end, UnitId unit) {
    const Place place = end.whereabouts(unit);
    if (place == Place::Absent || place == Place::Reserve) {
        return Service::Fate::NotEngaged;
    }
    if (place == Place::Destroyed) {
        return Service::Fate::Destroyed;
    }
    return end.unit(unit).withdrew ? Service::Fate::Withdrew : Service::Fate::Fought;
}
} // namespace

Progress::Progress(std::shared_ptr<const Campaign> campaign, std::uint64_t seed)
    : m_campaign(std::move(campaign)), m_seed(seed), m_armies{freshArmy(*m_campaign)} {}

Sequel Progress::next() const {
    if (m_chapters.empty()) {
        return {m_campaign->first};
    }
    const Battle& last = m_campaign->battles[m_chapters.back().battle];
    const Sequel sequel = last.next.at(last.branchFor(m_chapters.back().outcome));
    if (!sequel.battle || std::ssize(m_chapters) < limits::battles) {
        return sequel;
    }
    const auto won = [&](Side side) {
        return std::ranges::count(m_chapters, side, [](const Chapter& chapter) { return chapter.outcome.winner; });
    };
    const auto lead = won(Side::Red) - won(Side::Blue);
    return lead == 0 ? Sequel{} : Sequel{.winner = lead > 0 ? Side::Red : Side::Blue};
}

Read<OpenedGame> Progress::battleInHand() const {
    if (!m_underWay.empty()) {
        return readGame(m_underWay);
    }
    return mustered(*m_campaign, next().battle.value(), army()).map([&](std::shared_ptr<const Rules> rules) {
        Game game(std::move(rules), ai::seedOfGame(m_seed, static_cast<int>(m_chapters.size())));
        for (const Side side : bothSides) {
            game.setComputer(side, computers[side]);
        }
        game.setNames(names);
        return OpenedGame{std::move(game)};
    });
}

void Progress::conclude(const Game& finished, bool keepsTheGame) {
    const Situation end = finished.situation();
    Chapter chapter{.battle = next().battle.value(),
                    .outcome = outcomeOf(end),
                    .turns = end.state().turn,
                    .givenUp = end.state().result.value().ending == Ending::Resigned,
                    .save = keepsTheGame ? savedText(finished) : ""};
    ai::MatchResult tally;
    tally.add(finished);
    // No battle has a number below zero, so these are not the dice of any.
    const std::uint64_t dice = ai::seedOfGame(m_seed, -1 - static_cast<int>(m_chapters.size()));
    for (int i = 0; i < std::ssize(m_campaign->roster); ++i) {
        if (const UnitId id = end.scenario().findUnit(m_campaign->roster[i].id); id != noUnit) {
            const int before = army()[i].strength;
            const int after = std::min(before, end.unit(id).strength);
            chapter.services[i] = {before,
                                   after,
                                   fateOf(end, id),
                                   static_cast<int>(tally.units[id].kills),
                                   static_cast<int>(tally.units[id].strengthTaken),
                                   seededRoll(dice, i, before - after)};
        }
    }
    add(std::move(chapter));
    for (const Side side : bothSides) {
        if (computers[side]) {
            shareOut(side);
        }
    }
}

bool Progress::add(Chapter chapter) {
    const bool follows =
        next().battle == chapter.battle && std::ranges::all_of(chapter.services, [&](const auto& each) {
            return each.second.before == army()[each.first].strength;
        });
    if (!follows) {
        return false;
    }
    std::vector<Standing> after;
    for (int i = 0; i < std::ssize(m_campaign->roster); ++i) {
        const auto service = chapter.services.find(i);
        after.push_back(standingAfter(m_campaign->roster[i], army()[i],
                                      service == chapter.services.end() ? nullptr : &service->second));
    }
    const std::map<int, int> given = std::exchange(chapter.replacements, {});
    m_armies.push_back(std::move(after));
    m_chapters.push_back(std::move(chapter));
    m_underWay.clear();
    return std::ranges::all_of(given, [&](const auto& each) {
        const bool possible = mayReplace(each.first, each.second);
        replace(each.first, each.second);
        return possible;
    });
}

int Progress::replacementsFor(Side side) const {
    int left = 0;
    for (const Chapter& chapter : m_chapters) {
        left += m_campaign->battles[chapter.battle].replacements[side];
        for (const auto& [unit, given] : chapter.replacements) {
            left -= m_campaign->roster[unit].side == side ? given : 0;
        }
    }
    return left;
}

bool Progress::mayReplace(int unit, int by) const {
    if (m_chapters.empty() || !m_underWay.empty() || !next().battle) {
        return false;
    }
    const std::map<int, int>& given = m_chapters.back().replacements;
    return by <= std::min(army().at(unit).room(), replacementsFor(m_campaign->roster[unit].side)) &&
           -by <= (given.contains(unit) ? given.at(unit) : 0);
}

void Progress::replace(int unit, int by) {
    if (mayReplace(unit, by)) {
        m_armies.back()[unit].strength += by;
        m_chapters.back().replacements[unit] += by;
        std::erase_if(m_chapters.back().replacements, [](const auto& each) { return each.second == 0; });
    }
}

void Progress::shareOut(Side side) {
    const std::optional<int> battle = next().battle;
    // First the places that nobody is coming back to. A point is a greater part of a small unit, such as a tank.
    const auto claim = [&](int unit) {
        const Standing& standing = army()[unit];
        return std::tuple(standing.room() > standing.away, -standing.full, -standing.strength);
    };
    while (battle) {
        std::optional<int> best;
        for (int i = 0; i < std::ssize(m_campaign->roster); ++i) {
            const RosterUnit& unit = m_campaign->roster[i];
            const bool fights = m_campaign->battles[*battle].scenario().findUnit(unit.id) != noUnit;
            if (unit.side == side && fights && mayReplace(i, 1) && (!best || claim(i) > claim(*best))) {
                best = i;
            }
        }
        if (!best) {
            return;
        }
        replace(*best, 1);
    }
}

} // namespace sandtable::campaign
