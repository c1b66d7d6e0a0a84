#include "core/speech.h"
#include "story/phase_prose.h"

namespace sandtable::story {

namespace {
constexpr std::size_t mostNamed = 20;

/// "A Coy and B Coy (riflemen); the Mortars". A large army is only counted.
std::string orderOfBattle(Writer& writer, const std::vector<UnitId>& units) {
    const Cast& cast = writer.cast();
    std::vector<std::pair<int, std::vector<UnitId>>> types;
    for (const UnitId id : units) {
        const int type = writer.scenario().units[id].type;
        const auto same = std::ranges::find(types, type, [](const auto& each) { return each.first; });
        (same == types.end() ? types.emplace_back(type, std::vector<UnitId>()) : *same).second.push_back(id);
    }
    std::string text;
    for (const auto& [type, ids] : types) {
        std::vector<std::string> names;
        std::ranges::transform(ids, std::back_inserter(names), [&](UnitId id) { return cast.plainly(id); });
        const bool plain = std::ranges::all_of(ids, [&](UnitId id) { return cast.nameOf(id).tellsItsKind; });
        const std::string& kind = ids.size() > 1 ? cast.nameOf(ids.front()).kinds : cast.nameOf(ids.front()).kind;
        text += text.empty() ? "" : "; ";
        if (units.size() > mostNamed) {
            text += say("{} ({})", kind, ids.size());
        } else {
            text += plain ? listed(names, said("and")) : say("{} ({})", listed(names, said("and")), kind);
        }
    }
    return text;
}

Paragraph tellForce(Writer& writer, Side side) {
    const Fortunes& own = writer.facts().outcome.sides[side];
    const std::optional<PlayerKind> player = writer.record().game().seats()[side];
    const Slots slots{{"S", writer.side(side)},
                      {"E", writer.side(enemyOf(side))},
                      {"player", player ? say(", played by the computer ({}),", idOf(*player)) : ""},
                      {"count", unitsInWords(own.units.size())},
                      {"list", orderOfBattle(writer, own.units)},
                      {"edge", own.home ? said(std::string(idOf(*own.home)).c_str()) : ""},
                      {"held", writer.objectives(own.heldAtFirst)}};
    if (writer.record().viewer() == enemyOf(side)) {
        return {writer.write(own.units.empty() ? toSay("{E} had yet to see anything of {S}.")
                                               : toSay("Of {S}, {count} had been seen: {list}."),
                             slots)};
    }
    const bool mirrored =
        side == Side::Blue && !writer.record().viewer() && own.units.size() <= mostNamed &&
        orderOfBattle(writer, own.units) == orderOfBattle(writer, writer.facts().outcome.sides.red.units);
    Paragraph paragraph{mirrored ? writer.write(toSay("{S}{player} had {count} of just the same names."), slots)
                                 : writer.write({toSay("{S}{player} had {count}: {list}."),
                                                 toSay("{S}{player} fielded {count}: {list}.")},
                                                slots)};
    if (!writer.record().fromTheStart()) {
        return paragraph;
    }
    if (own.home && !own.heldAtFirst.empty()) {
        paragraph.push_back(writer.write({toSay("{S:It/They} began in the {edge}, holding {held}."),
                                          toSay("{S:It/They} set up in the {edge}, with {held} in hand.")},
                                         slots));
    } else if (own.home) {
        paragraph.push_back(writer.write(
            {toSay("{S:It/They} began in the {edge}."), toSay("{S:Its/Their} start line was in the {edge}.")}, slots));
    } else if (!own.heldAtFirst.empty()) {
        paragraph.push_back(writer.write(
            {toSay("{S:It/They} began in possession of {held}."), toSay("At the start {S:it/they} held {held}.")},
            slots));
    }
    return paragraph;
}
} // namespace

Section tellForces(Writer& writer) {
    return {.title = writer.write(toSay("The ground and the forces"), {}),
            .paragraphs = {tellForce(writer, Side::Red), tellForce(writer, Side::Blue)}};
}

} // namespace sandtable::story
