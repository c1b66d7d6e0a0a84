#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace sandtable {

/// Keeps one answer up to date off the window's thread. While one is being worked out, only the latest request waits.
class LatestJob : public QObject {
public:
    ~LatestJob() override;

    /// `make` must own all that it uses. `take` gets its result on the window's thread.
    template <class Make, class Take> void request(Make make, Take take) {
        queue([make = std::move(make), take = std::move(take)]() -> Delivery {
            return [take, made = make()] { take(made); };
        });
    }
    /// Nothing that has been requested is delivered.
    void cancel();

    /// Whether any job has work in hand.
    static bool anyBusy();

private:
    using Delivery = std::function<void()>;
    /// Work that was cancelled while it was being done is `Unwanted`.
    enum class Work : std::uint8_t { None, Wanted, Unwanted };
    void queue(std::function<Delivery()> work);
    void startNext();

    std::function<Delivery()> m_waiting;
    Work m_work = Work::None;
    /// Last, so that it waits for its thread before anything else goes.
    QThreadPool m_pool;
};

} // namespace sandtable
