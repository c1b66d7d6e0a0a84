// A user's own colours and pictures.
#include "support/player.h"

#include "editor/design_screen_model.h"
#include "io/problems.h"
#include "model/limits.h"
#include "paint/picture_bytes.h"
#include "paint/sprites.h"
#include "paint/style.h"
#include "paint/unit_picture.h"
#include "storage/save_folders.h"

#include <QBuffer>
#include <QDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace sandtable::test {

class OwnLooks : public Player {
protected:
    Designer& designer() const { return *designScreen().designer(); }
    const Scenario& drawn() const { return designer().draft().scenario(); }

    static std::string battleWith(const std::string& more = "") {
        return scenarioText(
            {red("a", "rifle", {{50, 60}}, R"("name": "Guards")" + more), blue("b", "rifle", {{50, 10}})});
    }
    void edit(const std::string& scenario) {
        designer().begin(design::Draft::open(Json::parse(scenario)).value());
        settle();
    }
    void choose(const QString& file, const QString& key = "/units/0/picture") {
        designScreen().inspector()->choosePicture(key, QUrl::fromLocalFile(file));
        settle();
    }
    /// Noise, which no format can make small.
    static QImage noise(QSize size, bool seeThrough = false) {
        QImage image(size, QImage::Format_ARGB32);
        Random random(1);
        for (int y = 0; y < size.height(); ++y) {
            for (int x = 0; x < size.width(); ++x) {
                const bool clear = seeThrough && x < size.width() / 4;
                image.setPixel(x, y, clear ? 0 : static_cast<QRgb>(random.next()) | 0xff000000U);
            }
        }
        return image;
    }
    static QByteArray encoded(const QImage& image, const char* format) {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        image.save(&buffer, format);
        return buffer.data();
    }
    static QString fileOf(const QString& name, const QByteArray& bytes) {
        QFile file(QDir::home().filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
        return file.fileName();
    }
    static std::string pictureKey(const QByteArray& bytes) {
        return R"(, "picture": "data:image/png;base64,)" + bytes.toBase64().toStdString() + '"';
    }
};

TEST_F(OwnLooks, LetteringIsLegibleWhateverTheSidesColour) {
    Random random(1);
    QList<QColor> colours{Qt::white, Qt::black, Qt::yellow, Qt::blue, Qt::gray};
    while (colours.size() < 300) {
        colours << QColor::fromRgb(static_cast<QRgb>(random.next()));
    }
    for (const QColor& colour : std::as_const(colours)) {
        EXPECT_GE(style::contrast(style::letteringOn(colour), colour), 3.9);
        EXPECT_GE(style::contrast(style::legibleOnPanel(colour), style::ink), 4.5);
        EXPECT_GE(style::contrast(style::legibleOnPaper(colour), Qt::white), 4.5);
    }
    EXPECT_NEAR(style::contrast(Qt::white, Qt::black), 21, 0.01);
    EXPECT_EQ(style::legibleOnPaper(Qt::darkRed), QColor(Qt::darkRed));
}

TEST_F(OwnLooks, AColourIsClickedOrTyped) {
    edit(battleWith());
    click("/sides/red/colour/swatch");
    click("swatch Yellow");
    EXPECT_EQ(drawn().sides.red.colour, 0xf2cf3a);
    for (const std::string_view typed : {"10A0Ff", "puce"}) {
        click("/sides/red/colour");
        press(Qt::Key_A, Qt::ControlModifier);
        for (const char letter : typed) {
            QTest::keyClick(&window(), letter);
        }
        press(Qt::Key_Return);
        EXPECT_EQ(drawn().sides.red.colour, 0x10a0ff);
        EXPECT_EQ(find("/sides/red/colour")->property("text"), "#10a0ff");
    }
    EXPECT_TRUE(shows("“puce” is not a colour"));
}

TEST_F(OwnLooks, APictureIsMadeSmallAndBareAndKeptInTheFile) {
    edit(battleWith());
    QImage photo = noise({900, 600}, true);
    photo.setText("Place", "my kitchen");
    choose(fileOf("guards.png", encoded(photo, "png")));
    const Unit chosen = drawn().units[0];
    EXPECT_LE(chosen.picture.size(), limits::pictureBytes);
    EXPECT_FALSE(picture_bytes::ofDataUrl(chosen.picture).contains("kitchen"));
    const QImage kept = pictureOf(chosen);
    EXPECT_NEAR(1.0 * kept.width() / kept.height(), 1.5, 0.05);
    EXPECT_EQ(kept.pixelColor(0, 0).alpha(), 0);
    EXPECT_EQ(kept.cacheKey(), pictureOf(chosen).cacheKey());

    designer().saveAs("Pictured");
    restart();
    click("Your scenarios");
    click("Edit");
    EXPECT_EQ(drawn().units.at(0).picture, chosen.picture);
    clickAt({50, 60});
    click("removePicture");
    EXPECT_TRUE(pictureOf(drawn().units[0]).isNull());
    EXPECT_EQ(find("removePicture"), nullptr);
}

