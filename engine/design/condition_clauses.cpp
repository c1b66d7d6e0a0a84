#include "design/clause_writer.h"

#include "core/speech.h"
#include "core/words.h"
#include "design/drawing.h"
#include "io/scenario_writer.h"
#include "model/limits.h"

namespace sandtable::design {
namespace conditions {
namespace {

using Parts = std::vector<Blank>;
using enum Subject::Kind;

Blank wholeNumber(const ClauseWriter& clause, const std::string& member, int otherwise, int most) {
    const double value = clause.numberAt(member, otherwise);
    return clause.number(member, {value, 1, 1.0 * most}, say("{:g}", value));
}

Parts turn(const ClauseWriter& clause) {
    const Json sentence = writtenAt(clause.draft(), clause.passage());
    const bool lasting = sentence["when"].size() > 1 || sentence.value("repeat", Json()) == true;
    return phrased(lasting ? said("it is turn {0} or later") : said("turn {0} begins"),
                   {wholeNumber(clause, "", 1, limits::turns)});
}

Parts end(const ClauseWriter& /*clause*/) { return phrased(said("the game ends"), {}); }

Parts holds(const ClauseWriter& clause) {
    Blank places = clause.naming("objectives", Objective, said("which objectives?"), said("and"));
    places.prompt = said("Click objectives on the table, or click any other place to make it one.");
    places.answers = [clause] {
        return clause.eachOf("objectives", Objective, true, [clause](Json&, Remarks&, Subject, const Json& names) {
            const ClauseWriter changed = clause.with("objectives", names);
            return clause.numberAt("count", 0) < static_cast<double>(names.size()) ? changed
                                                                                   : changed.with("count", {});
        });
    };
    places.withPlace = [clause](const Box& box) {
        return clause.making("objectives", true, [clause, box](Json& scenario, Remarks&) {
            return addObjective(scenario, clause.draft(), (box.min + box.max) * 0.5);
        });
    };
    const int all = static_cast<int>(places.subjects.size());
    if (all < 2 && clause.numberAt("count", 1) == 1) {
        return phrased(said("{0} holds {1}"), {clause.side("side"), places});
    }
    ClauseWriter::Options counts{{nullptr, all == 2 ? said("both") : said("all of")}};
    for (int count = 1; count < all; ++count) {
        counts.emplace_back(count, say("any {} of", count));
    }
    const Blank count = (clause.at("count") == all ? clause.with("count", {}) : clause).oneOf("count", counts);
    return phrased(said("{0} holds {1} {2}"), {clause.side("side"), count, places});
}

std::optional<Side> sideOfQuota(const ClauseWriter& clause) {
    const std::vector<Subject> among = clause.named("among", Unit);
    return among.empty() ? sideCalled(clause.at("side")) : clause.scenario().units[among.front().index].side;
}

/// A condition's units are all of one side, so to pick one of the other is to begin again.
Json ofOneSide(const ClauseWriter& clause, Subject picked, const Json& names) {
    const sandtable::Unit& unit = clause.scenario().units[picked.index];
    const auto isOfItsSide = [&](const Json& id) {
        return clause.scenario().units[clause.scenario().findUnit(id.get<std::string>())].side == unit.side;
    };
    return std::ranges::all_of(names, isOfItsSide) ? names : Json::array({unit.id});
}

/// The side, how many, and which units count.
Parts quota(const ClauseWriter& clause) {
    const std::optional<Side> own = sideOfQuota(clause);
    const ClauseWriter sided = own ? clause.with("side", idOf(*own)) : clause;
    Blank side = sided.side("side");
    side.answers = [sided, own] {
        Answers answers = sided.with("among", {}).with("by", {}).side("side").answers();
        for (Answer& answer : answers) {
            answer.choose = answer.side == own ? sided.written() : answer.choose;
        }
        return answers;
    };
    const double wanted = clause.numberAt("units", 1);
    Blank who = clause.blank("among", wanted == 1 ? said("unit") : said("units"));
    if (!clause.at("among").is_null()) {
        who = clause.naming("among", Unit, said("which units?"), said("and"));
        who.words = say("of {}", who.words);
    }
    who.prompt = said("If only some units count, click them on the table or in this list.");
    who.answers = [sided] {
        Answers answers = sided.eachOf("among", Unit, true, [sided](Json&, Remarks&, Subject unit, const Json& names) {
            const Side picked = sided.scenario().units[unit.index].side;
            const ClauseWriter changed = sided.at("side") == idOf(picked) ? sided : sided.with("by", {});
            return changed.with("side", idOf(picked))
                .with("among", names.empty() ? Json() : ofOneSide(sided, unit, names));
        });
        std::ranges::stable_partition(answers,
                                      [&](const Answer& each) { return each.side == sideCalled(sided.at("side")); });
        const ClauseWriter any =
            sided.with("among", {}).with("side", sided.at("side").is_null() ? "red" : sided.at("side"));
        answers.insert(answers.begin(), {said("Any of its units"), any.written(), sided.at("among").is_null()});
        return answers;
    };
    return {side, wholeNumber(clause, "units", 1, limits::units), who};
}

Rewording newExit(const ClauseWriter& clause, Side side, const Json& stretch) {
    return clause.making("by", false, [side, stretch](Json& scenario, Remarks&) {
        Json exit{{"side", idOf(side)}};
        exit.update(stretch);
        exit["points"] = 0;
        scenario["exits"].push_back(exit);
        return Pieces{{Piece::Kind::Exit, static_cast<int>(scenario["exits"].size()) - 1}};
    });
}

Parts exited(const ClauseWriter& clause) {
    const Side side = sideOfQuota(clause).value_or(Side::Red);
    const bool hasAnExit = std::ranges::count(clause.scenario().exits, side, &sandtable::Exit::side) > 0;
    Blank by = clause.naming("by", Exit, said("which edge?"), "");
    if (clause.at("by").is_null() && hasAnExit) {
        by = clause.blank("by", said("the table"));
    }
    by.side.reset();
    by.prompt = said("Click an exit or an edge of the table, or drag along a part of one.");
    by.answers = [clause, side, hasAnExit] {
        Answers answers = clause.eachOf("by", Exit, false);
        std::erase_if(answers, [&](const Answer& each) { return each.side != side && !each.chosen; });
        if (hasAnExit) {
            answers.push_back({said("Any of its exits"), clause.with("by", {}).written(), clause.at("by").is_null()});
        }
        for (const std::string_view edge : idsOf<Edge>) {
            if (std::ranges::none_of(clause.scenario().exits, [&](const sandtable::Exit& exit) {
                    return exit.side == side && idOf(exit.stretch.edge) == edge;
                })) {
                answers.push_back({.label = say("the {} edge", edge),
                                   .choose = newExit(clause, side, {{"edge", edge}}),
                                   .note = said("a new exit")});
            }
        }
        return answers;
    };
    by.withPlace = [clause, side](const Box& box) {
        const Json stretch = stretchJson(clause.scenario(), box.min, box.max);
        if (box.min != box.max) {
            return newExit(clause, side, stretch);
        }
        // A click is for the whole edge, or for the exit that is there already.
        for (const Answer& answer : clause.eachOf("by", Exit, false)) {
            const sandtable::Exit& exit = clause.scenario().exits[answer.subject.value_or(Subject{}).index];
            if (exit.side == side && stretch["edge"] == idOf(exit.stretch.edge)) {
                return answer.choose;
            }
        }
        return newExit(clause, side, {{"edge", stretch["edge"]}});
    };
    Parts blanks = quota(clause);
    blanks.push_back(by);
    return phrased(said("{0} has {1} {2} off {3}"), blanks);
}

Parts enters(const ClauseWriter& clause) {
    Blank zone = clause.naming("zone", Zone, said("which zone?"), "");
    zone.prompt = said("Click a zone on the table, or drag a box to make one.");
    zone.answers = [clause] { return clause.eachOf("zone", Zone, false); };
    zone.withPlace = [clause](const Box& box) {
        const Ring outline = ringOf(box.min == box.max ? box.grown(3) : box);
        return clause.making("zone", false, [outline](Json& scenario, Remarks& remarks) {
            return addNeutralZone(scenario, outline, remarks);
        });
    };
    Parts blanks = quota(clause);
    blanks.push_back(zone);
    return phrased(said("{0} has {1} {2} in {3}"), blanks);
}

Blank namedUnits(const ClauseWriter& clause, const char* last) {
    Blank who = clause.naming("", Unit, said("which unit?"), last);
    who.prompt = said("Click units on the table, or in this list.");
    who.answers = [clause] {
        return clause.eachOf("", Unit, true, [clause](Json&, Remarks&, Subject unit, const Json& names) {
            return clause.with("", names.empty() ? names : ofOneSide(clause, unit, names));
        });
    };
    return who;
}

/// Any one of some units, or of a side.
Blank anyOf(const ClauseWriter& given) {
    const bool wholeSide = given.at("among").is_null() && sideCalled(given.at("side"));
    const ClauseWriter clause = given.at("").is_object() ? given.with("", given.at("among")) : given;
    Blank who = namedUnits(clause, said("or"));
    const auto anyUnitOf = [clause](Side side) { return say("any {} unit", clause.scenario().sides[side].name); };
    if (wholeSide) {
        who.side = sideCalled(given.at("side"));
        who.words = anyUnitOf(who.side.value_or(Side::Red));
        who.empty = false;
    }
    who.answers = [clause, anyUnitOf, units = who.answers, chosen = wholeSide ? who.side : std::nullopt] {
        Answers answers = units();
        for (const Side side : {Side::Blue, Side::Red}) {
            answers.insert(answers.begin(), {.label = anyUnitOf(side),
                                             .choose = clause.with("", {{"side", idOf(side)}}).written(),
                                             .chosen = chosen == side,
                                             .side = side});
        }
        return answers;
    };
    return who;
}

Parts firedOn(const ClauseWriter& clause) { return phrased(said("{0} is fired on"), {anyOf(clause)}); }

Parts spotted(const ClauseWriter& clause) { return phrased(said("{0} is spotted"), {anyOf(clause)}); }

Parts destroyed(const ClauseWriter& clause) {
    if (clause.at("").is_object()) {
        return phrased(said("{0} has lost {1} {2}"), quota(clause));
    }
    const Blank who = namedUnits(clause, said("and"));
    return phrased(who.subjects.size() > 1 ? said("{0} are destroyed") : said("{0} is destroyed"), {who});
}

Parts lost(const ClauseWriter& clause) {
    const double percent = std::round(100 * clause.numberAt("share", 0.5));
    Blank share = clause.number("share", {percent, 1, 100, 5}, say("{:g}%", percent));
    share.withNumber = [clause](double value) { return clause.with("share", tidyJson(value / 100)).written(); };
    return phrased(said("{0} has lost {1} of its strength"), {clause.side("side"), share});
}

Parts blown(const ClauseWriter& clause) {
    Blank bridges = clause.naming("", Bridge, said("which bridge?"), said("and"));
    bridges.prompt = bridgePrompt(clause.scenario());
    bridges.answers = [clause] { return clause.eachOf("", Bridge, true); };
    return phrased(bridges.subjects.size() > 1 ? said("{0} are blown") : said("{0} is blown"), {bridges});
}

Parts after(const ClauseWriter& given) {
    const ClauseWriter clause = given.spelledOut("event");
    Blank event = clause.naming("event", Event, said("which event?"), "");
    event.prompt = clause.scenario().events.size() > 1 ? "" : said("There is no other event yet.");
    event.answers = [clause] {
        Answers answers = clause.eachOf("event", Event, false);
        answers.erase(answers.begin() + clause.passage().index);
        return answers;
    };
    const int turns = static_cast<int>(clause.numberAt("turns", 0));
    Blank delay = clause.number("turns", {1.0 * turns, 0, limits::turns},
                                turns == 0 ? said("just") : counted(turns, said("turn"), said("turns")));
    delay.prompt = said("How many turns later? With 0, it follows at once.");
    return phrased(said("it is {0} after {1}"), {delay, event});
}

Parts roll(const ClauseWriter& clause) {
    Problems ignored;
    const Json given = clause.at("");
    const Faces faces = Field(given, ignored).faces();
    Blank shown = clause.blank("", faces.empty() ? said("which faces?") : faces.text(),
                               said("It is rolled once a turn, when the other conditions hold."));
    shown.empty = faces.empty();
    shown.answers = [clause, faces] {
        Answers answers;
        for (int face = 1; face <= dieFaces; ++face) {
            std::vector<int> toggled = Faces::upTo(dieFaces).list();
            std::erase_if(toggled, [&](int each) { return faces.has(each) == (each == face); });
            answers.push_back({std::to_string(face), clause.with("", toggled).written(), faces.has(face), true});
        }
        return answers;
    };
    return phrased(said("a die shows {0}"), {shown});
}

} // namespace
} // namespace conditions

std::string bridgePrompt(const Scenario& scenario) {
    return std::ranges::any_of(scenario.bridges, [](const Bridge& bridge) { return bridge.crossing >= 0; })
               ? said("Click a bridge on the table, or in this list.")
               : said("There is no bridge. Draw a road or a railway across a river; a stream is too small.");
}

std::vector<ClauseKind> conditionKinds(const Draft& draft) {
    const Json none = Json::array();
    return {
        {"turn", said("a turn begins"), draft.scenario().turns / 2 + 1, conditions::turn},
        {"end", said("the game ends"), true, conditions::end},
        {"after", said("another event has happened"), {{"event", ""}}, conditions::after},
        {"holds", said("a side holds objectives"), {{"side", "red"}, {"objectives", none}}, conditions::holds},
        {"exited", said("units leave the table"), {{"side", "red"}, {"units", 1}}, conditions::exited},
        {"enters", said("units enter a zone"), {{"side", "red"}, {"units", 1}, {"zone", ""}}, conditions::enters},
        {"firedOn", said("a unit is fired on"), none, conditions::firedOn},
        {"spotted", said("a unit is spotted"), none, conditions::spotted},
        {"destroyed", said("certain units are destroyed"), none, conditions::destroyed},
        {"destroyed", said("a side loses so many units"), {{"side", "blue"}, {"units", 1}}, conditions::destroyed},
        {"lost", said("a side loses a share of its strength"), {{"side", "blue"}, {"share", 0.5}}, conditions::lost},
        {"blown", said("a bridge is blown"), none, conditions::blown},
        {"roll", said("a die is rolled"), {5, 6}, conditions::roll}};
}

} // namespace sandtable::design
