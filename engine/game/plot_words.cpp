#include "game/plot_words.h"

#include "core/speech.h"
#include "core/words.h"
#include "game/lettered_grid.h"
#include "model/secrets.h"

#include <fmt/format.h>

namespace sandtable {

namespace {
/// More names than this are counted instead.
constexpr std::size_t mostNames = 4;

template <class Thing>
std::string namesAt(const std::vector<Thing>& things, const std::vector<int>& places, const char* last) {
    std::vector<std::string> names;
    std::ranges::transform(places, std::back_inserter(names), [&](int place) { return say("{}", things[place].name); });
    return listed(names, last);
}

std::string unitsInWords(const Scenario& scenario, const std::vector<UnitId>& units, std::size_t most = mostNames) {
    if (units.size() <= most) {
        return units.empty() ? said("nobody") : namesAt(scenario.units, units, said("and"));
    }
    return say("{} and {} others", scenario.units[units.front()].name, units.size() - 1);
}

/// For one and for many of the type or, with none, of any.
std::pair<const char*, const char*> nounsFor(const UnitType* type) {
    if (type != nullptr && type->unitClass == UnitClass::SoftVehicle) {
        if (type->piece == "wagon" || type->art == "wagon") {
            return {said("wagon"), said("wagons")};
        }
        return {said("lorry"), said("lorries")};
    }
    if (type != nullptr && type->unitClass == UnitClass::Tank) {
        return {said("tank"), said("tanks")};
    }
    if (type != nullptr && type->engineers) {
        return {said("engineer unit"), said("engineer units")};
    }
    if (type != nullptr && type->unitClass == UnitClass::Gun) {
        return {said("gun"), said("guns")};
    }
    return {said("unit"), said("units")};
}

bool isPlural(const Quota& quota) { return quota.units > 1; }

std::string holdingInWords(const Scenario& scenario, const When::Holds& holds) {
    const std::string side = sideInSentence(scenario, holds.side);
    if (holds.count >= std::ssize(holds.objectives)) {
        return say("{} holds {}", side, namesAt(scenario.objectives, holds.objectives, said("and")));
    }
    return holds.count == 1 ? say("{} holds {}", side, namesAt(scenario.objectives, holds.objectives, said("or")))
                            : say("{} holds any {} of {}", side, holds.count,
                                  namesAt(scenario.objectives, holds.objectives, said("and")));
}

std::string afterInWords(const Scenario& scenario, const PlotEvent& event, When::After after) {
    const PlotEvent& earlier = scenario.events[after.event];
    if (!mayKnow(event.secret, earlier.secret)) {
        return said("a certain moment has come");
    }
    return after.turns == 0
               ? say("“{}” has happened", earlier.name)
               : say("it is {} after “{}”", counted(after.turns, said("turn"), said("turns")), earlier.name);
}

std::vector<std::string> deedsInWords(const Scenario& scenario, const PlotEvent& event) {
    const When& when = event.when;
    std::vector<std::string> deeds;
    const auto add = [&](const std::optional<Quota>& quota, const char* ofOne, const char* ofMany,
                         const std::string& place = "") {
        if (quota) {
            const std::string who = quotaInWords(scenario, *quota, event.secret);
            deeds.push_back(sayWith(isPlural(*quota) ? ofMany : ofOne, fmt::make_format_args(who, place)));
        }
    };
    if (when.after) {
        deeds.push_back(afterInWords(scenario, event, *when.after));
    }
    if (when.holds) {
        deeds.push_back(holdingInWords(scenario, *when.holds));
    }
    if (when.enters) {
        add(when.enters->who, toSay("{} has entered {}"), toSay("{} are in {}"),
            scenario.zones[when.enters->zone].name);
    }
    add(when.firedOn, toSay("{} has been fired on"), "");
    add(when.spotted, toSay("{} has been spotted"), "");
    add(when.destroyed, toSay("{} has been destroyed"), toSay("{} have been destroyed"));
    if (!when.blown.empty()) {
        const std::string names = namesAt(scenario.bridges, when.blown, said("and"));
        deeds.push_back(when.blown.size() == 1 ? say("{} has been blown", names) : say("{} have been blown", names));
    }
    if (when.exited && when.exited->by) {
        add(when.exited->who, toSay("{} has left by {}"), toSay("{} have left by {}"),
            scenario.exits[*when.exited->by].name);
    } else if (when.exited) {
        add(when.exited->who, toSay("{} has left the table"), toSay("{} have left the table"));
    }
    if (when.exited && when.after) {
        deeds.back() = say("{} since", deeds.back());
    }
    if (when.lost) {
        deeds.push_back(say("{} has lost {:g}% of its strength", sideInSentence(scenario, when.lost->side),
                            std::round(1000 * when.lost->share) / 10));
    }
    return deeds;
}

class EffectTeller {
public:
    /// An event's words leave out any unit that is a secret from those who may read them. `inFull` names every other.
    EffectTeller(const Scenario& scenario, std::optional<Side> own, const PlotEvent* event = nullptr,
                 bool inFull = false)
        : m_scenario(scenario), m_own(own), m_event(event), m_inFull(inFull) {}

