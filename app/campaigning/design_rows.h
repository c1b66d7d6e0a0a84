#pragma once

#include "campaign/campaign.h"

#include <QColor>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace sandtable {

/// A line of the campaign designer: a result and where it leads, a battle's unit and who it is, or a unit of the
/// roster.
struct CampaignLineRow {
    Q_GADGET
    QML_VALUE_TYPE(campaignLineRow)
    Q_PROPERTY(QString name MEMBER name CONSTANT)
    Q_PROPERTY(QString note MEMBER note CONSTANT)
    Q_PROPERTY(QColor colour MEMBER colour CONSTANT)
    Q_PROPERTY(QStringList choices MEMBER choices CONSTANT)
    Q_PROPERTY(QString chosen MEMBER chosen CONSTANT)
    Q_PROPERTY(int number MEMBER number CONSTANT)

public:
    QString name;
    /// The story after a result, or a unit's type.
    QString note;
    QColor colour;
    QStringList choices;
    QString chosen;
    /// A unit's strength.
    int number = 0;

    bool operator==(const CampaignLineRow&) const = default;
};

/// Each battle, and then each way to end. A result that is not plain may also be as any other win, which is none.
std::vector<std::optional<campaign::Sequel>> sequelsOnOffer(const campaign::Campaign& campaign,
                                                            campaign::Branch branch);
/// One for each branch, in order.
QList<CampaignLineRow> linkRows(const campaign::Campaign& campaign, int battle);

/// The roster's units of that side, by their places.
std::vector<int> rosterOf(const campaign::Campaign& campaign, Side side);
/// One for each of the battle's units. Its choices are to be its own unit, to join the roster, and those of `rosterOf`.
QList<CampaignLineRow> partRows(const campaign::Campaign& campaign, int battle);
/// Its choices are any qualities.
QList<CampaignLineRow> rosterRows(const campaign::Campaign& campaign);

} // namespace sandtable
