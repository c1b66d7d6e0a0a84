#include "design/sentences.h"

#include "core/shapes.h"
#include "core/speech.h"
#include "design/clause_writer.h"
#include "model/limits.h"

#include <fmt/format.h>

namespace sandtable::design {
namespace {

Json sentencesAsWritten(const Draft& draft, bool cards) {
    Json own = draft.json().value(Passage{cards}.list(), Json());
    if (own.is_array()) {
        return own;
    }
    return cards ? Json::parse(draft.scenario().tableSource).value("chanceDeck", Json::array()) : Json::array();
}

Json& ownSentences(Json& scenario, const Draft& draft, bool cards) {
    Json& list = scenario[Passage{cards}.list()];
    if (!list.is_array()) {
        list = sentencesAsWritten(draft, cards);
    }
    return list;
}

void thawTheForgotten(Json& scenario, const Draft& draft, Remarks& remarks) {
    int thawed = 0;
    for (UnitId id = 0; id < std::ssize(draft.scenario().units); ++id) {
        const Unit& unit = draft.scenario().units[id];
        if (unit.frozen && isNamedBy(draft.json(), "release", unit.id) && !isNamedBy(scenario, "release", unit.id)) {
            scenario["units"][id].erase("frozen");
            ++thawed;
        }
    }
    if (thawed > 1) {
        remarks.push_back(say("{} units are no longer frozen, since nothing would release them.", thawed));
    }
}

class SentenceWriter {
public:
    SentenceWriter(const Draft& draft, Passage passage)
        : m_draft(draft), m_passage(passage), m_written(writtenAt(draft, passage)) {}

    std::vector<Clause> write() {
        if (m_passage.card) {
            const Blank kind = clauseAt("kind").oneOf(
                "", {{"blank", said("blank")}, {"good", said("good")}, {"bad", said("bad")}}, "blank");
            m_clauses.push_back({said("When"), phrased(said("this {0} card is turned"), {kind})});
        } else {
            addConditions();
        }
        addEffects();
        if (!m_passage.card) {
            addSmallPrint();
        }
        return m_clauses;
    }

private:
    ClauseWriter clauseAt(const std::string& place) const {
        const Json::json_pointer pointer('/' + place);
        return {m_draft, m_passage, place, m_written.contains(pointer) ? m_written[pointer] : Json()};
    }

    /// `edit` is given the sentence's own JSON.
    Rewording editing(const std::function<void(Json&)>& edit) const {
        return reworded(m_draft, m_passage, [passage = m_passage, edit](Json& scenario, Remarks&) {
            edit(scenario[passage.list()][passage.index]);
        });
    }

    void addOffer(const char* key, const char* lead, const char* words, bool needed, Answers answers) {
        if (!answers.empty()) {
            const Blank offer{.words = words, .key = key, .empty = needed, .answers = [answers = std::move(answers)] {
                                  return answers;
                              }};
            m_clauses.push_back({.lead = lead, .parts = {offer}, .isAnOffer = *lead == '\0'});
        }
    }

    void addConditions() {
        const Json& when = m_written["when"];
        const auto add = [&](const std::string& key, std::vector<Blank> parts) {
            m_clauses.push_back({m_clauses.empty() ? said("When") : said("and"), std::move(parts),
                                 editing([key](Json& event) { event["when"].erase(key); })});
        };
        Answers offers;
        std::vector<std::string> known;
        for (const ClauseKind& kind : conditionKinds(m_draft)) {
            if (when.value(kind.key, Json()).is_null() || when[kind.key] == false) {
                offers.push_back({kind.label, clauseAt("when/" + kind.key).with("", kind.fresh).written()});
            } else if (std::ranges::count(known, kind.key) == 0) {
                add(kind.key, kind.write(clauseAt("when/" + kind.key)));
            }
            known.push_back(kind.key);
        }
        for (const auto& member : when.items()) {
            if (std::ranges::count(known, member.key()) == 0) {
                add(member.key(), {{say("“{}”, which is no condition", member.key())}});
            }
        }
        if (!m_clauses.empty()) {
            addOffer("when", "", said("+ condition"), false, offers);
        } else {
            const bool fresh = m_written["then"].empty();
            addOffer("when", said("When"), fresh ? said("what happens?") : said("the battle begins"), fresh, offers);
        }
    }

