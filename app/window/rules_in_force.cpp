#include "window/rules_in_force.h"

#include "paint/qt_geometry.h"
#include "workshop/rules_as_they_stand.h"

namespace sandtable {

namespace {
QString inGold(const QString& html) { return "<span style='color:#f0c25a'>" + html + "</span>"; }

QString richTable(const Rows& rows) {
    QString html = QStringLiteral("<table width='100%' cellpadding='4' style='margin-top:14px'>");
    for (const std::vector<std::string>& row : rows) {
        html += "<tr>";
        for (const std::string& entry : row) {
            QString text = toQt(entry).toHtmlEscaped();
            if (&row == &rows.front()) {
                text = "<b style='color:#a0a5ad; font-size:11px'>" + toQt(entry).toUpper().toHtmlEscaped() + "</b>";
            } else if (&entry == &row.front()) {
                text = "<span style='font-weight:600'>" + text + "</span>";
            }
            html += "<td>" + (entry.ends_with(workshop::changeMark) ? inGold(text) : text) + "</td>";
        }
        html += "</tr>";
    }
    return rows.size() > 1 ? html + "</table>" : QString();
}
} // namespace

std::shared_ptr<const Rules> RulesInForce::shown() const {
    if (m_library.session().playing()) {
        return m_library.session().game().sharedRules();
    }
    if (m_workshop.active()) {
        return m_workshop.draft().bareTable();
    }
    return m_designer.active() ? (m_designer.draft().playable() ? m_designer.draft().sharedRules() : nullptr)
                               : m_library.inView();
}

void RulesInForce::look() {
    m_rules = shown();
    const workshop::HouseRules house = m_rules ? workshop::houseRulesIn(m_rules->scenario()) : workshop::HouseRules();
    m_name = m_rules ? toQt(m_rules->scenario().rules.name) : QString();
    m_notable = house.notable();
    m_changes = house.changes;
    m_changedClauses.clear();
    for (const workshop::Change& change : m_changes) {
        m_changedClauses << toQt(change.clause) << toQt(change.usualClause);
    }
    emit changed();
}

QString RulesInForce::richText() const {
    if (!m_rules) {
        return {};
    }
    const workshop::RulesAsTheyStand rules = workshop::rulesAsTheyStand(m_rules->scenario());
    const QString key =
        rules.key.empty() ? tr("Nothing has been changed from the rule set.") : inGold(toQt(rules.key).toHtmlEscaped());
    return "<p>" + key + "</p>" + richTable(rules.changes) + richTable(rules.clauses) + richTable(rules.unitTypes) +
           richTable(rules.weapons) + richTable(rules.terrainTypes);
}

QList<ChangeRow> RulesInForce::changesTo(const QString& clause) const {
    workshop::Changes changes = m_changes;
    std::erase_if(changes, [wanted = clause.toStdString()](const workshop::Change& change) {
        return wanted.empty() || (change.clause != wanted && change.usualClause != wanted);
    });
    return changeRows(changes);
}

} // namespace sandtable
