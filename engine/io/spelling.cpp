#include "io/spelling.h"

#include "core/speech.h"
#include "io/field.h"
#include "io/text.h"

#include <nlohmann/json.hpp>
#include <numeric>
#include <utility>

namespace sandtable {

namespace {
int editDistance(std::string_view a, std::string_view b) {
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const int replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = std::exchange(row[j + 1], std::min({replaced, row[j] + 1, row[j + 1] + 1}));
        }
    }
    return row.back();
}

void note(std::map<std::string, std::string>& notes, const std::string& place, std::string spelling, bool guess) {
    if (guess) {
        notes.emplace(place, std::move(spelling));
    } else {
        notes[place] = std::move(spelling);
    }
}
} // namespace

std::string unknownName(std::string_view what, std::string_view given, std::span<const std::string_view> names) {
    constexpr std::size_t longestName = 64;
    const std::string text = say("there is no {} {}", what, inQuotes(given));
    const std::string sought = folded(given.substr(0, longestName));
    std::vector<int> distances;
    distances.reserve(names.size());
    for (const std::string_view name : names) {
        distances.push_back(editDistance(sought, folded(name.substr(0, longestName))));
    }
    return names.empty() ? text
                         : say("{}; the nearest is {}", text,
                               inQuotes(names[std::ranges::min_element(distances) - distances.begin()]));
}

std::string placeOfMember(std::string_view place, std::string_view key) {
    // Nearly every key is a short word, and quoting is most of the cost of reading a long game.
    constexpr std::size_t longestWord = 30;
    const auto isLetter = [](char each) { return (each >= 'a' && each <= 'z') || (each >= 'A' && each <= 'Z'); };
    if (key.size() <= longestWord && std::ranges::all_of(key, isLetter)) {
        return std::string(place).append(place.empty() ? "" : ".").append(key);
    }
    const std::string quoted = inQuotes(trimmed(key));
    return fmt::format("{}{}{}", place, place.empty() ? "" : ".", quoted.substr(1, quoted.size() - 2));
}

void Respellings::noteKey(std::string_view place, std::string_view key, bool guess) {
    note(m_keys, folded(place), std::string(key), guess);
}

void Respellings::noteValue(std::string_view place, const Json& given, const Json& value, bool guess) {
    note(m_values, folded(place) + jsonText(given), jsonText(value), guess);
}

Json Respellings::applied(const Json& json, const std::string& place) const {
    if (json.is_array()) {
        Json list = Json::array();
        for (const Json& item : json) {
            list.push_back(applied(item, fmt::format("{}[{}]", place, list.size())));
        }
        return list;
    }
    if (json.is_object()) {
        Json object = Json::object();
        for (const auto& [key, value] : json.get_ref<const Json::object_t&>()) {
            const std::string inner = placeOfMember(place, key);
            const auto usual = m_keys.find(folded(inner));
            // Two spellings of one key both stay, for the reader to complain of.
            const bool free = usual != m_keys.end() && !json.contains(usual->second) && !object.contains(usual->second);
            object[free ? usual->second : key] = applied(value, inner);
        }
        return object;
    }
    const auto usual = json.is_string() ? m_values.find(folded(place) + jsonText(json)) : m_values.end();
    return usual == m_values.end() ? json : Json::parse(usual->second);
}

std::optional<Json> readInAnySpelling(const Json& json, Problems& problems,
                                      const std::function<void(const Field&)>& read) {
    // What is under a key may be read only once that key is put right.
    constexpr int mostPasses = 4;
    std::optional<Json> respelt;
    for (int pass = 1;; ++pass) {
        const Json& latest = respelt ? *respelt : json;
        Respellings respellings;
        problems.clear();
        read(Field(latest, problems, &respellings));
        if (respellings.empty() || pass == mostPasses) {
            return respelt;
        }
        respelt.emplace(respellings.applied(latest));
    }
}

} // namespace sandtable
