#include "io/saved_game.h"

#include "core/speech.h"
#include "core/user_text.h"
#include "core/words.h"
#include "io/file_kind.h"
#include "io/files.h"
#include "io/input_json.h"
#include "io/save_limits.h"
#include "io/scenario_reader.h"
#include "io/scheme_json.h"
#include "io/state_json.h"
#include "model/players.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
struct Record {
    std::uint64_t seed = 0;
    DiceSource dice = DiceSource::Seeded;
    std::vector<Input> inputs;
    /// What was wrong with the first input that could not be read.
    Problems unreadable;
    std::optional<Checkpoint> checkpoint;
    State latest;
    PerSide<std::optional<ComputerPlayer>> computers;
    PerSide<std::map<std::size_t, Scheme>> schemes;
    PerSide<std::string> names;
    std::optional<Side> viewer;
    std::map<std::size_t, std::string> reasons;
    std::map<std::size_t, std::string> openReasons;
    std::map<int, std::string> notes;
};

/// Gives each item as a document of its own, whether the list is in the field or was left as text.
void forEachSavedItem(const Field& list, const LongLists& lists, const std::function<void(const Json&)>& visit) {
    for (const Field& item : list.items()) {
        visit(item.json());
    }
    forEachItem(lists.at(list.place()), visit);
}

void readInputs(const Field& list, const LongLists& lists, const Scenario& scenario, Record& record) {
    std::size_t unread = 0;
    forEachSavedItem(list, lists, [&](const Json& input) {
        if (unread > limits::values) {
            return;
        }
        // A command that cannot be read keeps its place, since the dice to come depend on the count of the rolls.
        Problems faults;
        Input read = readInput(Field(input, faults), scenario);
        if (!faults.empty() && ++unread == 1) {
            record.unreadable.push_back({fmt::format("inputs[{}]", record.inputs.size()), faults.front().text()});
        }
        const bool usable = faults.empty() || !std::holds_alternative<Command>(read);
        record.inputs.push_back(usable ? std::move(read) : Input(Command{Verb::End}));
    });
    if (unread > limits::values) {
        list.complain(say("more than {} of these cannot be read", limits::values));
    }
}

void readReasons(const Field& list, const LongLists& lists, Record& record, Problems& problems) {
    int number = 0;
    forEachSavedItem(list, lists, [&](const Json& json) {
        Problems faults;
        const Field item(json, faults);
        item.allowKeys({"input", "why", "open"});
        const int input = item.needed("input").integer(0, static_cast<int>(record.inputs.size()));
        record.reasons[input] = item["why"].text();
        if (const Field open = item["open"]) {
            record.openReasons[input] = open.text();
        }
        for (const Problem& fault : faults) {
            if (std::ssize(problems) < limits::problems) {
                problems.push_back(
                    {fmt::format("reasons[{}]{}{}", number, fault.place.empty() ? "" : ".", fault.place), fault.cause});
            }
        }
        ++number;
    });
}

Record readRecord(const Field& root, const LongLists& lists, const Scenario& scenario) {
    Record record{.dice = root["dice"].id<DiceSource>(said("source of dice")),
                  .latest = readState(root.needed("state"), scenario)};
    if (const Field seed = root.needed("seed"); seed && seed.json().is_number_unsigned()) {
        record.seed = seed.json().get<std::uint64_t>();
    } else if (seed) {
        seed.complain(said("expected a whole number, 0 or more"));
    }
    readInputs(root.needed("inputs"), lists, scenario, record);
    root["players"].allowKeys({"red", "blue"});
    root["names"].allowKeys({"red", "blue"});
    for (const Side side : bothSides) {
        record.names[side] = asOneLine(root["names"][idOf(side)].text());
        if (const Field seat = root["players"][idOf(side)]) {
            record.computers[side] = computerPlayerFrom(seat.text());
            if (!record.computers[side]) {
                seat.complain(say("expected {}", computerPlayersInWords()));
            }
        }
    }
    for (const Field& item : root["plans"].items()) {
        const Side side = item.needed("side").id<Side>("side");
        record.schemes[side][item.needed("input").integer(0, static_cast<int>(record.inputs.size()))] =
            readScheme(item, scenario, side);
    }
    if (const Field viewer = root["viewer"]) {
        record.viewer = viewer.id<Side>("side");
    }
    for (const Field& item : root["notes"].items()) {
        item.allowKeys({"turn", "text"});
        record.notes[item.needed("turn").integer(0, limits::turns)] = item.needed("text").text();
    }
    if (const Field field = root["checkpoint"]) {
        field.allowKeys({"afterInputs", "state"});
        const int after = field.needed("afterInputs").integer(0, static_cast<int>(record.inputs.size()));
        record.checkpoint = {static_cast<std::size_t>(after), readState(field.needed("state"), scenario)};
    }
    return record;
}

