#include "editor/design_screen_model.h"
#include "storage/settings.h"
#include "support/player.h"

#include <QTest>

namespace sandtable::test {

class Display : public Player {
protected:
    Preferences& preferences() const { return *playScreen().preferences(); }
    static QRectF inWindow(const QQuickItem* item) { return item->mapRectToScene(item->boundingRect()); }
    void pick(const QString& entry) {
        click("menu");
        click("Display");
        click(entry);
    }

    /// Each button that is not scrolled out of sight, and not behind a dialogue.
    QList<const QQuickItem*> buttons() const {
        const QQuickItem* root = window().contentItem();
        for (const QQuickItem* child : root->childItems()) {
            root = child->inherits("QQuickOverlay") && find("Close") != nullptr ? child : root;
        }
        QList<const QQuickItem*> found;
        for (QList<const QQuickItem*> items{root}; !items.isEmpty();) {
            const QQuickItem* item = items.takeLast();
            if (item->isVisible() && item->inherits("QQuickAbstractButton")) {
                found << item;
            } else if (item->isVisible() && !item->inherits("QQuickFlickable")) {
                std::ranges::copy(item->childItems(), std::back_inserter(items));
            }
        }
        return found;
    }
    void expectButtonsFit(const char* screen) {
        const QList<const QQuickItem*> all = buttons();
        EXPECT_FALSE(all.isEmpty()) << screen;
        for (const QQuickItem* button : all) {
            const std::string name = screen + (": " + button->property("text").toString().toStdString());
            const QRectF box = inWindow(button).adjusted(1, 1, -1, -1);
            EXPECT_TRUE(QRectF({}, window().size()).contains(box)) << name;
            EXPECT_EQ(
                std::ranges::count_if(all, [&](const QQuickItem* other) { return inWindow(other).intersects(box); }), 1)
                << name;
        }
    }
};

TEST_F(Display, TextSizeMagnifiesEverythingAndIsRemembered) {
    play(scenarioText({red("a", "rifle", {{50, 60}}), blue("b", "rifle", {{50, 10}})}));
    const double height = inWindow(find("Ruler")).height();
    window().resize(1366, 768);
    settle();
    pick("Larger text");
    window().resize(1280, 720);
    settle();
    EXPECT_NEAR(inWindow(find("Ruler")).height(), 1.15 * height, 0.1) << "there is room for no more";
    window().resize(1366, 768);
    settle();
    EXPECT_NEAR(inWindow(find("Ruler")).height(), 1.3 * height, 0.1);
    EXPECT_DOUBLE_EQ(playScreen().camera()->dotsInAPixel(), 1.3) << "the table is painted finer, not stretched";
    dragUnit("a", {50, 55});
    EXPECT_LT(distance(unit("a").at, {50, 55}), 0.3);
    reopen();
    EXPECT_EQ(preferences().textSize(), 130);
}

TEST_F(Display, EveryScreenFitsAtTheLargestText) {
    preferences().setTextSize(160);
    for (const QSize size : {QSize(1366, 768), QSize(1332, 690)}) {
        window().resize(size);
        settle();
        ASSERT_EQ(preferences().textSize(), 130);
        expectButtonsFit("start");
        press(Qt::Key_F1);
        expectButtonsFit("rules");
        press(Qt::Key_Escape);
        click("Rules workshop");
        click("Turn about");
        for (const char* page : {"page-troops", "page-changes", "page-compare"}) {
            click(page);
            expectButtonsFit(page);
        }
        click("leave");
        click("Don’t save");
        click("Edit a copy");
        expectButtonsFit("designer");
        designScreen().designer()->close();
        play(sourceFile("scenarios/hooks-farm.json"));
        press(Qt::Key_N);
        expectButtonsFit("play");
        for (const int key : {Qt::Key_B, Qt::Key_Question}) {
            press(key);
            ASSERT_NE(find("Close"), nullptr);
            expectButtonsFit("dialogue");
            click("Close");
        }
        click("menu");
        EXPECT_LE(inWindow(find("Quit")).bottom(), size.height());
        click("Start screen");
    }
}

TEST_F(Display, FullScreenIsRememberedAndLeavesTheWindowsPlaceAlone) {
    window().resize(1111, 666);
    reopen();
    press(Qt::Key_F11);
    EXPECT_EQ(window().visibility(), QWindow::FullScreen);
    reopen();
    EXPECT_EQ(window().visibility(), QWindow::FullScreen);
    EXPECT_EQ(settings::place.get().size(), QSize(1111, 666));
    press(Qt::Key_F11);
    EXPECT_EQ(window().visibility(), QWindow::Windowed);
}

TEST_F(Display, QuitKeepsAGameAndAsksAboutADrawing) {
    surpriseAtOnce();
    surpriseAtOnce();
    click("menu");
    click("Quit");
    click("Cancel");
    EXPECT_TRUE(window().isVisible());
    designScreen().designer()->close();

    play(scenarioText({red("a", "rifle", {{50, 60}}), blue("b", "rifle", {{50, 10}})}));
    dragUnit("a", {50, 55});
    const State left = game().state();
    click("menu");
    click("Quit");
    EXPECT_FALSE(window().isVisible());
    restart();
    click("continue");
    EXPECT_TRUE(game().state() == left);
    playScreen().session()->leave();
    settle();
    click("Quit");
    EXPECT_FALSE(window().isVisible());
}

TEST_F(Display, ASquareCanBeFoundWithTheFrameOutOfView) {
    play(sourceFile("scenarios/saint-aubin-crossroads.json"));
    EXPECT_EQ(find("gridLetters"), nullptr) << "the frame has them";
    EXPECT_EQ(find("gridNumbers"), nullptr);
    playScreen().camera()->zoom(2.2);
    pointAt({16, 16});
    pointAt({15, 15});
    EXPECT_TRUE(shows("C3 · 15.0″"));
    ASSERT_NE(find("gridLetters"), nullptr);
    EXPECT_NE(find("gridNumbers"), nullptr);
    EXPECT_NEAR(inWindow(find("D")).center().x(), pixelOf({21, 15}).x(), 2);

    EXPECT_EQ(find("gridLines"), nullptr);
    pick("Lines of the lettered grid");
    restart();
    click("Edit a copy");
    EXPECT_NE(find("gridLines"), nullptr);
}

TEST_F(Display, TheFrameIsLetteredOverEachSquareInBothStyles) {
    play(sourceFile("scenarios/saint-aubin-crossroads.json"));
    for (const bool modelled : {true, false}) {
        preferences().setModelled(modelled);
        const QImage picture = finishedPicture();
        const auto lettered = [&](Point at) {
            const QImage part = picture.copy(QRect(-6, -6, 12, 12).translated(pixelOf(at)));
            const std::span dots(reinterpret_cast<const QRgb*>(part.constBits()), 144);
            return std::ranges::any_of(dots, [](QRgb dot) { return qBlue(dot) > 180; });
        };
        EXPECT_TRUE(lettered({15, -0.38}) && lettered({-0.38, 21}));
        EXPECT_FALSE(lettered({16.5, -0.38}) || lettered({-0.38, 22.5}));
    }
}

} // namespace sandtable::test
