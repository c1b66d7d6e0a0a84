#include "campaign/made_up.h"

#include "ai/generator/generator.h"
#include "campaign/campaign_file.h"
#include "campaign/edits.h"
#include "core/speech.h"
#include "game/landmarks.h"
#include "model/limits.h"

namespace sandtable::campaign {

namespace {
using ai::generator::Mission;
using ai::generator::Wishes;

enum Stage : std::uint8_t { Opening, RedPushes, BluePushes, Middle, RedAssault, BlueAssault, Decider, Victory };

/// Whoever is ahead attacks. An assault that fails leads to one last battle, which either side may win.
struct Leg {
    Point at;
    std::optional<Side> attacker;
    /// After a win for red, a win for blue and a draw.
    std::array<Stage, 3> next;
};
constexpr std::array<Leg, Victory> legs{{{{11, 50}, {}, {RedPushes, BluePushes, Middle}},
                                         {{33, 17}, Side::Red, {RedAssault, Middle, Middle}},
                                         {{33, 83}, Side::Blue, {Middle, BlueAssault, Middle}},
                                         {{48, 50}, {}, {RedAssault, BlueAssault, Decider}},
                                         {{70, 17}, Side::Red, {Victory, Decider, Decider}},
                                         {{70, 83}, Side::Blue, {Decider, Victory, Decider}},
                                         {{88, 50}, {}, {Victory, Victory, Victory}}}};

Json withSidesExchanged(const Json& json) {
    const auto other = [](const std::string& word) { return word == "red" ? "blue" : (word == "blue" ? "red" : word); };
    if (!json.is_structured()) {
        return json.is_string() ? Json(other(json)) : json;
    }
    Json changed = json.is_array() ? Json::array() : Json::object();
    for (const auto& [key, value] : json.items()) {
        (json.is_array() ? changed.emplace_back() : changed[other(key)]) = withSidesExchanged(value);
    }
    return changed;
}

std::string townOf(const Json& scenario) {
    const Json& terrain = scenario["terrain"];
    const auto town = std::ranges::find_if(
        terrain, [](const Json& piece) { return piece["type"] == "town" && piece.contains("name"); });
    return town == terrain.end() ? scenario["title"] : (*town)["name"];
}

class Planner {
public:
    Planner(const Wishes& asked, const Wishes& settled, std::uint64_t seed)
        : m_wishes(asked), m_random(seededRandom(seed, 0)) {
        m_wishes.rules = settled.rules;
        m_wishes.climate = settled.climate;
    }

    Json campaign() {
        for (int stage = 0; stage < Victory; ++stage) {
            addBattle(m_json, scenarioFor(static_cast<Stage>(stage)), legs.at(stage).at);
        }
        for (int stage = 0; stage < Victory; ++stage) {
            join(stage);
        }
        const std::string red = nameOf(Side::Red);
        const std::string blue = nameOf(Side::Blue);
        m_json["title"] = say("From {} to {}", placeOf(Opening), placeOf(Decider));
        m_json["briefing"] =
            say("Two small forces, one {} and one {}, meet near {}, and neither will be relieved until the matter is "
                "settled. The {} side must carry {}, and the {} side {}. If an assault fails, whatever is left of "
                "both will decide it at {}.",
                red, blue, placeOf(Opening), red, placeOf(RedAssault), blue, placeOf(BlueAssault), placeOf(Decider));
        return m_json;
    }

private:
    const Json& scenarioAt(int stage) const { return m_json["battles"][stage]["scenario"]; }
    std::string placeOf(int stage) const { return placeInSentence(townOf(scenarioAt(stage))); }
    std::string nameOf(Side side) const { return scenarioAt(Opening)["sides"][std::string(idOf(side))]["name"]; }

    Mission missionFor(Stage stage) {
        if (!legs.at(stage).attacker) {
            return stage == Middle ? Mission::SecretOrders : Mission::Meeting;
        }
        std::vector<Mission>& unused = stage < Middle ? m_pushes : m_assaults;
        const auto picked = unused.begin() + m_random.below(static_cast<int>(unused.size()));
        const Mission mission = *picked;
        unused.erase(picked);
        return m_wishes.mission.value_or(mission);
    }

    /// The generator has red attack, and makes either nation red.
    Json scenarioFor(Stage stage) {
        Wishes wishes = m_wishes;
        wishes.mission = missionFor(stage);
        constexpr int mostTries = 40;
        Json scenario;
        for (int i = 0; i < mostTries && (scenario.is_null() || !fitsIn(scenario)); ++i) {
            scenario = ai::generateScenario(wishes, m_random.next());
            scenario = legs.at(stage).attacker == Side::Blue ? withSidesExchanged(scenario) : scenario;
        }
        // The story speaks of each battle by its place.
        const std::string place = placeInSentence(townOf(scenario));
        if (const std::string title = scenario["title"]; title.find(place.substr(1)) == std::string::npos) {
            scenario["title"] = townOf(scenario) + ": " + title;
        }
        return scenario;
    }