    std::string operator()(const effect::Win& win) const { return say("{} wins", nameOf(win.side)); }
    std::string operator()(const effect::Score& score) const {
        return say("{} scores {}", nameOf(score.side), counted(score.points, said("point"), said("points")));
    }
    std::string operator()(const effect::Arrive& arrive) const {
        const std::string who = namesOf(arrive.units);
        return arrive.units.size() > 1 ? say("{} arrive", who) : say("{} arrives", who);
    }
    std::string operator()(const effect::Release& release) const { return say("{} may move", namesOf(release.units)); }
    std::string operator()(const effect::Freeze& freeze) const {
        if (freeze.turns == 0) {
            return say("{} may not move until released", chosenInWords(freeze.who));
        }
        return freeze.turns == 1 ? say("{} may not move in this turn", chosenInWords(freeze.who))
                                 : say("{} may not move for {} turns", chosenInWords(freeze.who), freeze.turns);
    }
    std::string operator()(const effect::Message& /*message*/) const { return ""; }
    std::string operator()(const effect::Strength& change) const {
        const std::string who = chosenInWords(change.who);
        const std::string amount =
            counted(std::abs(change.by), m_scenario.rules.strengthPoint, m_scenario.rules.strengthPoints);
        if (change.who.units.size() > 1) {
            return change.by < 0 ? say("{} each lose {}", who, amount) : say("{} each regain {}", who, amount);
        }
        return change.by < 0 ? say("{} loses {}", who, amount) : say("{} regains {}", who, amount);
    }
    std::string operator()(const effect::Spotting& spotting) const {
        const Lengths lengths = m_scenario.rules.lengths();
        const double distance = spotting.distance.value_or(m_scenario.rules.numbers.spotting);
        if (std::isinf(distance)) {
            return said("units can see at any distance");
        }
        const std::string limit = lengths.limit(lengths.inWholeCells(distance));
        return distance < m_scenario.rules.numbers.spotting ? say("night or mist cuts sight to {}", limit)
                                                            : say("units can see {}", limit);
    }
    std::string operator()(const effect::Barrage& barrage) const {
        const std::string place =
            barrage.at ? say("square {}", LetteredGrid(m_scenario).squareAt(*barrage.at)) : chosenInWords(barrage.on);
        return say("a barrage of {} falls within {} of {}", counted(barrage.dice, said("die"), said("dice")),
                   inches(barrage.radius), place);
    }
    std::string operator()(const effect::Blow& blow) const {
        return say("{} is blown", m_scenario.bridges[blow.bridge].name);
    }

private:
    std::string namesOf(std::vector<UnitId> units) const {
        std::erase_if(units, [&](UnitId id) {
            return m_event != nullptr && !mayKnow(m_event->secret, m_scenario.units[id].secretOf);
        });
        return unitsInWords(m_scenario, units, m_inFull ? units.size() : mostNames);
    }

