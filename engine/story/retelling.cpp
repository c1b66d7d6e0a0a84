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

void Retelling::add(const char* pattern) {
    passage.sentences.push_back(writer.write(pattern, m_slots));
    passage.sentences.back().incident = m_number;
}

std::string Retelling::when() {
    const int before = std::exchange(passage.turn, incident.turn);
    const Slots turn{{"turn", std::to_string(incident.turn)}};
    if (before == incident.turn) {
        return writer.filled(writer.any({"", toSay("in the same turn"), " "}), {});
    }
    if (incident.turn == writer.record().lastTurn() && writer.facts().outcome.result && incident.turn > 1 &&
        writer.facts().outcome.result->ending == Ending::LastTurn) {
        return said("in the last turn");
    }
    if (before > 0 && before + 1 == incident.turn) {
        return writer.filled(writer.any({toSay("a turn later"), toSay("in turn {turn}"), toSay("the next turn")}),
                             turn);
    }
    return before > 0 && before + 2 == incident.turn ? said("two turns later") : say("in turn {}", incident.turn);
}

std::string Retelling::where() {
    const std::string place =
        incident.at ? localityOf(writer.scenario(), writer.record().table(), *incident.at).phrase() : "";
    return std::exchange(passage.place, place) == place ? "" : place;
}

} // namespace sandtable::story