    bool fitsIn(const Json& scenario) const {
        return std::ranges::all_of(m_json["battles"], [&](const Json& battle) {
            return scenario["sides"]["red"]["name"] == nameOf(Side::Red) &&
                   townOf(scenario) != townOf(battle["scenario"]);
        });
    }

    void join(int stage) {
        Json& battle = m_json["battles"][stage];
        for (const Branch branch : plainBranches) {
            const Stage next = legs.at(stage).next.at(static_cast<std::size_t>(branch));
            const std::optional<Side> winner = outcomeOf(branch).winner;
            link(m_json, stage, branch, next == Victory ? Sequel{.winner = winner} : Sequel{next});
            battle["after"][std::string(idOf(branch))] = aftermath(stage, winner, next);
        }
        for (const Side side : bothSides) {
            int strength = 0;
            for (const RosterUnit& unit : roster().roster) {
                strength += unit.side == side ? unit.strength : 0;
            }
            constexpr int pointsForOne = 5;
            battle["replacements"][std::string(idOf(side))] = stage == Decider ? 0 : strength / pointsForOne;
        }
    }

    const Campaign& roster() {
        m_read = m_read ? m_read : layOutCampaign(m_json).value().campaign;
        return *m_read;
    }

    std::string aftermath(int stage, std::optional<Side> winner, Stage next) const {
        const std::string here = placeOf(stage);
        if (!winner) {
            return next == Victory
                       ? say("Both sides are spent, and the front settles where it stands, at {}.", here)
                       : say("Nothing is settled at {}, and both sides feel their way toward {}.", here, placeOf(next));
        }
        const std::string ours = nameOf(*winner);
        if (next == Victory) {
            return say("With {} lost, the {} force has no line left to hold. The country is in {} hands.", here,
                       nameOf(enemyOf(*winner)), ours);
        }
        if (legs.at(stage).attacker == enemyOf(*winner)) {
            return say("The attack on {} has failed. The {} side takes heart, and marches on {}.", here, ours,
                       placeOf(next));
        }
        return say("The {} side has the better of it at {}, and presses on to {} before the enemy can recover.", ours,
                   here, placeOf(next));
    }

    Wishes m_wishes;
    Random m_random;
    Json m_json = blankCampaign();
    std::shared_ptr<const Campaign> m_read;
    std::vector<Mission> m_pushes{Mission::Crossing, Mission::Raid,         Mission::Retreat,
                                  Mission::Seizure,  Mission::Breakthrough, Mission::NightRaid};
    std::vector<Mission> m_assaults{Mission::Hill, Mission::Defence, Mission::Breach, Mission::Crossing};
};

/// Shares so much more strength among the side's larger units.
void strengthen(Json& json, const Campaign& campaign, Side side, double share) {
    constexpr int leastToChange = 3;
    double owed = 0;
    for (std::size_t i = 0; i < campaign.roster.size(); ++i) {
        if (const RosterUnit& unit = campaign.roster[i]; unit.side == side && unit.strength >= leastToChange) {
            owed += unit.strength * share;
            const int more = static_cast<int>(std::lround(owed));
            owed -= more;
            json["roster"][i]["strength"] = std::min(limits::strength, unit.strength + more);
        }
    }
}
} // namespace

MadeUpCampaign makeUpCampaign(const Wishes& wishes, std::uint64_t seed, const std::function<bool(double)>& onProgress) {
    if (const Verdict possible = ai::generator::checkWishes(wishes); !possible) {
        throw std::invalid_argument(possible.error().message);
    }
    MadeUpCampaign made{.settled = ai::generator::settle(wishes, seed)};
    made.json = Planner(wishes, made.settled, seed).campaign();
    constexpr int rounds = 3;
    constexpr int games = 40;
    constexpr double nearEnough = 0.12;
    // About as much strength as brings a lead of the whole to nothing.
    constexpr double leverage = 0.5;
    for (int round = 0; onProgress && round < rounds; ++round) {
        const std::shared_ptr<const Campaign> campaign = readCampaign(made.json).value().campaign;
        bool goesOn = true;
        const TrialResult result =
            playTrials({campaign, 0}, {.games = games, .seed = seededRandom(seed, 1 + round).next()}, [&](int done) {
                goesOn = goesOn && onProgress(1 - std::pow(0.4, round + 1.0 * done / games));
                return goesOn;
            });
        made.trials = goesOn ? result : TrialResult();
        const double lead = (result.wins.red - result.wins.blue) / (2.0 * games);
        if (!goesOn || std::abs(lead) <= nearEnough || round + 1 == rounds) {
            break;
        }
        strengthen(made.json, *campaign, lead > 0 ? Side::Blue : Side::Red, leverage * std::abs(lead));
    }
    return made;
}

} // namespace sandtable::campaign
