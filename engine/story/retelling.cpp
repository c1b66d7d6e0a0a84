#include "story/retelling.h"

#include "core/speech.h"
#include "game/landmarks.h"

namespace sandtable::story {

Retelling::Retelling(Writer& writer, std::size_t number, Passage& passage)
    : writer(writer), incident(writer.facts().incidents[number]), passage(passage), m_number(number) {
    set("A", Slot([this] {
            return this->writer.cast().units(unitsOf(incident.actors), 3,
                                             incident.unseen ? said("an unseen enemy") : "");
        }));
    set("T", writer.units(unitsOf(incident.targets)));
    set("S", writer.side(incident.side));
    set("E", writer.side(enemyOf(incident.side)));
    set("when", Slot([this] { return Noun{when()}; }));
    set("where", Slot([this] { return Noun{where()}; }));
}

void Retelling::tell(Patterns patterns) { add(writer.any(patterns)); }

bool Retelling::tellOnce(bool apt, Patterns patterns) {
    const char* pattern = apt ? writer.fresh(patterns) : nullptr;
    if (pattern != nullptr) {
        add(pattern);
    }
    return pattern != nullptr;
}

std::optional<Side> loserOf(const Record& record, const Incident& incident) {
    PerSide<bool> lost;
    for (const UnitId id : incident.isFight() ? incident.destroyed() : std::vector<UnitId>()) {
        lost[record.sideOf(id)] = true;
    }
    return lost.red == lost.blue ? std::nullopt : std::optional(lost.red ? Side::Red : Side::Blue);
}

bool Retelling::actorGoesOn() const {
    const Incident* last = passage.last;
    return last != nullptr && last->turn + 1 >= incident.turn && incident.actors.size() == 1 && !incident.unseen &&
           !last->targets.empty() && last->killerOf(last->targets.front()) == incident.actors.front().unit;
}

const char* Retelling::leadIn() {
    const Incident* last = passage.last;
    const std::optional<Side> loser = loserOf(writer.record(), incident);
    const std::optional<Side> lastLoser = last == nullptr ? std::nullopt : loserOf(writer.record(), *last);
    if (!loser || !lastLoser || incident.turn > last->turn + 1) {
        return nullptr;
    }
    set("loser", writer.side(*loser));
    set("winner", writer.side(enemyOf(*loser)));
    m_timed = incident.turn == last->turn;
    if (loser == lastLoser) {
        return passage.run == 2
                   ? writer.fresh({toSay("there was more to come for {loser}"), toSay("nor was that all"),
                                   toSay("it got no better for {loser}"), toSay("{loser} went on losing units")})
                   : nullptr;
    }
    if (last->kind == Incident::Kind::Melee && last->actors.size() == 1 && last->targets.size() == 1 &&
        std::ranges::any_of(last->everyone(), [this](const Party& party) {
            return !party.destroyed && incident.destroyed() == std::vector{party.unit};
        })) {
        if (writer.firstTime("short-lived")) {
            return writer.any({toSay("the winners had little time to enjoy it"), toSay("it was a short-lived success"),
                               toSay("the winners did not last")});
        }
    }
    if (incident.side == loser) {
        return writer.fresh({toSay("then it was the turn of {loser} to suffer"), toSay("it was not all one way")});
    }
    if (incident.turn != last->turn && passage.stepped) {
        return nullptr;
    }
    const char* words = incident.turn == last->turn
                            ? writer.fresh({toSay("{winner} hit back at once"), toSay("the reply was not long coming"),
                                            toSay("{winner} gave as good as {winner:it/they} got")})
                            : writer.fresh({toSay("{winner} hit back in the next turn"),
                                            toSay("a turn later {winner} had {winner:its/their} answer")});
    m_timed |= words != nullptr;
    return words;
}

void Retelling::add(const char* pattern) {
    // A sentence that has two halves already has no room for a third.
    const auto has = [words = std::string_view(pattern)](const char* part) {
        return words.find(part) != std::string_view::npos;
    };
    const bool simple = !std::exchange(m_begun, true) && pattern[0] == '{' && !has(": ") && !has(";") && !has("} had ");
    m_looksBack = has("had destroyed") || has("had already") || has("{since}");
    passage.sentences.push_back(writer.write(pattern, m_slots, simple ? leadIn() : nullptr));
    passage.sentences.back().incident = m_number;
}

std::string Retelling::when() {
    const int before = std::exchange(passage.turn, incident.turn);
    if (m_looksBack) {
        return before == incident.turn ? said("now") : say("in turn {}", incident.turn);
    }
    const bool steppedBefore = before != incident.turn && std::exchange(passage.stepped, m_timed);
    if (m_timed || passage.oneTurn) {
        return "";
    }
    if (before == incident.turn) {
        return writer.chance(4) ? said("in the same turn") : "";
    }
    if (incident.turn == writer.record().lastTurn() && writer.facts().outcome.result && incident.turn > 1 &&
        writer.facts().outcome.result->ending == Ending::LastTurn) {
        return said("in the last turn");
    }
    if (before == 0 || incident.turn > before + 2 || steppedBefore) {
        return say("in turn {}", incident.turn);
    }
    passage.stepped = true;
    return said(before + 1 == incident.turn ? writer.any({toSay("a turn later"), toSay("the next turn")})
                                            : toSay("two turns later"));
}

std::string Retelling::where() {
    const std::string place =
        incident.at ? localityOf(writer.scenario(), writer.record().table(), *incident.at).phrase() : "";
    return std::exchange(passage.place, place) == place ? "" : place;
}

} // namespace sandtable::story
