#include "play/change_row.h"

#include "paint/qt_geometry.h"

namespace sandtable {

QList<ChangeRow> changeRows(const workshop::Changes& changes) {
    QList<ChangeRow> rows;
    for (const workshop::Change& change : changes) {
        rows << ChangeRow{.key = toQt(change.key),
                          .label = toQt(change.label),
                          .now = toQt(capitalised(change.now)),
                          .usually = toQt(workshop::usualInWords(change)),
                          .clause = toQt(change.clause)};
    }
    return rows;
}

} // namespace sandtable