/// Sine and cosine differ a little between systems, which is no reason to drop a game's history.
bool sameState(const State& replayed, State stored) {
    stored.pending = replayed.pending;
    const auto forgive = [](UnitState& unit, const UnitState& other) {
        if (within(distance(unit.at, other.at), 0) &&
            within(distance(directionOf(unit.facing), directionOf(other.facing)), 0)) {
            unit.at = other.at;
            unit.facing = other.facing;
        }
    };
    for (std::size_t i = 0; i < stored.units.size(); ++i) {
        forgive(stored.units[i], replayed.units[i]);
    }
    for (std::size_t i = 0; i < stored.sightings.size(); ++i) {
        if (stored.sightings[i].last && replayed.sightings[i].last) {
            forgive(*stored.sightings[i].last, *replayed.sightings[i].last);
        }
    }
    return replayed == stored;
}

OpenedGame resume(const std::shared_ptr<const Rules>& rules, const Record& record) {
    const auto start =
        record.inputs.begin() + static_cast<std::ptrdiff_t>(record.checkpoint ? record.checkpoint->afterInputs : 0);
    Game game = record.checkpoint
                    ? Game(rules, record.seed, record.dice, {record.inputs.begin(), start}, record.checkpoint->state)
                    : Game(rules, record.seed, record.dice);
    const bool replays =
        record.unreadable.empty() && std::all_of(start, record.inputs.end(), [&](const Input& input) {
            const auto reason = record.reasons.find(game.inputs().size());
            const auto open = record.openReasons.find(game.inputs().size());
            return game
                .submit(input, reason == record.reasons.end() ? std::nullopt : std::optional(reason->second),
                        open == record.openReasons.end() ? "" : open->second)
                .has_value();
        });
    if (replays && sameState(game.state(), record.latest)) {
        return {std::move(game), true, {}};
    }
    Problems warnings = record.unreadable;
    warnings.push_back(
        {"inputs", said("these no longer lead to the saved position, perhaps because a rule was corrected; "
                        "the game goes on from the saved position, without its log")});
    return {Game(rules, record.seed, record.dice, record.inputs, record.latest), true, warnings};
}

/// The keys `players`, `reasons` and `plans`, each with its comma, if a computer player has had any part.
std::string computerKeys(const Game& game) {
    Json players = Json::object();
    std::string plans;
    for (const Side side : bothSides) {
        if (const std::optional<ComputerPlayer> computer = game.computer(side)) {
            players[std::string(idOf(side))] = computer->id();
        }
        for (const auto& [input, scheme] : game.schemes(side)) {
            Json plan{{"input", input}, {"side", idOf(side)}};
            plan.update(toJson(scheme, game.scenario()));
            plans += (plans.empty() ? "\n  " : ",\n  ") + jsonText(plan);
        }
    }
    std::string reasons;
    for (const auto& [input, why] : game.reasons()) {
        Json reason{{"input", input}, {"why", why}};
        if (const auto open = game.openReasons().find(input); open != game.openReasons().end()) {
            reason["open"] = open->second;
        }
        reasons += (reasons.empty() ? "\n  " : ",\n  ") + jsonText(reason);
    }
    return (players.empty() ? "" : fmt::format("\"players\": {},\n", jsonText(players))) +
           (reasons.empty() ? "" : fmt::format("\"reasons\": [{}\n],\n", reasons)) +
           (plans.empty() ? "" : fmt::format("\"plans\": [{}\n],\n", plans));
}

