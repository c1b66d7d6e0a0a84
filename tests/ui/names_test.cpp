// Names that are very long, written from the right, or have control characters in them.
#include "support/player.h"

#include "io/field.h"
#include "paint/name_text.h"
#include "paint/table_labels.h"
#include "paper/documents.h"
#include "paper/table_pictures.h"
#include "stress/random_play.h"

#include <QRegularExpression>
#include <QXmlStreamReader>
#include <nlohmann/json.hpp>

namespace sandtable::test {

namespace {
/// A battle in which everything that can be named has this name, and a number after it.
std::string battleOfNames(const std::string& name) {
    Json json = Json::parse(sourceFile("tests/cases/every-name.json"));
    const Json places = json.flatten();
    int number = 10;
    for (const auto& place : places.items()) {
        if (place.value() == "NAME") {
            json[Json::json_pointer(place.key())] = name + ' ' + std::to_string(++number);
        }
    }
    return json.dump();
}

std::string veryLongName() {
    return QString("The Queen's Own Loyal Borderers, ").repeated(60).toStdString() + "Company";
}

bool isWellFormed(const std::string& xml) {
    QXmlStreamReader reader(QByteArray::fromStdString(xml));
    while (!reader.atEnd()) {
        reader.readNext();
    }
    return !reader.hasError();
}

/// The texts with our own words in them that run from the right.
QStringList turnedRound(const QQuickItem& item) {
    static const QRegularExpression english("[a-z]{2}");
    const QString text = item.property("text").toString();
    QStringList texts(text.isRightToLeft() && text.contains(english) ? 1 : 0, text);
    for (const QQuickItem* child : item.childItems()) {
        texts << turnedRound(*child);
    }
    return texts;
}
} // namespace

TEST(Names, NoControlCharacterReachesAnSvgOrAWebPage) {
    std::string controls = "A\uffff\ufffe\x7f";
    for (char letter = 0; letter < ' '; ++letter) {
        controls += letter;
    }
    for (const std::string& scenario : {sourceFile("tests/cases/control-character.json"), battleOfNames(controls)}) {
        Game game = gameFrom(scenario, DiceSource::Seeded);
        game.rollOn();
        game.setNote(1, controls);
        EXPECT_TRUE(isWellFormed(pictureFile(game.rules(), game.state(), {}, {true, 300})));
        EXPECT_TRUE(std::ranges::none_of(battleReport(game, std::nullopt),
                                         [](unsigned char byte) { return byte < ' ' && byte != '\n'; }));
    }
}

TEST(Names, ALongOneKeepsBothEndsAndWholeLetters) {
    EXPECT_EQ(briefName("1st Company"), "1st Company");
    EXPECT_EQ(briefName(veryLongName() + " 7"), "The Queen's Own Loyal Bo…s, Company 7");
    const QString faces = briefName("a" + QString("😀").repeated(40).toStdString() + "z");
    EXPECT_TRUE(faces.isValidUtf16() && faces.size() < 40);
}

TEST(Names, AReportsSentencesRunFromTheLeftAndItsProseFromTheRight) {
    Game game = gameFrom(battleOfNames("גדוד"), DiceSource::Seeded);
    game.rollOn();
    const QString page = QString::fromStdString(battleReport(game, std::nullopt));
    EXPECT_TRUE(page.contains("<p class=\"quiet\">\u2068גדוד")) << "the scenario's title";
    EXPECT_TRUE(page.contains("<p dir=\"rtl\">גדוד"));
    EXPECT_TRUE(page.contains(": \u2068גדוד")) << "the list of forces";
}

TEST(Names, AReportGivesALongOneWholeOnlyInItsRoster) {
    Battle battle(
        {red("a", "rifle", {{50, 55}}, R"("name": ")" + veryLongName() + '"'), blue("b", "rifle", {{50, 49}})});
    battle.shoot("a", "b", {6, 6, 6, 6});
    const QString page = QString::fromStdString(battleReport(battle.game, std::nullopt));
    EXPECT_EQ(page.count(QString::fromStdString(veryLongName())), 1);
    EXPECT_TRUE(page.contains("Fire from " + briefName(veryLongName())));
}

TEST(Names, APlaceInArabicIsLetteredAndNotBoxes) {
    const auto widthOf = [](const std::string& name) {
        const Game game = gameFrom(scenarioText({red("a", "rifle", {{5, 95}}), blue("b", "rifle", {{95, 95}})},
                                                {box("woods", {20, 20}, {80, 80}, R"("name": ")" + name + '"')}));
        return placeLabels(game.situation(), 20, {}).at(0).box.width();
    };
    EXPECT_GT(widthOf("سسسسسسسس"), 1.5 * widthOf("اااااااا")) << "boxes are all of one width";
}

using NamesInTheWindow = Player;

TEST_F(NamesInTheWindow, LongOnesLeaveRoomForTheRestOfASentence) {
    play(battleOfNames(veryLongName()));
    window().resize(window().minimumSize());
    settle();
    clickUnit("a");
    clickUnit("b");
    ASSERT_GT(std::ranges::count(game().events(), Happening::Fired, &Event::what), 0);
    const QRectF whole({}, window().size());
    for (const char* name : {"end", "table", "Battle log"}) {
        EXPECT_TRUE(whole.contains(find(name)->mapRectToScene(find(name)->boundingRect()))) << name;
    }
    EXPECT_TRUE(shows(briefName(game().scenario().units[0].name) + " fired"));
}

TEST_F(NamesInTheWindow, OneFromTheRightDoesNotTurnASentenceRound) {
    play(battleOfNames("גדוד"));
    dragUnit("a", unit("a").at + Point{-3, 0});
    EXPECT_TRUE(shows(nameInSentence(game().scenario().units[0].name) + " moved "));
    EXPECT_TRUE(shows("\u2069 moved "));
}

TEST_F(NamesInTheWindow, NoSentenceOfAnyBattleIsTurnedRound) {
    Session& session = *playScreen().session();
    for (const char* file : {"scenarios/saint-aubin-crossroads.json", "scenarios/brakspruit-drift.json"}) {
        Json json = Json::parse(sourceFile(file));
        json["sides"]["red"]["name"] = json["sides"]["blue"]["name"] = "الجيش";
        for (const char* list : {"units", "objectives", "terrain"}) {
            for (Json& thing : json[list]) {
                thing["name"] = "גדוד 7";
            }
        }
        Game battle = gameFrom(json.dump(), DiceSource::Seeded);
        while (!battle.state().result && battle.state().turn < 4) {
            stress::step(battle);
        }
        session.begin({battle});
        settle();
        press(Qt::Key_Tab);
        EXPECT_EQ(turnedRound(*window().contentItem()).join('\n').toStdString(), "");
        for (const Event& event : battle.events()) {
            const EventRow row = eventRow(session.view(), event);
            EXPECT_FALSE(row.text.isRightToLeft() || row.outcome.isRightToLeft()) << row.text.toStdString();
        }
    }
}

} // namespace sandtable::test
