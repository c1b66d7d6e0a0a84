#include "paper/debrief_pages.h"

#include "ai/foresight/debrief_words.h"
#include "game/scheme_words.h"
#include "paint/chance_chart.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QCoreApplication>

namespace sandtable {
namespace {

struct DebriefWords {
    Q_DECLARE_TR_FUNCTIONS(Report)
};

constexpr std::size_t mostPlansListed = 8;

} // namespace

QImage chartOf(QSize size, const std::function<void(QPainter&, const QRectF&, const QColor& lettering)>& paint) {
    QImage chart(size * 2, QImage::Format_RGB32);
    chart.setDevicePixelRatio(2);
    chart.fill(Qt::white);
    QPainter painter(&chart);
    paint(painter, QRectF({}, size).adjusted(4, 8, -8, -4), QColor(0x62, 0x67, 0x6e));
    return chart;
}

void writeDebrief(Paper& paper, const Game& game) {
    constexpr QSize size(760, 220);
    const ai::PlayerFactory factory(game.sharedRules());
    const std::vector<ai::ChancePoint> chances =
        ai::mayShowChances(game) ? ai::chancesThrough(factory, game) : std::vector<ai::ChancePoint>();
    if (chances.size() < 2) {
        return;
    }
    const std::vector<ai::KeyMoment> moments =
        game.state().result ? ai::momentsThatMattered(factory, game) : std::vector<ai::KeyMoment>();
    const Scenario& scenario = game.scenario();
    const auto paint = [&scenario, chances, moments](QPainter& painter, const QRectF& box, const QColor& lettering) {
        paintChances(painter, box, scenario, chances, moments, lettering);
    };
    paper.heading(DebriefWords::tr("Debrief"));
    paper.picture({size * 2, [size, paint] { return chartOf(size, paint); },
                   DebriefWords::tr("Each side’s chance of winning"),
                   DebriefWords::tr("Each side’s chance of winning, turn by turn, as the computer estimates it: %1 "
                                    "below the line, and %2 above.")
                       .arg(briefName(scenario.sides.red.name), briefName(scenario.sides.blue.name))});
    for (std::size_t i = 0; i < moments.size(); ++i) {
        const ai::MomentInWords words = ai::inWords(game.rules(), moments[i]);
        paper.subheading(QStringLiteral("%1. %2").arg(QString::number(i + 1), withBriefNames(scenario, words.title)),
                         style::colourOf(scenario, moments[i].side));
        paper.paragraph(withBriefNames(scenario, words.account + (words.advice.empty() ? "" : " ") + words.advice),
                        Paper::Tone::Plain);
    }
}

void writePlans(Paper& paper, BattlePictures& pictures) {
    const Game& game = pictures.record().game();
    if (!game.state().result || (game.schemes(Side::Red).empty() && game.schemes(Side::Blue).empty())) {
        return;
    }
    PlanArrows arrows;
    for (const Side side : bothSides) {
        if (const Scheme* first = firstSchemeOf(game, side)) {
            std::ranges::copy(arrowsOf(*first, side), std::back_inserter(arrows));
        }
    }
    paper.heading(DebriefWords::tr("What the computer meant to do"));
    const QString caption = DebriefWords::tr("The computer’s first plan.");
    paper.picture({pictures.size(), [&pictures, arrows] { return pictures.plans(arrows); }, caption, caption});
    for (const Side side : bothSides) {
        const std::vector<Adoption> adoptions = adoptionsOf(game, side);
        if (!adoptions.empty()) {
            paper.subheading(QStringLiteral("%1 · %2").arg(briefName(game.scenario().sides[side].name),
                                                           toQt(nameOf(adoptions.front().scheme->temperament))),
                             style::colourOf(game.scenario(), side));
        }
        for (const Adoption& adoption : adoptions | std::views::take(mostPlansListed)) {
            paper.paragraph(withBriefNames(game.scenario(), inWords(game.rules(), adoption)), Paper::Tone::Plain);
        }
    }
}

} // namespace sandtable
