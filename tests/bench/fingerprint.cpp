// Plays fixed-seed games in every rule set and at every level, and prints a hash of each kind. A change that leaves
// play as it was leaves every line as it was.
#include "ai/generator/generator.h"
#include "ai/match.h"
#include "game/narrative.h"
#include "io/input_json.h"
#include "io/saved_game.h"
#include "io/scenario_reader.h"
#include "io/state_json.h"

#include <boost/crc.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace sandtable {
namespace {

/// Named, so that shipping one more battle does not change the fingerprint.
struct Battles {
    std::string_view rules;
    std::vector<std::string_view> shipped;
};

const std::array<Battles, 4> battles{
    {{"morschauser", {"saint-aubin-crossroads", "bridge-at-olshanka", "road-to-kef-gap", "the-ring-at-lipki"}},
     {"morschauser-platoon", {"casa-bianca", "blind-mans-wood"}},
     {"morschauser-grid", {"mill-on-the-squares", "the-last-lorries", "two-bridges"}},
     {"macduff", {"hooks-farm", "brakspruit-drift", "the-redoubt"}}}};

constexpr int scenariosGenerated = 12;

class Hash {
public:
    void add(std::string_view text) { m_crc.process_bytes(text.data(), text.size()); }

    /// Every command and die, every reason given, the log, and how things stood at the end.
    void add(const Game& game) {
        for (const Input& input : game.inputs()) {
            add(jsonText(toJson(input, game.scenario())));
        }
        for (const Event& event : game.events()) {
            add(fmt::format("{} {} {}", event.rule, narrate(game.scenario(), event).sentence(), event.reason));
        }
        add(jsonText(toJson(game.state(), game.scenario())));
    }

    void print(std::string_view rules, std::string_view what) const {
        fmt::print("{:08x} {} {}\n", m_crc.checksum(), rules, what);
    }

private:
    boost::crc_32_type m_crc;
};

std::shared_ptr<const Rules> shipped(std::string_view name) {
    return openGame(fmt::format("{}/scenarios/{}.json", SANDTABLE_SOURCE_DIR, name)).value().game.sharedRules();
}

/// Those that are ticked as a battle is set up. Fog is one of them.
std::shared_ptr<const Rules> withEveryOptionSwitched(const Rules& rules) {
    std::vector<Option> options = rules.scenario().rules.options;
    for (Option& option : options) {
        option.on = option.on != option.prominent;
    }
    return withOptions(rules.scenario(), options).value().rules;
}

Game played(const ai::PlayerFactory& factory, PlayerKind red, PlayerKind blue, std::uint64_t seed) {
    Game game(factory.rules(), seed);
    ai::Players(factory, {red, blue}, seed).playOn(game);
    return game;
}

void printLevels(const Battles& ofRules) {
    std::array<Hash, idsOf<PlayerKind>.size()> hashes;
    std::uint64_t seed = 0;
    for (const std::string_view name : ofRules.shipped) {
        const auto asShipped = shipped(name);
        for (const auto& rules : {asShipped, withEveryOptionSwitched(*asShipped)}) {
            const ai::PlayerFactory factory(rules);
            for (std::size_t level = 0; level < hashes.size(); ++level) {
                const auto kind = static_cast<PlayerKind>(level);
                // Each of the expert's games is hundreds of games.
                if (kind == PlayerKind::Expert && (rules != asShipped || name != ofRules.shipped.front())) {
                    continue;
                }
                hashes.at(level).add(played(factory, kind, PlayerKind::Normal, ++seed));
                hashes.at(level).add(played(factory, PlayerKind::Normal, kind, ++seed));
            }
        }
    }
    for (std::size_t level = 0; level < hashes.size(); ++level) {
        hashes.at(level).print(ofRules.rules, idsOf<PlayerKind>.at(level));
    }
}

Json withoutLooks(Json scenario) {
    scenario["table"].erase("climate");
    for (Json& side : scenario["sides"]) {
        side.erase("uniform");
    }
    for (Json& feature : scenario["terrain"]) {
        feature.erase("scene");
    }
    return scenario;
}

void printGenerated(std::string_view rules) {
    Hash hash;
    for (int seed = 1; seed <= scenariosGenerated; ++seed) {
        const Json scenario = withoutLooks(ai::generateScenario(rules, seed));
        hash.add(jsonText(scenario));
        if (seed % 4 == 0) {
            const ai::PlayerFactory factory(readScenario(scenario).value().rules);
            hash.add(played(factory, PlayerKind::Hard, PlayerKind::Normal, seed));
        }
    }
    hash.print(rules, "generated");
}

} // namespace
} // namespace sandtable

int main() {
    for (const sandtable::Battles& ofRules : sandtable::battles) {
        sandtable::printLevels(ofRules);
        sandtable::printGenerated(ofRules.rules);
    }
}
