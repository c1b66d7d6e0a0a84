#include "rules/morschauser/card_turn.h"

#include "core/speech.h"
#include "rules/deck.h"
#include "rules/deployment.h"
#include "rules/morschauser/carriers.h"
#include "rules/morschauser/fire.h"
#include "rules/morschauser/melee.h"
#include "rules/morschauser/movement.h"
#include "rules/morschauser/roster.h"
#include "rules/plot/fieldworks.h"
#include "rules/victory.h"

namespace sandtable::morschauser {

namespace {
constexpr int cardsOfAColour = 26;

UnitId bearerOf(const Situation& now, UnitId unit) {
    return now.unit(unit).place == Place::Carried ? now.unit(unit).carrier : unit;
}

/// The units that share a card with this one.
std::vector<UnitId> actingWith(const Situation& now, UnitId unit) {
    const UnitId bearer = bearerOf(now, unit);
    const UnitId passenger = now.passengerOf(bearer);
    return passenger == noUnit ? std::vector{bearer} : std::vector{bearer, passenger};
}

void giveTheCard(Play& play, const std::vector<UnitId>& units) {
    for (const UnitId id : units) {
        play.edit().ordered.push_back(id);
        beginPinnedGo(play, id);
    }
}

void stand(Play& play, UnitId unit) {
    giveTheCard(play, actingWith(play, unit));
    play.report({.what = Happening::Ordered, .rule = "M20", .unit = unit, .subject = std::string(idOf(Order::None))});
}

bool hasClosedWith(const Situation& now, UnitId unit, UnitId target) {
    return std::ranges::count(now.state().fights, Fight{unit, target}) > 0;
}

bool canDoMore(const Situation& now, UnitId unit) {
    if (now.unit(unit).place == Place::Carried) {
        return checkMayDisembark(now, unit).has_value();
    }
    return moverFor(now, unit) || hasATarget(now, unit) ||
           (mayFire(now, unit) && smokeWeaponOf(now, unit) != nullptr) ||
           (exitAt(now, unit) && checkFreeToMove(now, unit));
}
} // namespace

std::vector<UnitId> awaitingACard(const Situation& now, Side side) {
    std::vector<UnitId> units;
    std::ranges::copy_if(now.unitIds(), std::back_inserter(units), [&](UnitId id) {
        const UnitState& unit = now.unit(id);
        return now.side(id) == side && (unit.place == Place::Table || unit.place == Place::OffTable) &&
               !unit.deeds.activated;
    });
    return units;
}

Verdict checkHasTheCard(const Situation& now, UnitId unit) {
    const std::vector<UnitId>& acting = now.state().ordered;
    if (!playsByCards(now) || std::ranges::count(acting, unit) > 0) {
        return {};
    }
    if (const UnitId bearer = bearerOf(now, unit); now.unit(bearer).deeds.activated) {
        return refuse("M20", say("{} has had its card for this turn", now.name(bearer)));
    }
    if (!acting.empty()) {
        return refuse("M20", say("This card is for {}, which must finish first", now.name(acting.front())));
    }
    return {};
}

UnitId heldBy(const Situation& now, UnitId unit) {
    for (const Fight& fight : now.state().fights) {
        if (fight.target == unit && now.knows(now.side(unit), fight.unit) && checkEngaged(now, fight.unit, unit)) {
            return fight.unit;
        }
    }
    return noUnit;
}

bool willDefend(const Situation& now, UnitId unit, UnitId enemy) {
    const bool attacks =
        hasClosedWith(now, unit, enemy) || now.unit(unit).deeds.moved || now.side(unit) == now.state().first;
    return playsByCards(now) && (hasClosedWith(now, enemy, unit) || !attacks);
}

void scheduleCards(Play& play) {
    for (UnitState& unit : play.edit().units) {
        unit.deeds = {};
    }
    play.edit().fights.clear();
    shuffleDeck(play, cardsOfAColour);
    // Each call goes ahead of the one before.
    play.schedule({{Step::DrawCard}});
    for (const auto tasksOf : {arrivalTasks, recoveryTasks}) {
        play.schedule(tasksOf(play, Side::Blue));
        play.schedule(tasksOf(play, Side::Red));
    }
}

std::optional<Pending> awaitCard(Play& play) {
    if (!awaitingACard(play, Side::Red).empty() || !awaitingACard(play, Side::Blue).empty()) {
        return Pending{Pending::Kind::Card};
    }
    play.edit().card.reset();
    const Side first = play.state().first;
    for (const auto& [unit, target] : engagedPairs(play, first)) {
        if (!hasClosedWith(play, unit, target)) {
            play.edit().fights.push_back({unit, target});
        }
    }
    play.schedule({{Step::CloseCombats, first}, {Step::CloseCombats, enemyOf(first)}, {Step::EndGo, first}});
    return std::nullopt;
}

void cardDrawn(Play& play, Side side) {
    if (std::ranges::none_of(play.state().units, [](const UnitState& unit) { return unit.deeds.activated; })) {
        play.edit().first = side;
    }
    turnCard(play, side, cardsOfAColour, "M20", static_cast<int>(awaitingACard(play, side).size()));
    play.schedule({{Step::Orders, side}, {Step::EndCard, side}});
}

bool cardIsInPlay(const Situation& now, Side side) {
    const std::vector<UnitId>& acting = now.state().ordered;
    return acting.empty() ? !awaitingACard(now, side).empty()
                          : std::ranges::any_of(acting, [&](UnitId id) { return canDoMore(now, id); });
}

Verdict obeyOnCard(Play& play, const Command& command, Verdict (*obey)(Play&, const Command&)) {
    const bool fresh = play.state().ordered.empty();
    if (command.verb == Verb::End && fresh) {
        std::ranges::for_each(awaitingACard(play, play.state().pending.side), [&](UnitId id) { stand(play, id); });
    }
    if (command.verb == Verb::Pass && command.unit == noUnit) {
        return refuse("M20", said("Say which unit is to stand on this card"));
    }
    // Leaving by an exit uses up no card (V2).
    if (command.verb == Verb::End || command.verb == Verb::Exit || command.unit == noUnit) {
        return obey(play, command);
    }
    if (Verdict verdict = checkHasTheCard(play, command.unit); !verdict) {
        return verdict;
    }
    if (command.verb != Verb::Pass) {
        const std::vector<UnitId> units = fresh ? actingWith(play, command.unit) : std::vector<UnitId>();
        return obey(play, command).map([&] { giveTheCard(play, units); });
    }
    if (const Place place = play.whereabouts(command.unit); place != Place::Table && place != Place::OffTable) {
        return play.checkOnTable(command.unit, "M20");
    }
    if (fresh) {
        stand(play, bearerOf(play, command.unit));
    }
    return obey(play, {Verb::End});
}

void endCard(Play& play) {
    State& state = play.edit();
    std::erase_if(state.fights, [&](const Fight& fight) { return !checkEngaged(play, fight.unit, fight.target); });
    for (const UnitId id : std::exchange(state.ordered, {})) {
        play.edit(id).deeds.activated = true;
        for (const UnitId enemy : play.traysOf(enemyOf(play.side(id)))) {
            if (play.unit(id).deeds.moved && checkEngaged(play, id, enemy)) {
                state.fights.push_back({id, enemy});
            }
        }
    }
}

} // namespace sandtable::morschauser
