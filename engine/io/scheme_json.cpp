#include "io/scheme_json.h"

#include "core/speech.h"
#include "core/user_text.h"
#include "io/input_json.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

Path readArrowPath(const Field& field, const Scenario& scenario) {
    Path path = field.points(2);
    const Box table{{}, {scenario.width, scenario.height}};
    if (std::ssize(path) > limits::pointsInAnArrow) {
        field.complain(say("an arrow has at most {} points", limits::pointsInAnArrow));
    }
    // One that is drawn from beyond the edge is for troops that come on there.
    std::ranges::transform(path, path.begin(), [&](Point p) { return table.clamp(p); });
    path.resize(std::max<std::size_t>(2, path.size()));
    return path;
}

Detachment readDetachment(const Field& field, const Scenario& scenario, Side side) {
    field.allowKeys({"role", "units", "path", "leg", "from"});
    Detachment detachment{.role = field.needed("role").id<Role>(said("role")),
                          .units = readUnitIds(field.needed("units"), scenario),
                          .path = readArrowPath(field.needed("path"), scenario),
                          .from = field["from"].integer(0, limits::turns, 0)};
    detachment.leg = field["leg"].integer(1, static_cast<int>(detachment.path.size()) - 1, 1);
    if (std::ranges::any_of(detachment.units,
                            [&](UnitId id) { return id != noUnit && scenario.units[id].side != side; })) {
        field["units"].complain(said("a plan can use only its own side’s units"));
    }
    return detachment;
}

} // namespace

std::vector<Arrow> readArrows(const Field& list, const Scenario& scenario) {
    std::vector<Arrow> arrows;
    for (const Field& field : list.items(limits::listLength)) {
        field.allowKeys({"side", "plan", "role", "line", "turn"});
        const std::optional<int> role = field["role"].oneOf(std::span(idsOf<Role>).first(rolesDrawn), said("role"));
        arrows.push_back({.side = field.needed("side").id<Side>("side"),
                          .plan = field["plan"].name(say("Plan {}", 1)),
                          .role = static_cast<Role>(role.value_or(0)),
                          .path = readArrowPath(field.needed("line"), scenario),
                          .turn = field["turn"].integer(1, limits::turns, 1)});
    }
    return arrows;
}

Scheme readScheme(const Field& field, const Scenario& scenario, Side side) {
    field.allowKeys({"input", "side", "kind", "cause", "temperament", "manner", "name", "target", "defends", "turn",
                     "due", "strength", "detachments"});
    Scheme scheme{.kind = field.needed("kind").id<Scheme::Kind>(said("kind of plan")),
                  .cause = field["cause"].id<Scheme::Cause>(said("cause")),
                  .temperament = field["temperament"].id<Temperament>(said("temperament")),
                  .manner = field["manner"].integer(0, limits::listLength, 0),
                  .name = asOneLine(field["name"].text()),
                  .target = field.needed("target").point(),
                  .defends = field["defends"].flag(),
                  .turn = field["turn"].integer(0, limits::turns, 0),
                  .due = field["due"].integer(0, limits::turns, 0),
                  .strength = field["strength"].integer(0, limits::units * limits::strength, 0)};
    for (const Field& detachment : field["detachments"].items(limits::units)) {
        scheme.detachments.push_back(readDetachment(detachment, scenario, side));
    }
    return scheme;
}

Json toJson(const Scheme& scheme, const Scenario& scenario) {
    Json json{{"kind", idOf(scheme.kind)},
              {"cause", idOf(scheme.cause)},
              {"temperament", idOf(scheme.temperament)},
              {"manner", scheme.manner},
              {"target", toJson(scheme.target)},
              {"defends", scheme.defends},
              {"turn", scheme.turn},
              {"due", scheme.due},
              {"strength", scheme.strength},
              {"detachments", Json::array()}};
    if (!scheme.name.empty()) {
        json["name"] = scheme.name;
    }
    for (const Detachment& detachment : scheme.detachments) {
        json["detachments"].push_back({{"role", idOf(detachment.role)},
                                       {"units", unitIdsJson(detachment.units, scenario)},
                                       {"path", toJson(detachment.path)},
                                       {"leg", detachment.leg},
                                       {"from", detachment.from}});
    }
    return json;
}

} // namespace sandtable
