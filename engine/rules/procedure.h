#pragma once

#include "core/speech.h"
#include "rules/parameter.h"
#include "rules/rules.h"

/// All that a procedure tells the rest of the program. Its words are marked with `toSay`, and translated when shown.
namespace sandtable {

class RulesInBrief;

/// What a task of one step must be like, so that a stored game can be checked before it is played on.
struct StepDeclaration {
    enum class Needs : std::uint8_t { Nothing, AUnit, ALivingUnit };

    Step step = Step::BeginTurn;
    /// As it is written in a save. An `ownStep` must give one.
    std::string_view id = idOf(step);
    Needs unit = Needs::Nothing;
    Needs target = Needs::Nothing;
    /// Nothing may be done before it, since that might remove its units.
    bool atOnce = false;
    /// The task's side is its target's, and not its unit's.
    bool byTheTarget = false;
    /// It works on `State::ordered`.
    bool forTheOrdered = false;
    /// Anything more that the task at this place in the agenda must have.
    bool (*isWhole)(std::size_t place, const State&, const Scenario&) = nullptr;
};

/// One of the words that an option may be. An empty clause or origin is the option's own.
struct SettingDeclaration {
    std::string_view id;
    const char* label = "";
    const char* help = "";
    std::string_view clause;
    std::string_view origin;
};

/// A rule that the players may change. It becomes an `Option` of each rule table, which may give it another default.
struct OptionDeclaration {
    /// For an option that is a number. It is off at `most`, and `usual` is what a tick makes it.
    struct Bounds {
        double least = 0;
        double usual = 0;
        double most = 0;
        /// What one press adds.
        double step = 1;
        /// As in `Parameter`. At `most`, it is `whenOff`.
        const char* sentence = "";
    };

    std::string_view id;
    const char* label = "";
    /// For a tick, how the game is played with it on.
    const char* help = "";
    std::string_view clause;
    std::string_view origin;
    bool onByDefault = false;
    /// With neither of these it is a tick. The first setting is the default, and counts as off.
    std::vector<SettingDeclaration> settings;
    std::optional<Bounds> bounds;
    /// For a tick, how the game is played with it off.
    const char* whenOff = "";
    Topic topic = Topic::Turn;
    bool prominent = true;
    /// Notes the setting's place among the others, or the number.
    void (*keep)(Mechanisms&, double) = nullptr;
    /// Why it makes no sense to have it on with the rest of the table, naming both keys; null if it does make sense.
    const char* (*clash)(const RuleTable&) = nullptr;
};

/// For `OptionDeclaration::keep`.
template <auto member> void keepAs(Mechanisms& mechanisms, double value) {
    using Member = std::remove_reference_t<decltype(mechanisms.*member)>;
    mechanisms.*member = static_cast<Member>(std::conditional_t<std::is_enum_v<Member>, int, double>(value));
}

/// A column of one of the printed pack's tables.
template <class Row> struct PackColumn {
    const char* heading = "";
    std::string (*entry)(const Scenario&, const Row&) = nullptr;
};

struct ProcedureDeclaration {
    /// A rule table may change the first four.
    struct Words {
        /// The clause that says whose turn it is.
        std::string_view turnClause;
        const char* strengthPoint = toSay("strength point");
        const char* strengthPoints = toSay("strength points");
        /// When `Rules::concedes` holds, for the briefing.
        const char* concession = "";
        /// The same for the log, with a place for the side's name.
        const char* conceded = toSay("the {} side gave up");
        const char* melee = toSay("Melee");
        /// The clauses that hold the tables of unit types and of weapons.
        std::string_view unitTypesClause;
        std::string_view weaponsClause;
    };

    /// What a rule table gives as its `procedure`.
    std::string_view id;
    std::shared_ptr<const Rules> (*make)(Scenario, std::shared_ptr<const Space>) = nullptr;
    /// Its rule tables that are not in assets/rules: each one's id and JSON.
    std::map<std::string_view, std::string_view> tables;
    /// Beyond those that every procedure has.
    std::vector<StepDeclaration> steps;
    Words words;
    /// Beyond those of `sharedOptions`, which every procedure has.
    std::vector<OptionDeclaration> options;
    ParametersOf<RuleTable> numbers;

    ParametersOf<Unit> ofUnits;
    ParametersOf<UnitType> ofUnitTypes;
    ParametersOf<Weapon> ofWeapons;
    ParametersOf<TerrainType> ofTerrainTypes;
    /// V1: the classes that can fight with no weapon and no melee power.
    UnitClasses alwaysArmed;
    bool unitsMayStartCarried = false;
    bool unitsMayStartOffTable = false;
    /// The type that a unit of each class becomes when a scenario changes to these rules. Otherwise it is the first of
    /// that class, or the first of all.
    std::map<UnitClass, std::string_view> standIns;

    /// Words the rules for the printed pack. A number that has a clause and is in force, or an option that is on, is
    /// listed after it if it was never asked for.
    void (*summarise)(RulesInBrief&) = nullptr;
    std::vector<PackColumn<UnitType>> unitTypeColumns;
    std::vector<PackColumn<Weapon>> weaponColumns;
    std::vector<PackColumn<TerrainType>> terrainColumns;

    /// What its armies wear, unless a scenario says.
    PerSide<Uniform> uniforms{Uniform::British, Uniform::German};

    /// Null if it has no such step.
    const StepDeclaration* find(Step step) const;
};

/// For `ProcedureDeclaration::make`.
template <class Subclass> std::shared_ptr<const Rules> rulesOf(Scenario scenario, std::shared_ptr<const Space> space) {
    return std::make_shared<Subclass>(std::move(scenario), std::move(space));
}

/// The numbers that the shared code reads. A procedure lists those that it has among its own.
ParameterOf<RuleTable> groundScale(std::string_view origin);
ParameterOf<RuleTable> gridSquare();
/// Without this there is no limit.
ParameterOf<RuleTable> spottingDistance(std::string_view origin);

/// The options of the T and V clauses that need nothing of a procedure.
std::vector<OptionDeclaration> sharedOptions();
/// V5, which every procedure has too.
ParameterOf<RuleTable> breakPoint();
/// For a procedure whose shots ask `Situation::checkInArc`.
OptionDeclaration fireArcOption();
/// For one whose shots ask `Situation::doubtfulLine`, and roll as in doubtful_sight.h.
OptionDeclaration doubtfulSightOption();
/// For one that has `gridSquare`.
OptionDeclaration cellsOption();

/// An option that makes no sense as it is set, and why.
struct OptionClash {
    std::string option;
    std::string cause;
};
/// A game can be played all the same: such an option then does nothing.
std::vector<OptionClash> clashesIn(const RuleTable& rules);

} // namespace sandtable
