#pragma once

#include "model/players.h"

#include <QHash>

namespace sandtable {

QString nameOfLevel(PlayerKind level);

/// By a battle's or a campaign's title, the hardest level that one person has beaten in it.
class Victories {
public:
    /// Any result may be given. Only a person's win against a level counts.
    void add(const QString& title, const Seats& computers, std::optional<Side> winner);

    /// From 0 for none, to 4 for `expert`.
    int levelsBeatenIn(const QString& title) const { return m_levelsBeaten.value(title); }
    std::optional<PlayerKind> hardestIn(const QString& title) const;
    /// None once the hardest has been beaten.
    std::optional<PlayerKind> nextIn(const QString& title) const;
    /// The words for the card of each that has been won.
    QHash<QString, QString> honours() const;

private:
    QHash<QString, int> m_levelsBeaten;
};

} // namespace sandtable