TEST_F(OwnLooks, APhotographIsTurnedUprightAndLosesItsCamerasRecord) {
    // Exif with one entry: turned a quarter.
    const QByteArray exif = QByteArray::fromHex("ffe10022457869660000"
                                                "4d4d002a00000008000101120003000000010006000000000000");
    const QByteArray photo = encoded(noise({60, 40}), "jpeg").insert(2, exif) + "what a telephone adds";
    const std::string kept = unitPictureFrom(pathOf(fileOf("turned.jpg", photo))).value();
    EXPECT_EQ(pictureOf({.picture = kept}).size(), QSize(40, 60));
    EXPECT_FALSE(picture_bytes::ofDataUrl(kept).contains("Exif"));
}

TEST_F(OwnLooks, ABadFileIsRefusedByNameAndChangesNothing) {
    edit(battleWith());
    const QByteArray jpeg = encoded(noise({60, 40}), "jpeg");
    const QByteArray png = encoded(noise({60, 40}), "png");
    QDir::home().mkdir("album.png");
    for (const auto& [file, cause] :
         {std::pair(fileOf("empty.png", ""), "empty.png: it is empty"),
          {fileOf("words.jpg", "Dear Sir"), "words.jpg: it is not a PNG or JPEG"},
          {fileOf("half.jpg", jpeg.first(jpeg.size() / 2)), "half.jpg: the picture is cut short"},
          {fileOf("half.png", png.first(png.size() / 2)), "half.png: the picture is damaged"},
          {QDir::home().filePath("album.png"), "album.png: this is a folder"}}) {
        choose(file);
        EXPECT_TRUE(shows(cause)) << cause;
    }
    EXPECT_FALSE(designer().draft().canUndo());
}

TEST_F(OwnLooks, APictureThatWouldPassTheLimitInAllIsRefused) {
    Parts units{blue("b", "rifle", {{50, 10}})};
    QStringList keys;
    for (int i = 1; i < 30; ++i) {
        units.push_back(red(std::to_string(i), "rifle", {{3.0 * i, 60}}));
        keys << QString("/units/%1/picture").arg(i);
    }
    edit(scenarioText(units));
    const QString file = fileOf("all.jpg", encoded(noise({512, 512}), "jpeg"));
    choose(file, keys.join('\n'));
    EXPECT_TRUE(shows("all.jpg: it would take the units’ pictures past the limit of 2 MB"));
    choose(file, keys.first(20).join('\n'));
    EXPECT_TRUE(designer().draft().playable());
    EXPECT_FALSE(pictureOf(drawn().units[20]).isNull());
}

TEST_F(OwnLooks, APictureIsOnItsTrayInEitherStyle) {
    QImage magenta(60, 40, QImage::Format_RGB32);
    magenta.fill(Qt::magenta);
    const Game game = gameFrom(battleWith(pictureKey(encoded(magenta, "png"))));
    const models::Miniature miniature = miniatureOf(game.situation(), 0, game.rules().look(game.state(), 0));
    for (const bool modelled : {false, true}) {
        const TraySprite sprite = spriteFor({miniature, 40, modelled});
        const QColor middle = sprite.image.pixelColor(-sprite.corner);
        EXPECT_GT(std::min(middle.red(), middle.blue()), middle.green() + 150) << modelled;
    }
}

TEST_F(OwnLooks, AScenarioWithABadPictureIsRefusedByTheUnitsName) {
    const QByteArray jpeg = encoded(noise({60, 40}), "jpeg");
    EXPECT_EQ(problemsOf(battleWith(pictureKey(jpeg))), "");
    expectProblem(battleWith(pictureKey(jpeg.chopped(200))), "units[0].picture: Guards ", "cut short");
    expectProblem(battleWith(pictureKey(jpeg.first(20) + "\xff\xd9")), "units[0].picture: Guards ", "damaged");
    expectProblem(battleWith(pictureKey("Dear Sir")), "units[0].picture: Guards ", "not a PNG or JPEG");
    expectProblem(battleWith(pictureKey(encoded(noise({513, 2}), "png"))), "units[0].picture: Guards ", "512 a side");

    edit(battleWith(pictureKey("Dear Sir")));
    EXPECT_TRUE(shows("Guards has a picture that cannot be used"));
    click("concern");
    click("removePicture");
    EXPECT_TRUE(designer().draft().playable());
}

} // namespace sandtable::test
