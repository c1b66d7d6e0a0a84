#include "editor/inspector.h"

#include "core/words.h"
#include "design/form.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"
#include "play/origin_text.h"
#include "play/side_row.h"

namespace sandtable {

using design::Draft;
using design::Entry;
using design::Piece;

namespace {
/// Each has the `json` that choosing it would set.
QVariantList choicesOf(const Entry& entry) {
    QVariantList list;
    const Json chosen = entry.value.is_array() ? entry.value : Json::array();
    for (const Entry::Choice& choice : entry.choices) {
        const bool some = entry.kind == Entry::Kind::SomeOf;
        Json toggled = Json::array();
        for (const Entry::Choice& other : some ? entry.choices : design::Choices()) {
            if ((std::ranges::count(chosen, other.value) > 0) != (other.value == choice.value)) {
                toggled.push_back(other.value);
            }
        }
        list << QVariantMap{{"label", toQt(choice.label)},
                            {"on", some ? std::ranges::count(chosen, choice.value) > 0 : choice.value == entry.value},
                            {"json", toQt(jsonText(some ? toggled : choice.value))}};
    }
    return list;
}

QVariantMap rowOf(const Entry& entry) {
    QString text = toQt(entry.value.is_string() ? entry.value.get<std::string>() : jsonText(entry.value));
    if (entry.value.is_number()) {
        text = QString::number(entry.value.get<double>());
    }
    return {
        {"kind", toQt(idOf(entry.kind))}, {"key", toQt(entry.key)},
        {"label", toQt(entry.label)},     {"text", text},
        {"choices", choicesOf(entry)},    {"help", toQt(entry.help)},
        {"origin", toQt(entry.origin)},   {"originText", entry.origin.empty() ? QString() : originText(entry.origin)}};
}

QVariantMap rowOf(const Draft& draft, const design::Concern& concern) {
    const std::string name = concern.cause ? design::nameOf(draft, *concern.cause) : concern.subject;
    const std::string& cause = concern.problem.cause;
    return {{"text", toQt(name.empty() || cause.starts_with(name) ? capitalised(cause) : name + ": " + cause)},
            {"stopsPlay", concern.stopsPlay}};
}

QString startOf(const Scenario& scenario, const Unit& unit) {
    if (unit.carriedBy != noUnit) {
        return Inspector::tr("in %1").arg(toQt(scenario.units[unit.carriedBy].name));
    }
    if (unit.arrives) {
        return Inspector::tr("turn %1").arg(unit.arrives->turn);
    }
    return unit.offTable ? Inspector::tr("off table") : QString();
}

QVariantMap statusOf(const Designer& designer) {
    const Draft& draft = designer.draft();
    const design::Pieces& selection = designer.selection();
    const auto features = std::ranges::count(selection, Piece::Kind::Feature, &Piece::kind);
    const int count = static_cast<int>(selection.size());
    return {{"title", toQt(draft.scenario().title)},
            {"rules", toQt(draft.scenario().rules.id)},
            {"sides", QVariant::fromValue(sideRows(draft.scenario()))},
            {"canUndo", draft.canUndo()},
            {"canRedo", draft.canRedo()},
            {"playable", draft.playable()},
            {"onGrid", draft.scenario().rules.numbers.square > 0},
            {"hasPicture", draft.scenario().underlay.has_value()},
            {"selected", count},
            {"features", static_cast<int>(features)},
            {"concerns", static_cast<int>(draft.concerns().size())},
            {"selectionName",
             count == 1 ? toQt(design::nameOf(draft, selection.front())) : Inspector::tr("%1 things").arg(count)}};
}
} // namespace

Inspector::Inspector(Designer& designer) : m_designer(designer) {
    connect(&designer, &Designer::typesChanged, this, &Inspector::refreshTypes);
    connect(&designer, &Designer::activeChanged, this, [this] {
        m_page = Page::Battle;
        // Their lengths may have changed their unit meanwhile.
        refreshTypes();
    });
    connect(&designer, &Designer::changed, this, [this] {
        if (std::exchange(m_shown, m_designer.selection()) != m_designer.selection() && !m_shown.empty()) {
            m_page = Page::Selected;
        }
        refresh();
    });
    refreshTypes();
    refresh();
}

QList<RuleSetRow> Inspector::ruleSets() {
    QList<RuleSetRow> list;
    for (const Entry::Choice& choice : design::ruleSetChoices()) {
        list << RuleSetRow{toQt(choice.value.get<std::string>()), toQt(choice.label)};
    }
    return list;
}

void Inspector::setPage(Page page) {
    m_page = page;
    refresh();
}

void Inspector::setHousePage(const QString& page) {
    m_housePage = page;
    refresh();
}

void Inspector::refreshTypes() {
    const RuleTable& rules = m_designer.draft().scenario().rules;
    m_terrainTypes.clear();
    for (TerrainId id = 0; id < std::ssize(rules.terrainTypes); ++id) {
        const TerrainType& type = rules.terrainTypes[id];
        QStringList traits{type.width > 0 ? tr("Drawn as a line") : tr("Drawn as an area"),
                           type.cover ? tr("gives cover") : QString(),
                           type.blocksSight ? tr("blocks sight") : QString(),
                           type.isBarrier() ? tr("impassable, but for a road or a ford") : QString(),
                           type.layer == Layer::Hill ? tr("one on another is a level higher") : QString(),
                           type.layer == Layer::Road ? tr("over water it is a bridge") : QString(),
                           id == openGround ? tr("clears what is under it") : QString()};
        traits.removeAll(QString());
        // Open ground is the least wanted, so it comes last.
        m_terrainTypes.insert(std::max<qsizetype>(0, m_terrainTypes.size() - 1),
                              QVariantMap{{"type", id},
                                          {"name", toQt(capitalised(type.name))},
                                          {"tip", traits.join(QStringLiteral(" · "))}});
    }
    m_unitTypes.clear();
    for (const UnitType& type : rules.unitTypes) {
        QStringList traits{tr("Strength %1").arg(type.strength),
                           type.move > 0 ? tr("move %1").arg(toQt(inches(type.move))) : tr("towed")};
        for (const Weapon& weapon : type.weapons) {
            traits << toQt(weapon.name + (std::isinf(weapon.range) ? "" : ' ' + inches(weapon.range)));
        }
        m_unitTypes << QVariantMap{{"type", static_cast<int>(m_unitTypes.size())},
                                   {"name", toQt(type.name)},
                                   {"tip", traits.join(QStringLiteral(" · "))}};
    }
    emit typesChanged();
}

void Inspector::refresh() {
    const Draft& draft = m_designer.draft();
    const design::Pieces& selection = m_designer.selection();
    design::Form form;
    if (m_page == Page::HouseRules) {
        const design::Choices pages = design::houseRulePages(draft);
        if (std::ranges::count(pages, Json(m_housePage.toStdString()), &Entry::Choice::value) == 0) {
            m_housePage = toQt(pages.front().value.get<std::string>());
        }
        m_housePages = choicesOf({.value = m_housePage.toStdString(), .choices = pages});
        form = design::houseRuleForm(draft, m_housePage.toStdString());
    } else if (m_page == Page::Battle) {
        form = design::battleForm(draft);
    } else if (m_page == Page::Selected) {
        form = design::selectionForm(draft, selection);
    }
    QList<QVariantMap> rows;
    for (const Entry& entry : form) {
        rows << rowOf(entry);
    }
    m_form.assign(std::exchange(rows, {}));
    for (const design::Concern& concern : draft.concerns()) {
        rows << rowOf(draft, concern);
    }
    m_concerns.assign(std::exchange(rows, {}));
    for (const Unit& unit : draft.scenario().units) {
        const Piece piece{Piece::Kind::Unit, static_cast<int>(rows.size())};
        rows << QVariantMap{{"name", toQt(unit.name)},
                            {"side", static_cast<int>(unit.side)},
                            {"start", startOf(draft.scenario(), unit)},
                            {"kind", static_cast<int>(piece.kind)},
                            {"index", piece.index},
                            {"selected", std::ranges::count(selection, piece) > 0}};
    }
    m_roster.assign(rows);
    m_status = statusOf(m_designer);
    emit changed();
}

void Inspector::fill(const QString& key, const Json& value, const std::string& run) {
    m_designer.edit(
        [&](Json& scenario, design::Remarks&) {
            // An entry that a selection shares has a key for each.
            for (const QString& each : key.split('\n')) {
                design::fill(scenario, m_designer.draft(), each.toStdString(), value);
            }
            return std::nullopt;
        },
        run);
}

void Inspector::choose(const QString& key, const QString& json) {
    const Procedure before = m_designer.draft().scenario().rules.procedure;
    fill(key, Json::parse(json.toStdString()), "");
    if (m_designer.draft().scenario().rules.procedure != before) {
        emit m_designer.notice(
            tr("Units have become their nearest likeness in these rules. House-rule units, strengths and options are "
               "dropped, and passengers and off-table guns now arrive at an edge. Undo brings it all back."),
            {}, true);
    }
}

void Inspector::write(const QString& key, const QString& text) {
    fill(key, text.isEmpty() ? Json() : Json(text.toStdString()), key.toStdString());
}

void Inspector::writeNumber(const QString& key, const QString& text) {
    const QString typed = text.trimmed().remove(u'″').remove('"');
    bool isNumber = false;
    const double number = QString(typed).replace(',', '.').toDouble(&isNumber);
    if (isNumber && std::abs(number) < 1e9) {
        fill(key, number == std::round(number) ? Json(static_cast<int>(number)) : Json(number), "");
    } else if (typed.isEmpty() || typed == "any") {
        fill(key, typed.isEmpty() ? Json() : Json("any"), "");
    } else {
        emit m_designer.notice(tr("“%1” is not a number that can go there.").arg(text), {}, true);
    }
}

void Inspector::addType() {
    m_designer.edit([this](Json& scenario, design::Remarks&) {
        m_housePage = toQt(design::addTypeLike(scenario, m_designer.draft(), m_housePage.toStdString(),
                                               m_housePage.startsWith("unit") ? "New type" : "new type"));
        return std::nullopt;
    });
}

void Inspector::goToConcern(int index) {
    const design::Concern concern = m_designer.draft().concerns().at(index);
    if (concern.cause) {
        m_designer.goTo(static_cast<int>(concern.cause->kind), concern.cause->index);
        setPage(Page::Selected);
    } else if (concern.unarmed) {
        emit forcesWanted(static_cast<int>(*concern.unarmed));
    } else {
        m_housePage = concern.housePage.empty() ? m_housePage : toQt(concern.housePage);
        setPage(concern.housePage.empty() ? Page::Battle : Page::HouseRules);
    }
}

} // namespace sandtable
