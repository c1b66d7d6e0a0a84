#include "window/main_window.h"

#include "campaigning/campaign_designer.h"
#include "campaigning/campaign_shelf.h"
#include "editor/design_screen_model.h"
#include "editor/quick_battler.h"
#include "paint/style.h"
#include "paint/unit_picture.h"
#include "play/library.h"
#include "play/play_screen_model.h"
#include "storage/settings.h"
#include "window/exporter.h"
#include "window/held_keys.h"
#include "window/rules_in_force.h"
#include "window/stop_signals.h"
#include "workshop/workshop_screen_model.h"

#include <QGuiApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QQuickItem>
#include <QQuickWindow>
#include <QScreen>
#include <QTimer>

Q_IMPORT_QML_PLUGIN(SandtablePlugin)

namespace sandtable {

namespace {
void polishAll(QQuickItem& root) {
    for (QList<QQuickItem*> items{&root}; !items.isEmpty();) {
        QQuickItem* item = items.takeLast();
        item->polish();
        items << item->childItems();
    }
}

/// The window and the settings of its size follow each other.
void tieToPreferences(QQuickWindow& window, Preferences& preferences) {
    const auto measure = [&] { preferences.setWindowSize(window.size()); };
    QObject::connect(&window, &QWindow::widthChanged, &window, measure);
    QObject::connect(&window, &QWindow::heightChanged, &window, measure);
    QObject::connect(&preferences, &Preferences::textSizeChanged, &window, [&] { polishAll(*window.contentItem()); });
    // Only this flag changes, so that a window that was maximised is so again afterwards.
    const auto fill = [&] {
        window.setWindowStates(window.windowStates().setFlag(Qt::WindowFullScreen, Preferences::fullScreen()));
    };
    if (Preferences::fullScreen()) {
        fill();
    }
    measure();
    QObject::connect(&preferences, &Preferences::fullScreenChanged, &window, fill);
    // The desktop has keys of its own for it.
    QObject::connect(&window, &QWindow::windowStateChanged, &window, [&](Qt::WindowState state) {
        if (state != Qt::WindowMinimized) {
            preferences.setFullScreen(state == Qt::WindowFullScreen);
        }
    });
}
} // namespace

struct MainWindow::Parts {
    PlayScreenModel play;
    Library library{*play.session()};
    DesignScreenModel designScreen{*play.session(), library, *play.preferences()};
    QuickBattler quickBattler{library};
    Campaigner campaigner{*play.session()};
    CampaignShelf campaignShelf{library, campaigner};
    CampaignDesigner campaignDesigner{library, designScreen, campaigner};
    Exporter exporter{*play.session(), *designScreen.designer(), campaigner, *play.preferences()};
    WorkshopScreenModel workshop{library, *play.preferences()};
    RulesInForce rulesInForce{library, *designScreen.designer(), *workshop.rules()};
    /// Last, so that the QML goes before what it shows.
    QQmlApplicationEngine engine;
};

MainWindow::MainWindow() : m_parts(std::make_unique<Parts>()) {
    checkPicturesOnReading();
    QGuiApplication::setFont(style::font(13));
    QGuiApplication::setWindowIcon(QIcon(QStringLiteral(":/icon.svg")));
    QQmlApplicationEngine& engine = m_parts->engine;
    engine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    engine.setInitialProperties({{"play", QVariant::fromValue(&m_parts->play)},
                                 {"library", QVariant::fromValue(&m_parts->library)},
                                 {"design", QVariant::fromValue(&m_parts->designScreen)},
                                 {"workshop", QVariant::fromValue(&m_parts->workshop)},
                                 {"quickBattler", QVariant::fromValue(&m_parts->quickBattler)},
                                 {"campaigner", QVariant::fromValue(&m_parts->campaigner)},
                                 {"campaignShelf", QVariant::fromValue(&m_parts->campaignShelf)},
                                 {"campaignDesigner", QVariant::fromValue(&m_parts->campaignDesigner)},
                                 {"rulesInForce", QVariant::fromValue(&m_parts->rulesInForce)},
                                 {"exporter", QVariant::fromValue(&m_parts->exporter)}});
    engine.load(QUrl(QStringLiteral("qrc:/qt/qml/Sandtable/Main.qml")));
    if (engine.rootObjects().isEmpty()) {
        throw std::runtime_error("the window could not be made; ./run installs the QML modules that it needs");
    }
    window().installEventFilter(engine.singletonInstance<HeldKeys*>(qmlTypeId("Sandtable", 1, 0, "HeldKeys")));
    // A place on a screen that has since been unplugged is no use.
    if (const QRect place = settings::place.get();
        place.isValid() && QGuiApplication::screenAt(place.topLeft() + QPoint(40, 40)) != nullptr) {
        window().setGeometry(place);
    }
    if (settings::maximised.get()) {
        window().showMaximized();
    }
    tieToPreferences(window(), *playScreen().preferences());
    if (const QString refusal = settings::refusal(); !refusal.isEmpty()) {
        emit session().notice(refusal, {}, true);
    }
}

MainWindow::~MainWindow() {
    const bool maximised = window().windowStates().testFlag(Qt::WindowMaximized);
    settings::maximised.set(maximised);
    if (!maximised && !Preferences::fullScreen()) {
        settings::place.set(window().geometry());
    }
    // A screen that has only just been left would otherwise outlive what it shows.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    m_parts.reset();
    studio::close();
}

int MainWindow::run() const {
    // A signal's handler may not call Qt.
    QTimer watch;
    watch.callOnTimeout([this] {
        if (StopSignals::caught()) {
            // A field gives up what is being typed in it when it loses the focus.
            window().contentItem()->forceActiveFocus();
            // Not `quit`, which would ask about unsaved work, with nobody there to answer.
            QCoreApplication::exit();
        }
    });
    watch.start(200);
    return QGuiApplication::exec();
}

PlayScreenModel& MainWindow::playScreen() const { return m_parts->play; }

DesignScreenModel& MainWindow::designScreen() const { return m_parts->designScreen; }

Campaigner& MainWindow::campaigner() const { return m_parts->campaigner; }

CampaignDesigner& MainWindow::campaignDesigner() const { return m_parts->campaignDesigner; }

QuickBattler& MainWindow::quickBattler() const { return m_parts->quickBattler; }

WorkshopScreenModel& MainWindow::workshop() const { return m_parts->workshop; }

void MainWindow::open(const QUrl& file) const { QMetaObject::invokeMethod(&window(), "openFile", Q_ARG(QUrl, file)); }

Session& MainWindow::session() const { return *playScreen().session(); }

QQuickWindow& MainWindow::window() const {
    return *qobject_cast<QQuickWindow*>(m_parts->engine.rootObjects().constFirst());
}

} // namespace sandtable
