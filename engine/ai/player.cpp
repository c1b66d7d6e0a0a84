#include "ai/player.h"

#include "ai/foresight/look_ahead.h"
#include "ai/foresight/thrift.h"
#include "ai/players/random_player.h"
#include "ai/players/scripted_player.h"
#include "ai/strategy/lessons.h"
#include "ai/strategy/strategist.h"
#include "ai/tactics/tactics.h"
#include "game/replay.h"

#include <mutex>

namespace sandtable::ai {

Verdict carryOut(Game& game, const Choice& choice) {
    const Side side = game.pending().side;
    const std::size_t input = game.inputs().size();
    return game.submit(choice.command, choice.reason, choice.openReason).map([&] {
        if (choice.scheme) {
            game.noteScheme(side, input, *choice.scheme);
        }
    });
}

void recallGame(Player& player, const Game& game, Side side) {
    const int first = player.firstTurnToRecall(game.state().turn);
    const std::size_t inputs = game.inputs().size();
    if (!game.reasons().empty()) {
        forEachInput(game, [&](const State& before, std::size_t input) {
            if (before.turn >= first && before.pending.side == side && game.reasons().contains(input)) {
                player.recall(View(game.sharedRules(), before, side), game.schemeAt(side, input));
            }
        });
    }
    player.resume(game.schemeAt(side, inputs));
}

struct PlayerFactory::SharedStudy {
    std::once_flag made;
    std::shared_ptr<const GroundStudy> study;
};

PlayerFactory::PlayerFactory(std::shared_ptr<const Rules> rules)
    : m_rules(std::move(rules)), m_tactics(tacticsFor(m_rules->scenario().rules)),
      m_shared(std::make_unique<SharedStudy>()) {}

PlayerFactory::PlayerFactory(std::shared_ptr<const Rules> rules, const Tactics& tactics)
    : m_rules(std::move(rules)), m_tactics(tactics), m_shared(std::make_unique<SharedStudy>()) {}

PlayerFactory::PlayerFactory(std::shared_ptr<const Rules> rules, const PlayerFactory& alike)
    : PlayerFactory(std::move(rules), alike.m_tactics) {
    alike.study();
    std::call_once(m_shared->made,
                   [&] { m_shared->study = std::make_shared<GroundStudy>(m_rules, alike.m_shared->study); });
}

PlayerFactory::~PlayerFactory() = default;

const GroundStudy& PlayerFactory::study() const {
    std::call_once(m_shared->made, [this] { m_shared->study = std::make_shared<GroundStudy>(m_rules); });
    return *m_shared->study;
}

void PlayerFactory::prepare() const { study().prepare(); }

std::unique_ptr<Player> PlayerFactory::player(PlayerKind kind, Side side, std::uint64_t seed) const {
    return player(ComputerPlayer{kind}, side, seed);
}

std::unique_ptr<Player> PlayerFactory::player(ComputerPlayer who, Side side, std::uint64_t seed) const {
    if (who.kind == PlayerKind::Random) {
        return std::make_unique<RandomPlayer>(chancesOf(side, seed));
    }
    if (who.kind == PlayerKind::Rush || who.kind == PlayerKind::Hold) {
        return std::make_unique<ScriptedPlayer>(who.kind, m_tactics);
    }
    const Doctrine doctrine = doctrineInBattle(who.kind, study(), m_tactics, side, side);
    if (who.kind == PlayerKind::Planless) {
        return player(doctrine, side, seed);
    }
    const Strategist::Brief brief{study(), m_tactics, doctrine, side, who.temperament};
    if (hasATomorrow(m_rules->scenario(), side)) {
        return thriftyPlayer(brief, seed, foresightOf(who.kind));
    }
    return std::make_unique<Strategist>(brief, seed, foresightOf(who.kind));
}

std::unique_ptr<Player> PlayerFactory::player(const Doctrine& doctrine, Side side, std::uint64_t seed) const {
    return m_tactics.commander(study(), doctrine, side, chancesOf(side, seed));
}

} // namespace sandtable::ai
