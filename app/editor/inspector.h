#pragma once

#include "editor/designer.h"
#include "play/row_list_model.h"

namespace sandtable {

/// A rule set that a scenario can be drawn for.
struct RuleSetRow {
    Q_GADGET
    QML_VALUE_TYPE(ruleSetRow)
    Q_PROPERTY(QString id MEMBER id CONSTANT)
    Q_PROPERTY(QString label MEMBER label CONSTANT)

public:
    QString id;
    QString label;

    bool operator==(const RuleSetRow&) const = default;
};

/// The draft as lists and forms for QML, and the filling in of those forms.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the studio")
    Q_PROPERTY(QVariant status MEMBER m_status NOTIFY changed)
    Q_PROPERTY(QList<sandtable::RuleSetRow> ruleSets READ ruleSets CONSTANT)
    Q_PROPERTY(QVariantList terrainTypes MEMBER m_terrainTypes NOTIFY typesChanged)
    Q_PROPERTY(QVariantList unitTypes MEMBER m_unitTypes NOTIFY typesChanged)
    Q_PROPERTY(QVariantList housePages MEMBER m_housePages NOTIFY changed)
    Q_PROPERTY(QString housePage MEMBER m_housePage WRITE setHousePage NOTIFY changed)
    Q_PROPERTY(Page page MEMBER m_page WRITE setPage NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* form READ form CONSTANT)
    Q_PROPERTY(QAbstractItemModel* concerns READ concerns CONSTANT)
    Q_PROPERTY(QAbstractItemModel* roster READ roster CONSTANT)

public:
    enum class Page : std::uint8_t { Selected, Battle, HouseRules, Balance };
    Q_ENUM(Page)

    explicit Inspector(Designer& designer);

    static QList<RuleSetRow> ruleSets();
    QAbstractItemModel* form() { return &m_form; }
    QAbstractItemModel* concerns() { return &m_concerns; }
    QAbstractItemModel* roster() { return &m_roster; }
    void setPage(Page page);
    void setHousePage(const QString& page);

    /// Sets an entry to a value that is given as JSON, as its choices give theirs.
    Q_INVOKABLE void choose(const QString& key, const QString& json);
    /// The letters that are typed in one entry share an undo step.
    Q_INVOKABLE void write(const QString& key, const QString& text);
    Q_INVOKABLE void writeNumber(const QString& key, const QString& text);
    /// Adds a type like the one on the house-rules page, and turns to it.
    Q_INVOKABLE void addType();
    Q_INVOKABLE void goToConcern(int index);

signals:
    void changed();
    void typesChanged();
    /// The side has no army yet.
    void forcesWanted(int side);

private:
    void fill(const QString& key, const Json& value, const std::string& run);
    void refresh();
    void refreshTypes();

    Designer& m_designer;
    Page m_page = Page::Battle;
    design::Pieces m_shown;
    QVariant m_status;
    QVariantList m_terrainTypes;
    QVariantList m_unitTypes;
    QVariantList m_housePages;
    QString m_housePage;
    RowListModel<QVariantMap> m_form;
    RowListModel<QVariantMap> m_concerns;
    RowListModel<QVariantMap> m_roster;
};

} // namespace sandtable
