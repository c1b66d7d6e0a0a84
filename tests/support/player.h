#pragma once

#include "play/play_screen_model.h"
#include "support/battle.h"
#include "window/main_window.h"

#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace sandtable::test {

/// Opens the real window, and works it with real mouse and key events. Any warning from Qt or QML fails the test.
class Player : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    /// Closes the window and opens it again, as on another day.
    void restart();
    /// The same, at whatever size it chooses.
    void reopen();
    /// Starts a scenario, with a seed that gives red the first go.
    void play(const std::string& scenario);
    /// Lets the window finish writing any file, lay itself out and draw.
    void settle();
    /// The window once all is painted. Until a test asks for this, the terrain is left as a draft.
    QImage finishedPicture();

    void click(const QString& nameOrText);
    /// Clicks Surprise me, and does not wait for its trial games.
    void surpriseAtOnce();
    void waitForSurprise();
    void clickAt(Point inches, Qt::KeyboardModifiers keys = {});
    void clickUnit(std::string_view id) { clickAt(unit(id).at); }
    void pointAt(Point inches);
    /// Presses and drags, leaving the button down.
    void hold(Point from, Point to);
    void letGo(Point at);
    void drag(Point from, Point to);
    void dragUnit(std::string_view id, Point to) { drag(unit(id).at, to); }
    void press(int key, Qt::KeyboardModifiers keys = {});

    /// The visible item with this object name or text.
    QQuickItem* find(const QString& nameOrText) const;
    /// Whether some visible text contains this.
    bool shows(const QString& part) const;
    QPoint pixelOf(Point inches) const;

    const MainWindow& mainWindow() const { return *m_window; }
    QQuickWindow& window() const { return m_window->window(); }
    DesignScreenModel& designScreen() const { return m_window->designScreen(); }
    PlayScreenModel& playScreen() const { return m_window->playScreen(); }
    const Game& game() const { return m_window->session().game(); }
    const UnitState& unit(std::string_view id) const { return game().state().units.at(game().scenario().findUnit(id)); }

private:
    QTemporaryDir m_home;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace sandtable::test
