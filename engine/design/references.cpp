#include "design/references.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/scenario_writer.h"
#include "io/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable::design {
namespace {

constexpr auto subjectLists =
    std::to_array<const char*>({"units", "zones", "objectives", "exits", "bridges", "events"});

const char* listOf(Subject::Kind kind) { return subjectLists.at(static_cast<std::size_t>(kind)); }

/// A place in a condition or an effect that names things.
struct Slot {
    /// The key of the condition or effect, and the key within that if it is an object.
    const char* clause;
    const char* member;
    Subject::Kind kind;
    bool many = true;
};

constexpr std::array slots{Slot{"holds", "objectives", Subject::Kind::Objective},
                           Slot{"exited", "among", Subject::Kind::Unit},
                           Slot{"exited", "by", Subject::Kind::Exit, false},
                           Slot{"enters", "among", Subject::Kind::Unit},
                           Slot{"enters", "zone", Subject::Kind::Zone, false},
                           Slot{"firedOn", "among", Subject::Kind::Unit},
                           Slot{"spotted", "among", Subject::Kind::Unit},
                           Slot{"destroyed", "among", Subject::Kind::Unit},
                           Slot{"blown", "", Subject::Kind::Bridge},
                           Slot{"after", "event", Subject::Kind::Event, false},
                           Slot{"arrive", "", Subject::Kind::Unit},
                           Slot{"release", "", Subject::Kind::Unit},
                           Slot{"freeze", "units", Subject::Kind::Unit},
                           Slot{"strength", "units", Subject::Kind::Unit},
                           Slot{"barrage", "units", Subject::Kind::Unit},
                           Slot{"blow", "", Subject::Kind::Bridge, false}};

/// One of those places in one event or card.
struct Reference {
    Slot slot;
    /// The event or card, and the place within it.
    Json::json_pointer sentence;
    Json::json_pointer within;

