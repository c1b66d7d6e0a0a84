#include "model/secrets.h"

namespace sandtable {

namespace {
/// Whether the enemy can tell that it has fired. Units that have been sent for in secret show only when they arrive.
bool showsOnTheTable(const Scenario& scenario, const PlotEvent& event) {
    return std::ranges::any_of(event.then, [&](const Effect& each) {
        const auto* arrive = std::get_if<effect::Arrive>(&each);
        return arrive != nullptr
                   ? std::ranges::any_of(arrive->units, [&](UnitId id) { return !scenario.units[id].secretOf; })
                   : !std::holds_alternative<effect::Message>(each);
    });
}
} // namespace

bool hasSecrets(const Scenario& scenario, Side side) {
    return std::ranges::count(scenario.events, side, &PlotEvent::secret) > 0;
}

bool isOnTheMap(const Scenario& scenario, std::optional<Side> layer, std::optional<Side> reader) {
    return !scenario.rules.isOn("fog") || mayKnow(reader, layer);
}

void keepSecrets(State& state, const Scenario& scenario, std::optional<Side> reader) {
    if (state.result || state.plot.empty()) {
        return;
    }
    for (std::size_t i = 0; i < state.plot.size(); ++i) {
        const PlotEvent& event = scenario.events[i];
        if (!mayKnow(reader, event.secret) && (state.plot[i].fired == 0 || !showsOnTheTable(scenario, event))) {
            state.plot[i] = {.unknown = true};
        }
    }
    for (std::size_t id = 0; id < state.units.size(); ++id) {
        const Unit& unit = scenario.units[id];
        const std::size_t bearer = unit.carriedBy == noUnit ? id : unit.carriedBy;
        const Place place = state.units[bearer].place;
        const bool unseen = place == Place::Reserve || place == Place::Absent ||
                            (place == Place::Hidden && !state.sightings[bearer].last);
        if (unseen && !mayKnow(reader, unit.secretOf)) {
            state.units[id].place = Place::Absent;
            state.units[id].carrier = noUnit;
        }
    }
}

std::optional<Event> withSecretsKept(std::optional<Event> event, const Scenario& scenario, std::optional<Side> reader) {
    if (!event || mayKnow(reader, event->secretOf)) {
        return event;
    }
    if (event->what == Happening::EventFired &&
        showsOnTheTable(scenario, scenario.events.at(event->plotEvent.value_or(0)))) {
        return Event{.what = event->what, .rule = event->rule};
    }
    return std::nullopt;
}

bool mayKnowZone(const Scenario& scenario, int zone, std::optional<Side> reader) {
    bool known = false;
    bool watched = false;
    for (const PlotEvent& event : scenario.events) {
        if (event.when.enters && event.when.enters->zone == zone) {
            watched = true;
            known = known || mayKnow(reader, event.secret);
        }
    }
    return known || !watched || !scenario.zones[zone].neutral;
}

bool mayKnowExit(const Scenario& scenario, int exit, std::optional<Side> reader) {
    const Exit& way = scenario.exits[exit];
    bool known = way.points != 0;
    bool secret = false;
    for (const PlotEvent& event : scenario.events) {
        if (const auto& exited = event.when.exited;
            exited && exited->who.side == way.side && exited->by.value_or(exit) == exit) {
            known = known || mayKnow(reader, event.secret);
            secret = secret || event.secret == way.side;
        }
    }
    return known || !secret;
}

} // namespace sandtable
