#include "bench/crowded_table.h"
#include "bench/steps.h"
#include "play/play_screen_model.h"
#include "window/main_window.h"

#include <QEventLoop>
#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>
#include <QTest>
#include <sys/resource.h>

namespace sandtable::bench {

namespace {
/// The real window with the crowded table in it, worked by mouse events.
class Screen {
public:
    Screen(std::string_view rules, std::string_view selected) {
        QObject::connect(&window(), &QQuickWindow::frameSwapped, [this] { ++m_frames; });
        m_main.session().pacer()->setBeat(0);
        window().resize(1600, 900);
        const Game game = crowdedGame(rules);
        const UnitId unit = redUnits(game, selected).at(1);
        m_main.session().begin({readyToMove(game, unit)});
        m_main.playScreen().selection()->select(selected.empty() ? noUnit : unit);
        settle();
    }

    QQuickWindow& window() const { return m_main.window(); }

    /// Runs the window's own loop until it has drawn and shown a frame.
    void awaitFrame() {
        const int before = m_frames;
        window().update();
        while (m_frames == before) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    static void settle() {
        QEventLoop loop;
        QTimer::singleShot(1000, &loop, &QEventLoop::quit);
        loop.exec();
    }

    void turnWheel(int notches) const {
        QWheelEvent event(middle, window().mapToGlobal(middle), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                          false);
        QCoreApplication::sendEvent(&window(), &event);
    }

    static constexpr QPoint middle{640, 470};

private:
    int m_frames = 0;
    MainWindow m_main;
};

double threadMilliseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * static_cast<double>(now.tv_sec) + 1e-6 * static_cast<double>(now.tv_nsec);
}

void report(Steps& steps, benchmark::State& state) {
    steps.report(state);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_resident_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// Two circles with the button down, at the scale that fits the table and again three times closer.
void pan(benchmark::State& state, std::string_view rules, std::string_view selected) {
    Screen screen(rules, selected);
    Steps steps;
    while (state.KeepRunning()) {
        for (const int notches : {0, 6}) {
            screen.turnWheel(notches);
            Screen::settle();
            QTest::mousePress(&screen.window(), Qt::MiddleButton, {}, Screen::middle);
            for (int step = 1; step <= 120; ++step) {
                const Point away = (directionOf(6 * step) - directionOf(0)) * 150;
                steps.time([&] {
                    QTest::mouseMove(&screen.window(), Screen::middle + QPointF(away.x, away.y).toPoint());
                    screen.awaitFrame();
                });
            }
            QTest::mouseRelease(&screen.window(), Qt::MiddleButton, {}, Screen::middle);
        }
    }
    report(steps, state);
}

/// A notch a frame: in as far as it goes and out again, resting at each end.
void zoom(benchmark::State& state, std::string_view rules, std::string_view selected) {
    Screen screen(rules, selected);
    Steps steps;
    while (state.KeepRunning()) {
        for (const int notch : {1, -1, 1, -1, 1, -1}) {
            for (int step = 0; step < 12; ++step) {
                steps.time([&] {
                    screen.turnWheel(notch);
                    screen.awaitFrame();
                });
            }
            Screen::settle();
        }
    }
    report(steps, state);
}

/// How long the painting that follows a gesture holds up the window's own thread, at each scale on the way in.
void sharpen(benchmark::State& state, std::string_view rules, std::string_view selected) {
    Screen screen(rules, selected);
    Steps steps(threadMilliseconds);
    while (state.KeepRunning()) {
        for (int step = 0; step < 6; ++step) {
            screen.turnWheel(step == 0 ? 1 : 2);
            screen.awaitFrame();
            steps.time(Screen::settle);
        }
    }
    report(steps, state);
}

// The counters are the results. The time in the usual columns includes the rests.
#define FOR_EACH_SELECTION(measure)                                                                                    \
    BENCHMARK_CAPTURE(measure, morschauser, "morschauser", "")->Iterations(1)->Unit(benchmark::kSecond);               \
    BENCHMARK_CAPTURE(measure, tankSelected, "morschauser", "tank")->Iterations(1)->Unit(benchmark::kSecond);          \
    BENCHMARK_CAPTURE(measure, macduff, "macduff", "")->Iterations(1)->Unit(benchmark::kSecond);                       \
    BENCHMARK_CAPTURE(measure, cavalrySelected, "macduff", "cavalry")->Iterations(1)->Unit(benchmark::kSecond)

FOR_EACH_SELECTION(pan);
FOR_EACH_SELECTION(zoom);
FOR_EACH_SELECTION(sharpen);
} // namespace

} // namespace sandtable::bench

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    // The window saves the game and its settings, and must not save over the player's own.
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(name, home.path().toUtf8());
    }
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    qputenv("QT_QUICK_BACKEND", "software");
    const QGuiApplication application(argc, argv);
    QGuiApplication::setOrganizationName("sandtable-bench");
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