    Json::json_pointer place() const { return sentence / within; }
    bool isACondition() const { return within.to_string().starts_with("/when"); }
    bool isAFortune() const {
        return std::ranges::count(std::to_array<std::string_view>({"arrive", "release", "freeze"}), slot.clause) > 0;
    }
    /// Where it says how many of them are needed, if it may.
    Json::json_pointer count() const {
        return place().parent_pointer() / (slot.kind == Subject::Kind::Objective ? "count" : "units");
    }
    bool hasACount(const Json& scenario) const {
        return slot.many && isACondition() && within.back() == slot.member && scenario.contains(count());
    }
};

std::vector<Reference> referencesIn(const Json& scenario, Subject::Kind kind) {
    std::vector<Reference> found;
    const auto search = [&](const Json::json_pointer& sentence, const Json::json_pointer& part) {
        for (const Slot& slot : slots) {
            if (slot.kind == kind && scenario.contains(sentence / part / slot.clause)) {
                const Json& clause = scenario[sentence / part / slot.clause];
                if (clause.is_string() || clause.is_array()) {
                    found.push_back({slot, sentence, part / slot.clause});
                } else if (clause.contains(slot.member) && !clause[slot.member].is_null()) {
                    found.push_back({slot, sentence, part / slot.clause / slot.member});
                }
            }
        }
    };
    const Json::json_pointer then("/then");
    for (const char* list : {"/events", "/chanceDeck"}) {
        const Json::json_pointer all(list);
        for (std::size_t i = 0; scenario.contains(all / i); ++i) {
            search(all / i, Json::json_pointer("/when"));
            search(all / i, then);
            for (std::size_t j = 0; scenario.contains(all / i / then / j); ++j) {
                search(all / i, then / j);
            }
        }
    }
    return found;
}

Json namesAt(const Json& scenario, const Reference& reference) {
    const Json& names = scenario[reference.place()];
    return names.is_array() ? names : Json::array({names});
}

bool mentions(const Json& scenario, const Reference& reference, const std::string& handle) {
    return !handle.empty() && std::ranges::count(namesAt(scenario, reference), Json(handle)) > 0;
}

bool isReferredTo(const Json& scenario, Subject::Kind kind, const std::string& handle) {
    return std::ranges::any_of(referencesIn(scenario, kind),
                               [&](const Reference& each) { return mentions(scenario, each, handle); });
}

/// A file is read without the spaces round its names.
bool isShared(const std::vector<std::string>& handles, int index) {
    return std::ranges::count(handles, trimmed(handles[index]), trimmed) > 1;
}

void followNames(Json& scenario, const Json& before, Subject::Kind kind) {
    const std::vector<std::string> were = handlesIn(before, kind);
    const std::vector<std::string> are = handlesIn(scenario, kind);
    for (int i = 0; are.size() >= were.size() && i < std::ssize(are); ++i) {
        const std::string was = i < std::ssize(were) ? were[i] : "";
        if (was == are[i]) {
            continue;
        }
        // If the old name is still another's, the list has only been put in a new order.
        const bool renamed = std::ranges::count(are, was) == 0 && isReferredTo(scenario, kind, was);
        const auto isTakenByAReference = [&](const std::string& other) {
            return trimmed(other) == trimmed(are[i]) && isReferredTo(scenario, kind, other);
        };
        if (renamed) {
            renameReferences(scenario, kind, was, handleFor(scenario, {kind, i}));
        } else if (isShared(are, i) && std::ranges::any_of(were, isTakenByAReference)) {
            handleFor(scenario, {kind, i});
        }
    }
}

Json sideOfUnit(const Json& scenario, const Json& id) {
    for (std::size_t i = 0; scenario.contains("units") && i < scenario["units"].size(); ++i) {
        if (const Json& unit = scenario["units"][i]; unit.value("id", Json()) == id) {
            return unit.value("side", Json());
        }
    }
    return {};
}

void setNames(Json& scenario, const Reference& reference, const Json& names) {
    scenario[reference.place()] = reference.slot.many ? names : names.empty() ? Json("") : names.front();
    if (reference.hasACount(scenario) && scenario[reference.count()] > Json(names.size())) {
        scenario[reference.count()] = std::max<std::size_t>(1, names.size());
    }
}

/// A condition's units are all of one side, so one that changes sides alone is dropped from it.
void followSides(Json& scenario, const Json& before) {
    for (const Reference& reference : referencesIn(scenario, Subject::Kind::Unit)) {
        const Json all = namesAt(scenario, reference);
        Json stayed = Json::array();
        std::ranges::copy_if(all, std::back_inserter(stayed), [&](const Json& id) {
            const Json was = sideOfUnit(before, id);
            return was.is_null() || was == sideOfUnit(scenario, id);
        });
        const auto isLikeTheFirst = [&](const Json& id) {
            return sideOfUnit(scenario, id) == sideOfUnit(scenario, all[0]);
        };
        if (!reference.isACondition() || stayed == all) {
            continue;
        }
        if (!std::ranges::all_of(all, isLikeTheFirst)) {
            setNames(scenario, reference, stayed);
        } else if (const auto side = reference.place().parent_pointer() / "side"; scenario.contains(side)) {
            scenario[side] = sideOfUnit(scenario, all[0]);
        }
    }
}

} // namespace

std::optional<Subject> subjectOf(Piece piece) {
    const auto list = std::ranges::find(subjectLists, piece.list());
    return list == subjectLists.end()
               ? std::nullopt
               : std::optional(Subject{static_cast<Subject::Kind>(list - subjectLists.begin()), piece.index});
}

std::vector<std::string> handlesIn(const Json& scenario, Subject::Kind kind) {
    std::vector<std::string> handles;
    Problems ignored;
    for (const Field& item : Field(scenario, ignored)[listOf(kind)].items()) {
        if (kind == Subject::Kind::Unit || kind == Subject::Kind::Zone) {
            handles.push_back(item["id"].text());
        } else if (kind == Subject::Kind::Objective) {
            handles.push_back(item["name"].text(say("Objective {}", handles.size() + 1)));
        } else {
            handles.push_back(
                item["name"].name(kind == Subject::Kind::Exit ? say("the {} edge", item["edge"].text()) : ""));
        }
    }
    return handles;
}

