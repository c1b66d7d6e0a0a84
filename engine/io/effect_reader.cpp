#include "core/speech.h"
#include "core/user_text.h"
#include "io/plot_references.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
constexpr auto effectKeys = std::to_array<std::string_view>(
    {"win", "score", "arrive", "release", "freeze", "message", "strength", "spotting", "barrage", "blow"});

class EffectReader {
public:
    EffectReader(const Scenario& scenario, bool ofACard) : m_scenario(scenario), m_ofACard(ofACard) {}

    std::optional<Effect> read(const Field& field) const {
        field.allowKeys(effectKeys);
        const auto given =
            std::ranges::count_if(effectKeys, [&](std::string_view key) { return static_cast<bool>(field[key]); });
        if (given != 1 && field.json().is_object()) {
            field.complain(said(R"(each effect is an object with one key, such as {"win": "red"})"));
        }
        if (const Field win = field["win"]) {
            return effect::Win{readWhose(win)};
        }
        if (const Field score = field["score"]) {
            score.allowKeys({"side", "points"});
            return effect::Score{readWhose(score.needed("side")), score["points"].integer(1, limits::points)};
        }
        if (const Field arrive = field["arrive"]) {
            return readArrive(arrive);
        }
        if (const Field release = field["release"]) {
            return effect::Release{readNamedUnits(release, m_scenario)};
        }
        if (const Field freeze = field["freeze"]) {
            return readFreeze(freeze);
        }
        if (const Field message = field["message"]) {
            return effect::Message{asProse(message.text())};
        }
        if (const Field strength = field["strength"]) {
            strength.allowKeys({"units", "pick", "side", "by"});
            const int by = strength.needed("by").integer(-limits::strength, limits::strength, -1);
            if (by == 0) {
                strength["by"].complain(said("this changes nothing; a loss is below zero, and a gain above"));
            }
            return effect::Strength{readChosen(strength), by};
        }
        if (const Field spotting = field["spotting"]) {
            return readSpotting(spotting);
        }
        if (const Field barrage = field["barrage"]) {
            return readBarrage(barrage);
        }
        const std::optional<int> bridge = readNameAmong(field["blow"], m_scenario.bridges, said("bridge"));
        return bridge ? std::optional<Effect>(effect::Blow{*bridge}) : std::nullopt;
    }

private:
    Whose readWhose(const Field& field) const {
        return m_ofACard ? field.id<Whose>("side") : static_cast<Whose>(field.id<Side>("side"));
    }

    Chosen readChosen(const Field& field) const {
        if (field["pick"] && field["units"]) {
            field.complain(said(R"(give "units" or "pick", not both)"));
        }
        if (!field["pick"]) {
            return {readNamedUnits(field.needed("units"), m_scenario)};
        }
        return {.pick = field["pick"].id<Pick>(said("way of picking a unit")),
                .side = m_ofACard && !field["side"] ? Whose::Own : readWhose(field.needed("side"))};
    }

    effect::Arrive readArrive(const Field& field) const {
        effect::Arrive arrive{readNamedUnits(field, m_scenario)};
        std::erase_if(arrive.units, [&](UnitId id) {
            const Unit& unit = m_scenario.units[id];
            const bool rides =
                unit.carriedBy != noUnit && std::ranges::count(readNamedUnits(field, m_scenario), unit.carriedBy) > 0;
            if (!unit.arrives && !rides) {
                field.complain(say("{} has no edge to arrive at; make it a reinforcement", unit.name));
            }
            return !unit.arrives;
        });
        return arrive;
    }

    effect::Freeze readFreeze(const Field& field) const {
        if (!field.json().is_object()) {
            return {{readNamedUnits(field, m_scenario)}};
        }
        field.allowKeys({"units", "pick", "side", "turns"});
        return {readChosen(field), field["turns"].integer(0, limits::turns)};
    }

    static effect::Spotting readSpotting(const Field& field) {
        if (field.isText("usual")) {
            return {};
        }
        return {field.isText("any") ? std::numeric_limits<double>::infinity() : field.number(0, limits::coordinate)};
    }

    effect::Barrage readBarrage(const Field& field) const {
        const effect::Barrage usual;
        field.allowKeys({"at", "units", "pick", "side", "radius", "dice"});
        effect::Barrage barrage{.radius = field["radius"].number(0.1, limits::tableSide, usual.radius),
                                .dice = field["dice"].integer(1, limits::strength, usual.dice)};
        if (!field["units"] && !field["pick"]) {
            barrage.at = field.needed("at").point();
        } else if (field["at"]) {
            field.complain(said(R"(a barrage falls "at" a place, or on a unit, not both)"));
        } else {
            barrage.on = readChosen(field);
        }
        return barrage;
    }

    const Scenario& m_scenario;
    bool m_ofACard;
};
} // namespace

std::vector<Effect> readEffects(const Field& list, const Scenario& scenario, bool ofACard) {
    std::vector<Effect> effects;
    for (const Field& field : oneOrMore(list, limits::effects)) {
        if (std::optional<Effect> effect = EffectReader(scenario, ofACard).read(field)) {
            effects.push_back(std::move(*effect));
        }
    }
    return effects;
}

} // namespace sandtable
