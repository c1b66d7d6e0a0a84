#include "campaign/campaign_file.h"

#include "campaign/links.h"
#include "campaign/muster.h"
#include "core/speech.h"
#include "core/user_text.h"
#include "io/files.h"
#include "io/scenario_reader.h"
#include "io/scenario_rules.h"
#include "io/scenario_writer.h"
#include "io/spelling.h"
#include "model/limits.h"
#include "rules/registry.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::campaign {

namespace {
Problems inBattle(std::size_t battle, Problems problems) {
    for (Problem& problem : problems) {
        problem.place =
            fmt::format("battles[{}].scenario{}{}", battle, problem.place.empty() ? "" : ".", problem.place);
    }
    return problems;
}

bool hasQualities(const RuleTable& rules) {
    return std::ranges::any_of(declarationOf(rules).ofUnits,
                               [](const ParameterOf<Unit>& each) { return each.parameter.key == "quality"; });
}

/// A file may be gone over several times to settle its spelling, and each scenario is read only in the first.
class CampaignReader {
public:
    CampaignReader(const Campaign* earlier, bool vetted) : m_earlier(earlier), m_vetted(vetted) {}

    /// None if there is nothing to lay out.
    std::optional<Campaign> read(const Field& root) {
        if (!checkFormat(root, campaignFormat, campaignVersion)) {
            return std::nullopt;
        }
        root.allowKeys({"$schema", "format", "version", "title", "briefing", "roster", "first", "battles"});
        m_campaign = {.title = asOneLine(root["title"].name(said("Untitled campaign"))),
                      .briefing = asProse(root["briefing"].text())};
        const std::vector<Field> battles = root.needed("battles").items(limits::battles);
        for (const Field& field : battles) {
            readBattle(field);
        }
        if (std::ranges::count(m_campaign.battles, nullptr, &Battle::rules) > 0) {
            return std::nullopt;
        }
        if (battles.empty()) {
            if (root["battles"]) {
                root["battles"].complain(said("a campaign needs at least one battle"));
            }
            return m_campaign;
        }
        m_campaign.first = root.needed("first").idAmong(m_campaign.battles, said("battle")).value_or(0);
        for (std::size_t i = 0; i < battles.size(); ++i) {
            readNext(battles[i].needed("next"), m_campaign.battles[i]);
            if (const RuleTable& rules = m_campaign.battles[i].scenario().rules;
                !sameFamily(rules, m_campaign.opening().rules)) {
                battles[i]["scenario"]["rules"].complain(
                    say("this battle is played by {} and the first by {}, so they cannot share an army", rules.name,
                        m_campaign.opening().rules.name));
            }
        }
        for (const Field& field : root.needed("roster").items(limits::roster)) {
            readRosterUnit(field);
        }
        placeOnTheMap(battles);
        return m_campaign;
    }

    /// Those of the scenarios.
    Problems problems;
    Problems warnings;

private:
    std::shared_ptr<const Rules> rulesIn(const Json& scenario, std::size_t battle) {
        if (m_earlier != nullptr) {
            const auto same = std::ranges::find(m_earlier->battles, jsonText(scenario),
                                                [](const Battle& each) { return each.scenario().source; });
            if (same != m_earlier->battles.end()) {
                return same->rules;
            }
        }
        if (const Read<Layout> trusted = m_vetted ? layOut(scenario) : tl::unexpected(Problems());
            trusted && trusted->problems.empty()) {
            return trusted->rules;
        }
        const Read<LoadedScenario> loaded = readScenario(scenario);
        std::ranges::copy(inBattle(battle, loaded ? loaded->warnings : loaded.error()),
                          std::back_inserter(loaded ? warnings : problems));
        return loaded ? loaded->rules : nullptr;
    }

    void readBattle(const Field& field) {
        field.allowKeys({"id", "scenario", "next", "at", "replacements", "after"});
        Battle battle{.id = newId(field, m_campaign.battles)};
        const std::size_t number = m_campaign.battles.size();
        if (const Field scenario = field.needed("scenario"); scenario && !m_read.contains(number)) {
            m_read[number] = rulesIn(scenario.json(), number);
        }
        battle.rules = m_read.contains(number) ? m_read[number] : nullptr;
        field["replacements"].allowKeys(idsOf<Side>);
        for (const Side side : bothSides) {
            battle.replacements[side] = field["replacements"][idOf(side)].integer(0, limits::points);
        }
        field["after"].allowKeys({"red", "blue", "draw"});
        for (const Branch branch : plainBranches) {
            battle.after[branch] = asProse(field["after"][idOf(branch)].text());
        }
        m_campaign.battles.push_back(std::move(battle));
    }

