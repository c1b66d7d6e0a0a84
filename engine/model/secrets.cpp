#include "model/secrets.h"

namespace sandtable {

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
        const bool onlyWords = effectsOf<effect::Message>(event.then).size() == event.then.size();
        if (!mayKnow(reader, event.secret) && (state.plot[i].fired == 0 || onlyWords)) {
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

} // namespace sandtable
