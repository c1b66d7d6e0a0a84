#include "model/limits.h"

#include "io/problems.h"
#include "io/protocol.h"

#include <fmt/ranges.h>

namespace sandtable::test {

namespace {
const Parts twoUnits{red("a", "rifle", {{10, 10}}), blue("b", "rifle", {{50, 50}})};

std::string repeated(std::string_view item, std::size_t times) {
    return fmt::format("{}", fmt::join(std::vector(times, item), ","));
}
} // namespace

TEST(Limits, EachIsNamedInItsRefusal) {
    expectProblem(replaced(scenarioText(twoUnits), "100", "481"), "table.height", "to 480");
    expectProblem(scenarioText(twoUnits, {}, R"("turns": 1001)"), "turns", "to 1000");
    expectProblem(scenarioText({red("a", "rifle", {{9, 9}}, R"("strength": 41)")}), "units[0].strength", "to 40");
    expectProblem(scenarioText(Parts(limits::units + 1, twoUnits[0])), "units", "at most 600");
    expectProblem(scenarioText(twoUnits, Parts(limits::features + 1, "{}")), "terrain", "at most 4000");
    const Path longest(limits::pointsInALine);
    expectProblem(scenarioText(twoUnits, Parts(11, line("road", longest))), "terrain", "limit of 100000 points");
    expectProblem(scenarioText(twoUnits, {line("road", Path(longest.size() + 1))}), "terrain[0].line", "at most 10000");
    expectProblem('[' + repeated("0", limits::values + 1) + ']', "line 1", "limit of 1500000 values");
    std::string keys = "{";
    for (int key = 0; key <= limits::keysInAnObject; ++key) {
        keys += fmt::format(R"("{}": 0,)", key);
    }
    expectProblem(keys, "line 1", "limit of 1000 keys");
}

TEST(Limits, AFileOfNothingButFaultsHasItsFirstThousandListed) {
    EXPECT_EQ(readGame(scenarioText(twoUnits, Parts(limits::features, "{}"))).error().size(), limits::problems);
}

TEST(Limits, AnOverlongLineIsRefusedAndPlayGoesOn) {
    Game game = gameFrom(scenarioText(twoUnits));
    Protocol protocol(game, [](Game&) {});
    const std::string roll = R"({"dice": [1]})";
    EXPECT_NE(protocol.answer(roll + std::string(limits::lineBytes, ' ')).find("limit of 1 MB"), std::string::npos);
    EXPECT_TRUE(protocol.answer(roll).starts_with(R"({"ok":true)"));
}

} // namespace sandtable::test