    std::string nameOf(Whose whose) const {
        if (!m_own && (whose == Whose::Own || whose == Whose::Enemy)) {
            return whose == Whose::Own ? said("your side") : said("the enemy");
        }
        return sideInSentence(m_scenario, sideMeant(whose));
    }

    Side sideMeant(Whose whose) const { return sideOf(whose, m_own.value_or(Side::Red)); }

    std::string chosenInWords(const Chosen& chosen) const {
        if (!chosen.pick) {
            return namesOf(chosen.units);
        }
        return pickedInWords(m_scenario, *chosen.pick,
                             m_own ? static_cast<Whose>(sideMeant(chosen.side)) : chosen.side);
    }

    const Scenario& m_scenario;
    std::optional<Side> m_own;
    const PlotEvent* m_event;
    bool m_inFull;
};

std::string tellAll(const EffectTeller& teller, const std::vector<Effect>& effects) {
    std::vector<std::string> parts;
    std::ranges::transform(effects, std::back_inserter(parts),
                           [&](const Effect& each) { return std::visit(teller, each); });
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, "; "));
}

/// "From turn 3, when X, on a roll of 5 or 6".
std::string occasionInWords(const Scenario& scenario, const PlotEvent& event) {
    const When& when = event.when;
    const std::string deeds = listed(deedsInWords(scenario, event), said("and"));
    const bool lasting = !deeds.empty() || !when.roll.empty() || event.repeat || when.end;
    const bool eachTurn = event.repeat && !when.waitsForADeed() && !when.end;
    std::vector<std::string> parts;
    if (when.turn > 1 || (when.turn == 1 && !lasting)) {
        parts.push_back(lasting ? say("from turn {}", when.turn) : say("as turn {} begins", when.turn));
    }
    if (when.end) {
        const bool follows =
            &event != scenario.events.data() && event.winner() &&
            std::any_of(scenario.events.data(), &event, [](const PlotEvent& earlier) { return earlier.winner(); });
        const char* bare = follows ? said("if the game ends with no winner") : said("as the game ends");
        parts.push_back(deeds.empty() ? bare : say("if {} as the game ends", deeds));
    } else if (!deeds.empty()) {
        const char* lead = eachTurn ? said("in each turn that") : said("each time that");
        parts.push_back(say("{} {}", event.repeat ? lead : said("when"), deeds));
    } else if (eachTurn && when.roll.empty()) {
        parts.emplace_back(said("in each turn"));
    }
    if (!when.roll.empty()) {
        const std::string faces = when.roll.text();
        parts.push_back(when.end       ? say("on a roll of {}", faces)
                        : event.repeat ? say("whenever the turn’s die shows {}", faces)
                                       : say("once the turn’s die shows {}", faces));
    }
    return parts.empty() ? said("as the battle begins") : fmt::format("{}", fmt::join(parts, ", "));
}
} // namespace

std::string sideInSentence(const Scenario& scenario, Side side) {
    const std::string& name = scenario.sides[side].name;
    return name == capitalised(std::string(idOf(side))) ? name : say("the {} side", name);
}

std::string nounForQuota(const Scenario& scenario, const Quota& quota, int count) {
    const auto isLikeTheFirst = [&](UnitId id) {
        return scenario.units[id].type == scenario.units[quota.among.front()].type;
    };
    const bool alike = quota.among.size() > 1 && std::ranges::all_of(quota.among, isLikeTheFirst);
    const auto [one, many] = nounsFor(alike ? &scenario.typeOf(quota.among.front()) : nullptr);
    return count == 1 ? one : many;
}

