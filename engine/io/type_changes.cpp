#include "io/type_changes.h"

#include "core/speech.h"
#include "io/spelling.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// A JSON merge patch, except that a key may be spelt in any way that `change` forgives.
void layOver(Json& base, const Field& change) {
    if (!change.json().is_object()) {
        base = change.json();
        return;
    }
    if (!base.is_object()) {
        base = Json::object();
    }
    for (const auto& [key, member] : change.members(keysIn(base))) {
        if (member) {
            layOver(base[key], member);
        } else {
            base.erase(key);
        }
    }
}

class TypeChanger {
public:
    TypeChanger(Json& types, const Field& changes, const TypeSection& section, bool inAnyOrder)
        : m_types(types), m_standard(types), m_section(section), m_inAnyOrder(inAnyOrder) {
        for (auto& [id, field] : changes.members(keysIn(m_standard))) {
            m_changes.push_back({std::move(id), std::move(field)});
        }
        if (inAnyOrder) {
            findBases();
        }
    }

    void makeAll() {
        for (Change& change : m_changes) {
            make(change);
        }
    }

private:
    struct Change {
        std::string id;
        Field field;
        /// The type that it is like, and the scenario's change to that.
        std::optional<std::string> like;
        Change* base = nullptr;
        bool made = false;
    };

    static void readLike(Change& change, const std::vector<std::string_view>& known) {
        if (const std::optional<int> found = change.field["like"].oneOf(known, "type")) {
            change.like = known[*found];
        }
    }

    void findBases() {
        // The new types keep the order that they were given in, whichever is made first.
        for (const Change& change : m_changes) {
            m_types.emplace(change.id, Json::object());
        }
        const std::vector<std::string_view> known = keysIn(m_types);
        for (Change& change : m_changes) {
            readLike(change, known);
            const auto base = std::ranges::find(m_changes, change.like, &Change::id);
            change.base = base == m_changes.end() ? nullptr : &*base;
        }
    }

    /// The changes that lead from this one round to itself, if any do.
    std::vector<const Change*> ringFrom(const Change& change) const {
        std::vector<const Change*> ring{&change};
        while (ring.back()->base != nullptr && ring.back()->base != &change && ring.size() < m_changes.size()) {
            ring.push_back(ring.back()->base);
        }
        return ring.back()->base == &change ? ring : std::vector<const Change*>();
    }

    /// In a ring, as when two types are exchanged, a standard type is taken as the rule set has it.
    Json baseOf(const Change& change) {
        const std::vector<const Change*> ring = ringFrom(change);
        const auto isStandard = [this](const Change* each) { return m_standard.contains(each->id); };
        if (!ring.empty() && isStandard(change.base)) {
            return m_standard[*change.like];
        }
        if (!ring.empty() && std::ranges::none_of(ring, isStandard)) {
            change.field["like"].complain(said("these types are like each other in a ring, with none to start from"));
            return Json::object();
        }
        if (change.base != nullptr) {
            make(*change.base);
        }
        return m_types[*change.like];
    }

    void make(Change& change) {
        if (std::exchange(change.made, true)) {
            return;
        }
        if (!m_inAnyOrder) {
            readLike(change, keysIn(m_types));
        }
        const Field& field = change.field;
        const std::string_view needs = m_section.needs;
        Json merged = change.like ? baseOf(change) : m_standard.value(change.id, Json::object());
        if (change.like && merged.is_object()) {
            merged.erase("name");
        } else if (!needs.empty() && !m_standard.contains(change.id) && !field["like"] && !field[needs]) {
            field.complain(say(R"({} (a new type needs "like" or "{}"))",
                               unknownName("type", change.id, keysIn(m_standard)), needs));
        }
        for (const auto& member : field.members(std::array<std::string_view, 1>{"like"})) {
            if (m_section.hasOrigins && member.first != "like") {
                merged.merge_patch({{"origins", {{member.first, "S"}}}});
            }
        }
        if (field && field.json().is_object()) {
            layOver(merged, field);
            merged.erase("like");
        }
        m_types[change.id] = std::move(merged);
    }

    Json& m_types;
    const Json m_standard;
    TypeSection m_section;
    bool m_inAnyOrder;
    std::vector<Change> m_changes;
};
} // namespace

std::vector<std::string_view> keysIn(const Json& object) {
    std::vector<std::string_view> keys;
    for (const auto& member : object.get_ref<const Json::object_t&>()) {
        keys.emplace_back(member.first);
    }
    return keys;
}

void changeTypes(Json& types, const Field& changes, const TypeSection& section, bool inAnyOrder) {
    TypeChanger(types, changes, section, inAnyOrder).makeAll();
}

} // namespace sandtable
