#include "workshop/test_bench.h"

#include "design/drawing.h"
#include "game/game.h"
#include "io/scenario_writer.h"
#include "rules/deployment.h"
#include "rules/registry.h"

#include <nlohmann/json.hpp>

namespace sandtable::workshop {
namespace {

constexpr UnitId attacker = 0;
constexpr UnitId defender = 1;
constexpr double inContact = touchingGap / 2;

template <class Type> const Type* typeCalled(const std::vector<Type>& types, const std::string& id) {
    const auto found = std::ranges::find(types, id, &Type::id);
    return found == types.end() ? nullptr : &*found;
}

/// Lays out the two units from west to east.
class BenchLayout {
public:
    BenchLayout(const design::Draft& rules, const BenchSetUp& setUp)
        : m_rules(rules.scenario().rules), m_setUp(setUp), m_scenario(rules.json()) {
        for (const Side side : bothSides) {
            m_margin = std::max(m_margin, 4 * typeOf(side).span());
        }
        const double width = setUp.range + 2 * m_margin;
        // A row of hexes may slant.
        m_scenario["table"] = {{"width", width}, {"height", m_rules.lengths().inCells() ? width : 2 * m_margin}};
        m_scenario["options"]["fog"] = false;
        m_scenario["terrain"] = Json::array();
        m_rules.lengths().inCells() ? layOutInCells() : layOutFreely();
    }

    const Json& scenario() const { return m_scenario; }

private:
    const UnitType& typeOf(Side side) const { return *typeCalled(m_rules.unitTypes, m_setUp.units[side].type); }
    const TerrainType& groundOf(Side side) const {
        return *typeCalled(m_rules.terrainTypes, m_setUp.units[side].ground);
    }

    void addUnit(Side side, Point at, double facing) {
        const UnitType& type = typeOf(side);
        m_scenario["units"].push_back(
            {{"id", idOf(side)},
             {"side", idOf(side)},
             {"type", type.id},
             {"name", side == Side::Red ? say("Red’s {}", type.name) : say("Blue’s {}", type.name)},
             {"at", {at.x, at.y}},
             {"facing", facing},
             {"strength", std::max(1, type.strength - m_setUp.units[side].lost)},
             {"fullStrength", type.strength}});
    }

    void addGround(Side side, const Path& line, const Ring& outline) {
        if (const TerrainType& type = groundOf(side); &type != &m_rules.terrainTypes[openGround]) {
            m_scenario["terrain"].push_back(
                {{"type", type.id}, {type.width > 0 ? "line" : "outline", tidyJson(type.width > 0 ? line : outline)}});
        }
    }

    void layOutFreely() {
        for (const Side side : bothSides) {
            const UnitType& type = typeOf(side);
            const bool sideOn = side == Side::Blue && m_setUp.fromFlank;
            const double along = sideOn ? type.frontage : type.depth;
            const Point back{side == Side::Red ? -1.0 : 1.0, 0};
            const Point front{m_margin + (side == Side::Red ? 0 : m_setUp.range), m_margin};
            addUnit(side, front + back * (along / 2), sideOn ? 0 : facingOf(back * -1));

            const Point across{0, type.span() + 3};
            const Point before = front - back * std::min(groundOf(side).width / 2, 0.15);
            const Point behind = front + back * (along + 4);
            addGround(side, {before - across, before + across},
                      design::ellipseIn({Point{std::min(front.x, behind.x), front.y} - across,
                                         Point{std::max(front.x, behind.x), front.y} + across}));
        }
    }

    void layOutInCells() {
        const std::shared_ptr<const Rules> bare = layOut(m_scenario).value().rules;
        const Cells& cells = *bare->space().cells();
        const Point first = cells.nearestMiddle({m_margin, m_margin});
        const Point step =
            std::ranges::max(cells.neighboursOf(first), {}, [](Point next) { return 10 * next.x + next.y; }) - first;
        const double steps = std::max(1.0, std::round(m_setUp.range / cells.across()));
        const double aside = m_setUp.fromFlank ? std::ceil(90 / cells.leastTurn()) * cells.leastTurn() : 0;
        for (const Side side : bothSides) {
            const Point at = side == Side::Red ? first : cells.middleOf(first + step * steps);
            addUnit(side, at, side == Side::Red ? facingOf(step) : wrappedFacing(facingOf(step) + 180 + aside));
            const Point middle = at + step * (side == Side::Red ? 0.35 : -0.35);
            addGround(side, {middle - rightOf(step) * 0.25, middle + rightOf(step) * 0.25}, cells.outlineOf(at, 0));
        }
    }

