#include "editor/inspector.h"

#include "design/option_entries.h"
#include "model/limits.h"
#include "paint/qt_geometry.h"
#include "paint/unit_picture.h"
#include "storage/save_folders.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace sandtable {

using design::Draft;
using design::Entry;
using design::Piece;

Inspector::Inspector(Designer& designer) : m_designer(designer) {
    connect(&designer, &Designer::typesChanged, this, &Inspector::refreshTypes);
    connect(&designer, &Designer::activeChanged, this, [this] {
        m_page = Page::Battle;
        // Their lengths may have changed their unit meanwhile.
        refreshTypes();
    });
    connect(&designer, &Designer::changed, this, [this] {
        if (std::exchange(m_lastSelection, m_designer.selection()) != m_designer.selection() &&
            !m_lastSelection.empty()) {
            m_page = Page::Selected;
        }
        refresh();
    });
    refreshTypes();
    refresh();
}

void Inspector::setPage(Page page) {
    m_page = page;
    refresh();
}

bool Inspector::showsNumbers() const { return m_page == Page::HouseRules && m_housePage == "numbers"; }

bool Inspector::showsAType() const { return m_page == Page::HouseRules && m_housePage.find('/') != std::string::npos; }

void Inspector::turnToHousePage(const ChoiceRow& page) {
    m_housePage = Json::parse(page.json).get<std::string>();
    refresh();
}

void Inspector::refreshTypes() {
    m_terrainTypes = terrainPalette(m_designer.draft().scenario().rules);
    m_unitTypes = unitPalette(m_designer.draft().scenario().rules);
    emit typesChanged();
}

void Inspector::refresh() {
    const Draft& draft = m_designer.draft();
    const design::Pieces& selection = m_designer.selection();
    design::Form form;
    if (m_page == Page::HouseRules) {
        design::Choices pages = design::houseRulePages(draft);
        pages.insert(pages.begin(), design::optionsPage());
        if (std::ranges::count(pages, Json(m_housePage), &Entry::Choice::value) == 0) {
            m_housePage = pages.front().value.get<std::string>();
        }
        m_housePages = entryRow({.kind = Entry::Kind::OneOf, .value = m_housePage, .choices = pages});
        form = design::houseRuleForm(draft, m_housePage);
    } else if (m_page == Page::Battle) {
        form = design::battleForm(draft);
    } else if (m_page == Page::Selected) {
        form = design::selectionForm(draft, selection);
    }
    QList<EntryRow> entries;
    std::ranges::transform(form, std::back_inserter(entries), entryRow);
    m_form.assign(entries);
    m_concerns.assign(concernRows(draft));
    m_roster.assign(draftUnitRows(draft, selection));
    m_status = draftStatus(draft, selection);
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

void Inspector::choose(const QString& key, const ChoiceRow& choice) {
    const Procedure before = m_designer.draft().scenario().rules.procedure;
    fill(key, Json::parse(choice.json), "");
    if (m_designer.draft().scenario().rules.procedure != before) {
        emit m_designer.notice(
            tr("Units have become their nearest likeness in these rules. House-rule units, strengths and options are "
               "dropped, and passengers and off-table guns now arrive at an edge. Undo brings it all back."),
            {}, true);
    }
}

void Inspector::tick(const QString& key, bool ticked) { fill(key, ticked, ""); }

void Inspector::press(const EntryRow& button) { fill(button.key, Json::parse(button.json), ""); }

void Inspector::write(const QString& key, const QString& text) {
    fill(key, text.isEmpty() ? Json() : Json(text.toStdString()), key.toStdString());
}

void Inspector::writeNumber(const QString& key, const QString& text) {
    if (const std::optional<std::string> number = numberTyped(text)) {
        fill(key, Json::parse(*number), "");
    } else {
        emit m_designer.notice(tr("“%1” is not a number that can go there.").arg(text), {}, true);
    }
}

void Inspector::writeColour(const QString& key, const QString& text) {
    static const QRegularExpression hex(QStringLiteral("^#?([0-9a-f]{6})$"));
    const QString typed = text.trimmed().toLower();
    if (const QRegularExpressionMatch match = hex.match(typed); match.hasMatch() || typed.isEmpty()) {
        fill(key, typed.isEmpty() ? Json() : Json('#' + match.captured(1).toStdString()), "");
    } else {
        emit m_designer.notice(tr("“%1” is not a colour. Type one such as #d8362a, or click the swatch.").arg(text), {},
                               true);
    }
}

void Inspector::choosePicture(const QString& key, const QUrl& file) {
    const Read<std::string> picture = unitPictureFrom(pathOf(file.toLocalFile()));
    if (!picture) {
        m_designer.rejectFile(file.toLocalFile(), picture.error());
        return;
    }
    const QStringList keys = key.split('\n');
    std::size_t bytes = 0;
    const std::vector<Unit>& units = m_designer.draft().scenario().units;
    for (UnitId id = 0; id < std::ssize(units); ++id) {
        const bool replaced = keys.contains(toQt(Piece{Piece::Kind::Unit, id}.pointer() + "/picture"));
        bytes += (replaced ? *picture : units[id].picture).size();
    }
    if (bytes > limits::allPictureBytes) {
        const QString why =
            tr("it would take the units’ pictures past the limit of %1 MB in all; remove another first");
        m_designer.rejectFile(file.toLocalFile(), {{"", why.arg(limits::allPictureBytes >> 20U).toStdString()}});
        return;
    }
    fill(key, *picture, "");
}

void Inspector::removePicture(const QString& key) { fill(key, nullptr, ""); }

void Inspector::addType() {
    m_designer.edit([this](Json& scenario, design::Remarks&) {
        m_housePage = design::addTypeLike(scenario, m_designer.draft(), m_housePage,
                                          m_housePage.starts_with("unit") ? "New type" : "new type");
        return std::nullopt;
    });
}

void Inspector::goToConcern(int index) {
    const design::Concern concern = m_designer.draft().concerns().at(index);
    if (concern.cause) {
        m_designer.goTo(*concern.cause);
        setPage(Page::Selected);
    } else if (concern.passage || concern.problem.place == "events") {
        const design::Passage passage = concern.passage.value_or(design::Passage{false, -1});
        setPage(Page::Events);
        emit passageWanted(passage.card, passage.index);
    } else if (concern.unarmed) {
        emit forcesWanted(static_cast<int>(*concern.unarmed));
    } else {
        m_housePage = concern.housePage.empty() ? m_housePage : concern.housePage;
        setPage(concern.housePage.empty() ? Page::Battle : Page::HouseRules);
    }
}

void Inspector::goToUnit(int unit) { m_designer.goTo({Piece::Kind::Unit, unit}); }

} // namespace sandtable