std::string handleFor(Json& scenario, Subject subject) {
    std::vector<std::string> handles = handlesIn(scenario, subject.kind);
    std::string& handle = handles.at(subject.index);
    const std::string stem(trimmed(handle));
    if (subject.kind == Subject::Kind::Unit || subject.kind == Subject::Kind::Zone ||
        (!stem.empty() && !isShared(handles, subject.index))) {
        return handle;
    }
    const char* word = subject.kind == Subject::Kind::Event ? said("Event") : said("Objective");
    word = subject.kind == Subject::Kind::Bridge ? said("Bridge") : word;
    int number = stem.empty() ? subject.index + 1 : 2;
    do {
        handle = fmt::format("{} {}", stem.empty() ? word : stem, number++);
    } while (isShared(handles, subject.index));
    scenario[listOf(subject.kind)][subject.index]["name"] = handle;
    return handle;
}

void nameEveryObjective(Json& scenario) {
    const std::vector<std::string> names = handlesIn(scenario, Subject::Kind::Objective);
    for (std::size_t i = 0; i < names.size() && !referencesIn(scenario, Subject::Kind::Objective).empty(); ++i) {
        scenario["objectives"][i]["name"] = names[i];
    }
}

Subject listBridge(Json& scenario, const Draft& draft, int bridge) {
    const Bridge& found = draft.scenario().bridges.at(bridge);
    if (found.listed) {
        return {Subject::Kind::Bridge, bridge};
    }
    scenario["bridges"].push_back({{"name", found.name}, {"at", tidyJson(found.at)}});
    return {Subject::Kind::Bridge, static_cast<int>(scenario["bridges"].size()) - 1};
}

void rewriteReferences(Json& scenario, Subject::Kind kind,
                       const std::function<std::vector<std::string>(const std::string&)>& replacements) {
    for (const Reference& reference : referencesIn(scenario, kind)) {
        const Json old = namesAt(scenario, reference);
        Json names = Json::array();
        for (const Json& name : old) {
            const Json others = name.is_string() ? Json(replacements(name)) : Json::array({name});
            names.insert(names.end(), others.begin(), others.end());
        }
        if (names != old) {
            setNames(scenario, reference, names);
        }
    }
}

void renameReferences(Json& scenario, Subject::Kind kind, const std::string& from, const std::string& to) {
    rewriteReferences(scenario, kind, [&](const std::string& name) { return std::vector{name == from ? to : name}; });
}

void forgetReferences(Json& scenario, Subject subject) {
    if (subject.kind == Subject::Kind::Objective) {
        nameEveryObjective(scenario);
    }
    const std::vector<std::string> handles = handlesIn(scenario, subject.kind);
    const std::string& gone = handles.at(subject.index);
    if (!gone.empty() && std::ranges::count(handles, gone) == 1) {
        rewriteReferences(scenario, subject.kind,
                          [&](const std::string& name) { return std::vector(name == gone ? 0 : 1, name); });
    }
}

bool isWatched(const Json& scenario, Subject subject) {
    const std::string handle = handlesIn(scenario, subject.kind).at(subject.index);
    return std::ranges::any_of(referencesIn(scenario, subject.kind), [&](const Reference& each) {
        return each.isACondition() && mentions(scenario, each, handle);
    });
}

bool isNamedBy(const Json& scenario, std::string_view effect, const std::string& unit) {
    return std::ranges::any_of(referencesIn(scenario, Subject::Kind::Unit), [&](const Reference& each) {
        return each.slot.clause == effect && mentions(scenario, each, unit);
    });
}

bool headsAnEffect(const Json& scenario, const std::string& unit) {
    return std::ranges::any_of(referencesIn(scenario, Subject::Kind::Unit), [&](const Reference& each) {
        return !each.isACondition() && mentions(scenario, each, unit) && namesAt(scenario, each).front() == unit;
    });
}

void shareFortunes(Json& scenario, const std::string& unit, const std::string& other) {
    for (const Reference& reference : referencesIn(scenario, Subject::Kind::Unit)) {
        if (reference.isAFortune() && mentions(scenario, reference, unit) && !mentions(scenario, reference, other)) {
            Json names = namesAt(scenario, reference);
            names.push_back(other);
            setNames(scenario, reference, names);
        }
    }
}

