#include "support/battle.h"

#include "io/rule_sets.h"
#include "io/unit_models.h"
#include "miniatures/miniature.h"
#include "miniatures/remains.h"
#include "modelling/palette.h"

#include <QPainter>
#include <fmt/format.h>
#include <future>
#include <nlohmann/json.hpp>

namespace sandtable::test {
namespace {
using models::Miniature;
using models::Sprite;
using models::spriteOf;

constexpr Rgb meadow = 0x6a8246;
constexpr Rgb slate = 0x607080;

Miniature trayOf(std::string_view art, double frontage = 2, double depth = 1, int strength = 4) {
    return {.look = {.art = std::string(art), .strength = strength, .fullStrength = strength},
            .frontage = frontage,
            .depth = depth,
            .colour = slate};
}

Miniature regimentOf(int strength = 12) {
    Miniature regiment = trayOf("", 6, 2, strength);
    regiment.look.figures.assign(strength, "rifleman");
    regiment.look.places = strength;
    regiment.uniform = Uniform::Redcoat;
    return regiment;
}

/// On grass, with the middle of the tray in the middle.
QImage photographOf(const Miniature& miniature, double dotsPerInch) {
    const int half = static_cast<int>((std::max(miniature.frontage, miniature.depth) / 2 + 1) * dotsPerInch);
    QImage image(2 * half, 2 * half, QImage::Format_RGB32);
    image.fill(QColor(meadow));
    const Sprite sprite = spriteOf(miniature, dotsPerInch);
    QPainter(&image).drawImage(sprite.corner + QPoint(half, half), sprite.image);
    return image;
}

/// How many dots pass a test of their colours in two pictures, which are laid middle to middle.
int dotsWhere(const QImage& a, const QImage& b, const std::function<bool(QRgb, QRgb)>& passes) {
    const int side = std::min(a.width(), b.width());
    const int inA = (a.width() - side) / 2;
    const int inB = (b.width() - side) / 2;
    int count = 0;
    for (int y = 0; y < side; ++y) {
        const auto* rowA = reinterpret_cast<const QRgb*>(a.constScanLine(y + inA)) + inA;
        const auto* rowB = reinterpret_cast<const QRgb*>(b.constScanLine(y + inB)) + inB;
        for (int x = 0; x < side; ++x) {
            count += passes(rowA[x], rowB[x]) ? 1 : 0;
        }
    }
    return count;
}

int plainlyDifferentGreys(const QImage& a, const QImage& b) {
    return dotsWhere(a, b, [](QRgb first, QRgb second) { return std::abs(qGray(first) - qGray(second)) > 40; });
}

/// The share of a tray's area over which two units are plainly of different greys.
double greyDifference(const Miniature& a, const Miniature& b, double dotsPerInch) {
    return plainlyDifferentGreys(photographOf(a, dotsPerInch), photographOf(b, dotsPerInch)) /
           (a.frontage * a.depth * dotsPerInch * dotsPerInch);
}

bool isTunic(QRgb dot) { return qRed(dot) > 90 && qRed(dot) > 3 * qGreen(dot) && qRed(dot) > 3 * qBlue(dot); }

/// The most opaque dot on a picture's border, which is faint unless something has been cut off.
int opacityAtBorder(const QImage& image) {
    int most = 0;
    for (int x = 0; x < image.width(); ++x) {
        most = std::max({most, qAlpha(image.pixel(x, 0)), qAlpha(image.pixel(x, image.height() - 1))});
    }
    for (int y = 0; y < image.height(); ++y) {
        most = std::max({most, qAlpha(image.pixel(0, y)), qAlpha(image.pixel(image.width() - 1, y))});
    }
    return most;
}

} // namespace

class MiniaturesOfARuleSet : public testing::TestWithParam<std::string> {
protected:
    static std::vector<std::string> types() {
        const Json table = builtInTable(GetParam());
        std::vector<std::string> ids;
        for (const auto& entry : table["unitTypes"].items()) {
            ids.push_back(entry.key());
        }
        return ids;
    }

