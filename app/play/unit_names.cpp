#include "play/unit_names.h"

#include "core/speech.h"
#include "core/words.h"
#include "paint/name_text.h"
#include "paint/qt_geometry.h"

#include <QCoreApplication>

namespace sandtable {

QString namesOfUnits(const Scenario& scenario, const std::vector<UnitId>& units) {
    constexpr std::size_t most = 5;
    const std::size_t named = units.size() > most ? most - 1 : units.size();
    std::vector<std::string> names;
    names.reserve(most);
    for (std::size_t i = 0; i < named; ++i) {
        names.push_back(briefName(scenario.units[units[i]].name).toStdString());
    }
    if (named < units.size()) {
        names.push_back(QCoreApplication::translate("UnitNames", "%1 more").arg(units.size() - named).toStdString());
    }
    return toQt(listed(names, said("and")));
}

} // namespace sandtable