    void readNext(const Field& next, Battle& battle) const {
        next.allowKeys(idsOf<Branch>);
        for (const Branch branch : allBranches) {
            const bool plain = std::ranges::count(plainBranches, branch) > 0;
            const Field field = plain && next ? next.needed(idOf(branch)) : next[idOf(branch)];
            if (field && field.json().is_object()) {
                field.allowKeys({"win"});
                if (const auto win = field.needed("win").oneOf(std::span(idsOf<Branch>).first(3), said("winner"))) {
                    battle.next[branch] = {.winner = outcomeOf(static_cast<Branch>(*win)).winner};
                }
            } else if (const std::optional<int> sequel = field.idAmong(m_campaign.battles, said("battle"))) {
                battle.next[branch] = {sequel};
            }
        }
    }

    /// What the entry leaves out is as in the first battle that has the unit.
    void readRosterUnit(const Field& field) {
        const RuleTable& rules = m_campaign.opening().rules;
        hasQualities(rules) ? field.allowKeys({"id", "side", "type", "name", "strength", "quality"})
                            : field.allowKeys({"id", "side", "type", "name", "strength"});
        RosterUnit unit{.id = newId(field, m_campaign.roster), .side = field.needed("side").id<Side>("side")};
        const std::vector<const Scenario*> battles = battlesWith(unit, field);
        if (battles.empty()) {
            return;
        }
        const Scenario& first = *battles.front();
        const UnitId id = first.findUnit(unit.id);
        const std::optional<int> typeIndex = field.needed("type").idAmong(first.rules.unitTypes, said("unit type"));
        const UnitType& type = first.rules.unitTypes[typeIndex.value_or(first.units[id].type)];
        const bool asThere = type.id == first.typeOf(id).id;
        unit.type = type.id;
        unit.kind = type.name;
        unit.name = asOneLine(field["name"].name(first.units[id].name));
        unit.strength =
            field["strength"].integer(1, limits::strength, asThere ? first.units[id].strength : type.strength);
        unit.picture = first.units[id].picture;
        if (hasQualities(rules)) {
            Problems ignored;
            const Json written = Json::parse(first.source)["units"][id];
            const Field quality = field["quality"] ? field["quality"] : Field(written, ignored)["quality"];
            unit.quality = quality ? quality.id<Quality>(said("quality")) : Quality::Regular;
        }
        m_campaign.roster.push_back(std::move(unit));
    }

    /// The opening battle comes first.
    std::vector<const Scenario*> battlesWith(const RosterUnit& unit, const Field& field) const {
        std::vector<const Scenario*> found;
        std::vector<std::string_view> ids;
        for (const Battle& battle : m_campaign.battles) {
            const Scenario& scenario = battle.scenario();
            std::ranges::transform(scenario.units, std::back_inserter(ids), &Unit::id);
            if (const UnitId id = scenario.findUnit(unit.id); id != noUnit) {
                found.insert(&scenario == &m_campaign.opening() ? found.begin() : found.end(), &scenario);
                if (scenario.units[id].side != unit.side && field["side"]) {
                    field["side"].complain(say("in the battle {}, the unit {} is on the other side",
                                               inQuotes(battle.id), inQuotes(unit.id)));
                }
            }
        }
        if (found.empty() && !unit.id.empty()) {
            field["id"].complain(say("no battle has this unit: {}", unknownName("unit", unit.id, ids)));
        }
        return found;
    }

    void placeOnTheMap(const std::vector<Field>& battles) {
        const Path usual = usualPlaces(m_campaign);
        for (std::size_t i = 0; i < battles.size(); ++i) {
            const Field at = battles[i]["at"];
            const Point place = m_campaign.battles[i].at = at ? at.point() : usual[i];
            if (!Box{{}, {theatreSide, theatreSide}}.contains(place)) {
                at.complain(said("a place on the map is from 0 to 100 each way"));
            }
        }
    }

    template <class Thing> static std::string newId(const Field& field, const std::vector<Thing>& earlier) {
        std::string id = field.needed("id").text();
        if (field["id"].isText("")) {
            field["id"].complain(said("an id cannot be empty"));
        } else if (!id.empty() && std::ranges::count(earlier, id, &Thing::id) > 0) {
            field["id"].complain(say("{} is already the id of another", inQuotes(id)));
        }
        return id;
    }

