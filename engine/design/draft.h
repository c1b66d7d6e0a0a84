#pragma once

#include "io/scenario_reader.h"

#include <functional>

/// The scenario designer's model. It edits the scenario's own JSON, so what it does not touch is kept as it was.
namespace sandtable::design {

/// One of the things on the table, by its place in the scenario's list of that kind.
struct Piece {
    enum class Kind : std::uint8_t { Feature, Zone, Objective, Exit, Unit, Arrow };

    Kind kind = Kind::Feature;
    int index = 0;

    /// The key of its list, and its own JSON pointer.
    std::string list() const;
    std::string pointer() const { return '/' + list() + '/' + std::to_string(index); }
    friend auto operator<=>(const Piece&, const Piece&) = default;
};
using Pieces = std::vector<Piece>;
inline constexpr auto pieceLists =
    std::to_array<std::string_view>({"terrain", "zones", "objectives", "exits", "units", "arrows"});
inline std::string Piece::list() const { return std::string(pieceLists.at(static_cast<std::size_t>(kind))); }

/// An event or a chance card, by its place in its list.
struct Passage {
    bool card = false;
    int index = 0;

    const char* list() const { return card ? "chanceDeck" : "events"; }
    friend bool operator==(const Passage&, const Passage&) = default;
};

struct Concern {
    Problem problem;
    std::optional<Piece> cause;
    bool stopsPlay = false;
    /// When no piece is the cause: what it is about, in words, and any page of the house rules that has it.
    std::string subject;
    std::string housePage;
    /// The side, if it is that one has no army.
    std::optional<Side> unarmed;
    /// The event or card where it can be mended.
    std::optional<Passage> passage;
};

/// A scenario that is being drawn, and so may be wrong, with all that it has been.
class Draft {
public:
    /// Refuses only what is not a scenario at all, or has a list that is not one.
    static Read<Draft> open(const Json& scenario);
    static Draft blank(std::string_view rules);

    /// Without the bytes of the picture to trace, which `whole` adds.
    const Json& json() const { return *m_json; }
    Json whole() const;
    /// The picture to trace, as a data URL; empty if there is none.
    const std::shared_ptr<const std::string>& picture() const { return m_now.picture; }

    /// As much as could be read, with harmless values in place of wrong ones.
    const Rules& rules() const { return *m_layout.rules; }
    const std::shared_ptr<const Rules>& sharedRules() const { return m_layout.rules; }
    const Scenario& scenario() const { return rules().scenario(); }
    /// With every unit that has a place standing there.
    const State& state() const { return m_state; }
    const std::vector<Concern>& concerns() const { return m_concerns; }
    bool playable() const { return std::ranges::none_of(m_concerns, &Concern::stopsPlay); }

    /// Makes one undo step, unless nothing changes. Edits in a row with the same `run`, such as the letters of a name,
    /// share a step. An edit that cannot be laid out is refused, and changes nothing.
    Read<void> edit(const std::function<void(Json&)>& change, const std::string& run = "");
    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }
    /// The latest of the versions that undo would bring back to pass the test, or null. Its pictures are blank.
    const Json* lastWhen(const std::function<bool(const Json&)>& test) const;

    bool modified() const { return m_now.json != m_saved; }
    void markSaved() {
        m_saved = m_now.json;
        m_run.clear();
    }
    void markUnsaved() { m_saved.reset(); }

private:
    struct Version {
        std::shared_ptr<const Json> json;
        /// Apart, so that a hundred undo steps share one copy.
        std::shared_ptr<const std::string> picture;
        std::vector<std::pair<UnitId, std::shared_ptr<const std::string>>> unitPictures;
    };

    Draft() = default;
    Version versionOf(Json scenario) const;
    Read<void> become(Version version);
    void travel(std::vector<Version>& from, std::vector<Version>& to);

    Version m_now;
    /// With its units' pictures in place.
    std::shared_ptr<const Json> m_json;
    std::vector<Version> m_past;
    std::vector<Version> m_future;
    std::shared_ptr<const Json> m_saved;
    std::string m_run;
    Layout m_layout;
    State m_state;
    std::vector<Concern> m_concerns;
};

} // namespace sandtable::design
