#pragma once

#include "campaign/trials.h"
#include "campaigning/campaign_draft.h"
#include "campaigning/campaigner.h"
#include "campaigning/design_rows.h"
#include "editor/design_screen_model.h"

namespace sandtable {

/// The campaign that is being designed. What concerns one battle is of the one that is chosen on the map.
class CampaignDesigner : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(bool active READ active NOTIFY activeChanged)
    Q_PROPERTY(sandtable::Theatre* theatre READ theatre CONSTANT)
    Q_PROPERTY(QString title READ title WRITE setTitle NOTIFY changed)
    Q_PROPERTY(QString briefing READ briefing WRITE setBriefing NOTIFY changed)
    /// Where it is kept, or what is wrong with it.
    Q_PROPERTY(QString status READ status NOTIFY changed)
    Q_PROPERTY(bool playable READ playable NOTIFY changed)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    /// The scenarios that could be added.
    Q_PROPERTY(QList<sandtable::GalleryEntry> scenarios READ scenarios NOTIFY changed)
    /// Of `CampaignLineRow`s.
    Q_PROPERTY(QAbstractItemModel* roster READ roster CONSTANT)
    Q_PROPERTY(QAbstractItemModel* links READ links CONSTANT)
    Q_PROPERTY(QAbstractItemModel* parts READ parts CONSTANT)
    Q_PROPERTY(QString battleTitle READ battleTitle NOTIFY battleChanged)
    Q_PROPERTY(QList<int> replacements READ replacements NOTIFY battleChanged)
    Q_PROPERTY(sandtable::BackgroundJob* testing READ testing CONSTANT)
    Q_PROPERTY(sandtable::BackgroundJob* makingUp READ makingUp CONSTANT)
    /// Of the last trials, if nothing has changed since.
    Q_PROPERTY(QString verdict MEMBER m_verdict NOTIFY tested)
    /// Five to a row.
    Q_PROPERTY(QStringList figures MEMBER m_figures NOTIFY tested)

public:
    CampaignDesigner(Library& library, DesignScreenModel& design, Campaigner& campaigner);

    bool active() const { return m_draft.has_value(); }
    Theatre* theatre() { return &m_theatre; }
    QString title() const;
    void setTitle(const QString& title);
    QString briefing() const;
    void setBriefing(const QString& briefing);
    QString status() const;
    bool playable() const { return m_draft && m_draft->now().problems.empty(); }
    bool canUndo() const { return m_draft && m_draft->canUndo(); }
    bool canRedo() const { return m_draft && m_draft->canRedo(); }
    QList<GalleryEntry> scenarios() const;
    QAbstractItemModel* roster() { return &m_roster; }
    QAbstractItemModel* links() { return &m_links; }
    QAbstractItemModel* parts() { return &m_parts; }
    QString battleTitle() const;
    QList<int> replacements() const;
    BackgroundJob* testing() { return &m_testing; }
    BackgroundJob* makingUp() { return &m_makingUp; }

    Q_INVOKABLE void create();
    /// One that ships is copied, and so is one whose comments would be lost.
    Q_INVOKABLE void open(const QString& file);
    /// With Surprise me's choices. Any draft stays in its own file.
    Q_INVOKABLE void surprise();
    /// False if its last change could not be written.
    Q_INVOKABLE bool makeSafe();
    Q_INVOKABLE void close();
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();

    Q_INVOKABLE void addBattle(const QString& file);
    Q_INVOKABLE void removeBattle();
    Q_INVOKABLE void beginHere();
    /// In hundredths of the map.
    Q_INVOKABLE void moveBattle(const QPointF& to);
    /// `choice` is among the `choices` of that row, and so a battle's is its number.
    Q_INVOKABLE void link(int branch, int choice);
    Q_INVOKABLE void setStory(int branch, const QString& text);
    Q_INVOKABLE void setReplacements(int side, int points);
    Q_INVOKABLE void cast(int unit, int choice);
    /// In the scenario designer. What is there when that closes takes the battle's place.
    Q_INVOKABLE void drawBattle();

    Q_INVOKABLE void rename(int unit, const QString& name);
    Q_INVOKABLE void setStrength(int unit, int strength);
    Q_INVOKABLE void setQuality(int unit, int choice);
    Q_INVOKABLE void discharge(int unit);

    Q_INVOKABLE void testBalance();
    Q_INVOKABLE void play(const QString& redPlayer, const QString& bluePlayer);

signals:
    void activeChanged();
    /// A field is to hand over whatever is being typed in it.
    void aboutToChange();
    void changed();
    void battleChanged();
    void tested();

private:
    /// It must be `active`.
    CampaignDraft& draft() { return m_draft.value(); }
    /// Null if none is chosen.
    const campaign::Battle* battle() const;
    void begin(campaign::CampaignLayout layout, const KnownFile& file);
    void edit(const std::function<void(Json&)>& change);
    /// The same for a field's own change, which must not take the focus from the next field.
    void takeTyping(const std::function<void(Json&)>& change);
    /// The change is given the chosen battle's place.
    void editBattle(const std::function<void(Json&, int)>& change);
    void followDraft();
    void showBattle();
    void showTrials(const campaign::TrialResult& result);
    void tell(const QString& trouble);

    Library& m_library;
    DesignScreenModel& m_design;
    Campaigner& m_campaigner;
    std::optional<CampaignDraft> m_draft;
    /// The scenario designer has the chosen battle.
    bool m_drawing = false;
    Theatre m_theatre;
    RowListModel<CampaignLineRow> m_roster;
    RowListModel<CampaignLineRow> m_links;
    RowListModel<CampaignLineRow> m_parts;
    QString m_verdict;
    QStringList m_figures;
    BackgroundJob m_testing;
    BackgroundJob m_makingUp;
};

} // namespace sandtable
