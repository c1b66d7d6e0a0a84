#include "paint/fog_shade.h"

#include "paint/qt_geometry.h"

namespace sandtable {

namespace {
/// How much of a square is seen, with its neighbours counted in so that a slanting edge has no steps.
double seenAround(const Survey& survey, int column, int row) {
    double sum = 0;
    for (const int y : {row - 1, row, row, row + 1}) {
        for (const int x : {column - 1, column, column, column + 1}) {
            sum +=
                survey
                    .values[std::clamp(y, 0, survey.rows - 1) * survey.columns + std::clamp(x, 0, survey.columns - 1)];
        }
    }
    return sum / 16;
}
} // namespace

QImage fogShade(const SeenGround& ground, const Table& table, int longerSide) {
    constexpr int deepest = 92;
    const Survey survey = ground.survey();
    QImage squares(survey.columns, survey.rows, QImage::Format_ARGB32_Premultiplied);
    for (int row = 0; row < survey.rows; ++row) {
        for (int column = 0; column < survey.columns; ++column) {
            const int depth = qRound(deepest * (1 - seenAround(survey, column, row)));
            squares.setPixel(column, row, qPremultiply(qRgba(30, 38, 62, depth)));
        }
    }
    const Point size = table.bounds().max;
    const double scale = longerSide / std::max(size.x, size.y);
    // The last squares overhang the table.
    const QSizeF covered = QSizeF(squares.size()) * survey.square * scale;
    return squares.scaled(covered.toSize().expandedTo({1, 1}), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
        .copy(QRect({}, (QSizeF(size.x, size.y) * scale).toSize().expandedTo({1, 1})));
}

void paintFogShade(QImage& picture, const Rules& rules, const State& state, Side viewer, const QTransform& view) {
    SeenGround ground;
    ground.follow(rules, state, viewer);
    const Table& table = rules.table();
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(view.mapRect(toQt(table.bounds())), fogShade(ground, table, 1400));
}

} // namespace sandtable
