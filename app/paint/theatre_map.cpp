#include "paint/theatre_map.h"

#include "campaign/links.h"
#include "modelling/noise.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

namespace {
using campaign::Branch;
using models::Colour;

/// The paper, the high ground, the woods, and the share of the country that is wooded.
struct MapInks {
    Colour low;
    Colour high;
    Colour woods;
    float wooded = 0;
};

MapInks inksFor(Climate climate) {
    using models::rgb;
    switch (climate) {
    case Climate::Desert:
        return {rgb(0xecdcb4), rgb(0xcfae7c), rgb(0xd9c9a0), 0.1F};
    case Climate::Winter:
        return {rgb(0xeceeea), rgb(0xcbd0d2), rgb(0xb4c6b4), 0.35F};
    case Climate::Temperate:
        return {rgb(0xe6e6c8), rgb(0xd6c8a0), rgb(0xb4cc9c), 0.35F};
    default:
        return {rgb(0xeae2c4), rgb(0xceb68c), rgb(0xbcca9c), 0.22F};
    }
}

/// Where the line from the card's middle toward the point leaves it.
QPointF rimOf(const QRectF& card, QPointF toward) {
    constexpr double clearance = 5;
    const QPointF way = toward - card.center();
    const double out = std::max(std::abs(way.x()) / (card.width() / 2 + clearance),
                                std::abs(way.y()) / (card.height() / 2 + clearance));
    return card.center() + way / std::max(1.0, out);
}

/// A result that leads back to its own battle.
void paintLoop(QPainter& painter, const QRectF& card, const QColor& colour, double width, int number) {
    const bool above = card.top() > card.height() / 2;
    const QPointF middle(card.center().x() + 34 * (number - 1), above ? card.top() - 3 : card.bottom() + 3);
    paintRoadArrow(painter, middle - QPointF(13, 0), middle + QPointF(13, 0), colour, width, above ? -1.7 : 1.7);
}
} // namespace

QImage theatreGround(const std::string& title, Climate climate, QSize dots) {
    const MapInks inks = inksFor(climate);
    const std::uint32_t salt = qChecksum(QByteArrayView(title.data(), std::ssize(title)));
    const models::Vec origin{models::chanceAt(static_cast<int>(salt), 1) * 90,
                             models::chanceAt(static_cast<int>(salt), 2) * 90};
    const float step = 5.F / static_cast<float>(std::max(1, dots.width()));
    const float middle = step * static_cast<float>(dots.height()) / 2;
    // Across the map from the river, whose valley the land falls to.
    const auto fromRiver = [&](float x, float y) {
        return y - middle * (1 + 0.75F * models::mottle({origin.x + x, origin.y}, 0.55F, 3)) +
               0.09F * models::noise({origin.x + x, origin.y + y}, 3.5F);
    };
    const auto heightAt = [&](float x, float y) {
        const float away = std::abs(fromRiver(x, y));
        return (0.55F + 0.6F * models::mottle({origin.x + x, origin.y + y}, 1.1F, 3)) * away / (away + 0.35F);
    };
    QImage map(dots, QImage::Format_RGB32);
    std::vector<float> above(dots.width() + 1);
    for (int row = -1; row < dots.height(); ++row) {
        const float y = step * static_cast<float>(row);
        float left = 0;
        for (int column = -1; column < dots.width(); ++column) {
            const float x = step * static_cast<float>(column);
            const float height = heightAt(x, y);
            const float east = height - std::exchange(left, height);
            const float south = height - std::exchange(above[column + 1], height);
            if (row < 0 || column < 0) {
                continue;
            }
            constexpr float contours = 11;
            const float level = height * contours;
            const float dotsToContour =
                std::abs(level - std::round(level)) / (contours * std::hypot(east, south) + 1e-5F);
            const float forest = models::mottle({origin.y + x, origin.x + y}, 1.9F, 3) + inks.wooded - 0.5F;
            Colour colour = models::mix(inks.low, inks.high, models::clamped(height * 1.3F));
            colour = models::mix(colour, inks.woods, 0.8F * models::ramp(0, 0.03F, forest));
            colour = colour * (1 + std::clamp((east + south) / step * 0.045F, -0.12F, 0.05F));
            colour = models::mix(colour, models::rgb(0x9a7448),
                                 level > 0.5F ? 0.3F * models::ramp(1.1F, 0, dotsToContour) : 0);
            colour = models::mix(colour, models::rgb(0x7ea8c4),
                                 models::ramp(0.011F + step, 0.011F, std::abs(fromRiver(x, y))));
            map.setPixelColor(
                column, row,
                QColor::fromRgbF(models::clamped(colour.r), models::clamped(colour.g), models::clamped(colour.b)));
        }
    }
    QPainter painter(&map);
    painter.setPen(QColor(60, 70, 90, 26));
    const int square = std::max(8, dots.width() / 12);
    for (int at = square; at < std::max(dots.width(), dots.height()); at += square) {
        painter.drawLine(at, 0, at, dots.height());
        painter.drawLine(0, at, dots.width(), at);
    }
    return map;
}