Json mentionsOf(const Json& scenario, const Pieces& pieces) {
    Json found = Json::array();
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        const std::optional<Subject> subject = subjectOf(pieces[i]);
        const std::string handle = subject ? handlesIn(scenario, subject->kind).at(subject->index) : "";
        for (const Reference& reference : subject ? referencesIn(scenario, subject->kind) : std::vector<Reference>()) {
            if (mentions(scenario, reference, handle)) {
                found.push_back({{"piece", i},
                                 {"as", handle},
                                 {"in", reference.sentence.to_string()},
                                 {"at", reference.within.to_string()},
                                 {"count", reference.hasACount(scenario) ? scenario[reference.count()] : Json()}});
            }
        }
    }
    noteEventsAsLeft(found, scenario);
    return found;
}

void noteEventsAsLeft(Json& mentions, const Json& scenario) {
    for (Json& mention : mentions) {
        const Json& sentence = scenario[Json::json_pointer(mention["in"])];
        mention["left"] = std::hash<std::string>()(jsonText(sentence));
    }
}

void restoreMentions(Json& scenario, const Json& mentions, const Pieces& copies) {
    const Json unchanged = scenario;
    for (const Json& mention : mentions) {
        const Subject copy = subjectOf(copies.at(mention.at("piece"))).value_or(Subject{});
        std::optional<Reference> place;
        int best = 0;
        for (const Reference& each : referencesIn(unchanged, copy.kind)) {
            const bool asLeft = mention.at("left") == std::hash<std::string>()(jsonText(unchanged[each.sentence]));
            const int likeness = (asLeft ? 2 : 0) + (mention.at("in") == each.sentence.to_string() ? 1 : 0);
            if (mention.at("at") == each.within.to_string() && likeness > best) {
                best = likeness;
                place = each;
            }
        }
        if (!place) {
            continue;
        }
        // While the original is still there, the copy only comes and goes with it.
        Json names = namesAt(scenario, *place);
        std::erase(names.get_ref<Json::array_t&>(), "");
        const bool isACopy = std::ranges::count(namesAt(unchanged, *place), mention.at("as")) > 0;
        if (isACopy ? !place->isAFortune() : !place->slot.many && !names.empty()) {
            continue;
        }
        names.push_back(handleFor(scenario, copy));
        if (place->hasACount(scenario) && !mention.at("count").is_null()) {
            scenario[place->count()] = mention.at("count");
        }
        setNames(scenario, *place, names);
    }
}

void followNamesAndSides(Json& scenario, const Json& before) {
    if (!scenario.contains("events") && !scenario.contains("chanceDeck")) {
        return;
    }
    for (const Subject::Kind kind :
         {Subject::Kind::Objective, Subject::Kind::Exit, Subject::Kind::Bridge, Subject::Kind::Event}) {
        followNames(scenario, before, kind);
    }
    followSides(scenario, before);
}

void followBridges(Json& scenario, const Scenario& is, const Scenario& was) {
    // The crossings that have no name, and were not there before.
    Path fresh;
    for (const Bridge& bridge : is.bridges) {
        const auto isIt = [&](const Bridge& old) { return old.crossing >= 0 && distance(old.at, bridge.at) < 0.1; };
        if (!bridge.listed && std::ranges::none_of(was.bridges, isIt)) {
            fresh.push_back(bridge.at);
        }
    }
    for (int i = static_cast<int>(std::ranges::count(is.bridges, true, &Bridge::listed)) - 1; i >= 0; --i) {
        const Bridge& bridge = is.bridges[i];
        const auto nearest = std::ranges::min_element(fresh, {}, [&](Point at) { return distance(at, bridge.at); });
        if (bridge.crossing >= 0) {
            scenario["bridges"][i]["at"] = tidyJson(bridge.at);
        } else if (nearest != fresh.end()) {
            scenario["bridges"][i]["at"] = tidyJson(*nearest);
            fresh.erase(nearest);
        } else if (!isReferredTo(scenario, Subject::Kind::Bridge, handlesIn(scenario, Subject::Kind::Bridge)[i])) {
            scenario["bridges"].erase(i);
        }
    }
}

} // namespace sandtable::design