    const RuleTable& m_rules;
    const BenchSetUp& m_setUp;
    Json m_scenario;
    /// Room for the ground, and for an overrun to end in.
    double m_margin = 12;
};

/// Plays from the start until red is to give its orders, so that a refusal is about the attack and not whose go it is.
State withRedToAct(const std::shared_ptr<const Rules>& rules) {
    State drawn = stateAsDrawn(rules->scenario());
    constexpr std::uint64_t seedsToTry = 40;
    for (std::uint64_t seed = 0; seed < seedsToTry; ++seed) {
        Game game(rules, seed);
        game.rollOn();
        if (const Prompt prompt = rules->prompt(game.state()); !prompt.choices.empty()) {
            game.submit(prompt.choices.front().command);
            game.rollOn();
        }
        const auto asItWas = [&](UnitId id) { return game.state().units[id].strength == drawn.units[id].strength; };
        if (game.pending().kind == Pending::Kind::Decision && game.pending().side == Side::Red && asItWas(attacker) &&
            asItWas(defender)) {
            return game.state();
        }
    }
    return drawn;
}

Read<BenchResult> setOut(const design::Draft& rules, const BenchSetUp& setUp) {
    return readScenario(BenchLayout(rules, setUp).scenario()).map([](const LoadedScenario& loaded) {
        return BenchResult{loaded.rules, withRedToAct(loaded.rules)};
    });
}

/// For a procedure that offers no such action, since its melees follow from something else.
Action meleeOn(const BenchResult& close) {
    const std::vector<Action> offered = close.rules->actions(close.state, attacker, defender);
    const auto found = std::ranges::find(offered, Verb::Melee, [](const Action& each) { return each.command.verb; });
    if (found != offered.end()) {
        return *found;
    }
    Action action{.command = {Verb::Melee, attacker, defender}, .successMeans = said("to win")};
    if (const Checked<MeleeOdds> odds = close.rules->meleeOdds(close.state, attacker, defender)) {
        action.detail = said("Already in contact");
        action.odds = {{said("win"), odds->win, true}, {said("level"), odds->neither}, {said("lose"), odds->lose}};
    } else {
        action.refusal = odds.error();
    }
    return action;
}

struct Attacks {
    BenchResult table;
    std::vector<Action> actions;
};

/// A shot, whatever else can be done from that range, and a melee.
Read<Attacks> attacksUnder(const design::Draft& rules, BenchSetUp setUp) {
    const Read<BenchResult> table = setOut(rules, setUp);
    setUp.range = inContact;
    const Read<BenchResult> close = setOut(rules, setUp);
    if (!table || !close) {
        return tl::unexpected(table ? close.error() : table.error());
    }
    std::vector<Action> actions{{.command = {Verb::Fire, attacker, defender}}};
    for (const Action& action : table->rules->actions(table->state, attacker, defender)) {
        if (action.command.verb == Verb::Fire) {
            actions.front() = action;
        } else if (action.command.verb != Verb::Melee) {
            actions.push_back(action);
        }
    }
    if (const Checked<Distribution> shot = table->rules->fireOdds(table->state, attacker, defender); !shot) {
        actions.front().refusal = shot.error();
    }
    actions.push_back(meleeOn(*close));
    for (Action& action : actions) {
        // An attack that has odds lacks only its order or its moment.
        action.refusal = action.odds.empty() ? action.refusal : std::nullopt;
        // One outcome needs one name, whatever strength each set of rules gives the defender, and with or without dice.
        const std::string wholeLoss = say("all {}", table->state.units[defender].strength);
        for (Chance& outcome : action.odds) {
            outcome.label = outcome.label == wholeLoss ? said("destroyed") : outcome.label;
        }
    }
    return Attacks{*table, actions};
}

/// A new type is set against the standard one that it was made like.
template <class Type> std::string usualIdOf(std::string id, const Json& changes, const std::vector<Type>& usual) {
    for (std::size_t step = 0; step < changes.size() && changes.contains(id) && typeCalled(usual, id) == nullptr;
         ++step) {
        Problems ignored;
        id = Field(changes, ignored)[id]["like"].text();
    }
    return id;
}

Read<Attacks> usualAttacks(const RuleDraft& draft, BenchSetUp setUp) {
    const RuleTable& usual = draft.usual().scenario().rules;
    const Json& own = draft.draft().json();
    for (const Side side : bothSides) {
        BenchUnit& unit = setUp.units[side];
        unit.type = usualIdOf(unit.type, own.value("unitTypes", Json()), usual.unitTypes);
        unit.ground = usualIdOf(unit.ground, own.value("terrainTypes", Json()), usual.terrainTypes);
        if (typeCalled(usual.unitTypes, unit.type) == nullptr ||
            typeCalled(usual.terrainTypes, unit.ground) == nullptr) {
            return unreadable("", said("they have no such type"));
        }
    }
    return attacksUnder(draft.usual(), setUp);
}

std::string nameOfAttack(const Action& action, const RuleTable& rules) {
    switch (action.command.verb) {
    case Verb::Fire:
        return said("Shooting");
    case Verb::Melee:
        return said(declarationOf(rules).words.melee);
    case Verb::Charge:
        return said("Charge");
    default:
        return action.label;
    }
}

} // namespace

Read<BenchResult> tryOnTheBench(const RuleDraft& draft, const BenchSetUp& setUp) {
    Read<Attacks> after = attacksUnder(draft.draft(), setUp);
    if (!after) {
        return tl::unexpected(after.error());
    }
    const Read<Attacks> before = usualAttacks(draft, setUp);
    const Action lacking{.refusal = Refusal{"", said("There is no such attack")}};
    const Action impossible = before ? lacking : Action{.refusal = Refusal{"", before.error().front().cause}};
    std::vector<Trial>& trials = after->table.trials;
    for (const Action& action : after->actions) {
        trials.push_back({action.command.verb, nameOfAttack(action, draft.rules()), impossible, action});
    }
    for (const Action& action : before ? before->actions : std::vector<Action>()) {
        if (const auto trial = std::ranges::find(trials, action.command.verb, &Trial::verb); trial != trials.end()) {
            trial->before = action;
        } else {
            trials.push_back({action.command.verb, nameOfAttack(action, draft.rules()), action, lacking});
        }
    }
    return after->table;
}

double rangeStep(const RuleTable& rules) { return rules.lengths().inCells() ? rules.lengths().oneCell() : 0.5; }

double longestRange(const RuleTable& rules, const std::string& type) {
    constexpr double farEnough = 72;
    const UnitType& unit = *typeCalled(rules.unitTypes, type);
    double longest = std::max(unit.move, 6.0);
    for (const Weapon& weapon : unit.weapons) {
        longest = std::max(longest, weapon.range);
    }
    return (std::ceil(std::min(longest, farEnough) * 1.2 / rangeStep(rules)) + 1) * rangeStep(rules);
}

bool isForTheBench(const TerrainType& type) {
    return (type.layer == Layer::Surface || type.layer == Layer::Hill) && !type.isBarrier();
}

BenchSetUp fitted(BenchSetUp setUp, const RuleTable& rules) {
    for (const Side side : bothSides) {
        BenchUnit& unit = setUp.units[side];
        if (typeCalled(rules.unitTypes, unit.type) == nullptr) {
            unit.type = rules.unitTypes.front().id;
        }
        if (const TerrainType* ground = typeCalled(rules.terrainTypes, unit.ground);
            ground == nullptr || !isForTheBench(*ground)) {
            unit.ground = rules.terrainTypes[openGround].id;
        }
        unit.lost = std::clamp(unit.lost, 0, typeCalled(rules.unitTypes, unit.type)->strength - 1);
    }
    const double step = rangeStep(rules);
    setUp.range = std::clamp(std::round(setUp.range / step) * step, step, longestRange(rules, setUp.units.red.type));
    return setUp;
}

} // namespace sandtable::workshop
