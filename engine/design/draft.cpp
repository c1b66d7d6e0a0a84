#include "design/draft.h"

#include "core/speech.h"
#include "design/concerns.h"
#include "design/references.h"
#include "rules/deployment.h"

#include <nlohmann/json.hpp>

namespace sandtable::design {
namespace {

/// The designer reaches into these lists by place, so each must be a list of objects.
Problems shapeProblems(const Json& scenario) {
    Problems problems;
    const Field root(scenario, problems);
    std::vector<std::string_view> lists{"events", "chanceDeck", "bridges"};
    lists.insert(lists.end(), pieceLists.begin(), pieceLists.end());
    for (const std::string_view list : lists) {
        for (const Field& item : root[list].items()) {
            item.members();
        }
    }
    return problems;
}

/// Whether the two have the same ground, which is slow to lay out.
bool sameGround(const Json& a, const Json& b) {
    return std::ranges::all_of(
        std::array{"/rules", "/table", "/terrain", "/terrainTypes", "/numbers", "/options/cells"},
        [&](const char* place) {
            const Json::json_pointer key(place);
            return a.contains(key) == b.contains(key) && (!a.contains(key) || a[key] == b[key]);
        });
}

} // namespace

Read<Draft> Draft::open(const Json& scenario) {
    Draft draft;
    return draft.become(draft.versionOf(inUsualSpelling(scenario))).map([&] {
        draft.markSaved();
        return std::move(draft);
    });
}

Draft Draft::blank(std::string_view rules) {
    return open({{"format", scenarioFormat},
                 {"version", scenarioVersion},
                 {"title", said("My battle")},
                 {"rules", rules},
                 {"table", {{"width", 48}, {"height", 36}}},
                 {"terrain", Json::array()},
                 {"units", Json::array()},
                 {"turns", 10}})
        .value();
}

Json Draft::whole() const {
    Json scenario = json();
    if (m_now.picture) {
        scenario["underlay"]["image"] = *m_now.picture;
    }
    return scenario;
}

Draft::Version Draft::versionOf(Json scenario) const {
    std::shared_ptr<const std::string> picture;
    if (scenario.is_object() && scenario.contains("underlay") && scenario["underlay"].is_object()) {
        Json& image = scenario["underlay"]["image"];
        const bool given = image.is_string() && !image.get_ref<const std::string&>().empty();
        picture = m_now.picture;
        if (given) {
            picture = std::make_shared<const std::string>(std::move(image.get_ref<std::string&>()));
        }
        image = "";
    }
    Version version{.picture = picture};
    const bool listsUnits = scenario.contains("units") && scenario["units"].is_array();
    for (UnitId id = 0; listsUnits && id < std::ssize(scenario["units"]); ++id) {
        if (Json& unit = scenario["units"][id]; unit.contains("picture") && unit["picture"].is_string()) {
            std::string own = std::exchange(unit["picture"].get_ref<std::string&>(), "");
            const auto same =
                std::ranges::find_if(m_now.unitPictures, [&](const auto& had) { return *had.second == own; });
            version.unitPictures.emplace_back(id, same != m_now.unitPictures.end()
                                                      ? same->second
                                                      : std::make_shared<const std::string>(std::move(own)));
        }
    }
    version.json = std::make_shared<const Json>(std::move(scenario));
    return version;
}

Read<void> Draft::become(Version version) {
    std::shared_ptr<const Json> pictured = version.json;
    if (!version.unitPictures.empty()) {
        Json scenario = *version.json;
        for (const auto& [id, own] : version.unitPictures) {
            scenario["units"][id]["picture"] = *own;
        }
        pictured = std::make_shared<const Json>(std::move(scenario));
    }
    Read<Layout> layout = layOut(*pictured, m_now.json && version.json->is_object() && sameGround(json(), *version.json)
                                                ? rules().sharedSpace()
                                                : nullptr);
    if (!layout) {
        return tl::unexpected(layout.error());
    }
    if (Problems problems = shapeProblems(*version.json); !problems.empty()) {
        return tl::unexpected(problems);
    }
    m_now = std::move(version);
    m_json = std::move(pictured);
    m_layout = std::move(*layout);
    m_state = stateAsDrawn(scenario());
    m_concerns = concernsOf(m_layout);
    return {};
}

Read<void> Draft::edit(const std::function<void(Json&)>& change, const std::string& run) {
    Json scenario = json();
    try {
        change(scenario);
        followNamesAndSides(scenario, json());
    } catch (const std::exception&) {
        return unreadable("", said("that change does not fit this scenario"));
    }
    if (scenario == json()) {
        return {};
    }
    const Version before = m_now;
    const std::shared_ptr<const Rules> were = sharedRules();
    return become(versionOf(std::move(scenario))).map([&] {
        // A whole new scenario brings its own bridges.
        if (json().contains("bridges") && json()["bridges"] == before.json->value("bridges", Json()) &&
            (!sameGround(json(), *before.json) ||
             std::ranges::count(this->scenario().bridges, -1, &Bridge::crossing) > 0)) {
            Json followed = json();
            followBridges(followed, this->scenario(), were->scenario());
            become(versionOf(std::move(followed)));
        }
        if (std::exchange(m_run, run) != run || run.empty()) {
            m_past.push_back(before);
        }
        m_future.clear();
    });
}

const Json* Draft::lastWhen(const std::function<bool(const Json&)>& test) const {
    const auto found =
        std::find_if(m_past.rbegin(), m_past.rend(), [&](const Version& was) { return test(*was.json); });
    return found == m_past.rend() ? nullptr : found->json.get();
}

void Draft::travel(std::vector<Version>& from, std::vector<Version>& to) {
    if (!from.empty()) {
        to.push_back(m_now);
        become(from.back());
        from.pop_back();
        m_run.clear();
    }
}

} // namespace sandtable::design
