#pragma once

#include "story/incident_prose.h"

namespace sandtable::story {

/// One incident as it is put into words. Its slots are the actors A and their side S, the targets T and the enemy E,
/// and `when` and `where`, which are empty if the reader knows them already.
class Retelling {
public:
    Retelling(Writer& writer, std::size_t number, Passage& passage);

    Writer& writer;
    const Incident& incident;
    Passage& passage;

    void set(const std::string& name, Slot slot) { m_slots.insert_or_assign(name, std::move(slot)); }
    void setPhrase(const std::string& name, Patterns patterns) { set(name, writer.phrase(patterns, m_slots)); }
    void tell(Patterns patterns);
    /// Only if it is `apt`, and one of the patterns has never been used. Says whether it did.
    bool tellOnce(bool apt, Patterns patterns);

    /// The last incident was a fight that this one's lone actor won, in this turn or the one before.
    bool actorGoesOn() const;

private:
    void add(const char* pattern);
    /// Words to tie its first sentence to the last incident, or null.
    const char* leadIn();
    std::string when();
    std::string where();

    std::size_t m_number;
    Slots m_slots;
    bool m_begun = false;
    /// The lead-in has told the time, or it is the same.
    bool m_timed = false;
    /// The sentence speaks of an earlier time, from which "a turn later" would seem to count.
    bool m_looksBack = false;
};

/// The side that alone lost a unit in a fight, if one did.
std::optional<Side> loserOf(const Record& record, const Incident& incident);

void tellFire(Retelling& telling);
void tellMelee(Retelling& telling);

} // namespace sandtable::story