std::string quotaInWords(const Scenario& scenario, const Quota& quota, std::optional<Side> reader) {
    const std::string& side = scenario.sides[quota.side].name;
    if (quota.among.empty()) {
        return quota.units == 1 ? say("any {} unit", side) : say("{} {} units", quota.units, side);
    }
    if (!std::ranges::all_of(quota.among, [&](UnitId id) { return mayKnow(reader, scenario.units[id].secretOf); })) {
        return quota.units == 1 ? say("a certain {} unit", side) : say("{} particular {} units", quota.units, side);
    }
    if (quota.units == std::ssize(quota.among)) {
        return unitsInWords(scenario, quota.among);
    }
    if (quota.among.size() > mostNames) {
        return say("any {} of the {} {} {}", quota.units, quota.among.size(), side, nounForQuota(scenario, quota, 2));
    }
    return quota.units == 1 ? namesAt(scenario.units, quota.among, said("or"))
                            : say("any {} of {}", quota.units, namesAt(scenario.units, quota.among, said("and")));
}

std::string conditionsInWords(const Scenario& scenario, const PlotEvent& event) {
    std::string deeds = listed(deedsInWords(scenario, event), said("and"));
    if (event.when.end) {
        return deeds.empty() ? said("the game has ended") : say("{} as the game ends", deeds);
    }
    if (!deeds.empty()) {
        return deeds;
    }
    return event.when.turn > 1 && event.when.roll.empty() && !event.repeat ? say("turn {} has come", event.when.turn)
                                                                           : said("the time has come");
}

std::string pickedInWords(const Scenario& scenario, Pick pick, Whose side) {
    constexpr std::array picks{toSay("foremost"), toSay("rearmost"), toSay("weakest"), toSay("strongest")};
    const char* word = said(picks.at(static_cast<std::size_t>(pick)));
    if (side == Whose::Own || side == Whose::Enemy) {
        return side == Whose::Own ? say("your {} unit", word) : say("the enemy’s {} unit", word);
    }
    return say("the {} {} unit", word, scenario.sides[sideOf(side, Side::Red)].name);
}

std::string effectsInWords(const Scenario& scenario, const PlotEvent& event) {
    return tellAll(EffectTeller(scenario, std::nullopt, &event), event.then);
}

std::string effectsInWords(const Scenario& scenario, const std::vector<Effect>& effects, std::optional<Side> own) {
    return tellAll(EffectTeller(scenario, own), effects);
}

std::string eventInWords(const Scenario& scenario, int event, bool messages) {
    const PlotEvent& told = scenario.events[event];
    std::string effects = tellAll(EffectTeller(scenario, std::nullopt, &told, messages), told.then);
    for (const effect::Message* message :
         messages ? effectsOf<effect::Message>(told.then) : std::vector<const effect::Message*>()) {
        effects += (effects.empty() ? "" : "; ") + say("word comes: “{}”", message->text);
    }
    const char* stop = effects.ends_with("”") ? "" : ".";
    const std::string sentence = say("{}, {}{}", capitalised(occasionInWords(scenario, told)),
                                     effects.empty() ? said("word comes") : effects, stop);
    return told.name.empty() ? sentence : say("{}: {}", told.name, sentence);
}

std::string titleOfEvent(const Scenario& scenario, int event) {
    const PlotEvent& titled = scenario.events[event];
    if (!titled.name.empty()) {
        return titled.name;
    }
    const bool byChance = !titled.when.roll.empty() && deedsInWords(scenario, titled).empty();
    return byChance ? said("The die has fallen") : capitalised(conditionsInWords(scenario, titled));
}

bool pointsCanDecide(const Scenario& scenario, std::optional<Side> reader) {
    return std::ranges::none_of(eventsBriefed(scenario, reader),
                                [&](int index) { return scenario.events[index].isSureToWin(scenario.turns); });
}

std::vector<int> eventsBriefed(const Scenario& scenario, std::optional<Side> reader) {
    std::vector<int> briefed;
    for (int i = 0; i < std::ssize(scenario.events); ++i) {
        const PlotEvent& event = scenario.events[i];
        const auto follows = [&](const PlotEvent& later) {
            return later.when.after && later.when.after->event == i && mayKnow(reader, later.secret);
        };
        if (!event.faulty && mayKnow(reader, event.secret) &&
            (effectsOf<effect::Message>(event.then).size() < event.then.size() ||
             std::ranges::any_of(scenario.events, follows))) {
            briefed.push_back(i);
        }
    }
    return briefed;
}

} // namespace sandtable
