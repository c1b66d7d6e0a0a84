#include "play/gallery_entry.h"

#include "core/words.h"
#include "model/scenario.h"
#include "paint/qt_geometry.h"

namespace sandtable {

namespace {
QString timeToPlay(int minutes) {
    return minutes < 120 ? QObject::tr("about %1 min").arg(minutes)
                         : QObject::tr("about %1 hours").arg(std::lround(minutes / 60.0));
}
} // namespace

int minutesToPlay(const Scenario& scenario) {
    // Allowances for each unit in each turn. Either army may be the person's, so each is taken to have half the units.
    constexpr double personsSeconds = 15;
    constexpr double computersSeconds = 3;
    const double seconds =
        scenario.turns * static_cast<double>(scenario.units.size()) * (personsSeconds + computersSeconds) / 2;
    return 5 * std::max(1, static_cast<int>(std::lround(seconds / 300)));
}

GalleryEntry battleEntry(const QString& shelf, const QString& file, const Scenario& scenario) {
    const int minutes = minutesToPlay(scenario);
    const int units = static_cast<int>(scenario.units.size());
    const QString turns = scenario.latestTurn() > scenario.turns
                              ? QObject::tr("%1–%2 turns").arg(scenario.turns).arg(scenario.latestTurn())
                              : toQt(counted(scenario.turns, "turn", "turns"));
    return {.file = file,
            .shelf = shelf,
            .title = toQt(scenario.title),
            .rules = toQt(scenario.rules.name),
            .length = turns + " · " + timeToPlay(minutes),
            .forces = toQt(counted(units, "unit", "units")),
            .table = toQt(roughly(scenario.width) + " × " + roughly(scenario.height)),
            .mark = scenario.rules.isOn("fog") ? QObject::tr("Fog of war") : QString(),
            .cover = file,
            .minutes = minutes,
            .units = units,
            .ruleSet = toQt(scenario.rules.id),
            .family = static_cast<int>(scenario.rules.procedure)};
}

} // namespace sandtable
