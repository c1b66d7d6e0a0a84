#pragma once

#include "play/gallery_entry.h"
#include "play/row_list_model.h"

namespace sandtable {

/// A shelf that has something on it.
struct ShelfRow {
    Q_GADGET
    QML_VALUE_TYPE(shelfRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(int matches MEMBER matches CONSTANT)

public:
    QString id;
    QString title;
    /// How many of its entries pass the filters.
    int matches = 0;

    bool operator==(const ShelfRow&) const = default;
};

/// One way of narrowing the gallery.
struct FilterRow {
    Q_GADGET
    QML_VALUE_TYPE(filterRow)
    Q_PROPERTY(QString title MEMBER title CONSTANT)
    Q_PROPERTY(QStringList choices MEMBER choices CONSTANT)
    Q_PROPERTY(QString chosen MEMBER chosen CONSTANT)

public:
    QString title;
    /// Those that some entry has.
    QStringList choices;
    /// Empty for any.
    QString chosen;

    bool operator==(const FilterRow&) const = default;
};

/// Shelves of entries to search, filter and choose from. It knows nothing of what they are.
class Gallery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the library")
    Q_PROPERTY(QAbstractItemModel* shelves READ shelves CONSTANT)
    Q_PROPERTY(QAbstractItemModel* filters READ filters CONSTANT)
    Q_PROPERTY(QAbstractItemModel* entries READ entries CONSTANT)
    Q_PROPERTY(QString shelf READ shelf WRITE setShelf NOTIFY changed)
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY changed)
    Q_PROPERTY(sandtable::GalleryEntry chosen READ chosen NOTIFY chosenChanged)
    Q_PROPERTY(int place READ place NOTIFY changed)

public:
    /// Of `ShelfRow`s, `FilterRow`s, and the `GalleryEntry`s on the shelf that pass the filters.
    QAbstractItemModel* shelves() { return &m_shelfRows; }
    QAbstractItemModel* filters() { return &m_filterRows; }
    QAbstractItemModel* entries() { return &m_entryRows; }
    const QList<GalleryEntry>& shown() const { return m_shown; }

    /// Adds a shelf, or replaces all that is on it. An empty one is not shown.
    void stock(const QString& id, const QString& title, const QList<GalleryEntry>& entries);
    /// For the battles that can be played, by their titles.
    void setHonours(QHash<QString, QString> honours) { m_honours = std::move(honours); }
    const QString& shelf() const { return m_shelf; }
    void setShelf(const QString& id);
    const QString& search() const { return m_search; }
    void setSearch(const QString& words);
    /// It stays as it was while nothing passes the filters.
    const GalleryEntry& chosen() const { return m_chosen; }
    /// Of the chosen entry among those shown, or -1.
    int place() const;
    /// Shows and chooses an entry, whatever the filters were.
    Q_INVOKABLE void turnTo(const sandtable::GalleryEntry& entry);
    /// Of every shelf, whatever the filters.
    QList<GalleryEntry> all() const;

    /// A place off either end is taken as that end.
    Q_INVOKABLE void choose(int place);
    Q_INVOKABLE void setFilter(int filter, const QString& choice);
    Q_INVOKABLE void showAll();

signals:
    void changed();
    void chosenChanged();

private:
    struct Shelf {
        QString id;
        QString title;
        QList<GalleryEntry> entries;
    };

    bool passes(const GalleryEntry& entry) const;
    void showFilters();
    /// The entry for `file` is chosen if it is shown, and otherwise the first.
    void sift(const QString& file);

    QList<Shelf> m_shelves;
    QString m_shelf;
    QString m_search;
    QHash<QString, QString> m_honours;
    /// By filter.
    QMap<int, QString> m_choices;
    QList<GalleryEntry> m_shown;
    GalleryEntry m_chosen;
    RowListModel<ShelfRow> m_shelfRows;
    RowListModel<FilterRow> m_filterRows;
    RowListModel<GalleryEntry> m_entryRows;
};

} // namespace sandtable
