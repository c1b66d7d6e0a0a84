#include "campaigning/army_row.h"

#include "campaign/campaign_words.h"
#include "paint/qt_geometry.h"

#include <fmt/format.h>

namespace sandtable {

namespace {
ArmyRow armyRowOf(const campaign::Progress& progress, int place) {
    const campaign::RosterUnit& unit = progress.campaign().roster[place];
    const campaign::Standing& standing = progress.army()[place];
    const bool byAPerson = !progress.computers[unit.side];
    ArmyRow row{.unit = place,
                .name = toQt(unit.name),
                .kind = toQt(unit.kind),
                .rank = toQt(rankOf(unit, standing)),
                .strength = standing.strength,
                .away = standing.awaited(),
                .full = standing.full,
                .honours = toQt(fmt::format("{}", fmt::join(honoursOf(progress, place), " · "))),
                .history = toQt(fmt::format("{}", fmt::join(historyOf(progress, place), "\n"))),
                .mayTake = byAPerson && progress.mayReplace(place, 1),
                .mayGiveBack = byAPerson && progress.mayReplace(place, -1)};
    if (const std::optional<int> next = progress.next().battle; next && byAPerson) {
        if (progress.campaign().battles[*next].scenario().findUnit(unit.id) == noUnit) {
            row.kind += " · " + QObject::tr("not in the next battle");
        } else if (standing.strength == 0) {
            row.kind += " · " + QObject::tr("stays out");
        }
    }
    if (!progress.chapters().empty()) {
        const campaign::Chapter& last = progress.chapters().back();
        row.given = last.replacements.contains(place) ? last.replacements.at(place) : 0;
        if (const auto service = last.services.find(place); service != last.services.end()) {
            row.dice = {service->second.dice.begin(), service->second.dice.end()};
            std::ranges::sort(row.dice, std::greater());
            row.returns = toQt(serviceInWords(service->second)) +
                          (row.dice.isEmpty() ? QString() : ": " + toQt(returnsInWords(service->second)));
        }
        if (const int rejoined = progress.armyAfter(progress.chapters().size() - 1)[place].away; rejoined > 0) {
            row.returns +=
                (row.returns.isEmpty() ? "" : ". ") + QObject::tr("%1 rejoined from the battle before").arg(rejoined);
        }
        if (const std::string promotion = promotionIn(progress, progress.chapters().size() - 1, place);
            !promotion.empty()) {
            row.returns += ". " + toQt(promotion);
        }
    }
    return row;
}
} // namespace

QList<ArmyRow> armyRows(const campaign::Progress& progress, Side side) {
    QList<ArmyRow> rows;
    for (int i = 0; i < std::ssize(progress.campaign().roster); ++i) {
        if (progress.campaign().roster[i].side == side) {
            rows << armyRowOf(progress, i);
        }
    }
    return rows;
}

} // namespace sandtable
