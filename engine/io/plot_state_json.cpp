#include "io/plot_state_json.h"

#include "core/speech.h"
#include "io/input_json.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
constexpr std::array progressCounts{
    std::pair("fired", &PlotProgress::fired),     std::pair("firstFiredIn", &PlotProgress::firstFiredIn),
    std::pair("firedIn", &PlotProgress::firedIn), std::pair("rolledIn", &PlotProgress::rolledIn),
    std::pair("inChain", &PlotProgress::inChain), std::pair("leftBefore", &PlotProgress::leftBefore)};
constexpr std::array progressCues{
    std::pair("firedOn", &PlotProgress::firedOn), std::pair("entered", &PlotProgress::entered),
    std::pair("spotted", &PlotProgress::spotted), std::pair("followed", &PlotProgress::followed)};

Json progressJson(const PlotProgress& progress) {
    Json json = Json::object();
    const auto addThoseSet = [&](const auto& members) {
        for (const auto& [key, member] : members) {
            if (static_cast<bool>(progress.*member)) {
                json[key] = progress.*member;
            }
        }
    };
    addThoseSet(progressCounts);
    addThoseSet(progressCues);
    return json;
}

PlotProgress readProgress(const Field& field) {
    field.allowKeys({"fired", "firstFiredIn", "firedIn", "rolledIn", "inChain", "leftBefore", "firedOn", "entered",
                     "spotted", "followed"});
    PlotProgress progress;
    for (const auto& [key, count] : progressCounts) {
        progress.*count = field[key].integer(0, std::numeric_limits<int>::max() / 2);
    }
    for (const auto& [key, cue] : progressCues) {
        progress.*cue = field[key].flag();
    }
    return progress;
}

/// A place in a list of this length.
int readPlace(const Field& field, std::size_t length) {
    if (length == 0) {
        field.complain(said("the scenario has no such thing"));
        return 0;
    }
    return field.integer(0, static_cast<int>(length) - 1);
}

/// In rising order, if that is how they were stored.
std::vector<int> readPlaces(const Field& field, std::size_t length) {
    std::vector<int> places;
    for (const Field& item : field.items()) {
        const int place = readPlace(item, length);
        if (std::ranges::count(places, place) > 0) {
            item.complain(said("this is listed twice"));
        }
        places.push_back(place);
    }
    return places;
}

void readMines(const Field& field, const Scenario& scenario, State& state) {
    for (const Field& item : field["minefields"].items()) {
        item.allowKeys({"found", "cleared"});
        state.minefields.push_back({item["found"].flag(), item["cleared"].flag()});
    }
    for (const Field& item : field["mineStrikes"].items(limits::units)) {
        item.allowKeys({"unit", "minefield"});
        state.mineStrikes.push_back({readUnitId(item.needed("unit"), scenario),
                                     readPlace(item.needed("minefield"), scenario.minefields.size())});
    }
}
} // namespace

Json resultJson(const Result& result) {
    Json json{{"ending", idOf(result.ending)}, {"winner", toJson(result.winner)}};
    if (result.event) {
        json["event"] = *result.event;
    }
    return json;
}

Result readResult(const Field& field, const Scenario& scenario) {
    field.allowKeys({"ending", "winner", "event"});
    const Field winner = field["winner"];
    return {field.needed("ending").id<Ending>("ending"),
            winner && !winner.json().is_null() ? std::optional(winner.id<Side>("side")) : std::nullopt,
            field["event"] ? std::optional(readPlace(field["event"], scenario.events.size())) : std::nullopt};
}

Json plotStateJson(const State& state, const Scenario& scenario) {
    Json json = Json::object();
    for (const PlotProgress& progress : state.plot) {
        json["events"].push_back(progressJson(progress));
    }
    if (state.closing) {
        json["closing"] = resultJson(*state.closing);
    }
    if (state.spotting) {
        json["spotting"] = std::isinf(*state.spotting) ? Json("any") : Json(*state.spotting);
    }
    for (const Side side : bothSides) {
        if (!state.chanceCards[side].empty()) {
            json["chanceCards"][std::string(idOf(side))] = state.chanceCards[side];
        }
    }
    for (const MinefieldState& mines : state.minefields) {
        json["minefields"].push_back({{"found", mines.found}, {"cleared", mines.cleared}});
    }
    for (const MineStrike& strike : state.mineStrikes) {
        json["mineStrikes"].push_back({{"unit", scenario.units[strike.unit].id}, {"minefield", strike.minefield}});
    }
    if (!state.blown.empty()) {
        json["blown"] = state.blown;
    }
    for (const Smoke& cloud : state.smoke) {
        json["smoke"].push_back({{"at", toJson(cloud.at)}, {"side", idOf(cloud.side)}, {"turn", cloud.turn}});
    }
    return json;
}

void readPlotState(const Field& field, const Scenario& scenario, State& state) {
    field.allowKeys({"events", "closing", "spotting", "chanceCards", "minefields", "mineStrikes", "blown", "smoke"});
    std::ranges::transform(field["events"].items(limits::listLength), std::back_inserter(state.plot), readProgress);
    readMines(field, scenario, state);
    if (state.plot.size() != scenario.events.size() || state.minefields.size() != scenario.minefields.size()) {
        field.complain(said("this does not have the same events and minefields as the scenario"));
    }
    if (field["closing"]) {
        state.closing = readResult(field["closing"], scenario);
    }
    if (const Field spotting = field["spotting"]) {
        state.spotting =
            spotting.isText("any") ? std::numeric_limits<double>::infinity() : spotting.number(0, limits::coordinate);
    }
    field["chanceCards"].allowKeys(idsOf<Side>);
    for (const Side side : bothSides) {
        state.chanceCards[side] = readPlaces(field["chanceCards"][idOf(side)], scenario.chanceDeck.size());
    }
    const auto stands = [](const Bridge& bridge) { return bridge.crossing >= 0; };
    state.blown = readPlaces(field["blown"], std::ranges::count_if(scenario.bridges, stands));
    std::ranges::sort(state.blown);
    for (const Field& item : field["smoke"].items(limits::units)) {
        item.allowKeys({"at", "side", "turn"});
        state.smoke.push_back({item.needed("at").point(), item.needed("side").id<Side>("side"),
                               item.needed("turn").integer(0, limits::turns)});
    }
}

} // namespace sandtable
