#include "play/gallery.h"

#include "paint/qt_geometry.h"
#include "workshop/changes.h"

namespace sandtable {

namespace {
/// The choice that an entry comes under, with its rank in the list of choices. No name, if it comes under none.
using FilterChoice = std::pair<int, QString>;

struct GalleryFilter {
    const char* title;
    FilterChoice (*choiceOf)(const GalleryEntry&);
};

/// A battle under house rules comes under the rule set that they change.
FilterChoice rulesChoice(const GalleryEntry& entry) {
    static QHash<QString, QString> names;
    if (!entry.ruleSet.isEmpty() && !names.contains(entry.ruleSet)) {
        names[entry.ruleSet] = toQt(workshop::nameOfRuleSet(entry.ruleSet.toStdString()));
    }
    return {0, names.value(entry.ruleSet, entry.rules)};
}

FilterChoice lengthChoice(const GalleryEntry& entry) {
    if (entry.minutes <= 15) {
        return {0, entry.minutes == 0 ? QString() : Gallery::tr("Up to 15 min")};
    }
    return entry.minutes < 30 ? FilterChoice(1, Gallery::tr("20 to 25 min"))
                              : FilterChoice(2, Gallery::tr("30 min or more"));
}

FilterChoice sizeChoice(const GalleryEntry& entry) {
    if (entry.units <= 12) {
        return {0, entry.units == 0 ? QString() : Gallery::tr("Up to 12 units")};
    }
    return entry.units <= 20 ? FilterChoice(1, Gallery::tr("13 to 20 units"))
                             : FilterChoice(2, Gallery::tr("Over 20 units"));
}

constexpr std::array galleryFilters{GalleryFilter{QT_TRANSLATE_NOOP("sandtable::Gallery", "Rules"), rulesChoice},
                                    GalleryFilter{QT_TRANSLATE_NOOP("sandtable::Gallery", "Length"), lengthChoice},
                                    GalleryFilter{QT_TRANSLATE_NOOP("sandtable::Gallery", "Size"), sizeChoice}};

/// Without case, accents or punctuation, so that "hooks" finds Hook’s Farm.
QString bareLetters(const QString& words) {
    return words.normalized(QString::NormalizationForm_KD).toCaseFolded().removeIf([](QChar letter) {
        return letter.isMark() || letter.isPunct();
    });
}
} // namespace

void Gallery::stock(const QString& id, const QString& title, const QList<GalleryEntry>& entries) {
    const auto had = std::ranges::find(m_shelves, id, &Shelf::id);
    (had == m_shelves.end() ? m_shelves.emplace_back() : *had) = {id, title, entries};
    if (m_shelf.isEmpty() || (m_shelf == id && entries.isEmpty())) {
        m_shelf = m_shelves.first().id;
    }
    sift(m_chosen.file);
}

void Gallery::setShelf(const QString& id) {
    m_shelf = id;
    sift(m_chosen.file);
}

void Gallery::setSearch(const QString& words) {
    m_search = words;
    sift(m_chosen.file);
}

void Gallery::setFilter(int filter, const QString& choice) {
    m_choices[filter] = choice;
    sift(m_chosen.file);
}

void Gallery::showAll() {
    m_choices.clear();
    setSearch({});
}

void Gallery::turnTo(const GalleryEntry& entry) {
    m_choices.clear();
    m_search.clear();
    m_shelf = entry.shelf;
    sift(entry.file);
}

QList<GalleryEntry> Gallery::all() const {
    QList<GalleryEntry> entries;
    for (const Shelf& shelf : m_shelves) {
        entries << shelf.entries;
    }
    return entries;
}

int Gallery::place() const {
    const auto found = std::ranges::find(m_shown, m_chosen.file, &GalleryEntry::file);
    return found == m_shown.end() ? -1 : static_cast<int>(found - m_shown.begin());
}

void Gallery::choose(int place) {
    if (!m_shown.isEmpty()) {
        const GalleryEntry entry = m_shown.at(std::clamp(place, 0, static_cast<int>(m_shown.size()) - 1));
        if (std::exchange(m_chosen, entry) != entry) {
            emit chosenChanged();
        }
    }
    emit changed();
}

bool Gallery::passes(const GalleryEntry& entry) const {
    for (int filter = 0; filter < std::ssize(galleryFilters); ++filter) {
        if (const QString choice = m_choices.value(filter);
            !choice.isEmpty() && choice != galleryFilters.at(filter).choiceOf(entry).second) {
            return false;
        }
    }
    if (m_search.isEmpty()) {
        return true;
    }
    const QString title = bareLetters(entry.title + ' ' + entry.rules);
    return std::ranges::all_of(bareLetters(m_search).split(' '),
                               [&](const QString& word) { return title.contains(word); });
}

void Gallery::showFilters() {
    QList<FilterRow> rows;
    for (const GalleryFilter& filter : galleryFilters) {
        QList<FilterChoice> choices;
        for (const Shelf& shelf : std::as_const(m_shelves)) {
            std::ranges::transform(shelf.entries, std::back_inserter(choices), filter.choiceOf);
        }
        std::ranges::stable_sort(choices, {}, &FilterChoice::first);
        FilterRow row{.title = tr(filter.title), .chosen = m_choices.value(static_cast<int>(rows.size()))};
        std::ranges::transform(choices, std::back_inserter(row.choices), &FilterChoice::second);
        row.choices.removeDuplicates();
        row.choices.removeAll(QString());
        rows << row;
    }
    m_filterRows.assign(rows);
}

void Gallery::sift(const QString& file) {
    QList<ShelfRow> shelves;
    for (const Shelf& shelf : std::as_const(m_shelves)) {
        QList<GalleryEntry> matches = shelf.entries;
        matches.removeIf([this](const GalleryEntry& entry) { return !passes(entry); });
        if (!shelf.entries.isEmpty()) {
            shelves << ShelfRow{shelf.id, shelf.title, static_cast<int>(matches.size())};
        }
        if (shelf.id == m_shelf) {
            m_shown = matches;
        }
    }
    const auto found = std::ranges::find(m_shown, file, &GalleryEntry::file);
    const int place = found == m_shown.end() ? 0 : static_cast<int>(found - m_shown.begin());
    m_shelfRows.assign(shelves);
    // Only the cards have them, so that a new honour does not make the chosen entry another.
    QList<GalleryEntry> cards = m_shown;
    for (GalleryEntry& card : cards) {
        card.honour = card.family < 0 ? card.honour : m_honours.value(card.title);
    }
    m_entryRows.assign(cards);
    showFilters();
    choose(place);
}

} // namespace sandtable
