#include "play/victories.h"

#include "core/words.h"
#include "paint/qt_geometry.h"

#include <QObject>

namespace sandtable {

namespace {
constexpr std::array levelsInOrder{PlayerKind::Easy, PlayerKind::Normal, PlayerKind::Hard, PlayerKind::Expert};
} // namespace

QString nameOfLevel(PlayerKind level) { return toQt(capitalised(std::string(idOf(level)))); }

void Victories::add(const QString& title, const Seats& computers, std::optional<Side> winner) {
    const std::optional<PlayerKind> loser = winner && !computers[*winner] ? computers[enemyOf(*winner)] : std::nullopt;
    if (loser && isLevel(*loser)) {
        const auto levels = static_cast<int>(std::ranges::find(levelsInOrder, *loser) - levelsInOrder.begin()) + 1;
        m_levelsBeaten[title] = std::max(levels, levelsBeatenIn(title));
    }
}

std::optional<PlayerKind> Victories::hardestIn(const QString& title) const {
    const int beaten = levelsBeatenIn(title);
    return beaten > 0 ? std::optional(levelsInOrder.at(beaten - 1)) : std::nullopt;
}

std::optional<PlayerKind> Victories::nextIn(const QString& title) const {
    const int beaten = levelsBeatenIn(title);
    return beaten < std::ssize(levelsInOrder) ? std::optional(levelsInOrder.at(beaten)) : std::nullopt;
}

QHash<QString, QString> Victories::honours() const {
    QHash<QString, QString> words;
    for (auto won = m_levelsBeaten.cbegin(); won != m_levelsBeaten.cend(); ++won) {
        words[won.key()] = QObject::tr("★ Won at %1").arg(nameOfLevel(levelsInOrder.at(*won - 1)));
    }
    return words;
}

} // namespace sandtable