    /// As the rules have it drawn.
    static Miniature unitOf(const std::string& type, int losses = 0) {
        const Game game = gameFrom(fmt::format(
            R"({{"format": "sandtable-scenario", "version": 1, "rules": "{}", "table": {{"width": 48, "height": 48}},
                "units": [{}, {}]}})",
            GetParam(), red("a", type, {{22.5, 40.5}}), blue("b", type, {{22.5, 7.5}})));
        State state = game.state();
        state.units[0].strength -= losses;
        const UnitType& given = game.scenario().typeOf(0);
        return {game.rules().look(state, 0), given.frontage, given.depth, 0, Side::Red, slate};
    }
};

TEST_P(MiniaturesOfARuleSet, AManGoesWithEachPointLostAndTheRestStay) {
    // Men are counted by the scarlet of their tunics, which nothing else is painted in.
    const auto inScarlet = [](const std::string& type, int losses) {
        Miniature unit = unitOf(type, losses);
        unit.uniform = Uniform::Redcoat;
        unit.facing = 150;
        return photographOf(unit, 120 / std::max(2., std::min(unit.frontage, unit.depth)));
    };
    for (const std::string& type : types()) {
        QImage before = inScarlet(type, 0);
        for (int losses = 1; losses <= unitOf(type).look.fullStrength; ++losses) {
            const QImage after = inScarlet(type, losses);
            const int gone = dotsWhere(before, after, [](QRgb a, QRgb b) { return isTunic(a) && !isTunic(b); });
            const int come = dotsWhere(before, after, [](QRgb a, QRgb b) { return !isTunic(a) && isTunic(b); });
            const int stayed = dotsWhere(before, after, [](QRgb a, QRgb b) { return isTunic(a) && isTunic(b); });
            EXPECT_GE(gone, 10) << type << " after losing " << losses;
            EXPECT_LE(come, stayed / 3) << type << " after losing " << losses;
            before = after;
        }
        EXPECT_EQ(dotsWhere(before, before, [](QRgb dot, QRgb) { return isTunic(dot); }), 0) << type;
    }
}

