#include "bench/lab/arena.h"

#include "ai/foresight/look_ahead.h"
#include "ai/strategy/lessons.h"
#include "io/saved_game.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace sandtable::bench {
namespace {

using ai::Doctrine;

const std::map<std::string, double Doctrine::*> weights{{"lastPoint", &Doctrine::lastPoint},
                                                        {"offence", &Doctrine::offence},
                                                        {"toughness", &Doctrine::toughness},
                                                        {"caution", &Doctrine::caution},
                                                        {"cautionAhead", &Doctrine::cautionAhead},
                                                        {"spread", &Doctrine::spread},
                                                        {"slack", &Doctrine::slack},
                                                        {"threat", &Doctrine::threat},
                                                        {"threatAhead", &Doctrine::threatAhead},
                                                        {"aim", &Doctrine::aim},
                                                        {"approach", &Doctrine::approach},
                                                        {"points", &Doctrine::points},
                                                        {"remoteness", &Doctrine::remoteness},
                                                        {"possession", &Doctrine::possession},
                                                        {"foresight", &Doctrine::foresight},
                                                        {"lateness", &Doctrine::lateness},
                                                        {"urgency", &Doctrine::urgency},
                                                        {"march", &Doctrine::march},
                                                        {"fightingTurns", &Doctrine::fightingTurns},
                                                        {"needWhenLevel", &Doctrine::needWhenLevel},
                                                        {"cover", &Doctrine::cover},
                                                        {"recovery", &Doctrine::recovery},
                                                        {"spotting", &Doctrine::spotting},
                                                        {"cohesion", &Doctrine::cohesion},
                                                        {"overwatch", &Doctrine::overwatch},
                                                        {"delay", &Doctrine::delay},
                                                        {"spent", &Doctrine::spent},
                                                        {"holding", &Doctrine::holding},
                                                        {"rally", &Doctrine::rally},
                                                        {"command", &Doctrine::command},
                                                        {"charge", &Doctrine::charge},
                                                        {"carelessness", &Doctrine::carelessness},
                                                        {"breaking", &Doctrine::breaking},
                                                        {"lastWord", &Doctrine::lastWord},
                                                        {"ground", &Doctrine::ground},
                                                        {"richTarget", &Doctrine::richTarget},
                                                        {"guardedTarget", &Doctrine::guardedTarget},
                                                        {"farTarget", &Doctrine::farTarget},
                                                        {"resolve", &Doctrine::resolve},
                                                        {"followThrough", &Doctrine::followThrough},
                                                        {"distraction", &Doctrine::distraction},
                                                        {"stealth", &Doctrine::stealth},
                                                        {"cautionAtOdds", &Doctrine::cautionAtOdds},
                                                        {"hunger", &Doctrine::hunger},
                                                        {"silencing", &Doctrine::silencing},
                                                        {"zeal", &Doctrine::zeal},
                                                        {"denial", &Doctrine::denial}};
const std::map<std::string, int Doctrine::*> efforts{{"passes", &Doctrine::passes},
                                                     {"openings", &Doctrine::openings},
                                                     {"replans", &Doctrine::replans},
                                                     {"guesses", &Doctrine::guesses}};

} // namespace

std::map<std::string, double*> weightsOf(Doctrine& doctrine) {
    std::map<std::string, double*> all;
    for (const auto& [name, weight] : weights) {
        all[name] = &(doctrine.*weight);
    }
    return all;
}

Entrant::Entrant(const std::string& text, const RuleTable& rules) {
    std::istringstream parts(text);
    std::string part;
    std::getline(parts, part, ',');
    const std::optional<ComputerPlayer> named = computerPlayerFrom(part);
    if (!named) {
        throw std::invalid_argument("no such player: " + part);
    }
    who = *named;
    doctrine = ai::doctrineFor(who.kind, rules);
    lessons = who.kind == PlayerKind::Hard || who.kind == PlayerKind::Expert;
    while (std::getline(parts, part, ',')) {
        const std::string name = part.substr(0, part.find('='));
        const double value = std::stod(part.substr(name.size() + 1));
        if (name == "plans") {
            plans = value != 0;
        } else if (name == "looks") {
            looks = value != 0;
        } else if (name == "lessons") {
            lessons = value != 0;
        } else if (efforts.contains(name)) {
            doctrine.*efforts.at(name) = static_cast<int>(value);
        } else {
            *weightsOf(doctrine).at(name) = value;
        }
    }
}

std::unique_ptr<ai::Player> Entrant::player(const ai::PlayerFactory& factory, Side side, std::uint64_t seed) const {
    const ai::Doctrine suited =
        lessons ? ai::suitedTo(ai::circumstancesOf(factory.study(), factory.tactics(), side, side), doctrine)
                : doctrine;
    if (who.kind == PlayerKind::Planless || !plans) {
        return factory.player(suited, side, seed);
    }
    if (!isLevel(who.kind)) {
        return factory.player(who, side, seed);
    }
    const ai::Strategist::Brief brief{factory.study(), factory.tactics(), suited, side, who.temperament};
    return std::make_unique<ai::Strategist>(brief, seed, looks ? ai::foresightOf(who.kind) : std::nullopt);
}

Json scenarioIn(const std::string& file) { return Json::parse(openGame(file).value().game.scenario().source); }

std::vector<std::string> scenarioFilesAt(const std::string& path) {
    if (!std::filesystem::is_directory(path)) {
        return {path};
    }
    std::vector<std::string> files;
    for (const std::filesystem::directory_entry& file : std::filesystem::directory_iterator(path)) {
        if (file.path().extension() == ".json") {
            files.push_back(file.path().string());
        }
    }
    std::ranges::sort(files);
    return files;
}

Game Arena::play(const Entrant& first, Side side, const Entrant& second, std::uint64_t seed) const {
    Game game(m_factory->rules(), seed);
    PerSide<std::unique_ptr<ai::Player>> players;
    players[side] = first.player(*m_factory, side, seed);
    players[enemyOf(side)] = second.player(*m_factory, enemyOf(side), seed);
    ai::Players(std::move(players)).playOn(game);
    return game;
}

double Arena::playPair(const Entrant& first, const Entrant& second, std::uint64_t seed) const {
    return (pointsFor(Side::Red, play(first, Side::Red, second, seed)) +
            pointsFor(Side::Blue, play(first, Side::Blue, second, seed))) /
           2;
}

double pointsFor(Side side, const Game& finished) {
    const std::optional<Side> winner = finished.state().result.value().winner;
    return winner ? static_cast<double>(winner == side) : 0.5;
}

} // namespace sandtable::bench
