#include "campaign/campaign_words.h"

#include "core/speech.h"
#include "core/words.h"
#include "story/nouns.h"

#include <fmt/format.h>

namespace sandtable::campaign {

namespace {
const std::string& titleOf(const Campaign& campaign, const Chapter& chapter) {
    return campaign.battles[chapter.battle].scenario().title;
}

bool didMostForItsSide(const Campaign& campaign, const Chapter& chapter, int unit) {
    const auto deeds = [](const Service& service) { return std::pair(service.kills, service.harm); };
    const Service& own = chapter.services.at(unit);
    return own.kills > 0 && std::ranges::none_of(chapter.services, [&](const auto& other) {
               return campaign.roster[other.first].side == campaign.roster[unit].side &&
                      deeds(other.second) > deeds(own);
           });
}

std::string shareOf(int part, int whole) { return whole == 0 ? "–" : fmt::format("{:.0f}%", 100.0 * part / whole); }
} // namespace

std::string lengthInWords(const Campaign& campaign) {
    const auto [fewest, most] = lengthOf(campaign);
    if (most == fewest) {
        return counted(fewest, said("battle"), said("battles"));
    }
    return most ? say("{} to {} battles", fewest, *most) : say("{} or more battles", fewest);
}

std::string branchInWords(const Campaign& campaign, Branch branch) {
    const auto [winner, grade] = outcomeOf(branch);
    if (!winner) {
        return said("A draw");
    }
    const std::string& name = campaign.nameOf(*winner);
    if (grade == Grade::Clear) {
        return say("{} victory", name);
    }
    return grade == Grade::Decisive ? say("Decisive {} victory", name) : say("Costly {} victory", name);
}

std::string sequelInWords(const Campaign& campaign, const Sequel& sequel) {
    if (sequel.battle) {
        return campaign.battles[*sequel.battle].scenario().title;
    }
    return sequel.winner ? say("The {} side wins the campaign", campaign.nameOf(*sequel.winner))
                         : said("The campaign is drawn");
}

std::vector<std::string> whatFollows(const Campaign& campaign, const Battle& battle) {
    std::vector<std::string> lines;
    lines.reserve(battle.next.size() + 1);
    for (const auto& [branch, sequel] : battle.next) {
        lines.push_back(say("{} → {}", branchInWords(campaign, branch), sequelInWords(campaign, sequel)));
    }
    if (const auto [red, blue] = battle.replacements; red + blue > 0) {
        lines.push_back(say("Replacements afterward: {} {}, {} {}", campaign.nameOf(Side::Red), red,
                            campaign.nameOf(Side::Blue), blue));
    }
    return lines;
}

std::string verdictOn(const Campaign& campaign, const Chapter& chapter) {
    const std::optional<Side> winner = chapter.outcome.winner;
    if (!winner) {
        return said("A drawn battle");
    }
    constexpr std::array grades{toSay("clear"), toSay("decisive"), toSay("costly")};
    return say("A {} {} victory", said(grades.at(static_cast<std::size_t>(chapter.outcome.grade))),
               campaign.nameOf(*winner));
}

const std::string& aftermathOf(const Campaign& campaign, const Chapter& chapter) {
    return campaign.battles[chapter.battle].after.at(plainBranchOf(chapter.outcome.winner));
}

std::string rankOf(const RosterUnit& unit, const Standing& standing) {
    std::vector<std::string> words;
    if (standing.experience != Experience::Seasoned) {
        words.emplace_back(standing.experience == Experience::Green ? said("green") : said("veteran"));
    }
    if (const std::optional<Quality> quality = qualityOf(unit, standing.experience);
        quality && quality != Quality::Regular) {
        words.emplace_back(idOf(*quality));
    }
    return capitalised(fmt::format("{}", fmt::join(words, ", ")));
}

std::string serviceInWords(const Service& service) {
    if (service.fate == Service::Fate::NotEngaged) {
        return service.before == 0 ? said("Stayed out, with nobody fit") : said("Did not reach the field");
    }
    std::vector<std::string> parts;
    if (service.kills > 0) {
        parts.push_back(say("destroyed {}", counted(service.kills, said("enemy unit"), said("enemy units"))));
    }
    if (service.fate == Service::Fate::Destroyed) {
        parts.emplace_back(said("was wiped out"));
    } else {
        parts.push_back(service.after == service.before
                            ? said("came through whole")
                            : say("lost {} of {}", service.before - service.after, service.before));
    }
    if (service.fate == Service::Fate::Withdrew) {
        parts.emplace_back(said("withdrew"));
    }
    return capitalised(listed(parts, said("and")));
}

std::string returnsInWords(const Service& service) {
    const int soon = backSoonOn.countIn(service.dice);
    const int later = backLaterOn.countIn(service.dice);
    const int gone = static_cast<int>(service.dice.size()) - soon - later;
    std::vector<std::string> parts;
    if (soon > 0) {
        parts.push_back(say("{} back", story::numberInWords(soon)));
    }
    if (later > 0) {
        parts.push_back(say("{} back a battle later", story::numberInWords(later)));
    }
    if (gone > 0) {
        parts.push_back(say("{} gone for good", story::numberInWords(gone)));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string promotionIn(const Progress& progress, std::size_t chapter, int unit) {
    const Standing& before = progress.armyAfter(chapter)[unit];
    const Standing& after = progress.armyAfter(chapter + 1)[unit];
    if (after.experience > before.experience) {
        return after.experience == Experience::Veteran ? said("Two battles and a kill make it veteran")
                                                       : said("Two battles and a kill: no longer green");
    }
    return after.experience < before.experience ? said("Nobody was left, so it is rebuilt green and weaker") : "";
}

std::vector<std::string> historyOf(const Progress& progress, int unit) {
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < progress.chapters().size(); ++i) {
        const Chapter& chapter = progress.chapters()[i];
        if (chapter.services.contains(unit)) {
            const std::string promotion = promotionIn(progress, i, unit);
            lines.push_back(say("{}: {}.{}", titleOf(progress.campaign(), chapter),
                                serviceInWords(chapter.services.at(unit)),
                                promotion.empty() ? "" : ' ' + promotion + '.'));
        }
    }
    return lines;
}

std::vector<std::string> honoursOf(const Progress& progress, int unit) {
    const Campaign& campaign = progress.campaign();
    std::vector<std::string> honours;
    for (const Chapter& chapter : progress.chapters()) {
        const auto service = chapter.services.find(unit);
        if (service == chapter.services.end()) {
            continue;
        }
        if (didMostForItsSide(campaign, chapter, unit)) {
            honours.push_back(say("{}, in dispatches", titleOf(campaign, chapter)));
        } else if (chapter.outcome.winner == campaign.roster[unit].side && service->second.cameThrough() &&
                   service->second.harm > 0) {
            honours.push_back(titleOf(campaign, chapter));
        }
    }
    return honours;
}

std::vector<std::string> trialsInWords(const Campaign& campaign, const TrialResult& result) {
    const auto [low, high] = ai::confidenceInterval(result.wins.red, std::max(1, result.games));
    std::vector<std::string> lines{say("Of {}, the {} side won {} (likely {:.0f}% to {:.0f}%) and the {} side {}.",
                                       counted(result.games, said("campaign"), said("campaigns")),
                                       campaign.nameOf(Side::Red), shareOf(result.wins.red, result.games), 100 * low,
                                       100 * high, campaign.nameOf(Side::Blue),
                                       shareOf(result.wins.blue, result.games)),
                                   say("They took {:.1f} battles on average.", result.meanBattles())};
    if (result.draws() > 0) {
        lines.push_back(say("{} were drawn.", shareOf(result.draws(), result.games)));
    }
    if (result.firstBattlesLost > 0) {
        lines.push_back(
            say("The loser of the first battle still won {}.", shareOf(result.comebacks, result.firstBattlesLost)));
    }
    return lines;
}

Rows trialRows(const Campaign& campaign, const TrialResult& result) {
    Rows rows{{said("Battle"), said("Fought"), said("Red won"), said("Blue won"), said("Given up")}};
    for (std::size_t i = 0; i < result.battles.size(); ++i) {
        const TrialResult::BattleTally& tally = result.battles[i];
        rows.push_back({campaign.battles[i].scenario().title, std::to_string(tally.fought),
                        shareOf(tally.wins.red, tally.fought), shareOf(tally.wins.blue, tally.fought),
                        shareOf(tally.givenUp, tally.fought)});
    }
    return rows;
}

} // namespace sandtable::campaign
