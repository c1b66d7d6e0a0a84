// Why a place was chosen, in words: whichever part of its merit gains most over staying put.
#include "ai/judgement/outlook.h"

#include "core/speech.h"

#include <fmt/format.h>

namespace sandtable::ai {

std::string Outlook::objectivePurpose(const Intent& intent) const {
    const Claims claims = claimsOf(intent, {});
    if (claims.empty()) {
        return said("keep with the others");
    }
    const Claim& chief = *std::ranges::max_element(claims, {}, [](const Claim& claim) { return claim.presence.claim; });
    const Contest& contest = m_board.contests()[chief.objective];
    const std::string& name = m_board.now().scenario().objectives[chief.objective].name;
    if (chief.presence.guard <= 0) {
        return fmt::format("{} {}", contest.holder > 0 ? said("be near enough to defend") : said("close on"), name);
    }
    if (contest.holder > 0) {
        return said("hold ") + name;
    }
    return (contest.theirs.guard > 0.5 ? said("contest ") : said("take ")) + name;
}

std::string Outlook::purposeOf(const Intent& intent) {
    const Situation now = m_board.now();
    const auto nameOf = [&](const Board::Enemy& enemy) {
        return now.onTable(enemy.id) || enemy.offTable ? now.name(enemy.id) : said("where the enemy may be");
    };
    Intent staying = intent;
    staying.to = m_unit.spot;
    lookAt(staying.to);
    const Merit before = merit(staying);
    const auto worst =
        std::ranges::max_element(m_rivals, {}, [](const Rival& rival) { return rival.added * rival.enemy->eagerness; });
    lookAt(intent.to);
    const Merit after = merit(intent);

    const std::array gains{after.objectives + after.march - before.objectives, after.safety - before.safety,
                           after.exit - before.exit, after.pressure - before.pressure, after.comfort - before.comfort};
    const bool wounded = m_recovery[0] > 0;
    switch (std::ranges::max_element(gains) - gains.begin()) {
    case 0:
        return objectivePurpose(intent);
    case 1:
        if (worst == m_rivals.end() || !(now.onTable(worst->enemy->id) || worst->enemy->offTable)) {
            return said("keep clear of where the enemy may be");
        }
        if (worst->harm <= 0) {
            return say("get out of reach of {}{}", nameOf(*worst->enemy), wounded ? said(", and recover") : "");
        }
        return fmt::format(
            "{} {}", intent.to.inCover && !m_unit.spot.inCover ? said("take cover from") : said("be less exposed to"),
            nameOf(*worst->enemy));
    case 2:
        return said("make for the exit");
    case 3:
        return m_quarry < 0 ? said("find a field of fire")
                            : said("get within reach of ") + nameOf(m_board.enemies()[m_quarry]);
    default:
        break;
    }
    if (intent.to.inCover && !m_unit.spot.inCover) {
        return wounded ? said("recover in cover") : said("get into cover");
    }
    return m_fieldsOfFire.empty() ? said("keep with the others") : said("command the objectives");
}

} // namespace sandtable::ai
