#pragma once

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// A list of maps for QML, each under the role `row`. Only rows that change are announced, so that their delegates
/// live on and can animate.
class RowsModel : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the session")

public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::UserRole ? m_rows.value(index.row()) : QVariant();
    }
    QHash<int, QByteArray> roleNames() const override { return {{Qt::UserRole, "row"}}; }

    void append(const QVariantMap& row);
    void truncate(int count);
    void assign(const QList<QVariantMap>& rows);

private:
    QList<QVariantMap> m_rows;
};

} // namespace sandtable
