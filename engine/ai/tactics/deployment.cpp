// How a commander places units, in their zones or as they arrive. It is the same under any rules.
#include "ai/tactics/commander.h"

#include "core/shapes.h"
#include "core/speech.h"

namespace sandtable::ai {
namespace {

/// The places tried along a stretch of edge.
constexpr double placesInAnInch = 2;
/// The merit of starting on a road, for a unit that is quicker on one.
constexpr double meritOfRoad = 0.01;

} // namespace

Choice Commander::deploy(const View& view) {
    m_plan.reset();
    for (const UnitId id : view.situation().traysOf(m_side)) {
        if (!view.state().units[id].deeds.placing || std::ranges::count(m_placed, id) > 0) {
            continue;
        }
        if (!hasPlan() || plan().indexOf(id) < 0) {
            focusOn(view.state(), id);
            newPlan(view.state());
            dropFocus();
        }
        const int unit = plan().indexOf(id);
        m_placed.push_back(id);
        if (const std::optional<Choice> choice = betterPlaceFor(view, unit)) {
            return *choice;
        }
        plan().intend(unit, plan().staying(unit));
    }
    m_plan.reset();
    m_placed.clear();
    return {{Verb::End}, said("Every unit is well placed")};
}

/// It leaves the unit lifted.
std::optional<Choice> Commander::betterPlaceFor(const View& view, int unit) {
    const BattlePlan::Friend& own = plan().friends()[unit];
    plan().lift(unit);
    IntentScorer scorer(plan(), unit, own.spot.at, norm(rules().table().bounds().max));
    const bool quickerByRoad = study().mover(own.gait).roadMove > study().mover(own.gait).move;
    const auto meritOf = [&](const Spot& spot) {
        const bool quick = quickerByRoad && rules().table().groundAt(spot.at).road;
        return scorer.score({spot}) + (quick ? meritOfRoad : 0) + slip();
    };
    const double staying = meritOf(own.spot);
    // Merits, each with its place.
    std::vector<std::pair<double, Tray>> better;
    for (const Tray& tray : deploymentPlacesFor(own.id)) {
        const int post = study().places().nearest(tray.centre, rules().table().groundAt(tray.centre));
        const bool atPost = study().places().at(post) == tray.centre;
        if (const double merit = meritOf(atPost ? spotAt(study().places(), post) : spotOf(study(), tray));
            merit > staying) {
            better.emplace_back(merit, tray);
        }
    }
    std::ranges::stable_sort(better, std::greater(), [](const auto& each) { return each.first; });
    for (const auto& [merit, tray] : better) {
        const bool turnsToTheEnemy = !rules().scenario().units[own.id].arrives;
        const Command command{.verb = Verb::Deploy,
                              .unit = own.id,
                              .at = tray.centre,
                              .facing = turnsToTheEnemy ? watchfulFacing(tray.centre) : tray.facing()};
        if (rules().check(view.state(), command)) {
            return Choice{command, said("To ") + scorer.reasonFor({spotOf(study(), tray)})};
        }
    }
    return std::nullopt;
}

std::vector<Tray> Commander::deploymentPlacesFor(UnitId unit) const {
    const Unit& given = rules().scenario().units[unit];
    const Tray tray = plan().now().tray(unit);
    std::vector<Tray> places;
    if (given.arrives && rules().space().lengths().shape == CellShape::Hex) {
        for (const Point hex : study().places().cells()->middles()) {
            if (rules().space().touchesEdge(Tray{hex}, given.arrives->stretch.line)) {
                places.push_back(rules().space().settled(tray.movedTo(hex).turnedTo(watchfulFacing(hex))));
            }
        }
        return places;
    }
    if (given.arrives) {
        const EdgeStretch& stretch = given.arrives->stretch;
        const Tray entering = tray.turnedTo(stretch.inwardFacing());
        const Point inward = entering.ahead * ((tray.depth + touchingGap) / 2);
        const int steps = 1 + static_cast<int>(placesInAnInch * length(stretch.line));
        for (int step = 0; step <= steps; ++step) {
            places.push_back(rules().space().settled(entering.movedTo(stretch.line.at(1.0 * step / steps) + inward)));
        }
        return places;
    }
    const Region& zone = rules().scenario().zones[given.deployIn.value_or(0)].region;
    const Box bounds = boundsOf(zone).grown(tolerance);
    for (int post = 0; post < study().places().count(); ++post) {
        if (const Point at = study().places().at(post); bounds.contains(at) && covers(zone, at)) {
            places.push_back(tray.movedTo(at));
        }
    }
    return places;
}

} // namespace sandtable::ai
