#include "design/clause_writer.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/scenario_writer.h"

namespace sandtable::design {
namespace {

int countOfSubjects(const Scenario& scenario, Subject::Kind kind) {
    const std::array counts{scenario.units.size(), scenario.zones.size(),   scenario.objectives.size(),
                            scenario.exits.size(), scenario.bridges.size(), scenario.events.size()};
    return static_cast<int>(counts.at(static_cast<std::size_t>(kind)));
}

std::optional<Side> sideOfSubject(const Scenario& scenario, Subject subject) {
    switch (subject.kind) {
    case Subject::Kind::Unit:
        return scenario.units[subject.index].side;
    case Subject::Kind::Exit:
        return scenario.exits[subject.index].side;
    default:
        return std::nullopt;
    }
}

bool hasGone(const Scenario& scenario, Subject subject) {
    return subject.kind == Subject::Kind::Bridge && scenario.bridges[subject.index].crossing < 0;
}

std::string noteOn(const Scenario& scenario, Subject subject) {
    if (subject.kind != Subject::Kind::Unit) {
        return hasGone(scenario, subject) ? said("gone") : "";
    }
    const Unit& unit = scenario.units[subject.index];
    if (unit.carriedBy != noUnit) {
        return said("carried");
    }
    if (unit.arrives || unit.offTable) {
        return unit.arrives ? said("reinforcement") : said("off the table");
    }
    return unit.frozen ? said("frozen") : "";
}

Json listOfNames(const Json& names) {
    if (names.is_array()) {
        return names;
    }
    return names.is_string() && names != Json("") ? Json::array({names}) : Json::array();
}

} // namespace

std::optional<Side> sideCalled(const Json& id) {
    return id == "red" || id == "blue" ? std::optional(id == "red" ? Side::Red : Side::Blue) : std::nullopt;
}

std::vector<Blank> phrased(std::string_view pattern, const std::vector<Blank>& blanks) {
    std::vector<Blank> parts;
    while (!pattern.empty()) {
        const std::size_t length = std::min(pattern.find(' '), pattern.size());
        const std::string_view word = pattern.substr(0, length);
        if (word.size() == 3 && word.front() == '{' && word[1] - '0' < std::ssize(blanks)) {
            parts.push_back(blanks.at(word[1] - '0'));
        } else {
            parts.push_back({std::string(word)});
        }
        pattern.remove_prefix(std::min(length + 1, pattern.size()));
    }
    return parts;
}

Json ClauseWriter::at(const std::string& member) const {
    if (member.empty()) {
        return m_value;
    }
    return m_value.contains(member) ? m_value[member] : Json();
}

double ClauseWriter::numberAt(const std::string& member, double otherwise) const {
    const Json value = at(member);
    return value.is_number() ? std::clamp(value.get<double>(), -1e6, 1e6) : otherwise;
}

ClauseWriter ClauseWriter::with(const std::string& member, const Json& value) const {
    ClauseWriter changed = *this;
    if (member.empty() || !m_value.is_object()) {
        changed.m_value = member.empty() ? value : Json::object();
    }
    if (!member.empty() && value.is_null()) {
        changed.m_value.erase(member);
    } else if (!member.empty()) {
        changed.m_value[member] = value;
    }
    return changed;
}

ClauseWriter ClauseWriter::spelledOut(const std::string& member) const {
    return m_value.is_object() ? *this : with(member, m_value);
}

void ClauseWriter::writeTo(Json& scenario) const {
    Json& sentence = scenario[m_passage.list()][m_passage.index];
    const Json::json_pointer place('/' + m_place);
    if (m_value.is_null()) {
        sentence[place.parent_pointer()].erase(place.back());
    } else {
        sentence[place] = m_value;
    }
}

Rewording ClauseWriter::written() const {
    return change([clause = *this](Json& scenario, Remarks&) { clause.writeTo(scenario); });
}

Blank ClauseWriter::blank(const std::string& member, std::string words, std::string prompt) const {
    return {std::move(words), member.empty() ? m_place : m_place + '/' + member, std::move(prompt)};
}

Blank ClauseWriter::oneOf(const std::string& member, const Options& options, const Json& otherwise) const {
    const Json value = at(member).is_null() ? otherwise : at(member);
    const auto now = std::ranges::find(options, value, &Options::value_type::first);
    Blank made = blank(member, now == options.end() ? said("which?") : now->second);
    made.empty = now == options.end();
    made.side = sideCalled(value);
    made.answers = [clause = *this, member, options, value] {
        Answers answers;
        for (const auto& [each, label] : options) {
            answers.push_back({.label = label,
                               .choose = clause.with(member, each).written(),
                               .chosen = each == value,
                               .side = sideCalled(each)});
        }
        return answers;
    };
    return made;
}

ClauseWriter::Options ClauseWriter::sides() const {
    Options options{{"red", scenario().sides.red.name}, {"blue", scenario().sides.blue.name}};
    if (m_passage.card) {
        options.insert(options.begin(), {{"own", said("your side")}, {"enemy", said("the enemy")}});
    }
    return options;
}

Blank ClauseWriter::side(const std::string& member) const { return oneOf(member, sides()); }

Blank ClauseWriter::number(const std::string& member, Blank::Number number, std::string words) const {
    Blank made = blank(member, std::move(words));
    made.number = number;
    made.withNumber = [clause = *this, member](double value) { return clause.with(member, tidyJson(value)).written(); };
    return made;
}

std::vector<Subject> ClauseWriter::named(const std::string& member, Subject::Kind kind) const {
    const std::vector<std::string> handles = handlesIn(m_draft->json(), kind);
    std::vector<Subject> subjects;
    for (const Json& name : listOfNames(at(member))) {
        const auto found = std::ranges::find_if(handles, [&](const std::string& handle) { return name == handle; });
        if (const int index = static_cast<int>(found - handles.begin());
            found != handles.end() && index < countOfSubjects(scenario(), kind)) {
            subjects.push_back({kind, index});
        }
    }
    return subjects;
}

std::string ClauseWriter::nameOf(Subject subject) const {
    switch (subject.kind) {
    case Subject::Kind::Unit:
        return scenario().units[subject.index].name;
    case Subject::Kind::Zone: {
        const Zone& zone = scenario().zones[subject.index];
        const bool named = zone.neutral || m_draft->json()["zones"][subject.index].contains("name");
        return named ? zone.name : say("the {} deployment zone", scenario().sides[zone.side].name);
    }
    case Subject::Kind::Objective:
        return scenario().objectives[subject.index].name;
    case Subject::Kind::Exit:
        return scenario().exits[subject.index].name;
    case Subject::Kind::Bridge:
        return scenario().bridges[subject.index].name;
    case Subject::Kind::Event:
        break;
    }
    return titleOf(*m_draft, {false, subject.index});
}

Blank ClauseWriter::naming(const std::string& member, Subject::Kind kind, const std::string& none,
                           const char* last) const {
    constexpr std::size_t mostNames = 4;
    Blank made = blank(member, none);
    made.subjects = named(member, kind);
    std::vector<std::string> names;
    for (const Subject subject : made.subjects) {
        names.push_back(hasGone(scenario(), subject) ? say("{} (gone)", nameOf(subject)) : say("{}", nameOf(subject)));
        made.empty = made.empty || hasGone(scenario(), subject);
    }
    if (names.size() > mostNames) {
        names = {names.front(), say("{} others", names.size() - 1)};
    }
    made.empty = made.empty || names.empty() || made.subjects.size() < listOfNames(at(member)).size();
    if (!names.empty()) {
        made.words = listed(names, last);
        made.side = sideOfSubject(scenario(), made.subjects.front());
    }
    return made;
}

Json ClauseWriter::namesAfter(Json& scenario, const std::string& member, Subject subject, bool several) const {
    std::vector<Subject> subjects = several ? named(member, subject.kind) : std::vector<Subject>();
    if (std::erase(subjects, subject) == 0) {
        subjects.push_back(subject.kind == Subject::Kind::Bridge ? listBridge(scenario, *m_draft, subject.index)
                                                                 : subject);
    }
    Json names = Json::array();
    for (const Subject each : subjects) {
        names.push_back(handleFor(scenario, each));
    }
    return several ? names : names.front();
}

Answers ClauseWriter::eachOf(const std::string& member, Subject::Kind kind, bool several, const Chooser& choose) const {
    const std::vector<Subject> chosen = named(member, kind);
    Answers answers;
    for (int i = 0; i < countOfSubjects(scenario(), kind); ++i) {
        const Subject subject{kind, i};
        const bool isChosen = std::ranges::count(chosen, subject) > 0;
        if (hasGone(scenario(), subject) && !isChosen) {
            continue;
        }
        const auto pick = [clause = *this, member, subject, several, choose](Json& scenario, Remarks& remarks) {
            const Json names = clause.namesAfter(scenario, member, subject, several);
            (choose ? choose(scenario, remarks, subject, names) : clause.with(member, names)).writeTo(scenario);
        };
        answers.push_back({nameOf(subject), change(pick), isChosen, several, subject,
                           sideOfSubject(scenario(), subject), noteOn(scenario(), subject)});
    }
    std::ranges::stable_sort(answers, {}, &Answer::side);
    return answers;
}

Rewording ClauseWriter::making(const std::string& member, bool several,
                               const std::function<Pieces(Json&, Remarks&)>& make) const {
    return change([clause = *this, member, several, make](Json& scenario, Remarks& remarks) {
        const Subject made = subjectOf(make(scenario, remarks).front()).value_or(Subject{});
        clause.with(member, clause.namesAfter(scenario, member, made, several)).writeTo(scenario);
    });
}

} // namespace sandtable::design
