#pragma once

#include <QAbstractListModel>

namespace sandtable {

/// A list for QML, whose delegates take each value as a typed `required property` named `row`. Only rows that change
/// are announced, so that their delegates live on and can animate.
template <class Value> class RowListModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::UserRole ? QVariant::fromValue(m_rows.value(index.row())) : QVariant();
    }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

    void append(const Value& row) {
        beginInsertRows({}, rowCount(), rowCount());
        m_rows.append(row);
        endInsertRows();
    }

    void assign(const QList<Value>& rows) {
        const int count = static_cast<int>(rows.size());
        if (count < rowCount()) {
            beginRemoveRows({}, count, rowCount() - 1);
            m_rows.resize(count);
            endRemoveRows();
        }
        for (int i = 0; i < count; ++i) {
            if (i == rowCount()) {
                append(rows[i]);
            } else if (m_rows[i] != rows[i]) {
                m_rows[i] = rows[i];
                emit dataChanged(index(i), index(i));
            }
        }
    }

private:
    QList<Value> m_rows;
};

} // namespace sandtable
