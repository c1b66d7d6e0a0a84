#include "support/battle.h"

#include "paint/tags.h"
#include "paper/maps.h"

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
    const std::vector<EdgeMark> marks = edgeMarks(game.rules().situation(game.state()));
    ASSERT_EQ(marks.size(), 1);
    EXPECT_EQ(marks[0].label, "Arriving from turn 2");
}

TEST(Pictures, AChanceIsNeverRoundedToACertainty) {
    EXPECT_EQ(percent(0), "0%");
    EXPECT_EQ(percent(0.004), "<1%");
    EXPECT_EQ(percent(0.996), ">99%");
    EXPECT_EQ(percent(1), "100%");
}

} // namespace sandtable::test
