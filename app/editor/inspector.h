#pragma once

#include "editor/designer.h"
#include "editor/draft_rows.h"
#include "editor/entry_row.h"
#include "play/row_list_model.h"

namespace sandtable {

/// The draft as lists and forms for QML, and the filling in of those forms.
class Inspector : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the design screen")
    Q_PROPERTY(sandtable::DraftStatus status MEMBER m_status NOTIFY changed)
    Q_PROPERTY(QList<sandtable::RuleSetRow> ruleSets MEMBER m_ruleSets CONSTANT)
    Q_PROPERTY(QList<sandtable::PaletteRow> terrainTypes MEMBER m_terrainTypes NOTIFY typesChanged)
    Q_PROPERTY(QList<sandtable::PaletteRow> unitTypes MEMBER m_unitTypes NOTIFY typesChanged)
    Q_PROPERTY(sandtable::EntryRow housePages MEMBER m_housePages NOTIFY changed)
    Q_PROPERTY(bool showsNumbers READ showsNumbers NOTIFY changed)
    Q_PROPERTY(bool showsAType READ showsAType NOTIFY changed)
    Q_PROPERTY(Page page MEMBER m_page WRITE setPage NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* form READ form CONSTANT)
    Q_PROPERTY(QAbstractItemModel* concerns READ concerns CONSTANT)
    Q_PROPERTY(QAbstractItemModel* roster READ roster CONSTANT)

public:
    enum class Page : std::uint8_t { Selected, Battle, Events, HouseRules, Balance };
    Q_ENUM(Page)

    explicit Inspector(Designer& designer);

    QAbstractItemModel* form() { return &m_form; }
    QAbstractItemModel* concerns() { return &m_concerns; }
    QAbstractItemModel* roster() { return &m_roster; }
    Page page() const { return m_page; }
    void setPage(Page page);
    /// Whether the form has the house rules that belong to no type.
    bool showsNumbers() const;
    bool showsAType() const;

    /// To one of the choices of `housePages`.
    Q_INVOKABLE void turnToHousePage(const sandtable::ChoiceRow& page);
    Q_INVOKABLE void choose(const QString& key, const sandtable::ChoiceRow& choice);
    Q_INVOKABLE void tick(const QString& key, bool ticked);
    Q_INVOKABLE void press(const sandtable::EntryRow& button);
    /// The letters that are typed in one entry share an undo step.
    Q_INVOKABLE void write(const QString& key, const QString& text);
    Q_INVOKABLE void writeNumber(const QString& key, const QString& text);
    Q_INVOKABLE void writeColour(const QString& key, const QString& text);
    /// The user is told if the file is no use.
    Q_INVOKABLE void choosePicture(const QString& key, const QUrl& file);
    Q_INVOKABLE void removePicture(const QString& key);
    /// Adds a type like the one on the house-rules page, and turns to it.
    Q_INVOKABLE void addType();
    Q_INVOKABLE void goToConcern(int index);
    Q_INVOKABLE void goToUnit(int unit);

signals:
    void changed();
    void typesChanged();
    /// The side has no army yet.
    void forcesWanted(int side);
    /// A problem is in this event or chance card; -1 if it is in none of them alone.
    void passageWanted(bool card, int index);

private:
    void fill(const QString& key, const Json& value, const std::string& run);
    void refresh();
    void refreshTypes();

    Designer& m_designer;
    Page m_page = Page::Battle;
    design::Pieces m_lastSelection;
    DraftStatus m_status;
    QList<RuleSetRow> m_ruleSets = ruleSetRows();
    QList<PaletteRow> m_terrainTypes;
    QList<PaletteRow> m_unitTypes;
    EntryRow m_housePages;
    std::string m_housePage;
    RowListModel<EntryRow> m_form;
    RowListModel<ConcernRow> m_concerns;
    RowListModel<DraftUnitRow> m_roster;
};

} // namespace sandtable
