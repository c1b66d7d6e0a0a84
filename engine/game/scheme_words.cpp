#include "game/scheme_words.h"

#include "core/speech.h"
#include "game/landmarks.h"

namespace sandtable {
namespace {

/// As the troops that make it see it.
bool goesByTheLeft(const Scheme& scheme, Role role) {
    const auto detachment = std::ranges::find(scheme.detachments, role, &Detachment::role);
    return detachment != scheme.detachments.end() &&
           dot(detachment->path[1] - detachment->path[0], rightOf(scheme.target - detachment->path[0])) < 0;
}

} // namespace

std::string groundInWords(const Rules& rules, Point p) {
    const Scenario& scenario = rules.scenario();
    for (const Objective& objective : scenario.objectives) {
        if (distance(objective.at, p) <= objective.radius) {
            return objectiveInSentence(objective, rules.table());
        }
    }
    for (const Exit& exit : scenario.exits) {
        if (!exit.name.empty() && within(distance(nearestOn(exit.stretch.line, p), p), 0)) {
            return exit.name;
        }
    }
    const Locality locality = localityOf(scenario, rules.table(), p);
    switch (locality.relation) {
    case Locality::Relation::Nowhere:
        return say("the ground {}", whereIs(scenario, rules.table(), p));
    case Locality::Relation::Near:
    case Locality::Relation::Outside:
        return say("the ground {}", locality.phrase());
    default:
        return locality.landmark;
    }
}

std::string nameOf(Role role) {
    constexpr std::array names{toSay("Main effort"),   toSay("Flank attack"), toSay("Feint"),
                               toSay("Reserve"),       toSay("Screen"),       toSay("Guard"),
                               toSay("Pinning force"), toSay("Scout"),        toSay("Last rush")};
    return said(names.at(static_cast<std::size_t>(role)));
}

std::string nameOf(Temperament temperament) {
    constexpr std::array names{toSay("Steady"), toSay("Bold"), toSay("Cautious"), toSay("Wily")};
    return said(names.at(static_cast<std::size_t>(temperament)));
}

std::string titleOf(const Rules& rules, const Scheme& scheme) {
    using enum Scheme::Kind;
    const std::string target = groundInWords(rules, scheme.target);
    switch (scheme.kind) {
    case BroadFront:
        return said("An advance on a broad front");
    case MainEffort:
        if (!scheme.defends && std::ranges::any_of(scheme.detachments, [](const Detachment& each) {
                return each.role == Role::Main && each.path.size() > 2;
            })) {
            return goesByTheLeft(scheme, Role::Main) ? say("One blow at {}, by its left", target)
                                                     : say("One blow at {}, by its right", target);
        }
        return scheme.defends ? say("Make a strongpoint of {}", target) : say("One blow at {}", target);
    case Flank:
        if (scheme.defends) {
            return goesByTheLeft(scheme, Role::Flank) ? say("Hold {}, and strike back from its left", target)
                                                      : say("Hold {}, and strike back from its right", target);
        }
        return goesByTheLeft(scheme, Role::Flank) ? say("A hook at {}, by its left", target)
                                                  : say("A hook at {}, by its right", target);
    case Feint:
        return goesByTheLeft(scheme, Role::Feint) ? say("A feint on its left, and a blow at {}", target)
                                                  : say("A feint on its right, and a blow at {}", target);
    case Reserve:
        return scheme.defends ? say("Hold {}, with a reserve in hand", target)
                              : say("An attack on {}, with a reserve in hand", target);
    case Stand:
        return say("Stand fast at {}", target);
    case Delay:
        return say("Delay the enemy, and fall back on {}", target);
    case LastRush:
        return say("A last rush at {}", target);
    case Drawn:
        break;
    }
    return scheme.name;
}

std::string causeOf(const Scheme& scheme) {
    constexpr std::array causes{"",
                                toSay("The last plan had cost too much"),
                                toSay("The last plan had stalled"),
                                toSay("It had gained what it came for"),
                                toSay("It had lost ground that it needed"),
                                toSay("Time was running out"),
                                toSay("This promised more than the last plan")};
    return scheme.cause == Scheme::Cause::Opening ? "" : said(causes.at(static_cast<std::size_t>(scheme.cause)));
}

std::string partIn(const Rules& rules, const Scheme& scheme, const Detachment& detachment) {
    const std::string end = groundInWords(rules, detachment.path.back());
    const bool last = detachment.onLastLeg();
    switch (detachment.role) {
    case Role::Main:
        if (scheme.defends && scheme.kind != Scheme::Kind::Drawn) {
            return say("making a strongpoint of {}", end);
        }
        return scheme.kind == Scheme::Kind::BroadFront ? said("in the general advance")
                                                       : say("in the main effort against {}", end);
    case Role::Flank:
        return last ? say("coming in on the flank at {}", end) : say("working round the flank toward {}", end);
    case Role::Feint:
        return last && scheme.kind != Scheme::Kind::Drawn
                   ? said("now that its feint is over")
                   : say("as a feint to draw the enemy from {}", groundInWords(rules, scheme.target));
    case Role::Reserve:
        return last ? say("as the reserve, now sent in at {}", end) : said("going into reserve");
    case Role::Screen:
        return last && scheme.kind != Scheme::Kind::Drawn ? say("as the screen, now falling back on {}", end)
                                                          : said("as a screen to delay the enemy");
    case Role::Guard:
        return say("as the guard of {}", end);
    case Role::Pin:
        return last ? say("joining the flank attack on {}", end) : said("holding the enemy while others go round");
    case Role::Scout:
        return said("scouting ahead");
    case Role::Rush:
        break;
    }
    return say("in a last rush at {}", end);
}

const Scheme* firstSchemeOf(const Game& game, Side side) {
    const Scheme* first = nullptr;
    for (const Scheme& scheme : game.schemes(side) | std::views::values | std::views::take(2)) {
        first = first == nullptr || scheme.turn == 0 ? &scheme : first;
    }
    return first;
}

std::vector<Adoption> adoptionsOf(const Game& game, Side side) {
    std::vector<Adoption> adoptions;
    for (const auto& [input, scheme] : game.schemes(side)) {
        if (adoptions.empty() || adoptions.back().scheme->turn != scheme.turn) {
            adoptions.push_back({input, &scheme});
        }
    }
    return adoptions;
}

std::string inWords(const Rules& rules, const Adoption& adoption) {
    const Scheme& scheme = *adoption.scheme;
    return scheme.cause == Scheme::Cause::Opening
               ? say("At first: {}.", titleOf(rules, scheme))
               : say("Turn {}: {}. {}.", scheme.turn, titleOf(rules, scheme), causeOf(scheme));
}

} // namespace sandtable
