#include "model/cues.h"

#include "core/shapes.h"

namespace sandtable {

namespace {
/// From where to where the event took its unit. Empty if it stayed, or was only put there.
Path wayTakenIn(const Situation& now, const Event& event) {
    if (event.unit == noUnit || !now.onTable(event.unit)) {
        return {};
    }
    if (event.what == Happening::Dismounted || event.what == Happening::BailedOut) {
        return {now.unit(event.target).at, now.unit(event.unit).at};
    }
    return event.dice.empty() ? event.path : Path();
}

bool goesInto(const Path& way, const Region& zone) {
    bool crossed = false;
    for (std::size_t i = 1; i < way.size(); ++i) {
        forEachEdge(zone, [&](Segment edge) { crossed = crossed || crossing({way[i - 1], way[i]}, edge); });
    }
    return !covers(zone, way.front()) && (crossed || covers(zone, way.back()));
}

void heedConditions(Play& play, const Event& event) {
    const Scenario& scenario = play.scenario();
    const UnitId shotAt = event.what == Happening::Shelled ? event.unit : event.target;
    const bool shot = event.what == Happening::Fired || event.what == Happening::Shelled;
    const Path way = wayTakenIn(play, event);
    for (std::size_t i = 0; i < play.state().plot.size(); ++i) {
        const When& when = scenario.events[i].when;
        PlotProgress& progress = play.edit().plot[i];
        progress.firedOn |= shot && when.firedOn && isAmong(scenario, *when.firedOn, shotAt);
        if (when.enters && !way.empty()) {
            const bool counts = std::ranges::any_of(std::array{event.unit, play.passengerOf(event.unit)},
                                                    [&](UnitId id) { return isAmong(scenario, when.enters->who, id); });
            progress.entered |= counts && goesInto(way, scenario.zones[when.enters->zone].region);
        }
    }
}

void heedMines(Play& play, const Event& event) {
    if (const std::optional<int> field = minefieldEntered(play, wayTakenIn(play, event), std::nullopt)) {
        play.edit().mineStrikes.push_back({event.unit, *field});
        play.edit().minefields[*field].found |= play.scenario().minefields[*field].side != play.side(event.unit);
    }
}
} // namespace

bool isAmong(const Scenario& scenario, const Quota& quota, UnitId unit) {
    return unit != noUnit &&
           (quota.among.empty() ? scenario.units[unit].side == quota.side : std::ranges::count(quota.among, unit) > 0);
}

std::optional<int> minefieldEntered(const Situation& now, const Path& path, std::optional<Side> viewer) {
    if (path.empty() || now.state().minefields.empty()) {
        return std::nullopt;
    }
    const std::vector<Minefield>& fields = now.scenario().minefields;
    int in = now.table().groundAt(path.front()).minefield;
    std::optional<int> entered;
    const auto enters = [&](const Stretch& stretch) {
        const int patch = stretch.ground.minefield;
        if (std::exchange(in, patch) != patch && patch >= 0) {
            const auto field = static_cast<int>(std::ranges::find(fields, patch, &Minefield::patch) - fields.begin());
            entered = now.isMined(field, viewer) ? std::optional(field) : std::nullopt;
        }
        return entered.has_value();
    };
    for (std::size_t i = 1; i < path.size() && !entered; ++i) {
        now.table().anyStretch({path[i - 1], path[i]}, enters);
    }
    return entered;
}

void heed(Play& play, const Event& event) {
    if (!play.state().plot.empty()) {
        heedConditions(play, event);
    }
    if (!play.state().minefields.empty()) {
        heedMines(play, event);
    }
    // E6: where there are no goes, a side's first card of the next turn counts as its go.
    if (event.what == Happening::GoBegan || event.what == Happening::CardTurned) {
        std::erase_if(play.edit().smoke,
                      [&](const Smoke& cloud) { return cloud.side == event.side && cloud.turn < play.state().turn; });
    }
}

} // namespace sandtable
