#pragma once

#include "play/change_row.h"
#include "play/library.h"

namespace sandtable {

/// The rule file whose card is chosen on the start screen.
class ChosenRules : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(sandtable::Library* library MEMBER m_library WRITE setLibrary NOTIFY changed REQUIRED)
    Q_PROPERTY(QString file MEMBER m_file WRITE setFile NOTIFY changed)
    /// Why it cannot be used, if it cannot.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(QString description MEMBER m_description NOTIFY changed)
    Q_PROPERTY(QList<sandtable::ChangeRow> changes MEMBER m_changes NOTIFY changed)
    Q_PROPERTY(QList<sandtable::GalleryEntry> battles MEMBER m_battles NOTIFY changed)

public:
    using QObject::QObject;

    void setLibrary(Library* library);
    void setFile(const QString& file);

signals:
    void changed();

private:
    void readRules();

    Library* m_library = nullptr;
    QString m_file;
    QString m_problem;
    QString m_description;
    QList<ChangeRow> m_changes;
    QList<GalleryEntry> m_battles;
};

} // namespace sandtable
