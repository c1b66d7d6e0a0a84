#pragma once

#include "model/situation.h"

#include <span>

namespace sandtable {

/// A mark that the fighting has left on the table. It plays no part.
struct Scar {
    enum class Kind : std::uint8_t {
        /// Where a shell or bomb fell.
        Crater,
        /// One figure.
        Fallen,
        /// A destroyed vehicle or gun.
        Wreck
    };

    Kind kind = Kind::Crater;
    Point at;
    double facing = 0;
    /// Whose figure or wreck it is.
    UnitId unit = noUnit;
    /// A wreck of this turn or the last.
    bool burning = false;

    friend bool operator==(const Scar&, const Scar&) = default;
};

using Scars = std::vector<Scar>;

/// Beyond these the oldest are cleared away.
inline constexpr std::size_t mostCraters = 250;
inline constexpr std::size_t mostFallen = 400;
inline constexpr std::size_t mostWrecks = 150;

/// Whether a shot was of shells or bombs, which burst and leave craters.
bool isShellFire(const Scenario& scenario, const Event& shot);

/// The craters, then the fallen, then the wrecks, each oldest first. Given a `View`'s situation and `eventsSeen` from
/// the game's start, they tell nothing that its side does not know. A scar never moves; a fallen figure goes when its
/// unit regains the point.
Scars scarsOf(const Situation& now, const Events& seen);

/// The same for a story that is given a little at a time.
class ScarTrail {
public:
    /// Of the situation it keeps only the scenario and the table.
    explicit ScarTrail(const Situation& any);
    ScarTrail(ScarTrail&& other) noexcept;
    ScarTrail& operator=(ScarTrail&& other) noexcept;
    ~ScarTrail();

    void add(std::span<const Event> seen);
    Scars scars(int turn) const;

private:
    class Battlefield;
    std::unique_ptr<Battlefield> m_field;
};

} // namespace sandtable
