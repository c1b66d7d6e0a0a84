#include "support/player.h"

#include "editor/design_screen_model.h"
#include "paint/qt_geometry.h"

#include <QGuiApplication>
#include <QTest>

namespace sandtable::test {

namespace {
void failOnWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    // Qt's own remarks, not about our code: the offscreen platform has no least size, frames here come irregularly, and
    // some tests give it a broken picture.
    const bool qts = message.contains("propagateSizeHints") || message.startsWith("libpng error") ||
                     message.startsWith("JPEG datastream") || message.contains("QUnifiedTimer::stopAnimationDriver");
    if (type != QtDebugMsg && type != QtInfoMsg && !qts) {
        ADD_FAILURE() << message.toStdString();
    }
}

template <class Test> QQuickItem* findVisible(QQuickItem* root, Test test) {
    QList<QQuickItem*> items{root};
    while (!items.isEmpty()) {
        QQuickItem* item = items.takeLast();
        if (item->isVisible()) {
            if (test(item)) {
                return item;
            }
            items << item->childItems();
        }
    }
    return nullptr;
}
} // namespace

void Player::SetUp() {
    for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, m_home.path().toUtf8());
    }

    qInstallMessageHandler(failOnWarning);
    studio::setDetailPutOff(true);
    restart();
}

void Player::TearDown() {
    m_window.reset();
    qInstallMessageHandler(nullptr);
}

void Player::restart() {
    reopen();
    window().resize(1280, 720);
    settle();
}

void Player::reopen() {
    m_window.reset();
    m_window = std::make_unique<MainWindow>();
    m_window->session().pacer()->setBeat(0);
    window().requestActivate();
    ASSERT_TRUE(QTest::qWaitForWindowActive(&window()));
    settle();
}

void Player::play(const std::string& scenario) {
    std::uint64_t seed = 1;
    while (seededRoll(seed, 0, 1) <= seededRoll(seed, 1, 1)) {
        ++seed;
    }
    m_window->session().begin({gameFrom(scenario, DiceSource::Seeded, seed)});
    settle();
}

void Player::settle() {
    while (window().property("exporter").value<QObject*>()->property("writing").toBool()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    // A screen's delegates are deleted a turn of the event loop after it is, and theirs a turn after that.
    for (int turn = 0; turn < 4; ++turn) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    window().grabWindow();
}

QImage Player::finishedPicture() {
    studio::setDetailPutOff(false);
    settle();
    while (studio::busy() || LatestJob::anyBusy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        settle();
    }
    studio::setDetailPutOff(true);
    return window().grabWindow();
}

QQuickItem* Player::find(const QString& nameOrText) const {
    return findVisible(window().contentItem(), [&](QQuickItem* item) {
        return item->objectName() == nameOrText || item->property("text").toString() == nameOrText;
    });
}

bool Player::shows(const QString& part) const {
    return findVisible(window().contentItem(), [&](QQuickItem* item) {
               return item->inherits("QQuickText") && item->property("text").toString().contains(part);
           }) != nullptr;
}

QPoint Player::pixelOf(Point inches) const {
    const Camera* camera = find("designer") != nullptr ? designScreen().camera() : playScreen().camera();
    return find("table")->mapToScene(camera->view().map(toQt(inches))).toPoint();
}

void Player::surpriseAtOnce() {
    click("Surprise me");
    designScreen().surpriser()->hurry();
    waitForSurprise();
}

void Player::waitForSurprise() {
    ASSERT_TRUE(QTest::qWaitFor([this] { return !designScreen().surpriser()->running(); }, 120'000));
    settle();
}

void Player::click(const QString& nameOrText) {
    const QQuickItem* item = find(nameOrText);
    if (item == nullptr) {
        throw std::runtime_error("nothing to click: " + nameOrText.toStdString());
    }
    QTest::mouseClick(&window(), Qt::LeftButton, {}, item->mapToScene(item->boundingRect().center()).toPoint());
    settle();
}

void Player::clickAt(Point inches, Qt::KeyboardModifiers keys) {
    pointAt(inches);
    QTest::mouseClick(&window(), Qt::LeftButton, keys, pixelOf(inches));
    settle();
}

void Player::pointAt(Point inches) {
    QTest::mouseMove(&window(), pixelOf(inches));
    settle();
}

void Player::hold(Point from, Point to) {
    QTest::mousePress(&window(), Qt::LeftButton, {}, pixelOf(from));
    QTest::mouseMove(&window(), pixelOf(Segment{from, to}.at(0.5)));
    pointAt(to);
}

void Player::letGo(Point at) {
    QTest::mouseRelease(&window(), Qt::LeftButton, {}, pixelOf(at));
    settle();
}

void Player::drag(Point from, Point to) {
    hold(from, to);
    letGo(to);
}

void Player::press(int key, Qt::KeyboardModifiers keys) {
    // A press in the same millisecond as the key's release would be taken for a repeat.
    QTest::qSleep(2);
    QTest::keyClick(&window(), static_cast<Qt::Key>(key), keys);
    settle();
}

} // namespace sandtable::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QTemporaryDir runtime;
    qputenv("XDG_RUNTIME_DIR", runtime.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    QGuiApplication::setApplicationName("sandtable-tests");
    return RUN_ALL_TESTS();
}
