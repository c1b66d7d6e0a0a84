#include "campaigning/design_rows.h"

#include "campaign/campaign_words.h"
#include "core/words.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

namespace sandtable {

std::vector<std::optional<campaign::Sequel>> sequelsOnOffer(const campaign::Campaign& campaign,
                                                            campaign::Branch branch) {
    std::vector<std::optional<campaign::Sequel>> sequels;
    sequels.reserve(campaign.battles.size());
    for (int i = 0; i < std::ssize(campaign.battles); ++i) {
        sequels.emplace_back(campaign::Sequel{i});
    }
    for (const campaign::Branch ending : campaign::plainBranches) {
        sequels.emplace_back(campaign::Sequel{.winner = campaign::outcomeOf(ending).winner});
    }
    if (campaign::outcomeOf(branch).grade != campaign::Grade::Clear) {
        sequels.emplace_back();
    }
    return sequels;
}

QList<CampaignLineRow> linkRows(const campaign::Campaign& campaign, int battle) {
    const campaign::Battle& from = campaign.battles.at(battle);
    QList<CampaignLineRow> rows;
    for (const campaign::Branch branch : campaign::allBranches) {
        const auto [winner, grade] = campaign::outcomeOf(branch);
        const auto wordsFor = [&, grade = grade](const std::optional<campaign::Sequel>& sequel) {
            const QString none =
                grade == campaign::Grade::Clear ? QObject::tr("Nowhere yet") : QObject::tr("As any other win");
            if (sequel && sequel->winner) {
                return QObject::tr("⚑ %1 wins").arg(toQt(campaign.nameOf(*sequel->winner)));
            }
            const QString drawn = sequel ? QObject::tr("⚑ Drawn") : none;
            return sequel && sequel->battle ? toQt(sequelInWords(campaign, *sequel)) : drawn;
        };
        CampaignLineRow& row = rows.emplace_back(CampaignLineRow{
            .name = toQt(branchInWords(campaign, branch)),
            .note = from.after.contains(branch) ? toQt(from.after.at(branch)) : QString(),
            .colour = style::colourOf(campaign.opening(), winner),
            .chosen = wordsFor(from.next.contains(branch) ? std::optional(from.next.at(branch)) : std::nullopt)});
        std::ranges::transform(sequelsOnOffer(campaign, branch), std::back_inserter(row.choices), wordsFor);
    }
    return rows;
}

std::vector<int> rosterOf(const campaign::Campaign& campaign, Side side) {
    std::vector<int> places;
    for (int i = 0; i < std::ssize(campaign.roster); ++i) {
        if (campaign.roster[i].side == side) {
            places.push_back(i);
        }
    }
    return places;
}

QList<CampaignLineRow> partRows(const campaign::Campaign& campaign, int battle) {
    const Scenario& scenario = campaign.battles.at(battle).scenario();
    QList<CampaignLineRow> rows;
    for (const Unit& unit : scenario.units) {
        CampaignLineRow row{.name = toQt(unit.name),
                            .note = toQt(scenario.rules.unitTypes[unit.type].name),
                            .colour = style::colourOf(campaign.opening(), unit.side),
                            .choices = {QObject::tr("In this battle only"), QObject::tr("Add it to the roster")}};
        row.chosen = row.choices.first();
        for (const int place : rosterOf(campaign, unit.side)) {
            row.choices << toQt(campaign.roster[place].name);
            row.chosen = campaign.roster[place].id == unit.id ? row.choices.last() : row.chosen;
        }
        rows << row;
    }
    return rows;
}

QList<CampaignLineRow> rosterRows(const campaign::Campaign& campaign) {
    QList<CampaignLineRow> rows;
    for (const campaign::RosterUnit& unit : campaign.roster) {
        const auto battles = std::ranges::count_if(campaign.battles, [&](const campaign::Battle& battle) {
            return battle.scenario().findUnit(unit.id) != noUnit;
        });
        CampaignLineRow row{
            .name = toQt(unit.name),
            .note = QObject::tr("%1, in %2")
                        .arg(toQt(unit.kind), toQt(counted(static_cast<int>(battles), "battle", "battles"))),
            .colour = style::colourOf(campaign.opening(), unit.side),
            .number = unit.strength};
        if (unit.quality) {
            for (const std::string_view quality : idsOf<Quality>) {
                row.choices << toQt(inWords(quality));
            }
            row.chosen = toQt(inWords(idOf(*unit.quality)));
        }
        rows << row;
    }
    return rows;
}

} // namespace sandtable
