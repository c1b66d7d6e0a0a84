// The report's pictures, its animation and its blog post.
#include "ai/match.h"
#include "io/files.h"
#include "paint/gif_file.h"
#include "paper/blog_paper.h"
#include "storage/save_folders.h"
#include "support/player.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>
#include <QRegularExpression>
#include <QTextDocument>

namespace sandtable::test {

namespace {
constexpr TableStyle quickToPaint{.modelled = false};

/// As Qt's own reader shows them.
QList<QImage> framesOf(const std::string& gif) {
    QByteArray bytes = QByteArray::fromStdString(gif);
    QBuffer file(&bytes);
    QImageReader reader(&file, "gif");
    QList<QImage> frames;
    for (QImage frame = reader.read(); !frame.isNull(); frame = reader.read()) {
        frames << frame.convertToFormat(QImage::Format_RGB32);
    }
    EXPECT_EQ(reader.loopCount(), -1);
    return frames;
}

Game foughtOut(const std::string& scenario) {
    Game game = gameFrom(sourceFile("scenarios/" + scenario + ".json"), DiceSource::Seeded, 3);
    const ai::PlayerFactory factory(game.sharedRules());
    ai::Players(factory, {PlayerKind::Normal, PlayerKind::Normal}, 3).playOn(game);
    return game;
}

/// Red destroys a unit, while an enemy that it cannot see goes to `lair`.
Game withKillAndLurker(Point lair) {
    Battle battle(
        {red("a", "rifle", {{50, 55}}), blue("b", "rifle", {{50, 50}}), blue("h", "rifle", lair + Point{3, 0})}, {},
        R"("options": {"fog": true})");
    battle.shoot("a", "b", {4, 6, 4, 6});
    battle.end();
    EXPECT_EQ(battle.move("h", {lair}), ok);
    battle.nextTurn();
    return battle.game;
}
} // namespace

TEST(Gif, ComesBackFrameForFrameAndStoresOnlyWhatChanged) {
    QImage ground(200, 100, QImage::Format_RGB32);
    Random random(1);
    for (int i = 0; i < ground.width() * ground.height(); ++i) {
        ground.setPixel(i % 200, i / 200, qRgb(60 + random.below(40), 100 + random.below(40), 40));
    }
    QImage moved = ground.copy();
    moved.setPixel(150, 70, qRgb(255, 0, 0));
    GifFile file(ground.size(), ground, {Qt::red});
    file.add(ground, 100);
    const std::size_t first = file.bytes();
    file.add(moved, 100);
    file.add(moved, 100);
    EXPECT_LT(file.bytes() - first, 100);
    const QList<QImage> frames = framesOf(file.finish());
    ASSERT_EQ(frames.size(), 3);
    EXPECT_EQ(frames[2].pixel(150, 70), qRgb(255, 0, 0));
    for (int x = 0; x < ground.width(); ++x) {
        EXPECT_NEAR(qGreen(frames[2].pixel(x, 10)), qGreen(ground.pixel(x, 10)), 8);
    }
}

TEST(Animation, SlidesATrayAlongItsMove) {
    Battle battle({red("a", "rifle", {{20, 30}})}, {}, R"("unitTypes": {"rifle": {"move": 60}})");
    ASSERT_EQ(battle.move("a", {{70, 30}}), ok);
    const QList<QImage> frames = framesOf(battleAnimation(battle.game, {}, quickToPaint));
    // The east end of whatever differs from the first frame, below the caption.
    std::vector<int> fronts;
    for (const QImage& frame : frames.mid(1)) {
        int front = 0;
        for (int y = 40; y < frame.height(); ++y) {
            for (int x = front; x < frame.width(); ++x) {
                front = frame.pixel(x, y) != frames.front().pixel(x, y) ? x : front;
            }
        }
        fronts.push_back(front);
    }
    EXPECT_EQ(fronts.size(), 5);
    EXPECT_TRUE(std::ranges::adjacent_find(fronts, std::greater_equal()) == fronts.end())
        << testing::PrintToString(fronts);
}

TEST(Animation, OfAVeryLongGameHasFewFrames) {
    Game game =
        gameFrom(scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}, {}, R"("turns": 300)"),
                 DiceSource::Seeded);
    for (game.rollOn(); !game.state().result; game.rollOn()) {
        ASSERT_TRUE(game.submit(Command{Verb::End}));
    }
    EXPECT_LE(framesOf(battleAnimation(game, {}, quickToPaint)).size(), 38);
}

