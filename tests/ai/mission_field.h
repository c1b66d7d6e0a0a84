#pragma once

#include "ai/skirmish.h"

#include "io/field.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::test {

/// A small scenario for any rule set, on a table 48" by 36". Red comes from the west.
class MissionField {
public:
    MissionField(const std::string& rules, int turns) : m_horseAndMusket(rules == "macduff") {
        json = Json::parse(scenarioText({}, {}, "", rules));
        json["table"] = {{"width", 48}, {"height", 36}};
        json["turns"] = turns;
    }

    /// `foot` and `lorry` stand for the rule set's own.
    MissionField& unit(std::string_view side, std::string_view id, std::string type, Point at,
                       const Json& more = Json::object()) {
        if (type == "foot" || type == "lorry") {
            const bool foot = type == "foot";
            type = m_horseAndMusket ? (foot ? "infantry" : "wagon") : (foot ? "rifle" : "truck");
        }
        json["units"].push_back({{"id", id},
                                 {"name", id},
                                 {"side", side},
                                 {"type", type},
                                 {"at", {at.x, at.y}},
                                 {"facing", side == "red" ? 90 : 270}});
        json["units"].back().update(more);
        return *this;
    }
    /// Three of Red's foot, `a`, `b` and `c`, along the west edge.
    MissionField& redCompany() {
        return unit("red", "a", "foot", {4.5, 7.5})
            .unit("red", "b", "foot", {4.5, 16.5})
            .unit("red", "c", "foot", {4.5, 25.5});
    }
    /// One of Blue's is frozen in the far corner, and one comes in the last turn, so that Blue cannot be wiped out.
    MissionField& tokenEnemy() {
        json["units"].push_back({{"id", "late"},
                                 {"side", "blue"},
                                 {"type", "mg"},
                                 {"strength", 1},
                                 {"arrives", {{"edge", "south"}, {"turn", json["turns"]}}}});
        add("terrain", box("woods", {39, 27}, {48, 36}));
        return unit("blue", "token", "mg", {46.5, 34.5}, {{"frozen", true}});
    }
    /// From north to south, with one bridge, Old Bridge.
    MissionField& river(double x) {
        add("terrain", line("river", {{x, -1}, {x, 37}})).add("terrain", line("road", {{0, 16.5}, {48, 16.5}}));
        return add("bridges", fmt::format(R"({{"name": "Old Bridge", "at": [{}, 16.5]}})", x));
    }
    MissionField& add(const std::string& list, const std::string& text) {
        json[list].push_back(Json::parse(text));
        return *this;
    }
    MissionField& event(std::string_view when, std::string_view then, std::string_view more = "") {
        return add("events",
                   fmt::format(R"({{"when": {}, "then": [{}]{}{}}})", when, then, more.empty() ? "" : ", ", more));
    }
    /// Otherwise Blue wins at the end.
    MissionField& redWinsBy(std::string_view when) {
        return event(when, R"({"win": "red"})").event(R"({"end": true})", R"({"win": "blue"})");
    }

    std::string text() const { return json.dump(); }
    Skirmish played(PlayerKind red, PlayerKind blue, std::uint64_t seed = 1) const { return {text(), red, blue, seed}; }

    Json json;

private:
    bool m_horseAndMusket;
};

inline const auto everyRuleSet = testing::Values("morschauser", "morschauser-platoon", "morschauser-grid", "macduff");

/// All that the side's player said of its commands.
inline std::string reasonsOf(const Game& game, Side side) {
    std::string reasons;
    for (const Event& event : game.events()) {
        reasons += event.side == side ? event.reason + '\n' : "";
    }
    return reasons;
}

inline int countOf(const Game& game, Happening what) {
    return static_cast<int>(std::ranges::count(game.events(), what, &Event::what));
}

} // namespace sandtable::test
