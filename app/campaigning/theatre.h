#pragma once

#include "paint/theatre_map.h"
#include "play/row_list_model.h"
#include "play/side_row.h"

namespace sandtable {

/// A battle's card on the map of the theatre.
struct BattleCardRow {
    Q_GADGET
    QML_VALUE_TYPE(battleCardRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QString scenario MEMBER scenario CONSTANT)
    Q_PROPERTY(QPointF at MEMBER at CONSTANT)
    Q_PROPERTY(QString mark MEMBER mark CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(bool closed MEMBER closed CONSTANT)
    Q_PROPERTY(QStringList endings MEMBER endings CONSTANT)

public:
    QString title;
    /// Its text, for its picture.
    QString scenario;
    QPointF at;
    /// "Next", or how it went, on a plate of this colour.
    QString mark;
    QColor colour;
    /// It has not been fought, and now never will be.
    bool closed = false;
    /// The colour of each side that can win the campaign here and, for its designer, of a draw.
    QStringList endings;

    bool operator==(const BattleCardRow&) const = default;
};

/// A campaign's battles as its map shows them, and the one that is picked out.
class Theatre : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a campaign")
    Q_PROPERTY(QAbstractItemModel* battles READ battles CONSTANT)
    Q_PROPERTY(QList<sandtable::SideRow> sides READ sides NOTIFY changed)
    /// -1 for none.
    Q_PROPERTY(int chosen READ chosen WRITE choose NOTIFY chosenChanged)

public:
    /// With no road, it is being designed.
    void show(std::shared_ptr<const campaign::Campaign> campaign, std::optional<RoadTaken> road);
    /// Null before it is shown.
    const std::shared_ptr<const campaign::Campaign>& campaign() const { return m_campaign; }
    const std::optional<RoadTaken>& road() const { return m_road; }
    /// Of `BattleCardRow`s.
    QAbstractItemModel* battles() { return &m_battles; }
    QList<SideRow> sides() const;
    int chosen() const { return m_chosen; }
    void choose(int battle);

    Q_INVOKABLE static QRectF cardFor(const QPointF& at, const QSizeF& map, const QSizeF& card);
    /// The uppermost whose card has the point, or -1.
    Q_INVOKABLE int battleAt(const QPointF& point, const QSizeF& map, const QSizeF& card) const;

signals:
    void changed();
    void chosenChanged();

private:
    BattleCardRow rowOf(int battle, const std::vector<bool>& ahead) const;

    std::shared_ptr<const campaign::Campaign> m_campaign;
    std::optional<RoadTaken> m_road;
    int m_chosen = -1;
    RowListModel<BattleCardRow> m_battles;
};

} // namespace sandtable
