#pragma once

#include "play/gallery.h"
#include "play/studio.h"
#include "play/victories.h"
#include "storage/recorded_games.h"

namespace sandtable {

/// The games of one battle, level or player.
struct TallyRow {
    Q_GADGET
    QML_VALUE_TYPE(tallyRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(int played MEMBER played CONSTANT)
    Q_PROPERTY(int won MEMBER won CONSTANT)
    Q_PROPERTY(int lost MEMBER lost CONSTANT)

public:
    QString name;
    int played = 0;
    /// By the player or, for a battle or a level, by a person against the computer.
    int won = 0;
    int lost = 0;

    bool operator==(const TallyRow&) const = default;
};

/// Every finished game, as a shelf of the gallery and in sum; and what the gallery says has been won.
class ServiceRecord : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the library")
    Q_PROPERTY(QAbstractItemModel* tallies READ tallies CONSTANT)
    Q_PROPERTY(sandtable::ServiceRecord::By by READ by WRITE setBy NOTIFY changed)
    /// Of the battle that is chosen in the gallery. Empty if it has never been fought.
    Q_PROPERTY(QString advice READ advice NOTIFY adviceChanged)

public:
    enum class By { Battle, Level, Player };
    Q_ENUM(By)

    explicit ServiceRecord(Gallery& gallery);

    /// The shelf follows when the games have been read, on another thread.
    void lookAgain();
    /// Of `TallyRow`s, the most played first.
    QAbstractItemModel* tallies() { return &m_tallies; }
    By by() const { return m_by; }
    void setBy(By by);
    QString advice() const;

signals:
    void changed();
    void adviceChanged();

private:
    void show(const QList<RecordedGame>& games);
    void markGallery();
    QList<TallyRow> talliesBy(By by) const;

    Gallery& m_gallery;
    QList<RecordedGame> m_games;
    Victories m_victories;
    By m_by = By::Battle;
    RowListModel<TallyRow> m_tallies;
    studio::Commission m_reading;
};

} // namespace sandtable
