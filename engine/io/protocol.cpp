#include "io/protocol.h"

#include "core/user_text.h"
#include "core/words.h"
#include "game/narrative.h"
#include "game/view.h"
#include "io/input_json.h"
#include "io/state_json.h"
#include "model/secrets.h"
#include "rules/victory.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// The keys that an answer adds to the usual ones.
using Answer = Checked<Json>;

Answer answerWith(Json keys = Json::object()) { return Answer(tl::in_place, std::move(keys)); }

Json eventJson(const Event& event, const Scenario& scenario) {
    Json json{{"type", idOf(event.what)},
              {"rule", event.rule},
              {"text", withoutIsolates(narrate(scenario, event).sentence())}};
    const auto add = [&](const char* key, bool present, const auto& value) {
        if (present) {
            json[key] = value;
        }
    };
    const auto id = [&](UnitId unit) { return unit == noUnit ? "" : scenario.units[unit].id; };
    add("side", event.side.has_value(), toJson(event.side));
    add("unit", event.unit != noUnit, id(event.unit));
    add("target", event.target != noUnit, id(event.target));
    add("dice", !event.dice.empty(), event.dice);
    add("successes", !event.successes.empty(), event.successes.list());
    add("count", event.count != 0 || !event.dice.empty(), event.count);
    add("path", !event.path.empty(), toJson(event.path));
    add("length", !event.path.empty(), event.length);
    add("subject", !event.subject.empty(), withoutIsolates(event.subject));
    add("inCover", event.inCover, true);
    add("byRoad", event.byRoad, true);
    add("doubled", event.doubled, true);
    add("modifier", event.modifier.has_value(), event.modifier.value_or(0));
    add("defensive", event.defensive, true);
    add("byDice", event.byDice, true);
    add("event", event.plotEvent.has_value(), event.plotEvent.value_or(0));
    add("at", event.where.has_value(), toJson(event.where.value_or(Point{})));
    add("why", !event.reason.empty(), withoutIsolates(event.reason));
    for (const Duel& duel : event.duels) {
        json["pairs"].push_back({{"unit", duel.ours}, {"target", duel.theirs}, {"lead", duel.lead}});
    }
    return json;
}

Json pendingJson(const Game& game) {
    const Pending& pending = game.pending();
    Json json{{"kind", idOf(pending.kind)}};
    if (const std::optional<Result>& result = game.state().result) {
        json["winner"] = toJson(result->winner);
        return json;
    }
    if (pending.kind == Pending::Kind::Card) {
        return json;
    }
    json["side"] = idOf(pending.side);
    json["for"] = idOf(pending.purpose);
    if (pending.kind == Pending::Kind::Roll) {
        json["dice"] = pending.dice;
    } else if (pending.unit != noUnit) {
        json["unit"] = game.scenario().units[pending.unit].id;
    }
    return json;
}

/// Each key is there only where it has something to say.
void addPlot(const Situation& now, Json& json) {
    const Scenario& scenario = now.scenario();
    for (int i = 0; i < std::ssize(scenario.events); ++i) {
        if (!now.state().plot[i].unknown) {
            json["events"].push_back({{"event", i}, {"fired", now.state().plot[i].fired}});
        }
    }
    for (int i = 0; i < std::ssize(scenario.bridges); ++i) {
        if (const Bridge& bridge = scenario.bridges[i]; bridge.listed || now.isBlown(i)) {
            json["bridges"].push_back(
                {{"name", withoutIsolates(bridge.name)}, {"at", toJson(bridge.at)}, {"blown", now.isBlown(i)}});
        }
    }
    for (int i = 0; i < std::ssize(scenario.minefields); ++i) {
        if (const Minefield& field = scenario.minefields[i]; now.isMined(i, std::nullopt)) {
            json["minefields"].push_back({{"name", field.name}, {"outline", toJson(field.region.front().outline)}});
        }
    }
    for (const Smoke& cloud : now.state().smoke) {
        json["smoke"].push_back(toJson(cloud.at));
    }
    if (now.state().spotting) {
        json["spotting"] = std::isinf(now.spotting()) ? Json("any") : Json(now.spotting());
    }
}

