#include "story/cast.h"

#include "core/speech.h"

#include <set>

namespace sandtable::story {

Cast::Cast(const Scenario& scenario)
    : m_scenario(scenario), m_sides{sideNameOf(scenario.sides.red.name), sideNameOf(scenario.sides.blue.name)},
      m_introduced(scenario.units.size()), m_familiar(scenario.units.size()) {
    PerSide<std::set<std::string_view>> names;
    for (const Unit& unit : scenario.units) {
        m_units.push_back(unitNameOf(unit, scenario.rules.unitTypes[unit.type]));
        names[unit.side].insert(unit.name);
    }
    for (const Unit& unit : scenario.units) {
        m_shared.push_back(names[enemyOf(unit.side)].contains(unit.name));
    }
}

void Cast::beginSection() { m_familiar.assign(m_familiar.size(), false); }

void Cast::beginSentence() {
    m_inMind.reset();
    m_named.clear();
}

Noun Cast::side(Side side) {
    m_inMind = side;
    return m_sides[side].noun;
}

std::string Cast::plainly(UnitId id) const { return withSide(m_units[id].bare, m_units[id].takesArticle, {}); }

std::string Cast::withSide(const std::string& words, bool article, std::optional<Side> side) const {
    if (!side || words.starts_with(m_scenario.sides[*side].name + ' ')) {
        return article ? say("the {}", words) : words;
    }
    const SideName& name = m_sides[*side];
    return name.adjective.empty() ? say("{} {}", name.possessive, words) : say("the {} {}", name.adjective, words);
}

std::string Cast::mention(UnitId id, std::optional<Side> side) const {
    const UnitName& name = m_units[id];
    if (!wantsKind(id)) {
        return withSide(name.bare, name.takesArticle, side);
    }
    if (!name.beforeKind.empty()) {
        return withSide(say("{} {}", name.beforeKind, name.kind), true, side);
    }
    if (!followsKind(id)) {
        return say("{} ({})", withSide(name.bare, true, side), name.kind);
    }
    return side && m_sides[*side].adjective.empty() ? say("the {} of {}", name.kind, withSide(name.bare, false, side))
                                                    : say("{} of {}", withSide(name.kind, true, side), name.bare);
}

void Cast::introduce(UnitId id) {
    const auto family = [this](UnitId each) {
        const Unit& unit = m_scenario.units[each];
        return std::tuple(unit.side, unit.type, std::string_view(unit.name).substr(unit.name.rfind(' ') + 1));
    };
    for (UnitId other = 0; other < std::ssize(m_units); ++other) {
        if (family(other) == family(id)) {
            m_introduced[other] = m_familiar[other] = true;
        }
    }
}

Noun Cast::units(std::vector<UnitId> ids, std::size_t most, const std::string& also) {
    if (ids.empty()) {
        return {also};
    }
    const auto all = static_cast<int>(ids.size());
    ids.resize(ids.size() > most ? most - 1 : ids.size());
    // Those that follow their kind go last, or it would seem to be the kind of the rest too.
    const auto group = [&](UnitId id) { return followsKind(id) ? m_units[id].kind : std::string(); };
    std::ranges::stable_sort(ids, {}, [&](UnitId id) { return std::pair(group(id), id); });
    const Side own = m_scenario.units[ids.front()].side;
    // The first of a list shows whose they all are.
    const UnitId first = ids.front();
    const bool forgotten = !m_familiar[first] && !m_inMind && m_named.empty();
    const bool unplaced = m_shared[first] || (m_introducing && (!m_introduced[first] || forgotten));
    const std::optional<Side> side = unplaced && m_inMind != own ? std::optional(own) : std::nullopt;
    m_inMind = side ? side : m_inMind;
    std::vector<std::string> items;
    for (std::size_t i = 0; i < ids.size();) {
        const bool bare = i > 0 && side && !wantsKind(ids[i]);
        std::vector<std::string> run{bare ? m_units[ids[i]].bare : mention(ids[i], i == 0 ? side : std::nullopt)};
        // "The riflemen of A Coy and B Coy" are one item.
        for (++i; i < ids.size() && followsKind(ids[i]) && group(ids[i]) == group(ids[i - 1]); ++i) {
            run.push_back(m_units[ids[i]].bare);
        }
        items.push_back(listed(run, said("and")));
    }
    for (const UnitId id : ids) {
        if (m_introducing) {
            introduce(id);
        }
        m_named.push_back(id);
    }
    if (all > std::ssize(ids)) {
        items.push_back(say("{} other units", numberInWords(all - static_cast<int>(ids.size()))));
    }
    if (!also.empty()) {
        items.push_back(also);
    }
    return {listed(items, said("and")), all > 1 || items.size() > 1 ? Number::Many : m_units[ids.front()].number};
}

Noun Cast::briefly(const std::vector<UnitId>& ids) {
    m_introducing = false;
    Noun noun = units(ids);
    m_introducing = true;
    return noun;
}

} // namespace sandtable::story
