#include "ai/foresight/prospects.h"

namespace sandtable::ai {
namespace {

using Force = Appreciation::Force;

double movesLeftOf(const Appreciation& view, const Force& unit) {
    return view.goesLeft - (actsThisTurn(view, unit.id) ? 0 : 1);
}

double claimOf(const Appreciation& view, std::span<const Force> units, const Appreciation::Prize& prize,
               bool onlyTheNear) {
    double claim = 0;
    for (const Force& unit : units) {
        const bool inside = unit.present && distance(unit.at, prize.at) <= prize.radius;
        const double moves =
            inside ? 0 : std::max(0.1, view.movesTo(unit, prize.at) - prize.radius / std::max(1.0, unit.pace));
        const double far = onlyTheNear ? 2 * moves * moves : 2 * moves / view.goesLeft;
        claim += moves <= movesLeftOf(view, unit) ? unit.worth / (1 + far) : 0;
    }
    return claim;
}

Errand errandOf(const Appreciation& view, const Aim& aim) {
    Errand errand{.exists = 1};
    const Point from = view.ourCentre;
    const auto placeOf = [&](Goal goal) { return pointOf(view.now.scenario(), view.study.places(), goal, from); };
    // For each unit that could do it: the moves that it needs, and those that it has to spare.
    std::vector<std::pair<double, double>> doers;
    for (const Force& unit : view.ours) {
        const bool able = aim.deed == Aim::Deed::Hold ? unit.worth > 0 : aim.has(unit.id);
        double moves = 99;
        for (const Goal goal : able&& unit.gait != noGait ? aim.goals : std::span<const Goal>()) {
            moves = std::min(moves, movesOf(view.study.wayTo(unit.gait, goal).at(unit.post)));
        }
        const int count = (able ? 1 : 0) + (aim.has(view.now.passengerOf(unit.id)) ? 1 : 0);
        doers.insert(doers.end(), count, {moves, movesLeftOf(view, unit) - moves - aim.delay});
    }
    std::ranges::sort(doers);
    if (std::ssize(doers) < aim.toGo) {
        errand.inTime = -1;
        return errand;
    }
    const auto [moves, slack] = doers[aim.toGo - 1];
    errand.inTime = std::tanh(slack / 2);
    errand.nearness = 1 / (1 + moves / 2);
    errand.spares = std::log(1.0 * static_cast<double>(doers.size()) / aim.toGo);
    const Appreciation::Prize place{placeOf(aim.goals.front())};
    const double ours = claimOf(view, view.ours, place, true);
    const double theirs = claimOf(view, view.theirs, place, true);
    errand.share = (ours - theirs) / (ours + theirs + 0.3);
    return errand;
}

} // namespace

bool actsThisTurn(const Appreciation& view, UnitId id) {
    const Side deciding = view.now.state().pending.side;
    const Deeds& deeds = view.now.unit(id).deeds;
    return view.study.rules().yetToAct(view.now.state(), id, deciding) ||
           (view.now.side(id) == deciding && !view.study.rules().actsUnitByUnit() && !deeds.moved && !deeds.fired);
}

double expectedLead(const Appreciation& view, bool onlyTheNear) {
    const double possession = 0.3 + 2.0 / (view.goesLeft * view.goesLeft);
    double lead = view.banked;
    for (const Appreciation::Prize& prize : view.prizes) {
        const double ours = claimOf(view, view.ours, prize, onlyTheNear);
        const double theirs = claimOf(view, view.theirs, prize, onlyTheNear);
        lead += prize.share * (ours - theirs + possession * prize.holder) / (ours + theirs + possession);
    }
    return lead;
}

Errand hardestErrand(const Appreciation& view) {
    std::optional<Errand> hardest;
    double victims = 0;
    for (const Aim& aim : view.aims.winner == view.side ? std::span<const Aim>() : view.aims.all) {
        if (aim.by != view.side || aim.worth <= 0 || !aim.decisive || aim.toGo <= 0) {
            continue;
        }
        if (aim.isAnAttack()) {
            victims = std::max(victims, 1.0 / aim.toGo);
        } else if (const Errand errand = aim.goals.empty() ? Errand{} : errandOf(view, aim);
                   !hardest || errand.nearness < hardest->nearness) {
            hardest = errand;
        }
    }
    Errand errand = hardest.value_or(Errand{});
    errand.victims = victims;
    return errand;
}

} // namespace sandtable::ai
