#pragma once

#include "campaigning/campaigner.h"
#include "play/new_battle.h"

namespace sandtable {

/// The gallery's shelf of campaigns, and the one that is being set up on the start screen.
class CampaignShelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(sandtable::Theatre* theatre READ theatre CONSTANT)
    /// Why the chosen one cannot be played, if it cannot.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    Q_PROPERTY(QString briefing READ briefing NOTIFY changed)
    Q_PROPERTY(QList<sandtable::RulesChoiceRow> rulesChoices READ rulesChoices NOTIFY changed)
    Q_PROPERTY(QString ruleFile MEMBER m_ruleFile NOTIFY changed)
    Q_PROPERTY(QString rulesName READ rulesName NOTIFY changed)

public:
    CampaignShelf(Library& library, Campaigner& campaigner);

    /// Brings the shelf up to date with the user's folder, and with what has been won.
    Q_INVOKABLE void lookAgain();

    Theatre* theatre() { return &m_theatre; }
    QString briefing() const;
    QList<RulesChoiceRow> rulesChoices() const;
    QString rulesName() const;
    /// Empty for its own. If the file does not suit it, that is said, and nothing changes.
    Q_INVOKABLE void playUnder(const QString& ruleFile);
    /// Moves the chosen one's file to the desktop's wastebasket.
    Q_INVOKABLE void throwAway();
    /// Each player is a computer player's id, or empty for a person.
    Q_INVOKABLE void start(const QString& redPlayer, const QString& bluePlayer, bool foggy);

signals:
    void changed();

private:
    void readChosen();
    void show(const std::shared_ptr<const campaign::Campaign>& campaign);

    Library& m_library;
    Campaigner& m_campaigner;
    /// The chosen one as it is written, or null.
    std::shared_ptr<const campaign::Campaign> m_asWritten;
    QString m_problem;
    QString m_ruleFile;
    Theatre m_theatre;
    /// By file and time of writing, so that only what has changed is read again.
    std::map<std::pair<QString, QDateTime>, GalleryEntry> m_cards;
    bool m_looked = false;
    QString m_latest;
};

} // namespace sandtable
