#include "game/landmarks.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "core/user_text.h"
#include "game/lettered_grid.h"

namespace sandtable {

namespace {
/// Words that name a kind of place, and words that only describe one.
constexpr std::string_view placeNouns =
    " abbey airfield bank barn barracks barrow bend brewery brickworks bridge bunker camp canal castle causeway "
    "cemetery centre chapel chateau church copse corner cottage crest crossing crossroads cutting dam depot ditch "
    "drift dump dune dunes factory farm farmhouse ferry field fields ford forest fort gap gate grove groves halt "
    "hamlet harbour heights hill hills house inn island junction kopje knoll kraal kurgan lake lane lodge manor market "
    "marsh meadow mill millet mine mission monastery oaks oasis objective orchard outpost pan park pass pillbox pines "
    "plateau pond quarry railway ravine redoubt ridge river road rock rocks ruin ruins sawmill school scrub slope spur "
    "square station stream summit swamp temple tower town trench trenches valley village vineyard wadi wall well wells "
    "windmill wood woods ";
constexpr std::string_view placeAdjectives = " big deer far high home left little long low lower main middle near old "
                                             "olive rail right salt state stone sugar thorn toll tractor upper wattle ";
constexpr std::string_view compassWords = " north east south west ";

bool isAmongPlaceWords(std::string_view words, std::string_view word) {
    std::string sought = ' ' + std::string(word) + ' ';
    std::ranges::transform(sought, sought.begin(),
                           [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; });
    return words.find(sought) != std::string_view::npos;
}

bool endsInPlaceNoun(std::string_view name) { return isAmongPlaceWords(placeNouns, name.substr(name.rfind(' ') + 1)); }

bool isWatercourse(const TerrainType& type) { return type.look == "river" || type.look == "stream"; }

std::string patchInSentence(const Table& table, const Patch& patch) {
    if (patch.name.starts_with("R. ")) {
        return say("the River {}", patch.name.substr(3));
    }
    const std::string name = placeInSentence(patch.name);
    return isWatercourse(table.type(patch.type)) && !name.starts_with("the ") ? say("the {}", name) : name;
}

const Patch* namedHillAt(const Table& table, Point p) {
    const Patch* hill = nullptr;
    table.index().forEachAreaAt(p, [&](int area) {
        const Patch& patch = table.patches()[area];
        if (table.typeOfPatch(area).layer == Layer::Hill && !patch.name.empty() &&
            (hill == nullptr || patch.level > hill->level)) {
            hill = &patch;
        }
    });
    return hill;
}

Locality localityOutside(const Scenario& scenario, const Table& table, Point p) {
    Locality nearest;
    double least = landmarkReach;
    const auto consider = [&](Point from, double away, const auto& name) {
        if (away < least) {
            least = away;
            nearest = {Locality::Relation::Outside, name(), facingOf(p - from)};
        }
    };
    for (const Objective& objective : scenario.objectives) {
        consider(objective.at, distance(objective.at, p) - objective.radius,
                 [&] { return objectiveInSentence(objective, table); });
    }
    for (const Patch& patch : table.patches()) {
        // A minefield names no place, since it may be hidden.
        if (const Layer layer = table.type(patch.type).layer;
            !patch.name.empty() && (layer == Layer::Surface || layer == Layer::Hill)) {
            forEachEdge(patch.region, [&](Segment edge) {
                const Point from = nearestOn(edge, p);
                consider(from, distance(from, p), [&] { return patchInSentence(table, patch); });
            });
        }
    }
    for (const Bridge& bridge : scenario.bridges) {
        if (bridge.listed && !bridge.deck.empty()) {
            consider(bridge.at, distance(bridge.at, p), [&] { return placeInSentence(bridge.name); });
        }
    }
    for (const Exit& exit : scenario.exits) {
        if (const double away = distance(nearestOn(exit.stretch.line, p), p); away < least) {
            least = away;
            nearest = {Locality::Relation::Near, placeInSentence(exit.name)};
        }
    }
    return nearest;
}
} // namespace

std::string landmarkAt(const Scenario& scenario, const Table& table, Point p) {
    if (const int patch = table.groundAt(p).patch; patch >= 0 && !table.patches()[patch].name.empty()) {
        return table.patches()[patch].name;
    }
    const Patch* hill = namedHillAt(table, p);
    for (const Objective& objective : scenario.objectives) {
        if (within(distance(objective.at, p), objective.radius)) {
            return objective.name;
        }
    }
    return hill == nullptr ? "" : hill->name;
}

std::string Locality::phrase() const {
    switch (relation) {
    case Relation::In:
        return say("in {}", landmark);
    case Relation::At:
        return say("at {}", landmark);
    case Relation::On:
        return say("on {}", landmark);
    case Relation::Near:
        return say("near {}", landmark);
    case Relation::Outside:
        return say("{} of {}", compassPoint(bearing), landmark);
    case Relation::Nowhere:
        break;
    }
    return "";
}

Locality localityOf(const Scenario& scenario, const Table& table, Point p) {
    using enum Locality::Relation;
    const int surface = table.groundAt(p).patch;
    const Patch* patch = surface >= 0 && !table.patches()[surface].name.empty() ? &table.patches()[surface] : nullptr;
    if (patch != nullptr && table.type(patch->type).width == 0) {
        const TerrainType& type = table.type(patch->type);
        const bool building = type.single || (type.look == "town" && endsInPlaceNoun(patch->name));
        return {building ? At : In, patchInSentence(table, *patch)};
    }
    for (const Objective& objective : scenario.objectives) {
        if (within(distance(objective.at, p), objective.radius)) {
            return {At, objectiveInSentence(objective, table)};
        }
    }
    for (const Bridge& bridge : scenario.bridges) {
        if (bridge.listed && covers(bridge.deck, p)) {
            return {On, placeInSentence(bridge.name)};
        }
    }
    if (patch != nullptr) {
        return {At, patchInSentence(table, *patch)};
    }
    const Patch* hill = namedHillAt(table, p);
    return hill != nullptr ? Locality{On, placeInSentence(hill->name)} : localityOutside(scenario, table, p);
}

std::string whereIs(const Scenario& scenario, const Table& table, Point p) {
    const std::string phrase = localityOf(scenario, table, p).phrase();
    return phrase.empty() ? say("in {}", LetteredGrid(scenario).squareAt(p)) : phrase;
}

std::string placeInSentence(std::string_view name) {
    if (name.starts_with("The ") || name.starts_with("the ")) {
        return say("the {}", name.substr(4));
    }
    const std::string_view first = name.substr(0, name.find(' '));
    // A wood or a hill with a word before it is a proper name, whatever the word.
    const bool proper = name.ends_with(" Wood") || name.ends_with(" Hill");
    const bool common = endsInPlaceNoun(name) && !proper &&
                        (isAmongPlaceWords(placeNouns, first) || isAmongPlaceWords(placeAdjectives, first) ||
                         isAmongPlaceWords(compassWords, first));
    return common ? say("the {}", name) : isolated(name);
}

std::string objectiveInSentence(const Objective& objective, const Table& table) {
    if (!isAmongPlaceWords(compassWords, objective.name)) {
        return placeInSentence(objective.name);
    }
    const Ground ground = table.groundAt(objective.at);
    return ground.road && table.type(ground.surface).isBarrier() ? say("the {} bridge", objective.name)
                                                                 : say("the {} objective", objective.name);
}

std::string compassPoint(double bearing) {
    const std::array points{toSay("north"), toSay("north-east"), toSay("east"), toSay("south-east"),
                            toSay("south"), toSay("south-west"), toSay("west"), toSay("north-west")};
    return said(points.at(std::lround(wrappedFacing(bearing) / 45) % 8));
}

} // namespace sandtable