Read<OpenedGame> readSave(const Json& json, const LongLists& lists) {
    Problems problems;
    const Field root(json, problems);
    if (!checkFormat(root, saveFormat, saveVersion)) {
        return tl::unexpected(problems);
    }
    root.allowKeys({"format", "version", "scenario", "ruleTable", "seed", "dice", "players", "inputs", "reasons",
                    "plans", "viewer", "notes", "checkpoint", "state", "names"});
    const Field scenario = root.needed("scenario");
    const Field table = root.needed("ruleTable");
    table.members();
    if (!problems.empty()) {
        return tl::unexpected(problems);
    }
    Read<LoadedScenario> loaded = readScenario(scenario.json(), &table.json());
    if (!loaded) {
        for (Problem& problem : loaded.error()) {
            problem.place = "scenario." + problem.place;
        }
        return tl::unexpected(loaded.error());
    }
    Record record = readRecord(root, lists, loaded->rules->scenario());
    readReasons(root["reasons"], lists, record, problems);
    if (!problems.empty()) {
        return tl::unexpected(problems);
    }
    OpenedGame opened = resume(loaded->rules, record);
    for (const Side side : bothSides) {
        opened.game.setComputer(side, record.computers[side]);
        for (const auto& [input, scheme] : record.schemes[side]) {
            opened.game.noteScheme(side, input, scheme);
        }
    }
    opened.game.setNames(record.names);
    if (record.viewer) {
        opened.game.setViewer(record.viewer);
    }
    for (const auto& [turn, text] : record.notes) {
        opened.game.setNote(turn, text);
    }
    return opened;
}
} // namespace

Read<OpenedGame> readGame(std::string_view text) {
    LongLists lists;
    const Read<Json> json = parseGameJson(text, lists);
    if (!json) {
        return tl::unexpected(json.error());
    }
    if (Problems ignored; Field(*json, ignored)["format"].isText(saveFormat)) {
        return readSave(*json, lists);
    }
    return readScenario(*json).map([](const LoadedScenario& loaded) {
        return OpenedGame{Game(loaded.rules, freshSeed()), false, loaded.warnings};
    });
}

Read<OpenedGame> openGame(const std::filesystem::path& path) { return readFile(path).and_then(readGame); }

std::string savedText(const Game& game) {
    const Scenario& scenario = game.scenario();
    // One input a line, so that the file reads as a record of the game. save_glance.cpp relies on the lines too.
    std::string inputs;
    for (const Input& input : game.inputs()) {
        inputs += (inputs.empty() ? "\n  " : ",\n  ") + jsonText(toJson(input, scenario));
    }
    std::string extras = computerKeys(game);
    if (game.viewer() && game.situation().foggy() && game.pending().isChance()) {
        extras += fmt::format("\"viewer\": \"{}\",\n", idOf(*game.viewer()));
    }
    if (const PerSide<std::string>& names = game.names(); names != PerSide<std::string>()) {
        extras += fmt::format("\"names\": {},\n", jsonText({{"red", names.red}, {"blue", names.blue}}));
    }
    Json notes;
    for (const auto& [turn, text] : game.notes()) {
        notes.push_back({{"turn", turn}, {"text", text}});
    }
    extras += notes.empty() ? "" : fmt::format("\"notes\": {},\n", jsonText(notes));
    if (const std::optional<Checkpoint>& from = game.checkpoint()) {
        extras += fmt::format("\"checkpoint\": {},\n",
                              jsonText({{"afterInputs", from->afterInputs}, {"state", toJson(from->state, scenario)}}));
    }
    return fmt::format("{{\n\"format\": \"{}\",\n\"version\": {},\n\"scenario\": {},\n\"ruleTable\": {},\n\"seed\": "
                       "{},\n\"dice\": \"{}\",\n"
                       "\"inputs\": [{}\n],\n{}\"state\": {}\n}}\n",
                       saveFormat, saveVersion, scenario.source, scenario.tableSource, game.seed(),
                       idOf(game.diceSource()), inputs, extras, jsonText(toJson(game.state(), scenario)));
}

Read<void> writeSave(const std::filesystem::path& path, std::string_view text) {
    if (text.size() > limits::saveBytes) {
        return unreadable(
            "", say("cannot be written (the game has grown past the limit of {} MB)", limits::saveBytes >> 20U));
    }
    return writeFile(path, text);
}

Read<void> saveGame(const Game& game, const std::filesystem::path& path) { return writeSave(path, savedText(game)); }

} // namespace sandtable