Json stateJson(const Situation& now) {
    const Scenario& scenario = now.scenario();
    const PerSide<int> points = score(now);
    Json json{{"turn", now.state().turn},
              {"units", Json::array()},
              {"objectives", Json::array()},
              {"score", {{"red", points.red}, {"blue", points.blue}}}};
    for (const UnitId id : now.unitIds()) {
        const UnitState& unit = now.unit(id);
        std::vector<std::string_view> status = namesOf(unit.deeds);
        std::ranges::copy(namesOf(unit.condition), std::back_inserter(status));
        if (unit.waiting) {
            status.emplace_back("waiting");
        }
        if (unit.pinned || unit.deeds.keptDown) {
            status.emplace_back("pinned");
        }
        if (unit.frozen) {
            status.emplace_back("frozen");
        }
        if (unit.place == Place::Absent && scenario.units[id].secretOf && !now.state().result) {
            continue;
        }
        if (unit.place != Place::Table) {
            status.insert(status.begin(), idOf(unit.place));
        }
        const bool placed = now.whereabouts(id) == Place::Table || unit.place == Place::Destroyed;
        json["units"].push_back({{"id", scenario.units[id].id},
                                 {"side", idOf(now.side(id))},
                                 {"type", now.type(id).id},
                                 {"at", placed ? toJson(unit.at) : Json()},
                                 {"facing", unit.facing},
                                 {"strength", unit.strength},
                                 {"status", status}});
        if (unit.place == Place::Hidden) {
            // An enemy that was never seen is not listed, and any other has no place but its marker.
            const Sighting& sighting = now.state().sightings[id];
            if (sighting.last) {
                json["units"].back()["lastSeen"] = {{"at", toJson(unit.at)}, {"turn", sighting.turn}};
            } else {
                json["units"].erase(json["units"].size() - 1);
            }
        }
        if (unit.place == Place::Carried) {
            json["units"].back()["carriedBy"] = scenario.units[unit.carrier].id;
        }
    }
    for (std::size_t i = 0; i < scenario.objectives.size(); ++i) {
        json["objectives"].push_back(
            {{"name", scenario.objectives[i].name}, {"heldBy", toJson(now.state().holders[i])}});
    }
    addPlot(now, json);
    return json;
}

Answer answerSight(const View& view, UnitId from, UnitId to) {
    const Situation now = view.situation();
    if (const Verdict verdict = now.checkOnTable(from, "T8").and_then([&] { return now.checkOnTable(to, "T8"); });
        !verdict) {
        return refusalOf(verdict);
    }
    const Sight sight = now.sight(from, to);
    const SightReason reason = now.explain(sight, from, to);
    return answerWith({{"range", sight.range},
                       {"gap", gap(now.tray(from), now.tray(to))},
                       {"visible", sight.visible()},
                       {"cover", !view.rules().cover(view.state(), from, to).empty()},
                       {"reason", fmt::format("{} ({})", capitalised(withoutIsolates(reason.text)), reason.rule)}});
}

tl::unexpected<Refusal> malformed(const Problems& problems) { return refuse("", problems.front().text()); }

/// E1: all but the enemy's secret units that have yet to show.
UnitIds idsKnownIn(const View& view) {
    return UnitIds(view.scenario(), [&](UnitId id) {
        return mayKnow(view.reader(), view.scenario().units[id].secretOf) ||
               view.state().units[id].place != Place::Absent;
    });
}

