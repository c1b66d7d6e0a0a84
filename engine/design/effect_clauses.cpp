#include "design/clause_writer.h"

#include "core/speech.h"
#include "core/words.h"
#include "design/battlefield.h"
#include "design/drawing.h"
#include "design/form.h"
#include "game/lettered_grid.h"
#include "game/plot_words.h"
#include "io/scenario_writer.h"
#include "model/limits.h"

namespace sandtable::design {
namespace effects {
namespace {

using Parts = std::vector<Blank>;

Blank countOf(const ClauseWriter& clause, const std::string& member, int otherwise, int most, std::string_view one,
              std::string_view many) {
    const double value = clause.numberAt(member, otherwise);
    return clause.number(member, {value, 1, 1.0 * most}, counted(static_cast<int>(value), one, many));
}

/// It is set in the units that are shown, and written in inches.
Blank distanceOf(const ClauseWriter& clause, const std::string& member, double value, double least) {
    Blank blank = clause.number(member, {value * unitsInAnInch(), least * unitsInAnInch(), limits::tableSide, 1, false},
                                inches(value));
    blank.withNumber = [clause, member](double shown) {
        return clause.with(member, tidyJson(shown / unitsInAnInch())).written();
    };
    return blank;
}

Blank someUnits(const ClauseWriter& clause, const std::string& member, const ClauseWriter::Chooser& choose) {
    Blank who = clause.naming(member, Subject::Kind::Unit, said("which units?"), said("and"));
    who.prompt = said("Click units on the table, or in this list.");
    who.answers = [clause, member, choose] { return clause.eachOf(member, Subject::Kind::Unit, true, choose); };
    return who;
}

std::string pickInWords(const ClauseWriter& clause, std::size_t pick, const Json& side) {
    const std::optional<Side> named = sideCalled(side);
    const Whose whose = side == "enemy" ? Whose::Enemy : Whose::Own;
    return pickedInWords(clause.scenario(), static_cast<Pick>(pick), named ? static_cast<Whose>(*named) : whose);
}

/// Units that are named, or one that is picked at the time.
Blank chosenUnits(const ClauseWriter& clause) {
    const ClauseWriter bare = clause.with("units", {}).with("pick", {}).with("side", {}).with("at", {});
    Blank who = someUnits(clause, "units",
                          [bare](Json&, Remarks&, Subject, const Json& names) { return bare.with("units", names); });
    const Json side = clause.at("side").is_null() && clause.passage().card ? "own" : clause.at("side");
    for (std::size_t pick = 0; pick < idsOf<Pick>.size(); ++pick) {
        if (clause.at("pick") == idsOf<Pick>.at(pick) && !side.is_null()) {
            who.words = pickInWords(clause, pick, side);
            who.side = sideCalled(side);
            who.empty = false;
        }
    }
    who.answers = [clause, bare, side, units = who.answers] {
        Answers picks;
        for (const auto& option : clause.sides()) {
            for (std::size_t pick = 0; pick < idsOf<Pick>.size(); ++pick) {
                const std::string_view id = idsOf<Pick>.at(pick);
                picks.push_back({.label = pickInWords(clause, pick, option.first),
                                 .choose = bare.with("pick", id).with("side", option.first).written(),
                                 .chosen = clause.at("pick") == id && side == option.first,
                                 .side = sideCalled(option.first)});
            }
        }
        Answers answers = units();
        answers.insert(clause.passage().card ? answers.begin() : answers.end(), picks.begin(), picks.end());
        return answers;
    };
    return who;
}

Parts win(const ClauseWriter& clause) { return phrased(said("{0} wins"), {clause.side("")}); }

Parts score(const ClauseWriter& clause) {
    return phrased(said("{0} scores {1}"),
                   {clause.side("side"), countOf(clause, "points", 1, limits::points, said("point"), said("points"))});
}

/// It comes on with the others of its side, or else by the edge at its back.
void makeAReinforcement(Json& scenario, const ClauseWriter& clause, UnitId id) {
    const std::vector<Unit>& units = clause.scenario().units;
    Json arrives{{"edge", idOf(Battlefield(clause.draft()).edgeOf(units[id].side))}};
    for (const Subject other : clause.named("", Subject::Kind::Unit)) {
        if (units[other.index].side == units[id].side && units[other.index].arrives) {
            arrives = clause.draft().json()["units"][other.index]["arrives"];
        }
    }
    fill(scenario, clause.draft(), Piece{Piece::Kind::Unit, id}.pointer() + "/start", {{"arrives", true}});
    scenario["units"][id]["arrives"] = arrives;
}

/// One that was made a reinforcement by being picked goes back to where it was.
void putBack(Json& scenario, const Draft& draft, UnitId id) {
    const Json& unit = draft.json()["units"][id];
    const Json::json_pointer place(Piece{Piece::Kind::Unit, id}.pointer());
    const Json* before = draft.lastWhen([&](const Json& version) { return !isNamedBy(version, "arrive", unit["id"]); });
    if (before != nullptr && before->contains(place) && (*before)[place].value("id", Json()) == unit["id"] &&
        !(*before)[place].contains("arrives")) {
        scenario[place].erase("arrives");
        for (const char* key : {"at", "deployIn", "carriedBy", "offTable"}) {
            if ((*before)[place].contains(key)) {
                scenario[place][key] = (*before)[place][key];
            }
        }
    }
}

Blank edgeOfArrival(const ClauseWriter& clause, const std::vector<UnitId>& coming) {
    const auto comeBy = [clause, coming](std::string_view edge) {
        return std::ranges::all_of(
            coming, [&](UnitId id) { return idOf(clause.scenario().units[id].arrives->stretch.edge) == edge; });
    };
    const auto moveTo = [coming](const Json& stretch) -> Rewording {
        return [coming, stretch](Json& scenario, Remarks&) {
            for (const UnitId id : coming) {
                Json& arrives = scenario["units"][id]["arrives"];
                arrives.erase("from");
                arrives.erase("to");
                arrives.update(stretch);
            }
        };
    };
    const auto* shared = std::ranges::find_if(idsOf<Edge>, comeBy);
    Blank edge =
        clause.blank("edge", shared == idsOf<Edge>.end() ? said("their own edges") : say("the {} edge", *shared),
                     said("Click an edge of the table, or drag along a part of one."));
    edge.answers = [comeBy, moveTo] {
        Answers answers;
        for (const std::string_view each : idsOf<Edge>) {
            answers.push_back({say("the {} edge", each), moveTo({{"edge", each}}), comeBy(each)});
        }
        return answers;
    };
    edge.withPlace = [clause, moveTo](const Box& box) {
        const Json stretch = stretchJson(clause.scenario(), box.min, box.max);
        return moveTo(box.min == box.max ? Json{{"edge", stretch["edge"]}} : stretch);
    };
    return edge;
}

Parts arrive(const ClauseWriter& clause) {
    Blank who = someUnits(clause, "", [clause](Json& scenario, Remarks& remarks, Subject picked, const Json& names) {
        const Unit& unit = clause.scenario().units[picked.index];
        const auto isNamed = [&](UnitId id) {
            return id != noUnit && std::ranges::count(names, Json(clause.scenario().units[id].id)) > 0;
        };
        if (isNamed(picked.index) && !unit.arrives && !isNamed(unit.carriedBy)) {
            makeAReinforcement(scenario, clause, picked.index);
            remarks.push_back(
                say("{} is now a reinforcement, and waits off the table until it is sent for.", unit.name));
        }
        clause.with("", names).writeTo(scenario);
        if (!isNamedBy(scenario, "arrive", unit.id)) {
            putBack(scenario, clause.draft(), picked.index);
        }
        return clause.with("", names);
    });
    who.prompt = said("Click units on the table, which become reinforcements, or choose from this list.");
    std::vector<UnitId> coming;
    for (const Subject unit : who.subjects) {
        if (clause.scenario().units[unit.index].arrives) {
            coming.push_back(unit.index);
        }
    }
    if (coming.empty()) {
        return phrased(said("{0} arrive"), {who});
    }
    return phrased(who.subjects.size() > 1 ? said("{0} arrive at {1}") : said("{0} arrives at {1}"),
                   {who, edgeOfArrival(clause, coming)});
}

Parts release(const ClauseWriter& clause) {
    Blank who = someUnits(clause, "", [clause](Json& scenario, Remarks&, Subject picked, const Json& names) {
        const std::string& id = clause.scenario().units[picked.index].id;
        if (std::ranges::count(names, Json(id)) > 0 && !isNamedBy(scenario, "freeze", id)) {
            scenario["units"][picked.index]["frozen"] = true;
        }
        return clause.with("", names);
    });
    who.prompt = said("Click units on the table, or drag a box round them. Until then they may shoot, but not move.");
    return phrased(said("{0} may move"), {who});
}

Parts freeze(const ClauseWriter& given) {
    const ClauseWriter clause = given.spelledOut("units");
    const int turns = static_cast<int>(clause.numberAt("turns", 0));
    Blank time =
        clause.number("turns", {1.0 * turns, 0, limits::turns},
                      turns == 0 ? said("until released") : say("for {}", counted(turns, said("turn"), said("turns"))));
    time.prompt = said("How many turns, counting this one? With 0, it is until another event releases them.");
    return phrased(said("{0} may not move {1}"), {chosenUnits(clause), time});
}

Parts message(const ClauseWriter& clause) {
    const Json given = clause.at("");
    Blank words = clause.blank("", said("what words?"));
    words.text = given.is_string() ? given.get<std::string>() : "";
    words.empty = words.text.empty();
    words.words = words.empty ? words.words : say("“{}”", words.text);
    words.withText = [clause](const std::string& text) { return clause.with("", text).written(); };
    return phrased(said("read out {0}"), {words});
}

Parts strength(const ClauseWriter& clause) {
    const int by = static_cast<int>(clause.numberAt("by", -1));
    const int amount = std::max(1, std::abs(by));
    const Blank who = chosenUnits(clause);
    const bool many = who.subjects.size() > 1;
    const Blank way = clause.oneOf("by", {{-amount, many ? said("each lose") : said("loses")},
                                          {amount, many ? said("each regain") : said("regains")}});
    const RuleTable& rules = clause.scenario().rules;
    Blank much = clause.number("amount", {1.0 * amount, 1, limits::strength},
                               counted(amount, rules.strengthPoint, rules.strengthPoints));
    much.withNumber = [clause, by](double value) {
        return clause.with("by", tidyJson(by < 0 ? -value : value)).written();
    };
    return phrased(said("{0} {1} {2}"), {who, way, much});
}

Parts spotting(const ClauseWriter& clause) {
    Blank far = distanceOf(clause, "", clause.numberAt("", 6), 0);
    const Blank other = clause.oneOf("", {{"any", said("at any distance")}, {"usual", said("as far as usual")}});
    far.words = clause.at("").is_number() ? say("only {}", far.words) : other.words;
    far.answers = other.answers;
    return phrased(said("units can see {0}"), {far});
}

Parts barrage(const ClauseWriter& clause) {
    const double radius = clause.numberAt("radius", effect::Barrage().radius);
    Blank mark = chosenUnits(clause);
    if (const Json at = clause.at("at"); !at.is_null()) {
        Problems ignored;
        const Point place = Field(at, ignored).point();
        mark.words = say("square {}", LetteredGrid(clause.scenario()).squareAt(place));
        mark.empty = false;
        mark.mark = ellipseIn(Box{place, place}.grown(radius));
    } else if (mark.empty && mark.subjects.empty()) {
        mark.words = said("which place?");
    }
    mark.prompt = said("Click the place on the table. Or have it fall on a unit, wherever that is by then.");
    mark.answers = [units = mark.answers] {
        Answers answers = units();
        std::ranges::for_each(answers, [](Answer& answer) { answer.subject.reset(); });
        return answers;
    };
    mark.withPlace = [clause](const Box& box) {
        return clause.with("units", {})
            .with("pick", {})
            .with("side", {})
            .with("at", tidyJson((box.min + box.max) * 0.5))
            .written();
    };
    return phrased(said("a barrage of {0} falls within {1} of {2}"),
                   {countOf(clause, "dice", effect::Barrage().dice, limits::strength, said("die"), said("dice")),
                    distanceOf(clause, "radius", radius, 0.5), mark});
}

Parts blow(const ClauseWriter& clause) {
    Blank bridge = clause.naming("", Subject::Kind::Bridge, said("which bridge?"), "");
    bridge.prompt = bridgePrompt(clause.scenario());
    bridge.answers = [clause] { return clause.eachOf("", Subject::Kind::Bridge, false); };
    return phrased(said("{0} blows up"), {bridge});
}

/// The side whose doing the conditions are.
Json likelyGainer(const Draft& draft, Passage passage) {
    if (passage.card) {
        return "own";
    }
    const std::vector<PlotEvent>& events = draft.scenario().events;
    const When& when = events.at(passage.index).when;
    if (when.exited || when.enters) {
        return idOf((when.exited ? when.exited->who : when.enters->who).side);
    }
    if (when.holds) {
        return idOf(when.holds->side);
    }
    if (when.destroyed || when.lost) {
        return idOf(enemyOf(when.destroyed ? when.destroyed->side : when.lost->side));
    }
    const auto wins = [&](Side side) { return std::ranges::count(events, side, &PlotEvent::winner) > 0; };
    return wins(Side::Red) && !wins(Side::Blue) ? "blue" : "red";
}

} // namespace
} // namespace effects

std::vector<ClauseKind> effectKinds(const Draft& draft, Passage passage) {
    const Json none = Json::array();
    const Json side = effects::likelyGainer(draft, passage);
    return {{"win", said("a side wins"), side, effects::win},
            {"score", said("a side scores points"), {{"side", side}, {"points", 1}}, effects::score},
            {"arrive", said("reinforcements arrive"), none, effects::arrive},
            {"release", said("frozen units are released"), none, effects::release},
            {"freeze", said("units are frozen"), {{"units", none}, {"turns", 1}}, effects::freeze},
            {"strength", said("units lose or regain strength"), {{"units", none}, {"by", -1}}, effects::strength},
            {"spotting", said("night or mist falls, or lifts"), 6, effects::spotting},
            {"barrage", said("a barrage falls"), {{"units", none}}, effects::barrage},
            {"blow", said("a bridge blows up"), "", effects::blow},
            {"message", said("a message is read out"), "", effects::message}};
}

} // namespace sandtable::design
