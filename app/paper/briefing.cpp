#include "paper/briefing.h"

#include "core/words.h"
#include "game/narrative.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "workshop/changes.h"

#include <QObject>

namespace sandtable {

QString subtitleOf(const Scenario& scenario) {
    const QString options = toQt(workshop::ticksInPlay(scenario.rules));
    const QString table =
        nameInSentence(scenario.rules.name) + toQt(" · " + roughly(scenario.width) + " × " + roughly(scenario.height));
    return options.isEmpty() ? table : QObject::tr("%1 · Options: %2").arg(table, options);
}

void writeBriefing(Paper& paper, const Scenario& scenario) {
    paper.paragraph(toQt(scenario.briefing), Paper::Tone::Plain);
    writeOrders(paper, scenario);
}

void writeOrders(Paper& paper, const Scenario& scenario) {
    for (const Side side : bothSides) {
        if (const Army& army = scenario.sides[side]; !army.briefing.empty()) {
            paper.subheading(QObject::tr("%1 orders").arg(briefName(army.name)), style::colourOf(scenario, side));
            paper.paragraph(toQt(army.briefing), Paper::Tone::Plain);
        }
    }
    QStringList conditions;
    for (const std::string& line : victoryConditions(scenario)) {
        conditions << withBriefNames(scenario, line);
    }
    paper.subheading(QObject::tr("How it is won"), style::ink);
    // Events are too long to run together.
    for (const QString& paragraph : scenario.events.empty() ? QStringList{conditions.join(' ')} : conditions) {
        paper.paragraph(paragraph, Paper::Tone::Plain);
    }
}

void writeCredits(Paper& paper, const Scenario& scenario) {
    const QString rules = QObject::tr("Rules: %1, with Sandtable’s house rulings where they are silent.")
                              .arg(toQt(scenario.rules.credit));
    QStringList lines{rules, toQt(scenario.attribution)};
    if (const workshop::HouseRules house = workshop::houseRulesIn(scenario);
        house.notable() && !house.changes.empty()) {
        constexpr std::size_t few = 6;
        lines.insert(1, QObject::tr("The players’ own changes to those rules: %1.")
                            .arg(toQt(workshop::inBrief(house.changes, few))));
    }
    paper.paragraph(lines.join('\n').trimmed(), Paper::Tone::Quiet);
}

std::string circles(int full, int empty) {
    std::string text;
    for (int i = 0; i < full + empty; ++i) {
        text += i > 0 && i % 5 == 0 ? " " : "";
        text += i < full ? "●" : "○";
    }
    return text;
}

} // namespace sandtable
