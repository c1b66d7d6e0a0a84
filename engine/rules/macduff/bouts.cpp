#include "rules/macduff/bouts.h"

#include "rules/macduff/troops.h"

#include <map>

#include <map>

namespace sandtable::macduff {

namespace {
/// The chance that the best of one die, or of two, is `face`.
double chanceOfBest(int face, bool two) { return (two ? 2.0 * face - 1 : dieFaces) / (dieFaces * dieFaces); }

/// The chances of leading by each number of pairs, from all lost to all won.
class Lead {
public:
    void add(const Bout& bout, int edge, bool forItsUnit) {
        const int pairs = std::min(bout.ours, bout.theirs);
        for (int pair = 0; pair < pairs; ++pair) {
            const auto outcome = oddsOfPair(pair + pairs < bout.ours, pair + pairs < bout.theirs, bout.doubled, edge);
            Distribution next(m_chances.size() + 2);
            for (std::size_t by = 0; by < m_chances.size(); ++by) {
                for (std::size_t step = 0; step < outcome.size(); ++step) {
                    next[by + step] += m_chances[by] * outcome.at(forItsUnit ? step : 2 - step);
                }
            }
            m_chances = std::move(next);
        }
    }

    MeleeOdds odds() const {
        const std::size_t level = m_chances.size() / 2;
        MeleeOdds odds{.neither = m_chances[level]};
        for (std::size_t by = 1; by <= level; ++by) {
            odds.win += m_chances[level + by];
            odds.lose += m_chances[level - by];
        }
        return odds;
    }

private:
    Distribution m_chances{1};
};

/// Every pair in contact that a chain of contacts joins to the first.
std::vector<std::pair<UnitId, UnitId>> contactsFrom(const Situation& now, const Fight& first) {
    std::vector<std::pair<UnitId, UnitId>> contacts{{first.unit, first.target}};
    std::vector<UnitId> joined{first.unit, first.target};
    for (std::size_t next = 0; next < joined.size() && now.corrected(Correction::JoinedMelee); ++next) {
        const UnitId unit = joined[next];
        for (const UnitId enemy : now.traysOf(enemyOf(now.side(unit)))) {
            if (!inContact(now, unit, enemy)) {
                continue;
            }
            const auto contact =
                now.side(unit) == now.side(first.unit) ? std::pair(unit, enemy) : std::pair(enemy, unit);
            if (std::ranges::count(contacts, contact) == 0) {
                contacts.push_back(contact);
            }
            if (std::ranges::count(joined, enemy) == 0) {
                joined.push_back(enemy);
            }
        }
    }
    return contacts;
}

/// The bout of two units, before it has any figures. One that charged the other, or else doubles, is put first.
Bout emptyBout(const Situation& now, const std::vector<Fight>& charges, UnitId unit, UnitId target) {
    const auto charged = [&](UnitId by, UnitId at) {
        return std::ranges::any_of(charges, [&](const Fight& each) { return each.unit == by && each.target == at; });
    };
    const auto doubles = [&](UnitId by, UnitId at) {
        return std::ranges::any_of(charges, [&](const Fight& each) { return each.unit == by && each.impetus; }) &&
               std::ranges::none_of(charges, [&](const Fight& each) { return each.target == at && !each.impetus; }) &&
               chargeDoubles(now, by, at);
    };
    if (!charged(unit, target) && (charged(target, unit) || (doubles(target, unit) && !doubles(unit, target)))) {
        std::swap(unit, target);
    }
    // Two that only brush each other, and would both double, are level.
    const bool evened = !charged(unit, target) && doubles(target, unit);
    return {
        .unit = unit, .target = target, .doubled = doubles(unit, target) && !evened, .charged = charged(unit, target)};
}

/// Pairs off the figures, and then adds spare ones to their own unit's pairs. Each goes to the bout that has fewest
/// for the strength of its units, once every bout has a pair.
void shareOutFigures(const Situation& now, std::vector<Bout>& bouts) {
    std::map<UnitId, int> spare;
    for (const Bout& bout : bouts) {
        spare[bout.unit] = now.unit(bout.unit).strength;
        spare[bout.target] = now.unit(bout.target).strength;
    }
    const auto claim = [&](const Bout& bout) {
        const int figures = std::max(bout.ours, bout.theirs);
        return std::pair(figures == 0,
                         1.0 * now.unit(bout.unit).strength * now.unit(bout.target).strength / (figures + 1));
    };
    const auto fill = [&](int ours, int theirs) {
        const auto hasRoom = [&](const Bout& bout) {
            return spare[bout.unit] >= ours && spare[bout.target] >= theirs &&
                   (ours == 0 || bout.ours < 2 * (bout.theirs + theirs)) &&
                   (theirs == 0 || bout.theirs < 2 * (bout.ours + ours));
        };
        while (std::ranges::any_of(bouts, hasRoom)) {
            Bout& bout = *std::ranges::max_element(
                bouts, {}, [&](const Bout& each) { return std::pair(hasRoom(each), claim(each)); });
            bout.ours += ours;
            bout.theirs += theirs;
            spare[bout.unit] -= ours;
            spare[bout.target] -= theirs;
        }
    };
    fill(1, 1);
    fill(1, 0);
    fill(0, 1);
}
} // namespace

bool chargeDoubles(const Situation& now, UnitId unit, UnitId target) {
    return isMounted(now, unit) && coverFrom(now, unit, target).empty();
}

Bout wholeBout(const Situation& now, UnitId unit, UnitId target, bool doubled, bool charged) {
    const int ours = now.unit(unit).strength;
    const int theirs = now.unit(target).strength;
    return {unit, target, std::min(ours, 2 * theirs), std::min(theirs, 2 * ours), doubled, charged};
}

std::vector<Bout> boutsOf(const Situation& now, const Fight& fight) {
    const std::vector<std::pair<UnitId, UnitId>> contacts = contactsFrom(now, fight);
    if (contacts.size() == 1) {
        const bool doubled = fight.impetus && chargeDoubles(now, fight.unit, fight.target);
        return {wholeBout(now, fight.unit, fight.target, doubled, fight.charged)};
    }
    std::vector<Fight> charges(fight.charged ? 1 : 0, fight);
    std::ranges::copy_if(now.state().fights, std::back_inserter(charges),
                         [&](const Fight& each) { return each.charged && inContact(now, each.unit, each.target); });
    std::vector<Bout> bouts;
    bouts.reserve(contacts.size());
    for (const auto& [unit, target] : contacts) {
        bouts.push_back(emptyBout(now, charges, unit, target));
    }
    shareOutFigures(now, bouts);
    return bouts;
}

int leadOf(int ours, int theirs, bool doubled, int edge) {
    return std::clamp(ours * (doubled ? 2 : 1) + edge - theirs, -1, 1);
}

std::array<double, 3> oddsOfPair(bool twoOfOurs, bool twoOfTheirs, bool doubled, int edge) {
    // The computer asks very often, and there are few answers.
    thread_local std::map<std::tuple<bool, bool, bool, int>, std::array<double, 3>> known;
    const auto [found, isNew] = known.try_emplace({twoOfOurs, twoOfTheirs, doubled, edge});
    for (int a = 1; isNew && a <= dieFaces; ++a) {
        for (int b = 1; b <= dieFaces; ++b) {
            found->second.at(1 + leadOf(a, b, doubled, edge)) +=
                chanceOfBest(a, twoOfOurs) * chanceOfBest(b, twoOfTheirs);
        }
    }
    return found->second;
}

MeleeOdds oddsOfMelee(int ours, int theirs, bool doubled, int edge) {
    Lead lead;
    lead.add({.ours = ours, .theirs = theirs, .doubled = doubled}, edge, true);
    return lead.odds();
}

MeleeOdds oddsOfMelee(const Situation& now, const std::vector<Bout>& bouts, Side side) {
    Lead lead;
    for (const Bout& bout : bouts) {
        lead.add(bout, edgeOver(now, bout.unit, bout.target), now.side(bout.unit) == side);
    }
    return lead.odds();
}

std::pair<double, double> meanLossesOfMelee(int ours, int theirs, bool doubled, int edge) {
    const int pairs = std::min(ours, theirs);
    const int outnumbered = std::min(pairs, std::abs(ours - theirs));
    const std::array<double, 3> even = oddsOfPair(false, false, doubled, edge);
    const std::array<double, 3> uneven = oddsOfPair(ours > theirs, theirs > ours, doubled, edge);
    return {(pairs - outnumbered) * even[0] + outnumbered * uneven[0],
            (pairs - outnumbered) * even[2] + outnumbered * uneven[2]};
}

PerSide<double> meanLossesOfMelee(const Situation& now, const std::vector<Bout>& bouts) {
    PerSide<double> losses{};
    for (const Bout& bout : bouts) {
        const auto [ours, theirs] =
            meanLossesOfMelee(bout.ours, bout.theirs, bout.doubled, edgeOver(now, bout.unit, bout.target));
        losses[now.side(bout.unit)] += ours;
        losses[now.side(bout.target)] += theirs;
    }
    return losses;
}

} // namespace sandtable::macduff