QRectF cardAt(Point at, QSizeF map, QSizeF card) {
    constexpr double margin = 8;
    const auto start = [&](double place, double whole, double size) {
        return std::max(margin, std::min(place / campaign::theatreSide * whole - size / 2, whole - size - margin));
    };
    return {QPointF(start(at.x, map.width(), card.width()), start(at.y, map.height(), card.height())), card};
}

std::vector<bool> battlesAhead(const campaign::Campaign& campaign, const RoadTaken& road) {
    std::vector<bool> ahead(campaign.battles.size());
    if (const std::optional<int> next = road.next.battle) {
        const std::vector<std::optional<int>> steps = stepsFrom(campaign, *next);
        for (int i = 0; i < std::ssize(steps); ++i) {
            ahead[i] = steps[i] || i == next;
        }
    }
    return ahead;
}

void paintRoadArrow(QPainter& painter, QPointF from, QPointF to, const QColor& colour, double width, double bow) {
    const QPointF way = to - from;
    const QPointF bend = (from + to) / 2 + QPointF(-way.y(), way.x()) * bow;
    const double length = QLineF(bend, to).length();
    if (length < 1) {
        return;
    }
    const QPointF ahead = (to - bend) / length;
    const QPointF aside(-ahead.y(), ahead.x());
    const double head = 6 + 2 * width;
    const QPointF neck = to - ahead * head;
    QPainterPath shaft(from);
    shaft.quadTo(bend, neck);
    painter.strokePath(shaft, QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
    QPainterPath point;
    point.addPolygon(QPolygonF({to, neck + aside * head * 0.55, neck - aside * head * 0.55}));
    painter.fillPath(point, colour);
}

void paintRoads(QPainter& painter, const campaign::Campaign& campaign, const std::vector<QRectF>& cards,
                const std::optional<RoadTaken>& road) {
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<bool> ahead = road ? battlesAhead(campaign, *road) : std::vector(cards.size(), true);
    for (int from = 0; from < std::ssize(cards); ++from) {
        const std::map<Branch, campaign::Sequel>& next = campaign.battles[from].next;
        // Arrows between the same two battles lie side by side.
        std::map<int, int> drawnTo;
        for (const auto& [branch, sequel] : next) {
            if (!sequel.battle) {
                continue;
            }
            const bool taken = road && std::ranges::count(road->legs, std::pair(from, branch)) > 0;
            const int number = drawnTo[*sequel.battle]++;
            const auto [winner, grade] = campaign::outcomeOf(branch);
            const QColor ink =
                winner ? style::legibleOnPaper(style::colourOf(campaign.opening(), winner)) : QColor(90, 92, 96);
            const double open = ahead[from] ? 0.85 : 0.16;
            const QColor colour = style::faded(ink, taken ? 1 : open);
            const double usual = winner && grade == campaign::Grade::Clear ? 3 : 1.6;
            const double width = taken ? 7 : usual;
            const QRectF& to = cards[*sequel.battle];
            if (*sequel.battle == from) {
                paintLoop(painter, to, colour, std::min(width, 3.0), number);
                continue;
            }
            const QLineF across = QLineF(cards[from].center(), to.center()).normalVector().unitVector();
            const QPointF shift = (across.p2() - across.p1()) * (number % 2 == 0 ? -7 : 7) * (number + number % 2);
            paintRoadArrow(painter, rimOf(cards[from], to.center()) + shift, rimOf(to, cards[from].center()) + shift,
                           colour, width, 0.07);
        }
    }
}

QImage theatrePicture(const campaign::Campaign& campaign, const RoadTaken& road, QSize size) {
    QImage map = theatreGround(campaign.opening().title, campaign.opening().climate, size * 2);
    QPainter painter(&map);
    painter.scale(2, 2);
    std::vector<QRectF> cards;
    cards.reserve(campaign.battles.size());
    for (const campaign::Battle& battle : campaign.battles) {
        cards.push_back(cardAt(battle.at, size, {122, 44}));
    }
    paintRoads(painter, campaign, cards, road);
    painter.setFont(style::font(12, QFont::DemiBold));
    const std::vector<bool> ahead = battlesAhead(campaign, road);
    for (int i = 0; i < std::ssize(cards); ++i) {
        QColor plate = style::cream;
        QColor lettering = style::faded(style::ink, ahead[i] ? 1 : 0.45);
        for (const auto& [battle, branch] : road.legs) {
            if (battle == i) {
                plate = style::colourOf(campaign.opening(), campaign::outcomeOf(branch).winner);
                lettering = style::letteringOn(plate);
            }
        }
        painter.setPen(linePen(style::faded(style::ink, 0.5), road.next.battle == i ? 2.5 : 0.8));
        painter.setBrush(plate);
        painter.drawRoundedRect(cards[i], 5, 5);
        painter.setPen(lettering);
        painter.drawText(cards[i].adjusted(4, 0, -4, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         briefName(campaign.battles[i].scenario().title));
    }
    return map;
}

RoadTaken roadOf(const campaign::Progress& progress) {
    RoadTaken road{.next = progress.next()};
    for (const campaign::Chapter& chapter : progress.chapters()) {
        road.legs.emplace_back(chapter.battle, progress.campaign().battles[chapter.battle].branchFor(chapter.outcome));
    }
    return road;
}

} // namespace sandtable
