#include "campaign/saved_campaign.h"

#include "campaign/campaign_file.h"
#include "core/speech.h"
#include "core/user_text.h"
#include "io/input_json.h"
#include "io/scenario_reader.h"
#include "io/scenario_writer.h"
#include "io/spelling.h"
#include "model/limits.h"

#include <fmt/format.h>
#include <fstream>
#include <nlohmann/json.hpp>

namespace sandtable::campaign {

namespace {
std::optional<Side> sideOrNone(const Field& field) {
    return field ? std::optional(field.id<Side>("side")) : std::nullopt;
}

PerSide<std::optional<ComputerPlayer>> readComputers(const Field& field) {
    field.allowKeys(idsOf<Side>);
    PerSide<std::optional<ComputerPlayer>> computers;
    for (const Side side : bothSides) {
        const Field seat = field[idOf(side)];
        computers[side] = seat ? computerPlayerFrom(seat.text()) : std::nullopt;
        if (seat && !computers[side]) {
            seat.complain(say("expected {}", computerPlayersInWords()));
        }
    }
    return computers;
}

Service readService(const Field& field) {
    field.allowKeys({"id", "before", "after", "fate", "kills", "harm", "dice"});
    Service service{.before = field.needed("before").integer(0, limits::strength)};
    service.after = field.needed("after").integer(0, service.before);
    service.fate = field.needed("fate").id<Service::Fate>(said("fate"));
    service.kills = field["kills"].integer(0, limits::units);
    service.harm = field["harm"].integer(0, std::numeric_limits<int>::max());
    for (const Field& die : field["dice"].items(limits::strength)) {
        service.dice.push_back(die.integer(1, dieFaces));
    }
    if (std::ssize(service.dice) != service.before - service.after) {
        field.complain(said("there must be a die for each point lost"));
    }
    return service;
}

Chapter readChapter(const Field& field, const Campaign& campaign) {
    field.allowKeys({"id", "winner", "grade", "turns", "givenUp", "units", "replacements", "game"});
    Chapter chapter{.battle = field.needed("id").idAmong(campaign.battles, said("battle")).value_or(0),
                    .outcome = {sideOrNone(field["winner"]), field["grade"].id<Grade>(said("grade"))},
                    .turns = field["turns"].integer(0, limits::turns),
                    .givenUp = field["givenUp"].flag(),
                    .save = field.needed("game").text()};
    for (const Field& unit : field["units"].items(limits::roster)) {
        if (const std::optional<int> place = unit.needed("id").idAmong(campaign.roster, "unit")) {
            chapter.services[*place] = readService(unit);
        }
    }
    for (const Field& given : field["replacements"].items(limits::roster)) {
        given.allowKeys({"id", "points"});
        if (const std::optional<int> place = given.needed("id").idAmong(campaign.roster, "unit")) {
            chapter.replacements[*place] = given.needed("points").integer(1, limits::strength);
        }
    }
    return chapter;
}

Json toJson(const Chapter& chapter, const Campaign& campaign) {
    Json json{{"id", campaign.battles[chapter.battle].id},
              {"winner", sandtable::toJson(chapter.outcome.winner)},
              {"grade", idOf(chapter.outcome.grade)},
              {"turns", chapter.turns},
              {"givenUp", chapter.givenUp}};
    for (const auto& [unit, service] : chapter.services) {
        json["units"].push_back({{"id", campaign.roster[unit].id},
                                 {"before", service.before},
                                 {"after", service.after},
                                 {"fate", idOf(service.fate)},
                                 {"kills", service.kills},
                                 {"harm", service.harm},
                                 {"dice", service.dice}});
    }
    for (const auto& [unit, points] : chapter.replacements) {
        json["replacements"].push_back({{"id", campaign.roster[unit].id}, {"points", points}});
    }
    json["game"] = chapter.save;
    return json;
}

Problems placedIn(std::string_view place, Problems problems) {
    for (Problem& problem : problems) {
        problem.place = fmt::format("{}{}{}", place, problem.place.empty() ? "" : ".", problem.place);
    }
    return problems;
}

Read<OpenedCampaign> readSavedCampaign(const Json& json) {
    Problems problems;
    const Field root(json, problems);
    if (!checkFormat(root, savedCampaignFormat, savedCampaignVersion) || !root.needed("campaign")) {
        return tl::unexpected(problems);
    }
    root.allowKeys({"format", "version", "summary", "players", "names", "seed", "campaign", "battles", "underWay"});
    const Read<CampaignLayout> layout = readCampaign(root["campaign"].json(), true);
    if (!layout) {
        return tl::unexpected(placedIn("campaign", layout.error()));
    }
    const Field seed = root.needed("seed");
    if (seed && !seed.json().is_number_unsigned()) {
        seed.complain(said("expected a whole number, 0 or more"));
    }
    Progress progress(layout->campaign, problems.empty() ? seed.json().get<std::uint64_t>() : 0);
    progress.computers = readComputers(root["players"]);
    root["names"].allowKeys(idsOf<Side>);
    progress.names = {asOneLine(root["names"]["red"].text()), asOneLine(root["names"]["blue"].text())};
    for (const Field& field : root["battles"].items(limits::battles)) {
        Chapter chapter = readChapter(field, *layout->campaign);
        if (problems.empty() && !progress.add(std::move(chapter))) {
            field.complain(said("this does not follow from the battles before it"));
        }
    }
    if (root["underWay"] && !progress.next().battle) {
        root["underWay"].complain(said("the campaign is over, so no battle can be under way"));
    }
    progress.setUnderWay(root["underWay"].text());
    if (!problems.empty()) {
        return tl::unexpected(problems);
    }
    return OpenedCampaign{std::move(progress), true};
}
} // namespace

bool isACampaign(std::string_view bytes) {
    const Json json = parseJson(bytes).value_or(Json());
    Problems ignored;
    Respellings forgiven;
    const Field format = Field(json, ignored, &forgiven)["format"];
    return format.isText(campaignFormat) || format.isText(savedCampaignFormat);
}

Read<OpenedCampaign> readAnyCampaign(std::string_view text) {
    return parseJson(text).and_then([](const Json& json) {
        if (Problems ignored; Field(json, ignored)["format"].isText(savedCampaignFormat)) {
            return readSavedCampaign(json);
        }
        return readCampaign(json).map([](const CampaignLayout& layout) {
            return OpenedCampaign{Progress(layout.campaign, freshSeed()), false, layout.warnings};
        });
    });
}

std::string savedText(const Progress& progress) {
    const Campaign& campaign = progress.campaign();
    const Sequel next = progress.next();
    Json head{{"format", savedCampaignFormat},
              {"version", savedCampaignVersion},
              {"summary",
               {{"title", campaign.title},
                {"fought", progress.chapters().size()},
                {"over", !next.battle},
                {"winner", sandtable::toJson(next.winner)}}},
              {"players", Json::object()},
              {"names", {{"red", progress.names.red}, {"blue", progress.names.blue}}},
              {"seed", progress.seed()}};
    for (const Side side : bothSides) {
        if (const std::optional<ComputerPlayer>& computer = progress.computers[side]) {
            head["players"][std::string(idOf(side))] = computer->id();
        }
    }
    std::vector<std::string> chapters;
    for (const Chapter& chapter : progress.chapters()) {
        chapters.push_back(jsonText(toJson(chapter, campaign)));
    }
    std::string firstLine = jsonText(head);
    firstLine.pop_back();
    return fmt::format("{},\n\"campaign\": {},\n\"battles\": [\n{}\n],\n\"underWay\": {}\n}}\n", firstLine,
                       campaign.source, fmt::join(chapters, ",\n"),
                       progress.underWay().empty() ? "null" : jsonText(progress.underWay()));
}

Read<void> saveCampaign(const Progress& progress, const std::filesystem::path& path) {
    return writeJsonFile(path, savedText(progress));
}

std::optional<CampaignGlance> glanceAtCampaign(const std::filesystem::path& save) {
    std::string line;
    std::ifstream file(save, std::ios::binary);
    if (!std::getline(file, line) || !line.ends_with(',')) {
        return std::nullopt;
    }
    line.back() = '}';
    const Read<Json> json = parseJsonLine(line);
    Problems problems;
    if (!json || !checkFormat(Field(*json, problems), savedCampaignFormat, savedCampaignVersion)) {
        return std::nullopt;
    }
    const Field root(*json, problems);
    const Field summary = root.needed("summary");
    CampaignGlance glance{asOneLine(summary["title"].text()), summary["fought"].integer(0, limits::battles),
                          summary["over"].flag(), sideOrNone(summary["winner"])};
    const PerSide<std::optional<ComputerPlayer>> computers = readComputers(root["players"]);
    for (const Side side : bothSides) {
        if (const std::optional<ComputerPlayer>& computer = computers[side]) {
            glance.seats[side] = computer->kind;
        }
    }
    return problems.empty() ? std::optional(glance) : std::nullopt;
}

} // namespace sandtable::campaign
