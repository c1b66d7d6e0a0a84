// Names from users' files: control characters, and writing from the right.
#include "support/battle.h"

#include "core/speech.h"
#include "core/user_text.h"
#include "core/words.h"
#include "io/field.h"
#include "io/protocol.h"
#include "io/saved_game.h"

#include <nlohmann/json.hpp>

namespace sandtable::test {

TEST(UserText, ANameIsOneLineAndProseKeepsItsBreaks) {
    EXPECT_EQ(asOneLine("A\vCoy\x1b[2J\n\uffff\u0085é😀"), "A Coy [2J   é😀");
    EXPECT_EQ(asProse("a\r\nb\vc\rd\x07"), "a\nb\nc\nd ");
}

TEST(UserText, ASaveKeepsANameAsItWasWritten) {
    const Game game = gameFrom(sourceFile("tests/cases/control-character.json"));
    EXPECT_EQ(game.scenario().units[0].name, "A Coy");
    EXPECT_NE(savedText(game).find(R"(A\u000bCoy)"), std::string::npos);
}

TEST(UserText, ANameFromTheRightIsIsolatedOnceInASentence) {
    const std::string name = "גדוד 7";
    const std::string apart = "\u2068" + name + "\u2069";
    EXPECT_EQ(say("{} moved {:.1f}", name, 2.0), apart + " moved 2.0");
    EXPECT_EQ(say("{} fired", listed(Parts{name, "Рота"}, "and")), apart + " and Рота fired");
    EXPECT_EQ(withoutIsolates(apart), name);
}

TEST(UserText, ABotIsSentNamesWithoutIsolates) {
    Battle battle({red("a", "rifle", {{50, 55}}, R"("name": "גדוד 7")"), blue("b", "rifle", {{50, 10}})});
    Protocol protocol(battle.game, [](Game&) {});
    for (const char* line :
         {R"({"do": "move", "unit": "a", "toward": [50, 50]})", R"({"do": "move", "unit": "a", "toward": [50, 45]})"}) {
        const std::string answer = Json::parse(protocol.answer(line)).dump();
        EXPECT_NE(answer.find("גדוד 7 "), std::string::npos) << answer;
        EXPECT_EQ(answer, withoutIsolates(answer));
    }
}

} // namespace sandtable::test