    void addEffects() {
        const std::vector<ClauseKind> kinds = effectKinds(m_draft, m_passage);
        const Json& then = m_written["then"];
        for (std::size_t i = 0; i < then.size(); ++i) {
            const auto kind =
                std::ranges::find_if(kinds, [&](const ClauseKind& each) { return then[i].contains(each.key); });
            m_clauses.push_back({i == 0 ? said("then") : said("and"),
                                 kind == kinds.end() ? std::vector<Blank>{{said("something that is no effect")}}
                                                     : kind->write(clauseAt(fmt::format("then/{}/{}", i, kind->key))),
                                 editing([i](Json& sentence) { sentence["then"].erase(i); })});
        }
        Answers offers;
        for (const ClauseKind& kind : std::ssize(then) < limits::effects ? kinds : std::vector<ClauseKind>()) {
            offers.push_back({kind.label, editing([effect = Json::object({{kind.key, kind.fresh}})](Json& sentence) {
                                  sentence["then"].push_back(effect);
                              })});
        }
        if (!then.empty()) {
            addOffer("then", "", said("+ effect"), false, offers);
            return;
        }
        const bool needed = !m_passage.card && !isWatched(m_draft.json(), {Subject::Kind::Event, m_passage.index});
        addOffer("then", said("then"), needed ? said("what follows?") : said("nothing happens"), needed, offers);
    }

    void addSmallPrint() {
        const PlotEvent& event = m_draft.scenario().events[m_passage.index];
        const char* often = event.when.waitsForADeed() ? said("every time") : said("every turn");
        const Blank repeat = clauseAt("repeat")
                                 .with("", event.repeat ? Json(true) : Json())
                                 .oneOf("", {{nullptr, said("once")}, {true, often}});
        const PerSide<Army>& sides = m_draft.scenario().sides;
        Blank secret = clauseAt("secret")
                           .with("", event.secret ? Json(idOf(*event.secret)) : Json())
                           .oneOf("", {{nullptr, said("both sides know")},
                                       {"red", say("only {} knows", sides.red.name)},
                                       {"blue", say("only {} knows", sides.blue.name)}});
        secret.prompt = said("The enemy is told of a secret event only when the game is over.");
        m_clauses.push_back({.parts = phrased(said("It happens {0} and {1}"), {repeat, secret}),
                             .goesWithoutSaying = !event.repeat && !event.secret});
    }

