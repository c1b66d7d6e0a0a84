#include "support/battle.h"

#include "core/words.h"
#include "game/narrative.h"
#include "io/field.h"
#include "io/files.h"
#include "io/saved_game.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable {

void PrintTo(Point point, std::ostream* out) { *out << fmt::format("({}, {})", point.x, point.y); }

namespace test {

namespace {
std::string further(std::string_view more) { return more.empty() ? "" : fmt::format(", {}", more); }
std::string text(Point p) { return fmt::format("[{}, {}]", p.x, p.y); }

std::string text(const Path& points) {
    Parts parts;
    for (const Point p : points) {
        parts.push_back(text(p));
    }
    return fmt::format("[{}]", fmt::join(parts, ", "));
}

std::string unitText(std::string_view side, std::string_view id, std::string_view type, std::optional<Point> at,
                     std::string_view more) {
    return fmt::format(R"({{"id": "{}", "side": "{}", "type": "{}"{}{}}})", id, side, type,
                       at ? R"(, "at": )" + text(*at) : "", further(more));
}

Parts withKeepers(Parts units) {
    units.push_back(red("redKeeper", "rifle", {{2, 98}}));
    units.push_back(blue("blueKeeper", "rifle", {{98, 98}}));
    return units;
}
} // namespace

std::string red(std::string_view id, std::string_view type, std::optional<Point> at, std::string_view more) {
    return unitText("red", id, type, at, more);
}

std::string blue(std::string_view id, std::string_view type, std::optional<Point> at, std::string_view more) {
    return unitText("blue", id, type, at, more);
}

std::string area(std::string_view type, const Ring& outline, std::string_view more) {
    return fmt::format(R"({{"type": "{}", "outline": {}{}}})", type, text(outline), further(more));
}

std::string box(std::string_view type, Point min, Point max, std::string_view more) {
    return area(type, ringOf({min, max}), more);
}

std::string line(std::string_view type, const Path& points, std::string_view more) {
    return fmt::format(R"({{"type": "{}", "line": {}{}}})", type, text(points), further(more));
}

std::string scenarioText(const Parts& units, const Parts& terrain, std::string_view more, std::string_view rules) {
    return fmt::format(
        R"({{"format": "sandtable-scenario", "version": 1, "rules": "{}", "table": {{"width": 100, "height": 100}}, )"
        R"("units": [{}], "terrain": [{}]{}}})",
        rules, fmt::join(units, ", "), fmt::join(terrain, ", "), further(more));
}

std::string inFog(const std::string& scenario) {
    Json json = Json::parse(scenario);
    json["options"]["fog"] = true;
    return jsonText(json);
}

Game gameFrom(const std::string& text, DiceSource dice, std::uint64_t seed) {
    Read<OpenedGame> opened = readGame(text);
    if (!opened) {
        throw std::runtime_error(opened.error().front().text());
    }
    return opened->wasSaved ? opened->game : Game(opened->game.sharedRules(), seed, dice);
}

std::string sourceFile(std::string_view path) {
    return readFile(std::filesystem::path(SANDTABLE_SOURCE_DIR) / path).value();
}

std::vector<std::string> shippedScenarios() {
    std::vector<std::string> paths;
    for (const auto& entry : std::filesystem::directory_iterator(SANDTABLE_SOURCE_DIR "/scenarios")) {
        if (entry.is_regular_file()) {
            paths.push_back("scenarios/" + entry.path().filename().string());
        }
    }
    std::ranges::sort(paths);
    return paths;
}

std::string nameOfCase(const testing::TestParamInfo<std::string>& subject) {
    std::string name = std::filesystem::path(subject.param).stem().string();
    std::ranges::replace(name, '-', '_');
    return name;
}

Point turned(Point p, double degrees, Point about) {
    const Point up = directionOf(degrees);
    return about + rightOf(up) * (p.x - about.x) - up * (p.y - about.y);
}

Battle::Battle(Parts units, const Parts& terrain, std::string_view more)
    : game(gameFrom(scenarioText(withKeepers(std::move(units)), terrain, more))) {
    roll({6});
    roll({1});
}

std::string Battle::submit(const Input& input) {
    const State before = game.state();
    const std::size_t events = game.events().size();
    const Verdict verdict = game.submit(input);
    if (verdict) {
        return ok;
    }
    message = verdict.error().message;
    EXPECT_TRUE(game.state() == before && game.events().size() == events) << "a refusal changed the game: " << message;
    return verdict.error().rule;
}

std::string Battle::move(std::string_view unit, const Path& path, std::optional<double> facing) {
    return submit(Command{.verb = Verb::Move, .unit = id(unit), .path = path, .facing = facing});
}

std::string Battle::toward(std::string_view unit, Point goal) { return place(Verb::Move, unit, goal); }

std::string Battle::order(Verb verb, std::string_view unit, std::string_view target) {
    return submit(Command{verb, id(unit), target.empty() ? noUnit : id(target)});
}

std::string Battle::place(Verb verb, std::string_view unit, Point at) {
    return submit(Command{.verb = verb, .unit = id(unit), .at = at});
}

void Battle::roll(const Dice& dice) {
    if (submit(dice) != ok) {
        throw std::runtime_error(message);
    }
}

void Battle::end() {
    if (submit(Command{Verb::End}) != ok) {
        throw std::runtime_error(message);
    }
}

int Battle::shoot(std::string_view unit, std::string_view target, const Dice& dice) {
    const int before = (*this)[target].strength;
    EXPECT_EQ(fire(unit, target), ok) << message;
    roll(dice);
    return before - (*this)[target].strength;
}

void Battle::nextTurn() {
    const int turn = game.state().turn;
    while (!game.state().result &&
           (game.state().turn == turn || pending() != Pending::decision(Side::Red, Purpose::Orders))) {
        if (pending().kind == Pending::Kind::Roll) {
            roll(Dice(pending().dice, pending().purpose == Purpose::Initiative && pending().side == Side::Red ? 6 : 1));
        } else {
            end();
        }
    }
}

UnitId Battle::id(std::string_view unit) const {
    const UnitId found = game.scenario().findUnit(unit);
    return found != noUnit ? found : throw std::runtime_error(fmt::format("no unit {}", unit));
}

bool Battle::coveredFrom(std::string_view target, std::string_view enemy) const {
    return !game.rules().cover(game.state(), id(enemy), id(target)).empty();
}

std::string Battle::mayFire(std::string_view unit, std::string_view target) const {
    const Checked<Distribution> losses = game.rules().fireOdds(game.state(), id(unit), id(target));
    return losses ? ok : losses.error().rule;
}

Distribution Battle::odds(std::string_view unit, std::string_view target) const {
    return game.rules().fireOdds(game.state(), id(unit), id(target)).value();
}

std::string Battle::winner() const {
    const std::optional<Result>& result = game.state().result;
    if (!result) {
        return "playing";
    }
    return std::string(result->winner ? idOf(*result->winner) : "draw");
}

bool Battle::told(std::string_view words) const {
    return std::ranges::any_of(game.events(), [&](const Event& event) {
        return narrate(game.scenario(), event).sentence().find(words) != std::string::npos;
    });
}

Game underEarlierReadings(const Game& game) {
    Json saved = Json::parse(savedText(game));
    saved["ruleTable"].erase("corrections");
    return gameFrom(jsonText(saved));
}

void expectChances(const Distribution& actual, const Distribution& expected) {
    ASSERT_EQ(actual.size(), expected.size());
    for (std::size_t i = 0; i < actual.size(); ++i) {
        EXPECT_NEAR(actual[i], expected[i], 0.00005) << "at " << i;
    }
}

} // namespace test
} // namespace sandtable
