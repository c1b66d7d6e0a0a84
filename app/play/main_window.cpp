#include "play/main_window.h"

#include "editor/studio.h"
#include "paint/style.h"
#include "play/board.h"
#include "play/library.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQuickWindow>

Q_IMPORT_QML_PLUGIN(SandtablePlugin)

namespace sandtable {

struct MainWindow::Parts {
    Board board;
    Library library{*board.session()};
    Studio studio{*board.session(), library};
    /// Last, so that the QML goes before what it shows.
    QQmlApplicationEngine engine;
};

MainWindow::MainWindow() : m_parts(std::make_unique<Parts>()) {
    QGuiApplication::setFont(style::font(13));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/icon.svg")));
    QQmlApplicationEngine& engine = m_parts->engine;
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    engine.setInitialProperties({{"board", QVariant::fromValue(&m_parts->board)},
                                 {"library", QVariant::fromValue(&m_parts->library)},
                                 {"studio", QVariant::fromValue(&m_parts->studio)}});
    engine.load(QUrl(QStringLiteral("qrc:/qt/qml/Sandtable/Main.qml")));
    if (engine.rootObjects().isEmpty()) {
        throw std::runtime_error("the window could not be made; ./run installs the QML modules that it needs");
    }
}

MainWindow::~MainWindow() = default;

Board& MainWindow::board() const { return m_parts->board; }

Studio& MainWindow::studio() const { return m_parts->studio; }

Session& MainWindow::session() const { return *board().session(); }

QQuickWindow& MainWindow::window() const {
    return *qobject_cast<QQuickWindow*>(m_parts->engine.rootObjects().constFirst());
}

} // namespace sandtable
