#include "campaign/standing.h"

#include "model/limits.h"
#include "rules/victory.h"

namespace sandtable::campaign {

namespace {
constexpr int battlesForPromotion = 2;

int stepsOf(Experience experience) { return static_cast<int>(experience) - static_cast<int>(Experience::Seasoned); }

int fullStrengthOf(const RosterUnit& unit, Experience experience) {
    return std::clamp(unit.strength + (unit.quality ? 0 : stepsOf(experience)), 1, limits::strength);
}

double shareLost(const Situation& end, Side side) {
    const int lost = strengthLost(end, side);
    return lost == 0 ? 0 : 1.0 * lost / (lost + lossesToGo(end, side, 1));
}
} // namespace

Standing freshStanding(const RosterUnit& unit) { return {.strength = unit.strength, .full = unit.strength}; }

Standing standingAfter(const RosterUnit& unit, Standing standing, const Service* service) {
    int back = std::exchange(standing.away, 0);
    if (service != nullptr) {
        back += backSoonOn.countIn(service->dice);
        standing.kills += service->kills;
        if (service->fate == Service::Fate::Destroyed && back == 0) {
            standing = {.experience = Experience::Green};
        } else if (service->cameThrough()) {
            ++standing.battles;
        }
        standing.strength = service->after;
        standing.away = backLaterOn.countIn(service->dice);
    }
    if (!standing.promoted && standing.battles >= battlesForPromotion && standing.kills > 0) {
        standing.promoted = true;
        standing.experience = standing.experience == Experience::Green ? Experience::Seasoned : Experience::Veteran;
        back += fullStrengthOf(unit, standing.experience) - standing.full;
    }
    standing.full = fullStrengthOf(unit, standing.experience);
    standing.strength = std::min(standing.full, standing.strength + back);
    return standing;
}

std::optional<Quality> qualityOf(const RosterUnit& unit, Experience experience) {
    if (!unit.quality) {
        return std::nullopt;
    }
    return static_cast<Quality>(
        std::clamp(static_cast<int>(*unit.quality) + stepsOf(experience), 0, static_cast<int>(Quality::Elite)));
}

Outcome outcomeOf(const Situation& end) {
    const std::optional<Side> winner = end.state().result.value_or(Result{}).winner;
    if (!winner) {
        return {};
    }
    const double ours = shareLost(end, *winner);
    const double theirs = shareLost(end, enemyOf(*winner));
    if (2 * ours < theirs - tolerance) {
        return {winner, Grade::Decisive};
    }
    return {winner, ours > theirs + tolerance ? Grade::Costly : Grade::Clear};
}

} // namespace sandtable::campaign
