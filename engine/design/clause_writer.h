#pragma once

#include "design/sentences.h"

#include <nlohmann/json.hpp>

namespace sandtable::design {

/// The event or card as it is written, with an object for `when` and a list for `then`.
Json writtenAt(const Draft& draft, Passage passage);
/// The change, made once the scenario holds the sentence in that form, and followed by the thawing of any unit that
/// it leaves with nothing to release it.
Rewording reworded(const Draft& draft, Passage passage, Rewording change);

/// Makes the blanks of one condition or effect. A `member` is a key of its value, or empty for the whole of that.
/// It is a cheap value, which each blank keeps a copy of.
class ClauseWriter {
public:
    using Options = std::vector<std::pair<Json, std::string>>;

    /// `place` is within the sentence: "when/exited", "then/0/win".
    ClauseWriter(const Draft& draft, Passage passage, std::string place, Json value)
        : m_draft(&draft), m_passage(passage), m_place(std::move(place)), m_value(std::move(value)) {}

    const Draft& draft() const { return *m_draft; }
    const Scenario& scenario() const { return m_draft->scenario(); }
    Passage passage() const { return m_passage; }
    /// Null if it is not there.
    Json at(const std::string& member) const;
    double numberAt(const std::string& member, double otherwise) const;
    /// The same clause with a member changed, or with null left out.
    ClauseWriter with(const std::string& member, const Json& value) const;
    /// The same, where its value is the short way to give this member.
    ClauseWriter spelledOut(const std::string& member) const;
    void writeTo(Json& scenario) const;
    /// Writes it as it now is.
    Rewording written() const;
    Rewording change(Rewording change) const { return reworded(*m_draft, m_passage, std::move(change)); }

    Blank blank(const std::string& member, std::string words, std::string prompt = "") const;
    Blank oneOf(const std::string& member, const Options& options, const Json& otherwise = {}) const;
    /// A card's may also be its own or the enemy.
    Options sides() const;
    Blank side(const std::string& member) const;
    Blank number(const std::string& member, Blank::Number number, std::string words) const;

    /// The things of the kind that the member names.
    std::vector<Subject> named(const std::string& member, Subject::Kind kind) const;
    std::string nameOf(Subject subject) const;
    /// A blank for them, with no answers yet. `none` is for when there are none, and `last` joins the last two.
    Blank naming(const std::string& member, Subject::Kind kind, const std::string& none, const char* last) const;
    /// An answer for each thing of the kind. `choose` is given what the member then says, and gives the clause.
    using Chooser = std::function<ClauseWriter(Json& scenario, Remarks&, Subject, const Json& names)>;
    Answers eachOf(const std::string& member, Subject::Kind kind, bool several, const Chooser& choose = {}) const;
    /// Makes something new, and has the member name it.
    Rewording making(const std::string& member, bool several, const std::function<Pieces(Json&, Remarks&)>& make) const;

private:
    Json namesAfter(Json& scenario, const std::string& member, Subject subject, bool several) const;

    const Draft* m_draft;
    Passage m_passage;
    std::string m_place;
    Json m_value;
};

/// The pattern's words, with the blanks in place of {0}, {1} and so on.
std::vector<Blank> phrased(std::string_view pattern, const std::vector<Blank>& blanks);
std::optional<Side> sideCalled(const Json& id);
std::string bridgePrompt(const Scenario& scenario);

/// A kind of condition or effect.
struct ClauseKind {
    std::string key;
    /// As it is offered.
    std::string label;
    /// What a new one says.
    Json fresh;
    std::vector<Blank> (*write)(const ClauseWriter&);
};
/// In the order that they are read in. Two may have one key, and then one `write`.
std::vector<ClauseKind> conditionKinds(const Draft& draft);
std::vector<ClauseKind> effectKinds(const Draft& draft, Passage passage);

} // namespace sandtable::design