TEST_P(MiniaturesOfARuleSet, EachTypeHasAShapeOfItsOwnWithTheWholeTableInView) {
    const double dotsPerInch = GetParam() == "morschauser" ? 17 : 12;
    const std::vector<std::string> ids = types();
    std::vector<Miniature> units;
    std::ranges::transform(ids, std::back_inserter(units), [](const std::string& id) { return unitOf(id); });
    for (const double facing : {0., 125.}) {
        std::vector<QImage> pictures;
        for (Miniature& unit : units) {
            unit.facing = facing;
            unit.uniform = GetParam() == "macduff" ? Uniform::Redcoat : Uniform::German;
            pictures.push_back(photographOf(unit, dotsPerInch));
        }
        for (std::size_t a = 0; a < units.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                // Most trays are 600 to 1,300 dots.
                EXPECT_GE(plainlyDifferentGreys(pictures[a], pictures[b]), 130)
                    << ids[a] << " and " << ids[b] << ", facing " << facing;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Each, MiniaturesOfARuleSet,
                         testing::Values("morschauser", "morschauser-platoon", "morschauser-grid", "macduff"),
                         nameOfCase);

TEST(Miniatures, RedIsEdgedDarkAndSquareAndBlueLightAndRoundWhateverTheirColours) {
    for (const Rgb colour : {0x000000U, 0x808080U, 0xffffffU, 0xc8322aU}) {
        Miniature unit = trayOf("smg", 3, 3);
        unit.colour = colour;
        const QImage redTray = photographOf(unit, 20);
        unit.side = Side::Blue;
        const QImage blueTray = photographOf(unit, 20);
        const QPoint westEdge(redTray.width() / 2 - 31, redTray.height() / 2);
        EXPECT_LT(qGray(redTray.pixel(westEdge)), 50);
        EXPECT_GT(qGray(blueTray.pixel(westEdge)), 200);
        const QPoint corner = westEdge + QPoint(0, -31);
        EXPECT_LT(qGray(redTray.pixel(corner)), 50);
        EXPECT_NEAR(qGray(blueTray.pixel(corner)), qGray(meadow), 15);
    }
}

TEST(Miniatures, TheBaseIsTheTraysFootprintAndPointsToItsFront) {
    Miniature unit = trayOf("smg", 3, 2, 1);
    unit.facing = 90;
    const Sprite sprite = spriteOf(unit, 100);
    const auto solid = [&](int x, int y) { return qAlpha(sprite.image.pixel(QPoint(x, y) - sprite.corner)) > 250; };
    EXPECT_TRUE(solid(-99, -149) && solid(98, -149) && solid(-99, 148));
    EXPECT_FALSE(solid(-102, 0) || solid(0, -152) || solid(102, -100));
    EXPECT_TRUE(solid(105, 0));
}

TEST(Miniatures, EachUniformHasMenAndTanksOfItsOwn) {
    for (const Miniature& unit : {trayOf("rifle"), trayOf("tank", 1.5, 2, 2)}) {
        std::vector<QImage> pictures;
        for (std::size_t uniform = 0; uniform < idsOf<Uniform>.size(); ++uniform) {
            Miniature dressed = unit;
            dressed.uniform = static_cast<Uniform>(uniform);
            pictures.push_back(photographOf(dressed, 55));
            for (std::size_t other = 0; other < uniform; ++other) {
                const int differing = dotsWhere(pictures[uniform], pictures[other], [](QRgb a, QRgb b) {
                    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) +
                               std::abs(qBlue(a) - qBlue(b)) >
                           45;
                });
                EXPECT_GE(differing, 500)
                    << unit.look.art << ": " << idsOf<Uniform>[uniform] << " and " << idsOf<Uniform>[other];
            }
        }
    }
}

TEST(Miniatures, ARegimentShowsItsLeadersItsOrderAndItsHorses) {
    const Miniature plain = regimentOf();
    for (const char* figure : {"officer", "nco", "signaller", "grenadier"}) {
        Miniature led = plain;
        led.look.figures[5] = figure;
        EXPECT_GT(greyDifference(plain, led, 30), 0.01) << figure;
    }
    for (bool Look::*state : {&Look::column, &Look::disordered, &Look::mounted, &Look::dismounted}) {
        Miniature changed = plain;
        changed.look.*state = true;
        EXPECT_GT(greyDifference(plain, changed, 12), 0.1);
    }
}

TEST(Miniatures, SpearmenAreToldFromRiflemenOfTheSameArmyFromAfarOnFootOrMounted) {
    for (const bool mounted : {false, true}) {
        Miniature rifles = regimentOf(8);
        rifles.uniform = Uniform::Dervish;
        rifles.look.mounted = mounted;
        Miniature spears = rifles;
        spears.look.figures.assign(8, "spearman");
        EXPECT_GT(greyDifference(rifles, spears, 17), 0.03) << mounted;
    }
}

TEST(Miniatures, ACarrierShowsItsLoad) {
    for (const char* carrier : {"truck", "truck-mg", "half-track", "half-track-mg", "limber", "wagon"}) {
        const Miniature empty = trayOf(carrier, 1.5, 2, 2);
        for (const char* load : {"rifle", "field-gun"}) {
            Miniature laden = empty;
            laden.look.load = load;
            EXPECT_GT(greyDifference(empty, laden, 55), 0.01) << carrier << " with " << load;
        }
    }
}

TEST(Miniatures, OnTheGridFiguresHaveBasesOfTheirOwnAndVehiclesAMarker) {
    Miniature section = regimentOf(4);
    section.frontage = section.depth = 3;
    section.look.loose = true;
    section.look.figures.resize(1);
    const QImage picture = photographOf(section, 20);
    EXPECT_EQ(picture.pixel(picture.rect().center() + QPoint(-14, 16)), QColor(meadow).rgb());

    Miniature tank = trayOf("tank", 3, 3, 2);
    tank.look.loose = true;
    tank.look.marker = 2;
    Miniature marked = tank;
    marked.look.marker = 1;
    EXPECT_GT(greyDifference(tank, marked, 40), 0.003);
}

TEST(Miniatures, AUsersPictureFillsTheTrayUndistortedAndTheStrengthStillShows) {
    Miniature unit = trayOf("rifle");
    unit.picture = QImage(400, 400, QImage::Format_RGB32);
    unit.picture.fill(Qt::cyan);
    QPainter(&unit.picture).fillRect(180, 170, 40, 40, Qt::magenta);
    const QImage shown = photographOf(unit, 100);
    QRect square;
    QRect field;
    for (int y = 0; y < shown.height(); ++y) {
        for (int x = 0; x < shown.width(); ++x) {
            square |= shown.pixelColor(x, y) == Qt::magenta ? QRect(x, y, 1, 1) : QRect();
            field |= shown.pixelColor(x, y) == Qt::cyan ? QRect(x, y, 1, 1) : QRect();
        }
    }
    EXPECT_NEAR(field.width(), 180, 3);
    EXPECT_NEAR(field.height(), 80, 3);
    EXPECT_NEAR(square.width(), 17, 2);
    EXPECT_NEAR(square.height(), square.width(), 1);

    Miniature weaker = unit;
    weaker.look.strength = 3;
    EXPECT_GT(greyDifference(unit, weaker, 20), 0.005);
}

TEST(Miniatures, AnyModelOnAnyTrayIsDrawnWhole) {
    models::Whim whim(13);
    const auto anyModel = [&] { return std::string(unitModels.at(whim.below(unitModels.size())).id); };
    const auto anySide = [&] { return std::array{0.25, 1., 1.5, 2., 3., 6., 24.}.at(whim.below(7)); };
    for (int trial = 0; trial < 300; ++trial) {
        const int full = 1 + whim.below(whim.chance(0.7F) ? 6 : 40);
        Miniature unit{.look = {.art = whim.chance(0.8F) ? anyModel() : "",
                                .mounted = whim.chance(0.15F),
                                .loose = whim.chance(0.25F),
                                .strength = 1 + whim.below(full),
                                .fullStrength = full,
                                .column = whim.chance(0.2F),
                                .disordered = whim.chance(0.2F),
                                .dismounted = whim.chance(0.1F),
                                .load = whim.chance(0.3F) ? anyModel() : ""},
                       .frontage = anySide(),
                       .depth = anySide(),
                       .facing = whim(0, 360),
                       .colour = slate,
                       .uniform = static_cast<Uniform>(whim.below(idsOf<Uniform>.size())),
                       .climate = static_cast<Climate>(whim.below(idsOf<Climate>.size()))};
        if (whim.chance(0.5F)) {
            unit.look.figures.assign(unit.look.strength, anyModel());
            unit.look.places = full;
        }
        const double dotsPerInch = std::max(unit.frontage, unit.depth) > 6 ? 12 : 30;
        const Sprite sprite = spriteOf(unit, dotsPerInch);
        ASSERT_FALSE(sprite.image.isNull()) << "trial " << trial;
        EXPECT_LT(opacityAtBorder(sprite.image), 12) << "trial " << trial << ": " << unit.look.art;
    }
}

TEST(Miniatures, AHugeTrayCloseUpKeepsItsPlaceAndSize) {
    const Sprite sprite = spriteOf(trayOf("rifle", 24, 1, 40), 280);
    EXPECT_NEAR(sprite.corner.x(), -12 * 280, 40);
    EXPECT_NEAR(sprite.image.width(), 24 * 280, 200);
}

TEST(Miniatures, TheSameUnitGivesTheSamePictureOnAnyThread) {
    Miniature unit = regimentOf();
    unit.look.disordered = true;
    unit.facing = 37;
    std::future<Sprite> other = std::async(std::launch::async, spriteOf, unit, 40);
    const Sprite first = spriteOf(unit, 40);
    const Sprite second = other.get();
    EXPECT_EQ(first.image, second.image);
    EXPECT_EQ(first.corner, second.corner);
}

TEST(Miniatures, WrecksAndTheFallenAreDullAndKeepToTheirPlaces) {
    for (const UnitModel& model : unitModels) {
        const UnitType type{.art = std::string(model.id), .frontage = 1.5, .depth = 2};
        for (const auto build : {models::buildWreck, models::buildFallen}) {
            models::Canvas canvas({.dotsPerInch = 20, .dots = {-40, -40, 80, 80}});
            models::Whim whim(5);
            build(models::Model(canvas, {}), type, Uniform::Redcoat, whim);
            const QImage image = lit(canvas, models::paletteOf(Climate::Temperate).daylight);
            EXPECT_GT(dotsWhere(image, image, [](QRgb dot, QRgb) { return qAlpha(dot) == 255; }), 15) << model.id;
            EXPECT_EQ(dotsWhere(image, image, [](QRgb dot, QRgb) { return isTunic(dot); }), 0) << model.id;
            EXPECT_LT(opacityAtBorder(image.copy(10, 6, 60, 68)), 200) << model.id;
        }
    }
}

} // namespace sandtable::test
