#include "io/plot_reader.h"

#include "core/speech.h"
#include "core/user_text.h"
#include "io/plot_references.h"
#include "io/spelling.h"
#include "model/limits.h"

#include <nlohmann/json.hpp>
#include <set>

namespace sandtable {

namespace {
void readBridges(const Field& list, Scenario& scenario) {
    for (const Field& field : list.items(limits::listLength)) {
        field.allowKeys({"name", "at"});
        scenario.bridges.push_back(
            {field.needed("name").name(say("bridge {}", scenario.bridges.size() + 1)), field.needed("at").point()});
    }
}

/// The sides that the event is to the good of.
std::set<Side> sidesServedBy(const PlotEvent& event, const Scenario& scenario) {
    std::set<Side> sides;
    const auto addSidesOf = [&](const std::vector<UnitId>& units) {
        std::ranges::for_each(units, [&](UnitId id) { sides.insert(scenario.units[id].side); });
    };
    if (const std::optional<Side> winner = event.winner()) {
        sides.insert(*winner);
    }
    for (const effect::Score* score : effectsOf<effect::Score>(event.then)) {
        sides.insert(sideOf(score->side, Side::Red));
    }
    std::ranges::for_each(effectsOf<effect::Arrive>(event.then), addSidesOf, &effect::Arrive::units);
    std::ranges::for_each(effectsOf<effect::Release>(event.then), addSidesOf, &effect::Release::units);
    return sides;
}

std::optional<Side> readSecret(const Field& field, const PlotEvent& event, const Scenario& scenario) {
    if (!field || field.json().is_string()) {
        return field ? std::optional(field.id<Side>("side")) : std::nullopt;
    }
    if (!field.flag()) {
        return std::nullopt;
    }
    const std::set<Side> sides = sidesServedBy(event, scenario);
    if (sides.size() != 1) {
        field.complain(said(R"(say whose secret this is: "red" or "blue")"));
    }
    return sides.empty() ? Side::Red : *sides.begin();
}

void readEvents(const Field& list, Scenario& scenario) {
    const std::vector<Field> fields = list.items(limits::listLength);
    // One may follow another that is listed after it.
    for (const Field& field : fields) {
        field.allowKeys({"name", "when", "then", "repeat", "secret"});
        scenario.events.push_back({.name = field["name"].name("")});
    }
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const Field& field = fields[i];
        const std::optional<When> when = readWhen(field.needed("when"), scenario);
        PlotEvent& event = scenario.events[i];
        event.when = when.value_or(When{});
        event.faulty = !when;
        event.then = readEffects(field.needed("then"), scenario, false);
        event.repeat = field["repeat"].flag();
        event.secret = readSecret(field["secret"], event, scenario);
    }
}

std::vector<ChanceCard> readDeck(const Field& list, const Scenario& scenario) {
    std::vector<ChanceCard> deck;
    for (const Field& field : list.items(limits::chanceCards)) {
        field.allowKeys({"name", "kind", "then"});
        deck.push_back({asOneLine(field["name"].name(said("Nothing to report"))),
                        field["kind"].id<Omen>(said("kind of card")), readEffects(field["then"], scenario, true)});
    }
    return deck;
}

void noteWhoIsOnCall(Scenario& scenario) {
    const auto note = [&](const std::vector<Effect>& effects, std::optional<Side> secret) {
        for (const effect::Arrive* arrive : effectsOf<effect::Arrive>(effects)) {
            for (const UnitId id : arrive->units) {
                Unit& unit = scenario.units[id];
                // A side always knows its own army.
                const bool hidden = secret == unit.side && (!unit.onCall || unit.secretOf);
                unit.secretOf = hidden ? secret : std::nullopt;
                unit.onCall = true;
            }
        }
    };
    std::ranges::for_each(scenario.events, [&](const PlotEvent& event) { note(event.then, event.secret); });
    if (scenario.rules.isOn("chanceCards")) {
        std::ranges::for_each(scenario.chanceDeck, [&](const ChanceCard& card) { note(card.then, std::nullopt); });
    }
    for (Unit& unit : scenario.units) {
        unit.secretOf = unit.carriedBy == noUnit ? unit.secretOf : scenario.units[unit.carriedBy].secretOf;
    }
}
} // namespace

std::vector<Field> oneOrMore(const Field& field, int most) {
    return field && !field.json().is_array() ? std::vector{field} : field.items(most);
}

std::vector<UnitId> readNamedUnits(const Field& field, const Scenario& scenario) {
    std::vector<UnitId> units;
    const std::vector<Field> items = oneOrMore(field, limits::units);
    for (const Field& item : items) {
        if (const std::optional<UnitId> id = item.idAmong(scenario.units, "unit");
            id && std::ranges::count(units, *id) == 0) {
            units.push_back(*id);
        }
    }
    if (field && items.empty()) {
        field.complain(said("name at least one unit"));
    }
    return units;
}

std::optional<int> readName(const Field& field, const std::vector<std::string_view>& names, std::string_view what) {
    const std::optional<int> found = field.oneOf(names, what);
    if (found && names[*found].empty()) {
        field.complain(say("give the name of the {}", what));
    } else if (found && std::ranges::count(names, names[*found]) > 1) {
        field.complain(say("more than one {} is called {}; give them different names", what, inQuotes(names[*found])));
    } else {
        return found;
    }
    return std::nullopt;
}

void readPlot(const Field& root, const Json& table, Scenario& scenario) {
    readBridges(root["bridges"], scenario);
    readEvents(root["events"], scenario);
    scenario.chanceDeck =
        readDeck(root["chanceDeck"] ? root["chanceDeck"] : root.alongside(table)["chanceDeck"], scenario);
    noteWhoIsOnCall(scenario);
}

} // namespace sandtable
