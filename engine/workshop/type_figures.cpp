#include "workshop/type_figures.h"

#include "rules/procedure.h"

namespace sandtable::workshop {
namespace {

using Figures = std::vector<Parameter>;

Parameter figure(std::string_view key, Parameter::Kind kind, std::string_view clause, const char* sentence,
                 const char* whenNone = "") {
    Parameter made{.key = key, .kind = kind, .clause = clause};
    made.sentence = sentence;
    made.whenNone = whenNone;
    return made;
}

/// G2 rounds moves and ranges, and no other length of a type.
Parameter reach(std::string_view key, Parameter::Kind kind, std::string_view clause, const char* sentence,
                const char* whenNone) {
    Parameter made = figure(key, kind, clause, sentence, whenNone);
    made.inWholeCells = true;
    return made;
}

Figures ofEveryUnitType(std::string_view clause) {
    using enum Parameter::Kind;
    return {figure("class", OneOf, clause, toSay("Its class is {}, which decides where it may go and what harms it.")),
            reach("move", Length, clause, toSay("It moves up to {}."), toSay("It cannot move by itself.")),
            figure("strength", WholeNumber, clause, toSay("It begins with a strength of {}.")),
            figure("0", Length, clause, toSay("Its tray is {} wide.")),
            figure("1", Length, clause, toSay("Its tray is {} deep."))};
}

Figures ofEveryCarriedWeapon(std::string_view clause) {
    using enum Parameter::Kind;
    return {reach("range", Range, clause, toSay("It reaches {}."), toSay("It reaches any distance.")),
            reach("minRange", Length, clause, toSay("It cannot fire at anything nearer than {}."),
                  toSay("No target is too near.")),
            reach("over", Length, clause, toSay("It is kept for targets more than {} away."),
                  toSay("It is used at all its ranges.")),
            figure("harms", OneOf, clause, toSay("In these hands it harms these classes: {}."),
                   toSay("It harms nothing."))};
}

Figures ofEveryWeapon(std::string_view clause) {
    using enum Parameter::Kind;
    return {figure("hits", DieFaces, clause, toSay("A die hits on {}."), toSay("It never hits.")),
            figure("harms", OneOf, clause, toSay("It harms these classes: {}."), toSay("It harms nothing."))};
}

Figures ofEveryTerrainType() {
    using enum Parameter::Kind;
    return {figure("layer", OneOf, "T4", toSay("It is laid on the table as a {}.")),
            figure("width", Length, "T5", toSay("It is drawn as a line, {} wide."), toSay("It is drawn as an area.")),
            figure("cover", Flag, "T6", toSay("It gives cover."), toSay("It gives no cover.")),
            figure("blocksSight", Flag, "T7", toSay("Nothing can be seen through it."),
                   toSay("It does not of itself block sight.")),
            figure("sightWithin", Length, "T8", toSay("Two units deep in the same patch see each other within {}."),
                   toSay("If it gives cover, a unit deep in it is seen only by one that touches it.")),
            figure("enteredBy", OneOf, "T5", toSay("These classes may enter it: {}."),
                   toSay("Nobody may enter it, except by road."))};
}

template <class Owner> Figures withDeclared(Figures figures, const ParametersOf<Owner>& declared) {
    for (const ParameterOf<Owner>& each : declared) {
        figures.push_back(each.parameter);
    }
    return figures;
}

} // namespace

std::optional<Parameter> figureAt(const ProcedureDeclaration& procedure, const std::string& key) {
    const ProcedureDeclaration::Words& words = procedure.words;
    // Of "/unitTypes/tank/weapons/gun/range", the weapon is the fourth step and its figure the fifth.
    const auto steps = std::ranges::count(key, '/');
    Figures figures;
    if (key.starts_with("/numbers/")) {
        figures = withDeclared({}, procedure.numbers);
    } else if (key.starts_with("/weaponTypes/")) {
        figures = withDeclared(ofEveryWeapon(words.weaponsClause), procedure.ofWeapons);
    } else if (key.starts_with("/terrainTypes/")) {
        figures = withDeclared(ofEveryTerrainType(), procedure.ofTerrainTypes);
    } else if (steps == 5) {
        figures = ofEveryCarriedWeapon(words.unitTypesClause);
    } else if (steps == 4 && key.substr(0, key.rfind('/')).ends_with("/weapons")) {
        return figure("", Parameter::Kind::Flag, words.unitTypesClause, toSay("It has this weapon."),
                      toSay("It does not have this weapon."));
    } else {
        figures = withDeclared(ofEveryUnitType(words.unitTypesClause), procedure.ofUnitTypes);
    }
    const auto found = std::ranges::find(figures, key.substr(key.rfind('/') + 1), &Parameter::key);
    return found == figures.end() ? std::nullopt : std::optional(*found);
}

} // namespace sandtable::workshop
