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

bool anyWatches(const std::vector<const PlotEvent*>& events, int zone) {
    return std::ranges::any_of(
        events, [zone](const PlotEvent* event) { return event->when.enters && event->when.enters->zone == zone; });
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
    for (UnitId id = 0; id < std::ssize(state.units); ++id) {
        const Unit& unit = scenario.units[id];
        const UnitId bearer = scenario.bearerOf(id);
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
    if (event && !event->openReason.empty() && event->side != reader) {
        event->reason = event->openReason;
    }
    if (!event || mayKnow(reader, event->secretOf)) {
        return event;
    }
    if (event->what == Happening::EventFired &&
        showsOnTheTable(scenario, scenario.events.at(event->plotEvent.value_or(0)))) {
        return Event{.what = event->what, .rule = event->rule};
    }
    return std::nullopt;
}

KnownEvents::KnownEvents(const Scenario& scenario, std::optional<Side> reader) : m_scenario(scenario) {
    for (const PlotEvent& event : scenario.events) {
        (mayKnow(reader, event.secret) ? m_known : m_unknown).push_back(&event);
    }
}

KnownEvents::KnownEvents(const Situation& now) : m_scenario(now.scenario()) {
    for (std::size_t i = 0; i < now.state().plot.size(); ++i) {
        (now.state().plot[i].unknown ? m_unknown : m_known).push_back(&m_scenario.events[i]);
    }
}

bool KnownEvents::watch(int zone) const { return anyWatches(m_known, zone); }

bool KnownEvents::showZone(int zone) const {
    return !m_scenario.zones[zone].neutral || watch(zone) || !anyWatches(m_unknown, zone);
}

bool KnownEvents::showExit(int exit) const {
    const Exit& way = m_scenario.exits[exit];
    const auto counts = [&](const PlotEvent* event) {
        const std::optional<When::Exited>& exited = event->when.exited;
        return exited && exited->who.side == way.side && exited->by.value_or(exit) == exit;
    };
    return way.points != 0 || std::ranges::any_of(m_known, counts) ||
           std::ranges::none_of(m_unknown,
                                [&](const PlotEvent* event) { return counts(event) && event->secret == way.side; });
}

} // namespace sandtable