    const Draft& m_draft;
    Passage m_passage;
    const Json m_written;
    std::vector<Clause> m_clauses;
};

template <class Test> const Blank* firstBlankThat(const Sentence& sentence, Test test) {
    for (const Clause& clause : sentence.clauses) {
        if (const auto found = std::ranges::find_if(clause.parts, test); found != clause.parts.end()) {
            return &*found;
        }
    }
    return nullptr;
}

} // namespace

Json writtenAt(const Draft& draft, Passage passage) {
    const Json::json_pointer place = Json::json_pointer() / passage.list() / passage.index;
    Json sentence =
        draft.json().contains(place) ? draft.json()[place] : sentencesAsWritten(draft, true).at(passage.index);
    if (!passage.card && !sentence["when"].is_object()) {
        sentence["when"] = Json::object();
    }
    if (const Json then = sentence["then"]; !then.is_array()) {
        sentence["then"] = then.is_null() ? Json::array() : Json::array({then});
    }
    return sentence;
}

Rewording reworded(const Draft& draft, Passage passage, Rewording change) {
    return [&draft, passage, change = std::move(change)](Json& scenario, Remarks& remarks) {
        ownSentences(scenario, draft, passage.card)[passage.index] = writtenAt(draft, passage);
        change(scenario, remarks);
        thawTheForgotten(scenario, draft, remarks);
    };
}

const Blank* Sentence::blank(std::string_view key) const {
    return key.empty() ? nullptr : firstBlankThat(*this, [&](const Blank& each) { return each.key == key; });
}

const Blank* Sentence::firstEmptyBlank() const { return firstBlankThat(*this, &Blank::empty); }

int countOfSentences(const Draft& draft, bool cards) {
    return static_cast<int>(cards ? draft.scenario().chanceDeck.size() : draft.scenario().events.size());
}

std::string titleOf(const Draft& draft, Passage passage) {
    const std::string& name = passage.card ? draft.scenario().chanceDeck.at(passage.index).name
                                           : draft.scenario().events.at(passage.index).name;
    return name.empty() ? say("Event {}", passage.index + 1) : name;
}

Sentence sentenceOf(const Draft& draft, Passage passage) {
    const Json name = writtenAt(draft, passage).value("name", Json());
    return {passage, name.is_string() ? name.get<std::string>() : "", titleOf(draft, passage),
            SentenceWriter(draft, passage).write()};
}

Passage addSentence(Json& scenario, const Draft& draft, bool card) {
    Json& list = ownSentences(scenario, draft, card);
    list.push_back(card ? Json{{"name", said("New card")}, {"kind", "good"}, {"then", Json::array()}}
                        : Json{{"when", Json::object()}, {"then", Json::array()}});
    return {card, static_cast<int>(list.size()) - 1};
}

void removeSentence(Json& scenario, const Draft& draft, Passage passage, Remarks& remarks) {
    if (!passage.card) {
        forgetReferences(scenario, {Subject::Kind::Event, passage.index});
    }
    ownSentences(scenario, draft, passage.card).erase(passage.index);
    thawTheForgotten(scenario, draft, remarks);
}

void renameSentence(Json& scenario, const Draft& draft, Passage passage, const std::string& name) {
    Json& sentence = ownSentences(scenario, draft, passage.card)[passage.index];
    sentence.erase("name");
    if (!name.empty()) {
        Json named{{"name", name}};
        named.update(sentence);
        sentence = named;
    }
}

void moveSentence(Json& scenario, const Draft& draft, Passage passage, int by) {
    Json& list = ownSentences(scenario, draft, passage.card);
    std::swap(list.at(passage.index), list.at(passage.index + by));
}

PieceShape shapeOf(const Draft& draft, Subject subject) {
    if (subject.kind == Subject::Kind::Bridge) {
        const Region& deck = draft.scenario().bridges[subject.index].deck;
        return {deck.empty() ? Path() : ringOf(boundsOf(deck).grown(0.4))};
    }
    constexpr std::array kinds{Piece::Kind::Unit, Piece::Kind::Zone, Piece::Kind::Objective, Piece::Kind::Exit};
    return subject.kind == Subject::Kind::Event
               ? PieceShape{}
               : shapeOf(draft, Piece{kinds.at(static_cast<std::size_t>(subject.kind)), subject.index});
}

const Answer* answerAt(const Draft& draft, const Answers& answers, Point at, double slack) {
    const Answer* best = nullptr;
    std::pair least{true, std::numeric_limits<double>::infinity()};
    for (const Answer& answer : answers) {
        const PieceShape shape = answer.subject ? shapeOf(draft, *answer.subject) : PieceShape{};
        if (shape.points.empty()) {
            continue;
        }
        const bool inside = shape.closed && encloses(shape.points, at);
        const Box box = boundsOf(shape.points);
        const std::pair rank{!inside, distance(box.min, box.max)};
        if ((inside || distanceToLine(shape.points, shape.closed, at) <= slack + shape.width / 2) && rank < least) {
            least = rank;
            best = &answer;
        }
    }
    return best;
}

} // namespace sandtable::design
