#include "design/concern_words.h"

#include "core/speech.h"
#include "core/words.h"
#include "design/option_entries.h"
#include "design/sentences.h"

#include <map>

namespace sandtable::design {
namespace {

/// A problem's place and an entry's key in one spelling: "units[2].at" and "/units/2/at" are both "units/2/at/".
std::string stepsOf(std::string place) {
    std::erase(place, ']');
    std::ranges::replace_if(
        place, [](char letter) { return letter == '.' || letter == '['; }, '/');
    return place.substr(place.starts_with('/') ? 1 : 0) + '/';
}

/// The last key of a place, in words.
std::string lastKeyOf(const std::string& place) {
    const std::string key = place.substr(place.rfind('.') + 1);
    return inWords(key.substr(0, key.find('[')));
}

bool isAClash(const Concern& concern) {
    return optionsPage().value == Json(concern.housePage) && concern.problem.kind == Problem::Kind::Other;
}

class ConcernWriter {
public:
    explicit ConcernWriter(const Draft& draft) : m_draft(draft) {}

    std::string sentence(const Concern& concern) {
        if (concern.passage) {
            return say("{}: {}", titleOf(m_draft, *concern.passage), faultInSentence(concern, *concern.passage));
        }
        const std::string subject = subjectOf(concern);
        const std::string fault = faultOf(concern);
        return subject.empty() || fault.starts_with(subject) ? capitalised(fault)
                                                             : fmt::format("{}: {}", subject, fault);
    }

private:
    std::string faultInSentence(const Concern& concern, Passage passage) const {
        const Problem& problem = concern.problem;
        const std::string steps = stepsOf(problem.place.substr(problem.place.find(']') + 1));
        const Sentence sentence = sentenceOf(m_draft, passage);
        for (const Clause& clause : concern.stopsPlay ? sentence.clauses : std::vector<Clause>()) {
            for (const Blank& blank : clause.parts) {
                if (blank.empty && !clause.isAnOffer && blank.key.find('/') != std::string::npos &&
                    steps.starts_with(blank.key + '/')) {
                    return blank.subjects.empty() ? say("it refers to nothing. Fill in “{}”", blank.words)
                                                  : say("“{}” also names something that is not there", blank.words);
                }
            }
        }
        switch (problem.kind) {
        case Problem::Kind::Missing:
        case Problem::Kind::UnknownName:
            return said("it refers to nothing. Fill in its empty blank");
        case Problem::Kind::WrongValue:
            return say("“{}” must be {}", lastKeyOf(problem.place), problem.wanted);
        default:
            return problem.cause;
        }
    }

    std::string subjectOf(const Concern& concern) {
        if (concern.cause) {
            return nameOf(m_draft, *concern.cause);
        }
        if (concern.problem.place.starts_with("rules.") && !isAClash(concern)) {
            return said("The rule file");
        }
        if (!concern.housePage.empty()) {
            m_pages = m_pages.empty() ? houseRulePages(m_draft) : m_pages;
            const auto page = std::ranges::find(m_pages, Json(concern.housePage), &Entry::Choice::value);
            return page == m_pages.end() ? said("House rules") : say("House rules ({})", page->label);
        }
        const std::string& place = concern.problem.place;
        const bool whole = place.find_first_of(".[") == std::string::npos;
        return whole ? "" : inWords(place.substr(0, place.find_first_of(".[")));
    }

    /// The line of a form where it can be mended, if there is one.
    const Entry* entryOf(const Concern& concern) {
        const auto [page, added] = m_forms.try_emplace(concern.cause ? concern.cause->pointer() : concern.housePage);
        if (added && concern.cause) {
            page->second = pieceForm(m_draft, *concern.cause);
        } else if (added) {
            page->second = page->first.empty() ? battleForm(m_draft) : houseRuleForm(m_draft, page->first);
        }
        const std::string steps = stepsOf(concern.problem.place);
        const Entry* nearest = nullptr;
        for (const Entry& entry : page->second) {
            if (entry.key.starts_with('/') && steps.starts_with(stepsOf(entry.key)) &&
                (nearest == nullptr || entry.key.size() > nearest->key.size())) {
                nearest = &entry;
            }
        }
        return nearest;
    }

    /// Whether it is an end of an exit or an arrival that a smaller table has left beyond the corner.
    std::optional<std::string> overhang(const Concern& concern, const Entry& entry) const {
        if (!concern.cause || !entry.value.is_number() ||
            !(entry.key.ends_with("/from") || entry.key.ends_with("/to"))) {
            return std::nullopt;
        }
        const Scenario& scenario = m_draft.scenario();
        const bool exit = concern.cause->kind == Piece::Kind::Exit;
        const Edge edge = exit ? scenario.exits[concern.cause->index].stretch.edge
                               : scenario.units[concern.cause->index].arrives->stretch.edge;
        const double whole = edge == Edge::North || edge == Edge::South ? scenario.width : scenario.height;
        if (entry.value.get<double>() <= whole) {
            return std::nullopt;
        }
        return say("its stretch of the {} edge runs off the table, which is only {} along that side. Drag it back on, "
                   "or change “From” and “To”",
                   idOf(edge), inches(whole));
    }

    std::string faultOf(const Concern& concern) {
        const Problem& problem = concern.problem;
        if (isAClash(concern)) {
            return clashInWords(m_draft.scenario().rules, problem.cause);
        }
        // No form changes the file, so it is told in the file's own words.
        if (problem.place.starts_with("rules.")) {
            return problem.text().substr(problem.place.find('.') + 1);
        }
        if (problem.kind == Problem::Kind::Other) {
            return problem.cause;
        }
        if (problem.kind == Problem::Kind::NotOneStart) {
            return said("choose how it comes into the battle, under “Starts”");
        }
        if (problem.kind == Problem::Kind::UnknownKey) {
            return say("these rules have no setting “{}”; take it out of the file with a text editor",
                       problem.place.substr(problem.place.rfind('.') + 1));
        }
        const Entry* entry = entryOf(concern);
        const std::string label = entry != nullptr ? entry->label : lastKeyOf(problem.place);
        if (problem.kind == Problem::Kind::Missing) {
            return say("“{}” must be filled in", label);
        }
        if (problem.kind == Problem::Kind::UnknownName) {
            return say("“{}” names something that this scenario does not have; choose another", label);
        }
        const std::optional<std::string> off = entry != nullptr ? overhang(concern, *entry) : std::nullopt;
        return off.value_or(say("“{}” must be {}", label, problem.wanted));
    }

    const Draft& m_draft;
    Choices m_pages;
    /// By the piece's pointer or the page of house rules; the battle's has neither.
    std::map<std::string, Form> m_forms;
};

} // namespace

std::vector<std::string> concernsInWords(const Draft& draft) {
    ConcernWriter writer(draft);
    std::vector<std::string> sentences;
    sentences.reserve(draft.concerns().size());
    for (const Concern& concern : draft.concerns()) {
        sentences.push_back(writer.sentence(concern));
    }
    return sentences;
}

} // namespace sandtable::design
