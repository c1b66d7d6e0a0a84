#include "core/speech.h"
#include "io/plot_references.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
class ConditionReader {
public:
    explicit ConditionReader(const Scenario& scenario) : m_scenario(scenario) {}

    std::optional<When> read(const Field& field) {
        field.allowKeys({"turn", "end", "holds", "exited", "enters", "firedOn", "spotted", "destroyed", "lost", "blown",
                         "after", "roll"});
        When when{.turn = field["turn"] ? field["turn"].integer(1, limits::turns) : 0, .end = field["end"].flag()};
        if (const Field holds = field["holds"]) {
            when.holds = readHolds(holds);
        }
        if (const Field exited = field["exited"]) {
            exited.allowKeys({"side", "among", "units", "by"});
            when.exited = {readQuota(exited)};
            if (exited["by"]) {
                when.exited->by = found(readNameAmong(exited["by"], m_scenario.exits, said("exit")));
            }
        }
        if (const Field enters = field["enters"]) {
            enters.allowKeys({"side", "among", "units", "zone"});
            when.enters = {readQuota(enters), found(enters.needed("zone").idAmong(m_scenario.zones, "zone"))};
        }
        when.firedOn = readUnits(field["firedOn"], false);
        when.spotted = readUnits(field["spotted"], false);
        when.destroyed = readUnits(field["destroyed"], true);
        if (const Field lost = field["lost"]) {
            lost.allowKeys({"side", "share"});
            when.lost = {lost.needed("side").id<Side>("side"), lost.needed("share").number(0.01, 1)};
        }
        when.blown = readNames(field["blown"], m_scenario.bridges, said("bridge"));
        if (const Field after = field["after"]) {
            when.after = readAfter(after);
        }
        when.roll = field["roll"].faces();
        if (field["roll"] && when.roll.empty()) {
            refuseField(field["roll"], said("name at least one face, or the event can never fire"));
        }
        return field && m_whole ? std::optional(when) : std::nullopt;
    }

private:
    int found(std::optional<int> place) {
        m_whole = m_whole && place;
        return place.value_or(0);
    }

    void refuseField(const Field& field, std::string cause) {
        field.complain(std::move(cause));
        m_whole = false;
    }

    template <class Thing>
    std::vector<int> readNames(const Field& field, const std::vector<Thing>& things, const char* what) {
        std::vector<int> places;
        for (const Field& item : oneOrMore(field, limits::listLength)) {
            if (const int place = found(readNameAmong(item, things, what)); std::ranges::count(places, place) == 0) {
                places.push_back(place);
            }
        }
        if (field && places.empty()) {
            refuseField(field, say("name at least one {}", what));
        }
        return places;
    }

    When::Holds readHolds(const Field& field) {
        field.allowKeys({"side", "objectives", "count"});
        When::Holds holds{field.needed("side").id<Side>("side"),
                          readNames(field.needed("objectives"), m_scenario.objectives, said("objective"))};
        const int all = std::max(1, static_cast<int>(holds.objectives.size()));
        holds.count = field["count"].integer(1, m_whole ? all : limits::listLength, all);
        m_whole = m_whole && !holds.objectives.empty();
        return holds;
    }

    Quota quotaOf(const Field& names) {
        Quota quota{.among = readNamedUnits(names, m_scenario)};
        if (quota.among.empty()) {
            m_whole = false;
            return quota;
        }
        quota.side = m_scenario.units[quota.among.front()].side;
        if (std::ranges::any_of(quota.among, [&](UnitId id) { return m_scenario.units[id].side != quota.side; })) {
            refuseField(names, said("these units are of both sides; give each side an event of its own"));
        }
        return quota;
    }

    Quota readQuota(const Field& field) {
        Quota quota = field["among"] ? quotaOf(field["among"]) : Quota{field.needed("side").id<Side>("side")};
        if (!quota.among.empty() && field["side"] && field["side"].id<Side>("side") != quota.side) {
            refuseField(field["among"], said("these units belong to the other side"));
        }
        quota.units = field["units"].integer(1, limits::units);
        return quota;
    }

    /// A unit, a list of them, or an object. With `counted`, a list means all of it.
    std::optional<Quota> readUnits(const Field& field, bool counted) {
        if (!field) {
            return std::nullopt;
        }
        if (field.json().is_object()) {
            counted ? field.allowKeys({"side", "among", "units"}) : field.allowKeys({"side", "among"});
            return readQuota(field);
        }
        Quota quota = quotaOf(field);
        quota.units = counted ? static_cast<int>(quota.among.size()) : 1;
        return quota;
    }

    When::After readAfter(const Field& field) {
        if (!field.json().is_object()) {
            return {found(readNameAmong(field, m_scenario.events, said("event")))};
        }
        field.allowKeys({"event", "turns"});
        return {found(readNameAmong(field.needed("event"), m_scenario.events, said("event"))),
                field["turns"].integer(0, limits::turns)};
    }

    const Scenario& m_scenario;
    bool m_whole = true;
};
} // namespace

std::optional<When> readWhen(const Field& field, const Scenario& scenario) {
    return ConditionReader(scenario).read(field);
}

} // namespace sandtable
