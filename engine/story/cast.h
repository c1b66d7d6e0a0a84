#pragma once

#include "story/nouns.h"

namespace sandtable::story {

/// Names sides and units in a story. At its first mention a unit is given its side and kind, and one whose name the
/// enemy also uses is always given its side.
class Cast {
public:
    explicit Cast(const Scenario& scenario);

    /// The reader may have forgotten whose each unit is.
    void beginSection();
    void beginSentence();
    /// The units that the sentence has named.
    const std::vector<UnitId>& named() const { return m_named; }

    const SideName& nameOf(Side side) const { return m_sides[side]; }
    const UnitName& nameOf(UnitId id) const { return m_units[id]; }
    bool isIntroduced(UnitId id) const { return m_introduced[id]; }
    Noun side(Side side);
    /// They are of one side. Past `most`, the rest are only counted. `also` is one more thing for the list.
    Noun units(std::vector<UnitId> ids, std::size_t most = 3, const std::string& also = "");
    /// For a title or a caption, which does not count as a mention.
    Noun briefly(const std::vector<UnitId>& ids);
    /// "the Hussars", "A Coy".
    std::string plainly(UnitId id) const;

private:
    bool wantsKind(UnitId id) const { return m_introducing && !m_introduced[id] && !m_units[id].tellsItsKind; }
    /// As in "the riflemen of A Coy".
    bool followsKind(UnitId id) const { return wantsKind(id) && !m_units[id].takesArticle; }
    /// And those like it: once "1. Kp" are riflemen, so are "2. Kp".
    void introduce(UnitId id);
    std::string withSide(const std::string& words, bool article, std::optional<Side> side) const;
    std::string mention(UnitId id, std::optional<Side> side) const;

    const Scenario& m_scenario;
    PerSide<SideName> m_sides;
    std::vector<UnitName> m_units;
    /// The enemy has a unit of the same name.
    std::vector<bool> m_shared;
    std::vector<bool> m_introduced;
    /// It has been named in this section.
    std::vector<bool> m_familiar;
    bool m_introducing = true;
    /// The side that the sentence named last.
    std::optional<Side> m_inMind;
    std::vector<UnitId> m_named;
};

} // namespace sandtable::story
