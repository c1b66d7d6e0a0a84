#include "paper/plot_pages.h"

#include "game/plot_summary.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QObject>

namespace sandtable {

void writePlot(Paper& paper, const Scenario& scenario) {
    const auto rules = plotRulesInBrief(scenario);
    if (rules.empty()) {
        return;
    }
    const Rows events = eventRows(scenario, std::nullopt);
    paper.heading(events.size() > 1 ? QObject::tr("Events") : QObject::tr("Special rules"));
    if (events.size() > 1) {
        paper.table(events, {1, 17, 2});
    }
    for (const auto& [name, words] : rules) {
        paper.paragraph(QObject::tr("%1. %2").arg(toQt(name), toQt(words)), Paper::Tone::Plain);
    }
    if (scenario.rules.mechanisms.chanceCards) {
        paper.subheading(QObject::tr("The chance deck"), style::ink);
        paper.table(chanceCardRows(scenario), {1, 8, 11});
    }
}

void writeSecretOrders(PdfPaper& paper, const Scenario& scenario, Side side) {
    const Rows events = eventRows(scenario, side);
    const Rows hidden = secretRows(scenario, side);
    if (events.size() == 1 && hidden.size() == 1) {
        return;
    }
    const QString name = briefName(scenario.sides[side].name);
    paper.newPage();
    paper.heading(QObject::tr("Secret orders: %1").arg(name));
    paper.paragraph(
        QObject::tr("Fold this page, and give it to the %1 player alone. Roll its dice out of sight.").arg(name),
        Paper::Tone::Quiet);
    if (events.size() > 1) {
        paper.table(events, {1, 17, 2});
    }
    if (hidden.size() > 1) {
        paper.table(hidden, {8, 12});
    }
}

} // namespace sandtable