TEST(BlogPost, NamesEachOfItsPicturesInBothTextsAndHasNoStyling) {
    const BlogPost post = blogPost(foughtOut("mill-on-the-squares"), {}, quickToPaint);
    EXPECT_GE(post.pictures.size(), 7);
    for (const auto& [name, bytes] : post.pictures) {
        EXPECT_NE(post.html.find("src=\"" + name + '"'), std::string::npos) << name;
        EXPECT_NE(post.markdown.find("](" + name + ')'), std::string::npos) << name;
        EXPECT_FALSE(
            QImage::fromData(QByteArray::fromStdString(bytes), name.ends_with(".gif") ? "gif" : "jpeg").isNull());
    }
    EXPECT_EQ(QString::fromStdString(post.html).count("<img"), std::ssize(post.pictures));
    EXPECT_FALSE(QString::fromStdString(post.html).contains(QRegularExpression("style=|class=|Appendix")));
}

TEST(BlogPost, KeepsAUsersTextAsTextInHtmlAndInMarkdown) {
    const QStringList lines{"<b>bold</b> &amp; *stars* _under_ `code` [link](http://x) ![i](y) \\ ~~gone~~",
                            "# heading",
                            "1. Kp",
                            "- item",
                            "> quote",
                            "===",
                            "---",
                            "| a | b |"};
    BlogPaper paper(true);
    paper.paragraph(lines.join('\n'), Paper::Tone::Plain);
    const BlogPost post = std::move(paper).post();
    QTextDocument document;
    const auto words = [&] { return document.toPlainText().simplified(); };
    document.setHtml(QString::fromStdString(post.html));
    EXPECT_EQ(words(), lines.join(' '));
    document.setMarkdown(QString::fromStdString(post.markdown));
    EXPECT_EQ(words(), lines.join(' ')) << words().toStdString();
}

TEST(Fault_ExportsLeak, ABlogPostAndItsPicturesAreTheSameWhateverAHiddenEnemyDid) {
    const BlogPost one = blogPost(withKillAndLurker({20, 10}), Side::Red, quickToPaint);
    const BlogPost other = blogPost(withKillAndLurker({80, 20}), Side::Red, quickToPaint);
    EXPECT_EQ(one.html, other.html);
    EXPECT_TRUE(one.pictures == other.pictures);
    EXPECT_NE(one.html.find("squares "), std::string::npos) << "it has a close-up";
    EXPECT_FALSE(one.pictures == blogPost(withKillAndLurker({20, 10}), {}, quickToPaint).pictures);
}

TEST(WebReport, HasTheStoryThenTheAnimationThenEveryTurn) {
    const Game game = foughtOut("saint-aubin-crossroads");
    const QString page = QString::fromStdString(battleReport(game, {}, {}, quickToPaint));
    qsizetype last = 0;
    for (const char* part : {"<h1>", "class=\"lead\"", ", squares ", "Unit of the day", "data:image/gif", "Appendix",
                             "<h2>Turn 1: ", "The rosters", "The dice"}) {
        last = page.indexOf(part, last);
        ASSERT_GE(last, 0) << part;
    }
    EXPECT_EQ(page.count("<h2>Turn "), game.state().turn);
}

class Blogging : public Player {};

TEST_F(Blogging, TheDialogueMakesAFolderAGifAndACopyAndReplacesNothing) {
    play(scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}})}, {}, R"("title": "Ford")"));
    playScreen().preferences()->setModelled(false);
    const auto saved = [](const char* name) { return readFile(pathOf(savesFolder() + '/' + name)).value_or(""); };
    press(Qt::Key_P, Qt::ControlModifier);
    click("Folder");
    ASSERT_TRUE(writeFile(pathOf(savesFolder() + "/Ford blog post/post.md"), "my own edits"));
    click("Folder");
    EXPECT_EQ(saved("Ford blog post/post.md"), "my own edits");
    EXPECT_TRUE(saved("Ford blog post 2/post.md").starts_with("# "));
    EXPECT_TRUE(saved("Ford blog post 2/01.jpg").starts_with("\xff\xd8"));
    click("GIF");
    EXPECT_TRUE(saved("Ford animation.gif").starts_with("GIF89a"));
    click("Copy");
    EXPECT_TRUE(shows("on the clipboard"));
    EXPECT_TRUE(QGuiApplication::clipboard()->text().contains("[Picture 01.jpg]"));
}

} // namespace sandtable::test
