#include "play/rows_model.h"

namespace sandtable {

void RowsModel::append(const QVariantMap& row) {
    beginInsertRows({}, rowCount(), rowCount());
    m_rows.append(row);
    endInsertRows();
}

void RowsModel::truncate(int count) {
    if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_rows.resize(count);
        endRemoveRows();
    }
}

void RowsModel::assign(const QList<QVariantMap>& rows) {
    truncate(static_cast<int>(rows.size()));
    for (int i = 0; i < rows.size(); ++i) {
        if (i == rowCount()) {
            append(rows[i]);
        } else if (m_rows[i] != rows[i]) {
            m_rows[i] = rows[i];
            emit dataChanged(index(i), index(i));
        }
    }
}

} // namespace sandtable
