#include "play/studio.h"

#include "paint/in_parallel.h"

#include <QCoreApplication>
#include <QThreadPool>
#ifdef Q_OS_LINUX
#include <malloc.h>
#include <unistd.h>
#endif

namespace sandtable::studio {

namespace {
constexpr std::size_t rankOf(Urgency urgency) { return static_cast<std::size_t>(urgency); }
constexpr std::size_t ranks = rankOf(Urgency::Marks) + 1;

/// Linux ignores the priority that Qt gives a thread, but each has a niceness of its own.
void giveWay() {
#ifdef Q_OS_LINUX
    [[maybe_unused]] thread_local const int niceness = nice(7);
#endif
}

/// Or each thread's heap would keep the most that its images ever took.
void giveMemoryBack() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

struct Job {
    Urgency urgency = Urgency::Spare;
    std::shared_ptr<std::atomic<bool>> wanted;
    /// It gives what is then to be done on the window's thread.
    std::function<std::function<void()>(const StillWanted&)> work;
};

/// Finished work is handed over in batches, since each batch costs the window a frame.
class Studio {
public:
    Studio() {
#ifdef __GLIBC__
        // Fresh pages for every tile's buffers would cost a quarter of its time, and stall the window's thread too.
        mallopt(M_MMAP_THRESHOLD, 4 << 20);
        mallopt(M_TRIM_THRESHOLD, 24 << 20);
#endif
        shareCores();
        m_painters.setThreadPriority(QThread::LowPriority);
        m_markers.setMaxThreadCount(2);
    }

    void start(Job job) {
        if (m_putOff && job.urgency <= Urgency::Detail) {
            std::erase_if(m_later, [](const Job& other) { return !*other.wanted; });
            m_later.push_back(std::move(job));
            return;
        }
        const Urgency urgency = job.urgency;
        ++m_undelivered.at(rankOf(urgency));
        ++m_unfinished.at(rankOf(urgency));
        benchFor(urgency).start([this, job = std::move(job)] { run(job); }, static_cast<int>(urgency));
    }

    void setViewMoving(bool moving) {
        m_settling = m_moving.exchange(moving) && !moving;
        shareCores();
    }

    void setTrayInHand(bool inHand) {
        m_trayInHand = inHand;
        shareCores();
    }

    void setDetailPutOff(bool putOff) {
        m_putOff = putOff;
        for (Job& job : std::exchange(m_later, {})) {
            start(std::move(job));
        }
    }

    bool busy(Urgency least) const {
        return std::any_of(m_undelivered.begin() + rankOf(least), m_undelivered.end(),
                           [](int jobs) { return jobs > 0; });
    }

    void close() {
        m_later.clear();
        for (QThreadPool* bench : {&m_painters, &m_markers}) {
            bench->waitForDone();
        }
        deliver();
    }

private:
    using Clock = std::chrono::steady_clock;
    struct Finished {
        Urgency urgency = Urgency::Spare;
        std::shared_ptr<std::atomic<bool>> wanted;
        std::function<void()> delivery;
    };

    void shareCores() {
        m_painters.setMaxThreadCount(std::max(1, paintingThreads() - (m_moving || m_trayInHand ? 1 : 0)));
    }

    QThreadPool& benchFor(Urgency urgency) { return urgency == Urgency::Marks ? m_markers : m_painters; }

    /// On a painter's thread.
    void run(const Job& job) {
        constexpr std::chrono::milliseconds longestWait(750);
        if (job.urgency != Urgency::Marks) {
            giveWay();
        }
        Finished done{job.urgency, job.wanted, *job.wanted ? job.work([&] { return job.wanted->load(); }) : nullptr};
        std::unique_lock lock(m_guard);
        if (m_finished.empty()) {
            m_waitingSince = Clock::now();
        }
        m_finished.push_back(std::move(done));
        const bool last = --m_unfinished.at(rankOf(job.urgency)) == 0;
        // When a gesture ends, the marks wait for the trays, and the two cost one frame.
        m_settling = m_settling && m_unfinished.at(rankOf(Urgency::Trays)) > 0;
        const bool due = !m_settling && (last || m_moving || job.urgency >= Urgency::Outline);
        if (due || Clock::now() - m_waitingSince > longestWait) {
            QMetaObject::invokeMethod(
                qApp, [this] { deliver(); }, Qt::QueuedConnection);
        }
        lock.unlock();
        if (last && job.urgency <= Urgency::Detail && !m_moving && !m_trayInHand) {
            giveMemoryBack();
        }
    }

    void deliver() {
        std::unique_lock lock(m_guard);
        const std::vector<Finished> batch = std::exchange(m_finished, {});
        lock.unlock();
        for (const Finished& done : batch) {
            if (done.wanted->exchange(false)) {
                done.delivery();
            }
            --m_undelivered.at(rankOf(done.urgency));
        }
    }

    std::atomic<bool> m_trayInHand = false;
    bool m_putOff = false;
    std::vector<Job> m_later;
    std::array<int, ranks> m_undelivered{};
    std::atomic<bool> m_moving = false;
    std::atomic<bool> m_settling = false;
    std::array<std::atomic<int>, ranks> m_unfinished{};
    std::mutex m_guard;
    std::vector<Finished> m_finished;
    Clock::time_point m_waitingSince;
    QThreadPool m_painters;
    /// Apart, so that what follows the pointer never waits for a tile.
    QThreadPool m_markers;
};

Studio& theStudio() {
    static Studio studio;
    return studio;
}
} // namespace

void Commission::start(Urgency urgency, std::function<Delivery(const StillWanted&)> work) {
    cancel();
    m_wanted = std::make_shared<std::atomic<bool>>(true);
    theStudio().start({urgency, m_wanted, std::move(work)});
}

void Commission::cancel() {
    if (m_wanted) {
        *m_wanted = false;
    }
}

void setViewMoving(bool moving) { theStudio().setViewMoving(moving); }

void setTrayInHand(bool inHand) { theStudio().setTrayInHand(inHand); }

void setDetailPutOff(bool putOff) { theStudio().setDetailPutOff(putOff); }

bool busy(Urgency least) { return theStudio().busy(least); }

void close() { theStudio().close(); }

} // namespace sandtable::studio
