#include "support/player.h"

#include "ai/match.h"
#include "paint/qt_geometry.h"
#include "paint/tray_boxes.h"

namespace sandtable::test {

/// The window is 1280 by 720.
class QuietTable : public Player, public testing::WithParamInterface<std::string> {
protected:
    const TableLabels& labels() const { return playScreen().labels()->labels(); }
    Situation now() const { return playScreen().session()->view().situation(); }

    /// Where two people take over from two computers, at the first go of the turn's second half.
    void takeOverIn(int turn, Game& battle, ai::Players& players) {
        const auto midTurn = [&] {
            const auto begun =
                std::ranges::find(battle.events() | std::views::reverse, Happening::TurnBegan, &Event::what);
            return battle.state().turn > turn ||
                   (battle.state().turn == turn &&
                    begun - battle.events().rbegin() > 3 * std::ssize(battle.state().units) / 2);
        };
        const auto goBegins = [&] {
            const Happening last = battle.events().back().what;
            return last == Happening::GoBegan || last == Happening::CardTurned || last == Happening::RecoveryRolled;
        };
        for (Game next = battle; players.playOne(next);) {
            next.rollOn();
            if (next.state().result) {
                break;
            }
            battle = next;
            if (midTurn() && goBegins()) {
                break;
            }
        }
        playScreen().session()->begin({battle});
        playScreen().session()->handover()->uncover();
        settle();
    }

    void expectNoneOverAnother(const char* when) const {
        const double scale = playScreen().camera()->scale();
        for (const TableLabel& label : labels()) {
            const std::string words = (label.text + label.tag.name + label.tag.note).toStdString() + ", " + when;
            EXPECT_TRUE(scaled(now().table().bounds(), scale).contains(label.box)) << words;
            for (const UnitId id : now().unitIds()) {
                const std::array corners = now().tray(id).corners();
                const QPolygonF tray =
                    QTransform::fromScale(scale, scale).map(polygonOf({corners.begin(), corners.end()}));
                EXPECT_FALSE(isDrawn(now(), id) && tray.intersects(label.box))
                    << words << " is over " << now().name(id);
            }
            for (const TableLabel& other : labels()) {
                EXPECT_FALSE(&other != &label && other.box.intersects(label.box)) << words;
            }
        }
    }

    const TableLabel* tagOf(UnitId id) const {
        const auto found = std::ranges::find(labels(), id, &TableLabel::unit);
        return found == labels().end() ? nullptr : &*found;
    }

    /// Leaving labels out would be too easy a way to keep them apart.
    void expectAllThatMatters() const {
        for (int i = 0; i < std::ssize(now().scenario().objectives); ++i) {
            EXPECT_EQ(std::ranges::count(labels(), i, &TableLabel::objective), 1);
        }
        for (const GoMarks::Fortune& fortune : playScreen().lastGo()->marks().fortunes) {
            if (fortune.end || (fortune.lost > 0 && now().onTable(fortune.unit))) {
                ASSERT_NE(tagOf(fortune.unit), nullptr) << now().name(fortune.unit);
                EXPECT_FALSE(tagOf(fortune.unit)->tag.figure.isEmpty());
            }
        }
    }

    void expectPanelOff(const char* name, const std::vector<UnitId>& units) const {
        if (const QQuickItem* panel = find(name)) {
            for (const UnitId id : units) {
                const Box tray = now().tray(id).bounds();
                EXPECT_FALSE(panel->mapRectToScene(panel->boundingRect())
                                 .intersects(QRectF(pixelOf(tray.min), pixelOf(tray.max))))
                    << name << " hides " << now().name(id);
            }
        }
    }

