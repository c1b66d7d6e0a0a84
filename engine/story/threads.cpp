#include "story/threads.h"

namespace sandtable::story {

namespace {
/// What has befallen a unit so far.
struct Career {
    int kills = 0;
    UnitId lastVictim = noUnit;
    int lastVictimTurn = 0;
    int drivenBack = 0;
};

void tieCareers(Incidents& incidents, const Record& record) {
    std::vector<Career> careers(record.scenario().units.size());
    for (Incident& incident : incidents) {
        if (incident.isFight() && incident.targets.size() == 1) {
            const Party& target = incident.targets.front();
            const Career& career = careers[target.unit];
            incident.drivenBack = record.fromTheStart() ? career.drivenBack : 0;
            incident.avenged = target.destroyed ? career.lastVictim : noUnit;
            incident.avengedTurn = target.destroyed ? career.lastVictimTurn : 0;
        }
        for (const Party& party : incident.everyone()) {
            careers[party.unit].drivenBack += party.fellBack ? 1 : 0;
            if (const UnitId killer = incident.killerOf(party); killer != noUnit) {
                Career& career = careers[killer];
                career = {career.kills + 1, party.unit, incident.turn, career.drivenBack};
                // Under fog, it may have destroyed others from where it was not seen.
                const bool counted = record.fromTheStart() && record.viewer() != enemyOf(record.sideOf(killer));
                incident.tally = counted && party.unit == incident.targets.front().unit ? career.kills : incident.tally;
            }
        }
    }
}

void tieCaptures(Incidents& incidents, const Record& record) {
    const std::vector<std::optional<Side>>& atFirst = record.start().state().holders;
    std::vector<int> changes(atFirst.size());
    for (Incident& capture : incidents) {
        if (capture.kind == Incident::Kind::Capture &&
            record.after(capture.turn - 1).state().holders[capture.objective]) {
            capture.changeOfHands = ++changes[capture.objective];
            capture.retaken = capture.changeOfHands > 1;
        }
    }
}

void tieFire(Incidents& incidents, const Record& record) {
    const auto shotAt = [&](UnitId unit, int turn) {
        return turn >= record.firstTurn() && std::ranges::any_of(record.eventsOf(turn), [unit](const Event& event) {
                   return event.what == Happening::Fired && event.target == unit;
               });
    };
    for (Incident& fire : incidents) {
        if (fire.kind == Incident::Kind::Fire && fire.targets.front().destroyed) {
            fire.underFireSince = fire.turn;
            while (shotAt(fire.targets.front().unit, fire.underFireSince - 1)) {
                --fire.underFireSince;
            }
        }
    }
}

/// Marks the fight that has the record's first event of a kind.
void markFirst(Incidents& incidents, const Record& record, Happening what, bool Incident::*mark) {
    for (int turn = record.firstTurn(); turn <= record.lastTurn(); ++turn) {
        const Events& events = record.eventsOf(turn);
        const auto first = static_cast<std::size_t>(std::ranges::find(events, what, &Event::what) - events.begin());
        if (first == events.size()) {
            continue;
        }
        for (Incident& each : incidents) {
            each.*mark = each.turn == turn && each.isFight() &&
                         std::ranges::any_of(each.episodes, [first](const Episode& episode) {
                             return episode.first <= first && first < episode.end;
                         });
        }
        return;
    }
}
} // namespace

void tieThreads(Incidents& incidents, const Record& record) {
    tieCareers(incidents, record);
    tieCaptures(incidents, record);
    tieFire(incidents, record);
    if (record.fromTheStart()) {
        markFirst(incidents, record, Happening::Lost, &Incident::firstBlood);
        markFirst(incidents, record, Happening::Destroyed, &Incident::firstKill);
    }
}

} // namespace sandtable::story
