#include "play/side_row.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

SideRow sideRow(const Scenario& scenario, Side side) {
    return {.name = toQt(scenario.sides[side].name),
            .colour = style::colourOf(scenario, side),
            .briefing = toQt(scenario.sides[side].briefing)};
}

QList<SideRow> sideRows(const Scenario& scenario) {
    return {sideRow(scenario, Side::Red), sideRow(scenario, Side::Blue)};
}

} // namespace sandtable
