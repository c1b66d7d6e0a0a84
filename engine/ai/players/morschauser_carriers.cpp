#include "ai/players/morschauser_commander.h"

#include "core/speech.h"
#include "rules/morschauser/carriers.h"

#include <fmt/format.h>

namespace sandtable::ai {

bool MorschauserCommander::belongsOnTheGround(UnitId unit, Point at, double margin) const {
    const Situation now = board().now();
    const double move = now.type(unit).move;
    const bool gun = now.type(unit).unitClass == UnitClass::Gun;
    for (const Board::Enemy& enemy : board().enemies()) {
        if (enemy.offTable || enemy.presence < 0.3) {
            continue;
        }
        const double range = atlas().posts().range(at, enemy.spot.at) - margin;
        const double itsMove = atlas().mover(enemy.gait).move;
        for (const Attack& attack : board().attacks(unit, enemy.id)) {
            // A gun loses a turn in unlimbering, and must let its enemy come to it.
            const double wanted =
                attack.means == Attack::Means::Indirect ? 0.75 * attack.most : attack.most + (gun ? itsMove : move);
            if (attack.means <= Attack::Means::Indirect && range <= wanted) {
                return true;
            }
        }
        if (range <= move + 3) {
            return true;
        }
    }
    return std::ranges::any_of(now.scenario().objectives, [&](const Objective& objective) {
        return distance(at, objective.at) - objective.radius - margin <= (gun ? 3 : move / 2);
    });
}

bool MorschauserCommander::wantsLift(UnitId unit, const Board::Friend& carrier) const {
    const Situation now = board().now();
    const UnitType& type = now.type(unit);
    const Mover& ride = atlas().mover(carrier.gait);
    if (!now.onTable(unit) || type.isVehicle() || board().turnsLeft() < 3 ||
        (type.move > 0 && std::ranges::count(m_walking, unit) > 0)) {
        return false;
    }
    // Getting on and off costs foot more than a move, so the ride must be long, and quicker than walking.
    const double pace = now.table().groundAt(carrier.spot.at).road ? ride.roadMove : ride.move;
    return pace > 1.3 * type.move && !belongsOnTheGround(unit, now.unit(unit).at, type.move > 0 ? 2.5 * type.move : 6);
}

std::optional<Choice> MorschauserCommander::mount(const Board::Friend& carrier) const {
    const Situation now = board().now();
    for (const Board::Friend& other : board().friends()) {
        const Command command{Verb::Embark, other.id, carrier.id};
        if (atlas().posts().range(other.spot.at, carrier.spot.at) < now.numbers().mountingGap + 2 &&
            wantsLift(other.id, carrier) && rules().check(now.state(), command)) {
            return Choice{command, said("It has a long way to go, and nothing to fire at")};
        }
    }
    return std::nullopt;
}

/// The passenger is put on the board at its carrier's place, to see where round it is best.
std::optional<Choice> MorschauserCommander::dismount(const Board::Friend& carrier) {
    const UnitId unit = carrier.passenger;
    const State real = board().now().state();
    const Tray bearer = board().now().tray(carrier.id);
    State trial = real;
    trial.units[unit].place = Place::Table;
    trial.units[unit].carrier = noUnit;
    newBoard(trial);
    board().lift(board().placeOf(unit));
    Outlook outlook(board(), board().placeOf(unit), bearer.centre, 3 * bearer.radius());
    std::optional<Choice> best;
    double most = -std::numeric_limits<double>::infinity();
    for (int side = 0; side < 12; ++side) {
        const Point out = directionOf(bearer.facing() + 30.0 * side);
        const Tray onTop = board().now().tray(unit).turnedTo(watchfulFacing(bearer.centre));
        const double apart = atlas().posts().onGrid()
                                 ? atlas().posts().spacing()
                                 : runToGap(onTop, out, bearer, 0.6 * rules().scenario().rules.numbers.mountingGap);
        const Tray tray = rules().space().settled(onTop.movedTo(bearer.centre + out * apart));
        const Command command{.verb = Verb::Disembark, .unit = unit, .at = tray.centre, .facing = tray.facing()};
        if (!rules().check(real, command)) {
            continue;
        }
        const Spot spot = spotOf(atlas(), tray);
        outlook.lookAt(spot);
        if (const double merit = outlook.merit({spot}).total(); merit > most) {
            most = merit;
            best = {command, said("It is near enough to its work, and safer on the ground")};
        }
    }
    newBoard(real);
    if (!best) {
        m_notes[unit].settled = true;
        plan();
    }
    m_walking.push_back(unit);
    return best;
}

std::optional<Choice> MorschauserCommander::transfer(bool goIsEnding) {
    for (int i = 0; i < std::ssize(board().friends()); ++i) {
        const Situation now = board().now();
        const Board::Friend& carrier = board().friends()[i];
        if (!now.type(carrier.id).carrier || !now.onTable(carrier.id)) {
            continue;
        }
        std::optional<Choice> choice;
        const Option& option = m_notes[carrier.id].option;
        const bool moved = now.unit(carrier.id).deeds.moved;
        if (carrier.passenger == noUnit) {
            choice = mount(carrier);
        } else if (!m_notes[carrier.passenger].settled && !option.intent.leaves &&
                   morschauser::checkMayDisembark(now, carrier.passenger)) {
            // Foot rides on for as long as its carrier goes forward; a gun must be dropped before a long move (M8).
            const bool gun = now.type(carrier.passenger).unitClass == UnitClass::Gun;
            const bool advancing = option.moves && belongsOnTheGround(carrier.passenger, option.to.spot.at, -2) &&
                                   !belongsOnTheGround(carrier.passenger, carrier.spot.at, -2);
            const bool arrived =
                belongsOnTheGround(carrier.passenger, carrier.spot.at, 0) && (moved || gun || !advancing);
            const bool stalled = goIsEnding && !moved && !now.unit(carrier.passenger).deeds.mounted &&
                                 belongsOnTheGround(carrier.passenger, carrier.spot.at, 9);
            const bool escaping = now.scenario().objectives.empty() &&
                                  std::ranges::count(now.scenario().exits, board().side(), &Exit::side) > 0;
            choice = (arrived && !escaping) || stalled ? dismount(carrier) : std::nullopt;
        }
        if (choice) {
            return choice;
        }
    }
    return std::nullopt;
}

} // namespace sandtable::ai