    const Campaign* m_earlier;
    bool m_vetted;
    Campaign m_campaign;
    std::map<std::size_t, std::shared_ptr<const Rules>> m_read;
};

/// A roster's unit may be of a type that one battle lacks, or cannot start as that battle has it.
Problems musteringProblems(const Campaign& campaign) {
    Problems problems;
    for (int i = 0; i < std::ssize(campaign.battles); ++i) {
        if (const auto rules = mustered(campaign, i, freshArmy(campaign)); !rules) {
            for (Problem problem : inBattle(i, rules.error())) {
                problem.cause = say("with the roster’s units in their places, {}", problem.cause);
                problems.push_back(std::move(problem));
            }
        }
    }
    return problems;
}

/// A strength of 4 is a whole company under one set of rules, and a remnant under another.
Problems differencesOfScale(const Campaign& campaign) {
    Problems warnings;
    const UnitType& usual = campaign.opening().rules.unitTypes.front();
    for (std::size_t i = 0; i < campaign.battles.size(); ++i) {
        if (const UnitType& here = campaign.battles[i].scenario().rules.unitTypes.front();
            here.strength != usual.strength) {
            warnings.push_back(
                {fmt::format("battles[{}].scenario.rules", i),
                 say("{} has a strength of {} here and {} in the first battle, and the roster’s units keep their own",
                     here.name, here.strength, usual.strength)});
        }
    }
    return warnings;
}

std::string indented(std::string text, std::string_view by) {
    text.pop_back();
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        text.insert(at + 1, by);
    }
    return text;
}

std::string battleText(const Json& battle) {
    std::vector<std::string> members;
    for (const auto& [key, value] : battle.items()) {
        members.push_back(jsonText(key) + ": " +
                          (key == "scenario" ? indented(scenarioFileText(value), "      ") : jsonText(value)));
    }
    return fmt::format("{{\n      {}\n    }}", fmt::join(members, ",\n      "));
}
} // namespace

Read<CampaignLayout> layOutCampaign(const Json& json, const Campaign* earlier, bool vetted) {
    CampaignReader reader(earlier, vetted);
    Problems problems;
    std::optional<Campaign> campaign;
    Json usual =
        readInAnySpelling(json, problems, [&](const Field& root) { campaign = reader.read(root); }).value_or(json);
    std::ranges::copy(reader.problems, std::back_inserter(problems));
    if (!campaign) {
        return tl::unexpected(problems);
    }
    Json bare = usual;
    for (std::size_t i = 0; i < campaign->battles.size(); ++i) {
        Json& scenario = usual["battles"][i]["scenario"];
        const Json underlay = scenario.value("underlay", Json());
        bare["battles"][i]["scenario"] = scenario = Json::parse(campaign->battles[i].scenario().source);
        if (!underlay.is_null()) {
            scenario["underlay"] = underlay;
        }
    }
    campaign->source = jsonText(bare);
    if (problems.empty()) {
        problems = endlessLoopsIn(*campaign);
        std::ranges::move(musteringProblems(*campaign), std::back_inserter(problems));
        std::ranges::move(oversightsIn(*campaign), std::back_inserter(reader.warnings));
        std::ranges::move(differencesOfScale(*campaign), std::back_inserter(reader.warnings));
    }
    return CampaignLayout{std::make_shared<const Campaign>(std::move(*campaign)),
                          std::make_shared<const Json>(std::move(usual)), problems, reader.warnings};
}

Read<CampaignLayout> readCampaign(const Json& json, bool vetted) {
    return layOutCampaign(json, nullptr, vetted).and_then([](CampaignLayout layout) -> Read<CampaignLayout> {
        if (!layout.problems.empty()) {
            return tl::unexpected(layout.problems);
        }
        return layout;
    });
}

Read<CampaignLayout> withEachScenario(const Campaign& campaign, const std::function<Read<Json>(const Json&)>& change) {
    Json json = Json::parse(campaign.source);
    for (Json& battle : json["battles"]) {
        Read<Json> changed = change(battle["scenario"]);
        if (!changed) {
            return tl::unexpected(changed.error());
        }
        battle["scenario"] = std::move(*changed);
    }
    return readCampaign(json);
}

std::string campaignFileText(const Json& campaign) {
    Json head = campaign;
    head.erase("battles");
    std::vector<std::string> battles;
    std::ranges::transform(campaign.value("battles", Json::array()), std::back_inserter(battles), battleText);
    const std::string text = scenarioFileText(head);
    return fmt::format("{},\n  \"battles\": [\n    {}\n  ]\n}}\n", text.substr(0, text.rfind("\n}")),
                       fmt::join(battles, ",\n    "));
}

Read<void> writeCampaign(const std::filesystem::path& path, const Json& campaign) {
    return writeJsonFile(path, campaignFileText(campaign));
}

} // namespace sandtable::campaign
