// Changing bytes nearly always spoils the JSON, so most changes are made to its values instead.
#include "core/dice.h"
#include "io/json_text.h"
#include "model/state.h"

#include <nlohmann/json.hpp>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace sandtable::stress {
namespace {

void gather(Json& json, std::string_view key, std::vector<std::pair<std::string_view, Json*>>& nodes) {
    nodes.emplace_back(key, &json);
    if (json.is_object()) {
        for (auto& [name, value] : json.get_ref<Json::object_t&>()) {
            gather(value, name, nodes);
        }
    } else if (json.is_array()) {
        for (Json& item : json) {
            gather(item, key, nodes);
        }
    }
}

void mutate(Json& root, Random& random) {
    const auto pick = [&](const auto& items) { return items[random.below(static_cast<int>(items.size()))]; };
    // In a save, the scenario and the rule table would otherwise take nearly every change.
    const Json::json_pointer favoured(
        pick(std::array{"", "/state", "/state", "/state/agenda", "/state/agenda", "/state/cards", "/state/fog"}));
    Json& part = root.contains(favoured) ? root[favoured] : root;
    std::vector<std::pair<std::string_view, Json*>> nodes;
    gather(part, "", nodes);
    const std::pair<std::string_view, Json*> chosen = pick(nodes);
    Json& node = *chosen.second;
    const int way = random.below(4);
    if (node.is_number() && way > 0) {
        constexpr std::array edges{0.0, 1.0, 2.0, -1.0, 0.01, 0.25, 1e-9, 6.0, 24.0, 40.0, 200.0, 480.0, 1e4, 1e300};
        node = way == 1 ? pick(edges) : node.get<double>() + pick(std::array{-3.0, -1.0, -0.001, 0.5, 1.0, 7.0});
    } else if (chosen.first == "step" || chosen.first == "place") {
        node = chosen.first == "step" ? pick(idsOf<Step>) : pick(idsOf<Place>);
    } else if (node.is_null() && way > 0) {
        node = pick(std::array{"a", "b", "c", "x", "y", "red", "blue"});
    } else if (node.is_boolean()) {
        node = !node.get<bool>();
    } else if (node.is_structured() && !node.empty() && way == 1) {
        node.erase(std::next(node.begin(), random.below(static_cast<int>(node.size()))));
    } else if (node.is_array() && !node.empty() && way == 2) {
        node.insert(std::next(node.begin(), random.below(static_cast<int>(node.size()))), Json(pick(node)));
    } else {
        // Another value from under the same key is the likeliest to be accepted.
        std::erase_if(nodes, [&](const auto& other) { return way > 0 && other.first != chosen.first; });
        const Json other = *pick(nodes).second;
        if (node.is_object() && other.is_object()) {
            node.update(other);
        } else {
            node = other;
        }
    }
}

/// The whole text or, as in the protocol, one line of it.
bool mutateText(std::string& text, Random& random) {
    std::size_t from = 0;
    std::size_t length = text.size();
    Read<Json> json = parseJson(text);
    if (!json && !text.empty()) {
        from = text.rfind('\n', random.below(static_cast<int>(text.size()))) + 1;
        length = text.find('\n', from) - from;
        json = parseJson(text.substr(from, length));
    }
    if (json) {
        mutate(*json, random);
        text.replace(from, length, jsonText(*json));
    }
    return json.has_value();
}

} // namespace
} // namespace sandtable::stress

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    sandtable::Random random(seed);
    std::string text(data, data + size);
    if (random.below(5) == 0 || !sandtable::stress::mutateText(text, random) || text.size() > most) {
        return LLVMFuzzerMutate(data, size, most);
    }
    std::ranges::copy(text, data);
    return text.size();
}
