#include "window/rules_in_force.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "workshop/rules_as_they_stand.h"

namespace sandtable {

namespace {
QString inGold(const QString& html) { return "<span style='color:#f0c25a'>" + html + "</span>"; }

/// In the look of the rule book's own tables.
QString richTable(const Rows& rows) {
    QString html = QStringLiteral("<table width='100%' cellspacing='2' cellpadding='4' style='margin-bottom:12px'>");
    for (const std::vector<std::string>& row : rows) {
        const bool heading = &row == &rows.front();
        html += "<tr>";
        for (const std::string& entry : row) {
            const QString text = toQt(entry).toHtmlEscaped();
            html += "<td bgcolor='" + style::ink.lighter(heading ? 175 : 135).name() + "'>";
            html += heading ? "<b>" + text + "</b>" : entry.ends_with(workshop::changeMark) ? inGold(text) : text;
            html += "</td>";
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
