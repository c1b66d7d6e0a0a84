#pragma once

#include "storage/autosave.h"
#include "storage/saveable.h"

#include <QTimer>
#include <functional>

namespace sandtable {

/// Keeps the game safe: saves it by name, autosaves it as it is played, and asks before it could be lost.
class GameKeeper : public sandtable::Saveable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the session")

public:
    GameKeeper();
    ~GameKeeper() override;

    /// The game must live until the next `begin`.
    void begin(const Game& game);
    /// The game was read from this file. Save then writes there, if it `wasSaved` and is no scenario.
    void cameFrom(const QFileInfo& file, bool wasSaved);
    /// Keeps the game one last time, if it can.
    void end();
    /// A lesson is not autosaved.
    void setAutosaving(bool on);
    /// The game only tries out a drawing.
    void markTrial() { m_autosave.markTrial(); }

    /// Until the game ends, this keeps it, and it has no autosaves of its own.
    void keepWith(std::function<Read<void>(const Game&)> keep);
    bool keptElsewhere() const { return m_keepWith != nullptr; }

    /// There is something new for the next autosave.
    void noteChange();
    bool hasChange() const { return m_safety == Safety::Changed; }
    bool hasAutosave() const { return m_autosave.begun() || m_keepWith; }
    void autosave();
    /// For changes that come in a run, such as typing.
    void autosaveSoon();
    /// The player may have missed the warning that autosaves fail.
    void warnAgain() { m_warned = false; }

    /// Does something that ends this game: at once if the game is kept, or else when the player has agreed.
    void onceSafe(std::function<void()> next);
    /// Keeps the game if it can. False if some of it is in no file.
    Q_INVOKABLE bool makeSafe();
    /// The player's answer to `wouldBeLost`.
    Q_INVOKABLE void goAhead();

signals:
    void wouldBeLost();
    void openWanted(const QUrl& file);

private:
    enum class Safety : std::uint8_t {
        /// There is no game, or none that is autosaved.
        Off,
        Kept,
        Changed,
        /// The last autosave failed, and the player has not saved since.
        AtRisk
    };

    Read<void> write(const std::filesystem::path& path) override;
    void read(const QUrl& file) override;

    const Game* m_game = nullptr;
    Safety m_safety = Safety::Off;
    /// A run of failed autosaves gets one warning.
    bool m_warned = false;
    Autosave m_autosave;
    std::function<Read<void>(const Game&)> m_keepWith;
    /// It was over when it was opened, and so may be somebody else's.
    bool m_wasOver = false;
    QTimer m_soon;
    std::function<void()> m_onceSafe;
};

} // namespace sandtable
