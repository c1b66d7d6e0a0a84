#pragma once

#include "paint/ground_picture.h"

#include <atomic>

/// Where the window's pictures are painted: on other threads, the most urgent first. Only the window's thread calls it.
namespace sandtable::studio {

enum class Urgency : std::uint8_t {
    /// What is out of view, or small.
    Spare,
    /// The terrain in full detail.
    Detail,
    Trays,
    /// What must be there before there is anything to see.
    Outline,
    /// What follows the pointer.
    Marks
};

/// One piece of work at a time. It is called off when another is placed, or when the commission goes.
class Commission {
public:
    Commission() = default;
    Commission(const Commission&) = delete;
    Commission& operator=(const Commission&) = delete;
    ~Commission() { cancel(); }

    /// `make` is given a `StillWanted`, and must own all that it uses. `take` gets its result on the window's thread.
    template <class Make, class Take> void place(Urgency urgency, Make make, Take take) {
        start(urgency, [make = std::move(make), take = std::move(take)](const StillWanted& wanted) -> Delivery {
            return [take, made = make(wanted)] { take(made); };
        });
    }
    void cancel();
    bool pending() const { return m_wanted && *m_wanted; }

private:
    using Delivery = std::function<void()>;

    void start(Urgency urgency, std::function<Delivery(const StillWanted&)> work);

    std::shared_ptr<std::atomic<bool>> m_wanted;
};

/// While the view moves or a tray follows the pointer, a core is left to the window's thread.
void setViewMoving(bool moving);
void setTrayInHand(bool inHand);
/// Puts off all `Detail` and less, for a window that nobody is looking at.
void setDetailPutOff(bool putOff);
/// Whether anything as urgent as this, and not put off, has yet to be delivered.
bool busy(Urgency least = Urgency::Spare);
/// Waits for what is being painted. There must be no commission left.
void close();

} // namespace sandtable::studio