Answer answerQuestion(const View& view, const Field& line, const Problems& problems) {
    line["ask"].oneOf(std::to_array<std::string_view>({"state", "sight", "odds", "meleeOdds"}), "question");
    if (line["ask"].isText("state")) {
        line.allowKeys({"ask"});
        return problems.empty() ? answerWith({{"state", stateJson(view.situation())}}) : malformed(problems);
    }
    const bool sight = line["ask"].isText("sight");
    const std::string_view firstKey = sight ? "from" : "unit";
    const std::string_view secondKey = sight ? "to" : "target";
    line.allowKeys({"ask", firstKey, secondKey});
    const UnitIds known = idsKnownIn(view);
    const UnitId first = known.read(line.needed(firstKey));
    const UnitId second = known.read(line.needed(secondKey));
    if (!problems.empty()) {
        return malformed(problems);
    }
    if (sight) {
        return answerSight(view, first, second);
    }
    if (line["ask"].isText("odds")) {
        const Checked<Distribution> losses = view.rules().fireOdds(view.state(), first, second);
        return losses ? answerWith({{"losses", *losses}}) : refusalOf(losses);
    }
    const Checked<MeleeOdds> odds = view.rules().meleeOdds(view.state(), first, second);
    return odds ? answerWith({{"win", odds->win}, {"lose", odds->lose}, {"neither", odds->neither}}) : refusalOf(odds);
}

Answer respond(Game& game, std::string_view text) {
    const Read<Json> json = parseJsonLine(text);
    if (!json) {
        return malformed(json.error());
    }
    Problems problems;
    const Field line(*json, problems);
    const View view(game, game.viewer());
    if (line["ask"]) {
        return answerQuestion(view, line, problems);
    }
    const bool undo = line["do"].isText("undo");
    if (undo) {
        line.allowKeys({"do"});
    }
    const Input input = undo ? Input() : readInput(line, idsKnownIn(view));
    if (!problems.empty()) {
        return malformed(problems);
    }
    const Verdict verdict = undo ? game.undo() : game.submit(input);
    return verdict ? answerWith() : refusalOf(verdict);
}

std::string reply(const Game& game, const Answer& answer, const Events& events) {
    Json json{{"ok", answer.has_value()}, {"events", Json::array()}, {"pending", pendingJson(game)}};
    for (const Event& event : events) {
        json["events"].push_back(eventJson(event, game.scenario()));
    }
    if (answer) {
        json.update(*answer);
    } else {
        const Refusal& refusal = answer.error();
        json["error"] = {{"rule", refusal.rule.empty() ? Json() : Json(refusal.rule)},
                         {"message", withoutIsolates(refusal.message)}};
    }
    return jsonText(json);
}
} // namespace

Protocol::Protocol(Game& game, std::function<void(Game&)> playOn) : m_game(&game), m_playOn(std::move(playOn)) {
    // A resumed game's past has been told already.
    m_told.red = m_told.blue = game.inputs().empty() ? 0 : game.events().size();
    // Between two computers, the reader who rolls their dice keeps to one side.
    const bool unattended = game.seats().red && game.seats().blue;
    game.setViewer(unattended ? game.viewer().value_or(enemyOf(game.state().active)) : sideInView(game));
}

std::string Protocol::opening() { return reply(*m_game, answerWith(), playOn()); }

std::string Protocol::answer(std::string_view line) {
    const Answer result = respond(*m_game, line);
    return reply(*m_game, result, playOn());
}

Events Protocol::playOn() {
    for (const Side side : bothSides) {
        m_told[side] = std::min(m_told[side], m_game->events().size());
    }
    m_playOn(*m_game);
    if (m_game->pending().kind == Pending::Kind::Decision) {
        m_game->setViewer(m_game->pending().side);
    }
    const Side viewer = m_game->viewer().value();
    Events news = eventsSeen(*m_game, viewer, m_told[viewer]);
    m_told[viewer] = m_game->events().size();
    if (!m_game->situation().foggy()) {
        m_told[enemyOf(viewer)] = m_told[viewer];
    }
    return news;
}

} // namespace sandtable
