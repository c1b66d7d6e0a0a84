#include "support/battle.h"

#include "paint/labels.h"
#include "paint/room.h"
#include "paper/maps.h"

#include <QPainter>
#include <QSvgRenderer>

namespace sandtable::test {

TEST(Pictures, AnSvgShowsTheSameGroundAsAPng) {
    const Game game = gameFrom(scenarioText({red("a", "rifle", {{5, 95}}), blue("b", "rifle", {{95, 95}})},
                                            {box("crops", {20, 20}, {60, 30})}));
    const QImage png = QImage::fromData(QByteArray::fromStdString(pictureFile(game.rules(), game.state(), false, 300)));
    QImage svg(png.size(), png.format());
    svg.fill(Qt::transparent);
    QPainter painter(&svg);
    QSvgRenderer(QByteArray::fromStdString(pictureFile(game.rules(), game.state(), true, 300))).render(&painter);
    painter.end();
    const QRect north(20, 20, 260, 200);
    EXPECT_TRUE(svg.copy(north) == png.copy(north));
}

TEST(Pictures, V3_AnEdgeIsLabelledForTheFirstToArrive) {
    const Game game = gameFrom(scenarioText({red("a", "rifle", {{50, 90}}), blue("b", "rifle", {{50, 10}}),
                                             red("late", "rifle", {}, R"("arrives": {"turn": 5, "edge": "south"})"),
                                             red("soon", "rifle", {}, R"("arrives": {"turn": 2, "edge": "south"})")}));
    const std::vector<EdgeMark> marks = placeLabels(game.rules().situation(game.state()), 10).edges;
    ASSERT_EQ(marks.size(), 1);
    EXPECT_EQ(marks[0].label, "Arriving from turn 2");
}

TEST(Pictures, LabelsKeepOffTheTrays) {
    const Game game = gameFrom(scenarioText(
        {red("a", "rifle", {{97, 99}}), blue("b", "rifle", {{58, 2}})}, {},
        R"("attribution": "Somebody", "exits": [{"name": "Road", "side": "red", "edge": "north", "from": 40, "to": 60}])"));
    const Situation now = game.rules().situation(game.state());
    const Labels labels = placeLabels(now, 10);
    for (const QRectF& box : {labels.credit, labels.edges.at(0).box}) {
        EXPECT_FALSE(box.isEmpty());
        EXPECT_EQ(covered(box, trayBoxes(now, 10)), 0);
    }
}

TEST(Pictures, AChanceIsNeverRoundedToACertainty) {
    EXPECT_EQ(percent(0), "0%");
    EXPECT_EQ(percent(0.004), "<1%");
    EXPECT_EQ(percent(0.996), ">99%");
    EXPECT_EQ(percent(1), "100%");
}

} // namespace sandtable::test