    void weighAShot(UnitId id) {
        playScreen().selection()->select(id);
        expectNoneOverAnother("with a unit selected");
        const std::vector<Action> targets = playScreen().order()->targets();
        for (const Action& action : targets) {
            EXPECT_TRUE(action.odds.empty() || tagOf(action.command.target) != nullptr)
                << now().name(action.command.target);
        }
        if (!targets.empty()) {
            const UnitId target = targets.front().command.target;
            pointAt({0, 0});
            pointAt(now().unit(target).at);
            expectNoneOverAnother("pointing at a target");
            EXPECT_NE(find("odds"), nullptr);
            expectPanelOff("odds", now().onTable(id) ? std::vector{id, target} : std::vector{target});
        }
    }
};

TEST_P(QuietTable, NoLabelLiesOverATrayOrALabelAndNoPanelHidesItsSubject) {
    Game battle = gameFrom(sourceFile(GetParam()), DiceSource::Seeded, 2);
    const ai::PlayerFactory factory(battle.sharedRules());
    ai::Players players(factory, {PlayerKind::Normal, PlayerKind::Normal}, 2);
    for (const int turn : {2, 4}) {
        takeOverIn(turn, battle, players);
        expectNoneOverAnother("at the start of a go");
        expectAllThatMatters();
        press(Qt::Key_A);
        expectNoneOverAnother("with every name");
        press(Qt::Key_A);
        for (const UnitId id : now().traysOf(game().pending().side)) {
            weighAShot(id);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Shipped, QuietTable, testing::ValuesIn(shippedScenarios()), nameOfCase);

class Tags : public Player {
protected:
    QStringList names() const {
        QStringList all;
        for (const TableLabel& label : playScreen().labels()->labels()) {
            all << label.tag.name;
        }
        all.removeAll(QString());
        return all;
    }
};

TEST_F(Tags, AUnitIsNamedOnlyWhereThatHelps) {
    play(scenarioText({red("a", "rifle", {{30, 80}}), red("c", "rifle", {{60, 80}}), blue("b", "rifle", {{50, 20}})}));
    playScreen().camera()->zoom(2);
    playScreen().camera()->reveal({45, 80});
    pointAt({45, 75});
    EXPECT_EQ(names(), QStringList());
    pointAt({60, 80});
    EXPECT_EQ(names(), QStringList{"Rifle c"});
    clickUnit("a");
    pointAt({45, 75});
    EXPECT_EQ(names(), QStringList{"Rifle a"});
    press(Qt::Key_A);
    EXPECT_EQ(names().size(), 3);
    restart();
    EXPECT_TRUE(playScreen().preferences()->namesAll());
}

TEST_F(Tags, AVehicleThatIsHurtShowsItsStrengthSinceItsModelCannot) {
    const Game battle = gameFrom(scenarioText({red("t", "tank", {{30, 80}}, R"("strength": 1, "fullStrength": 3)"),
                                               blue("b", "rifle", {{50, 20}}, R"("strength": 1, "fullStrength": 4)")}));
    EXPECT_EQ(quietTagOf(battle.rules(), battle.state(), 0, true), (TrayTag{.strength = 1, .fullStrength = 3}));
    EXPECT_TRUE(quietTagOf(battle.rules(), battle.state(), 1, true).empty());
    EXPECT_EQ(quietTagOf(battle.rules(), battle.state(), 1, false).fullStrength, 4)
        << "a plain tray has no figures to count";
}

TEST_F(Tags, WhatIsPaintedStaysInsideItsBox) {
    const Game battle = gameFrom(sourceFile("scenarios/hooks-farm.json"));
    TableLabels all = placeLabels(battle.situation(), 14, tagsFor(battle.rules(), battle.state(), Naming::Every, true));
    ASSERT_GT(all.size(), 20);
    QImage image(1100, 700, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QImage blank = image;
    QPainter painter(&image);
    for (TableLabel& label : all) {
        label.stem = {label.box.center(), label.box.center()};
    }
    paintLabels(painter, QTransform::fromScale(14, 14), battle.scenario(), all);
    EXPECT_FALSE(image == blank);
    painter.setCompositionMode(QPainter::CompositionMode_Clear);
    for (const TableLabel& label : all) {
        painter.fillRect(label.box.toAlignedRect().adjusted(-1, -1, 1, 1), Qt::black);
    }
    EXPECT_TRUE(image == blank);
}

TEST_F(Tags, APlacesNameMovesOutFromUnderATray) {
    const auto placeWith = [](Point unit) {
        const Game battle = gameFrom(scenarioText({red("a", "rifle", unit), blue("b", "rifle", {{95, 95}})},
                                                  {box("woods", {40, 40}, {60, 60}, R"("name": "Long Copse")")}));
        return fromQt(placeLabels(battle.situation(), 20, {}).at(0).box.center() / 20);
    };
    const Point usual = placeWith({5, 5});
    const Point moved = placeWith(usual);
    EXPECT_GT(distance(usual, moved), 1);
    EXPECT_TRUE((Box{{40, 40}, {60, 60}}).contains(moved));
}

} // namespace sandtable::test
