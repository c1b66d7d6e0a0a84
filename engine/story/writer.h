#pragma once

#include "story/cast.h"
#include "story/facts.h"
#include "story/story.h"

#include <functional>

namespace sandtable::story {

/// Ways of saying one thing. `{A}` is filled from a slot, and `{A:was/were}` or `{A:it/they/he}` agrees with it.
using Patterns = std::initializer_list<const char*>;

/// It is filled only if the pattern asks for it, and in the pattern's order, since a mention changes the next.
struct Slot {
    Slot(std::string text) : fill([noun = Noun{std::move(text)}] { return noun; }) {}
    Slot(const char* text) : Slot(std::string(text)) {}
    explicit Slot(std::function<Noun()> filler) : fill(std::move(filler)) {}

    std::function<Noun()> fill;
};

using Slots = std::map<std::string, Slot, std::less<>>;

/// Makes sentences of patterns, and keeps from repeating itself. Its choices depend only on the game's seed.
class Writer {
public:
    Writer(const Record& record, const Facts& facts);

    const Record& record() const { return m_record; }
    const Scenario& scenario() const { return m_record.scenario(); }
    const Facts& facts() const { return m_facts; }
    Cast& cast() { return m_cast; }

    /// The one that has gone unused for longest.
    const char* any(Patterns patterns);
    /// One that has not been used at all, or null.
    const char* fresh(Patterns patterns);
    /// For what is worth saying only once in a story.
    bool firstTime(const char* topic) { return fresh({topic}) != nullptr; }
    bool hasTold(const char* topic) const { return m_used.contains(topic); }
    /// True for about one in so many.
    bool chance(int oneIn) { return m_random.below(oneIn) == 0; }
    /// With a `leadIn`, which is a pattern too, and a colon between.
    Sentence write(const char* pattern, const Slots& slots, const char* leadIn = nullptr);
    Sentence write(Patterns patterns, const Slots& slots) { return write(any(patterns), slots); }
    /// Part of a sentence, for a slot.
    Slot phrase(Patterns patterns, const Slots& slots);
    std::string filled(const char* pattern, const Slots& slots);

    Slot side(Side side);
    /// With no article, for a headline.
    Slot bareSide(Side side);
    Slot units(std::vector<UnitId> ids, std::size_t most = 3);
    Slot unit(UnitId id) { return units({id}); }
    Slot briefly(std::vector<UnitId> ids);
    std::string objective(int number) const;
    /// Past three, the rest are only counted.
    std::string objectives(const std::vector<int>& numbers) const;
    /// So much of a unit's strength: "two figures".
    std::string strength(UnitId id, int count) const;

private:
    const Record& m_record;
    const Facts& m_facts;
    Cast m_cast;
    Random m_random;
    /// When each pattern was last chosen.
    std::map<std::string_view, int> m_used;
    int m_choices = 0;
};

/// "three units".
std::string unitsInWords(std::size_t count);
/// "3 points to 1", "1 point to nil".
std::string scoreInWords(int ours, int theirs);

} // namespace sandtable::story
