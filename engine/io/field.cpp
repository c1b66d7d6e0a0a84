#include "io/field.h"

#include "core/speech.h"
#include "io/spelling.h"
#include "io/text.h"
#include "model/limits.h"

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// A name that was pasted in one place and typed in another looks the same in both.
std::string asTyped(std::string_view name) {
    std::string typed(name);
    boost::replace_all(typed, "\u00a0", " ");
    boost::replace_all(typed, "’", "'");
    return typed;
}
} // namespace

Field Field::at(const Json* json, std::string place) const {
    Field field(*m_problems, m_respellings);
    field.m_json = json;
    field.m_place = std::move(place);
    return field;
}

std::optional<int> Field::match(std::string_view given, std::span<const std::string_view> names) const {
    const auto alike = [typed = asTyped(given)](std::string_view name) { return sameName(asTyped(name), typed); };
    auto found = std::ranges::find(names, m_respellings != nullptr ? trimmed(given) : given);
    if (found == names.end() && m_respellings != nullptr && std::ranges::count_if(names, alike) == 1) {
        found = std::ranges::find_if(names, alike);
    }
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

Field Field::operator[](std::string_view key) const {
    Field field = at(nullptr, placeOfMember(m_place, key));
    if (m_json == nullptr || !m_json->is_object()) {
        return field;
    }
    const auto& members = m_json->get_ref<const Json::object_t&>();
    auto found = members.find(std::string(key));
    if (found == members.end() && m_respellings != nullptr) {
        found = std::ranges::find_if(members, [&](const auto& member) { return sameName(member.first, key); });
        if (found != members.end()) {
            m_respellings->noteKey(field.m_place, key);
        }
    }
    field.m_json = found == members.end() || found->second.is_null() ? nullptr : &found->second;
    return field;
}

Field Field::needed(std::string_view key) const {
    Field field = (*this)[key];
    if (!field && m_json != nullptr && m_json->is_object()) {
        field.complain(said("this is needed, and is missing"), Problem::Kind::Missing);
    }
    return field;
}

void Field::complain(std::string cause, Problem::Kind kind, std::string_view wanted) const {
    if (std::ssize(*m_problems) < limits::problems) {
        m_problems->push_back({m_place, std::move(cause), kind, std::string(wanted)});
    }
}

bool Field::expect(bool right, std::string_view wanted) const {
    if (m_json != nullptr && !right) {
        std::string found = m_json->is_array() ? say("a list of {}", m_json->size()) : said("an object");
        if (m_json->is_primitive()) {
            found = m_json->is_string() ? inQuotes(m_json->get<std::string>()) : jsonText(*m_json);
        }
        complain(say("expected {}, but found {}", wanted, found), Problem::Kind::WrongValue, wanted);
    }
    return m_json != nullptr && right;
}

void Field::allowKeys(std::span<const std::string_view> keys) const {
    for (const auto& [key, field] : members(keys)) {
        if (std::ranges::find(keys, key) == keys.end()) {
            field.complain(unknownName("key", key, keys), Problem::Kind::UnknownKey);
        }
    }
}

std::vector<Field> Field::items(int most) const {
    std::vector<Field> fields;
    if (expect(*this && m_json->is_array(), said("a list in [ ]")) &&
        expect(std::ssize(*m_json) <= most, say("at most {} items", most))) {
        for (const Json& item : *m_json) {
            fields.push_back(at(&item, fmt::format("{}[{}]", m_place, fields.size())));
        }
    }
    return fields;
}

std::vector<std::pair<std::string, Field>> Field::members(std::span<const std::string_view> usual) const {
    std::vector<std::pair<std::string, Field>> fields;
    if (!expect(*this && m_json->is_object(), said("an object in { }"))) {
        return fields;
    }
    for (const auto& [given, value] : m_json->get_ref<const Json::object_t&>()) {
        const std::optional<int> known = match(given, usual);
        const std::string_view plain = m_respellings != nullptr ? trimmed(given) : std::string_view(given);
        const std::string key(known ? usual[*known] : plain);
        Field field = at(value.is_null() ? nullptr : &value, placeOfMember(m_place, key));
        if (key != given) {
            m_respellings->noteKey(field.m_place, key, !known);
        }
        if (std::ranges::any_of(fields, [&](const auto& earlier) { return earlier.first == key; })) {
            field.complain(say("the key {} is given twice, in two spellings", inQuotes(key)));
        } else {
            fields.emplace_back(key, std::move(field));
        }
    }
    return fields;
}

bool Field::isText(std::string_view text) const {
    const std::array names{text};
    return *this && m_json->is_string() && match(m_json->get_ref<const std::string&>(), names) && oneOf(names, "");
}

std::string Field::text(std::string_view otherwise) const {
    if (!expect(*this && m_json->is_string(), said("text in quotes"))) {
        return std::string(otherwise);
    }
    const auto& given = m_json->get_ref<const std::string&>();
    if (m_respellings == nullptr || trimmed(given) == given) {
        return given;
    }
    m_respellings->noteValue(m_place, *m_json, trimmed(given), true);
    return std::string(trimmed(given));
}

std::string Field::name(std::string_view otherwise) const {
    const std::string given = text(otherwise);
    return trimmed(given).empty() ? std::string(otherwise) : given;
}

bool Field::flag(bool otherwise) const {
    if (*this && m_json->is_string() && m_respellings != nullptr) {
        if (const std::string word = folded(m_json->get_ref<const std::string&>()); word == "true" || word == "false") {
            m_respellings->noteValue(m_place, *m_json, word == "true");
            return word == "true";
        }
    }
    return expect(*this && m_json->is_boolean(), said("true or false")) ? m_json->get<bool>() : otherwise;
}

double Field::numeral() const {
    if (*this && m_json->is_string() && m_respellings != nullptr) {
        if (const std::optional<Json> number = numberIn(m_json->get_ref<const std::string&>())) {
            m_respellings->noteValue(m_place, *m_json, *number);
            return number->get<double>();
        }
    }
    return *this && m_json->is_number() ? m_json->get<double>() : std::nan("");
}

double Field::number(double least, double most, std::optional<double> otherwise) const {
    if (const double value = numeral(); value >= least && value <= most) {
        return value;
    }
    // 1,250 is a thousand times as much in England as in France.
    const bool comma = *this && m_json->is_string() && m_json->get<std::string>().find(',') != std::string::npos;
    expect(false, comma ? said("a number with no comma (write decimals with a point)")
                        : say("a number from {:g} to {:g}", least, most));
    return otherwise.value_or(std::clamp(0.0, least, most));
}

int Field::integer(int least, int most, std::optional<int> otherwise) const {
    if (const double value = numeral(); value >= least && value <= most && value == std::floor(value)) {
        return static_cast<int>(value);
    }
    expect(false, say("a whole number from {} to {}", least, most));
    return otherwise.value_or(std::clamp(0, least, most));
}

std::optional<double> Field::facing() const {
    return *this ? std::optional(wrappedFacing(number(-limits::coordinate, limits::coordinate))) : std::nullopt;
}

Point Field::point() const {
    if (!expect(*this && m_json->is_array() && m_json->size() == 2, said("a point, [x, y]"))) {
        return {};
    }
    const std::vector<Field> parts = items();
    return {parts[0].number(-limits::coordinate, limits::coordinate),
            parts[1].number(-limits::coordinate, limits::coordinate)};
}

Path Field::points(int fewest) const {
    Path path;
    for (const Field& item : items(limits::pointsInALine)) {
        path.push_back(item.point());
    }
    if (*this && m_json->is_array()) {
        expect(std::ssize(*m_json) >= fewest, say("at least {} points", fewest));
    }
    return path;
}

Faces Field::faces() const {
    Faces set;
    for (const int face : dice()) {
        set.add(face);
    }
    return set;
}

Dice Field::dice() const {
    Dice rolled;
    for (const Field& item : items(limits::listLength)) {
        rolled.push_back(item.integer(1, dieFaces));
    }
    return rolled;
}

std::optional<int> Field::oneOf(std::span<const std::string_view> names, std::string_view what) const {
    if (!expect(*this && m_json->is_string(), said("text in quotes"))) {
        return std::nullopt;
    }
    const auto& given = m_json->get_ref<const std::string&>();
    const std::optional<int> found = match(given, names);
    if (!found) {
        complain(std::ssize(*m_problems) < limits::problems ? unknownName(what, given, names) : "",
                 Problem::Kind::UnknownName);
    } else if (names[*found] != given) {
        m_respellings->noteValue(m_place, *m_json, names[*found]);
    }
    return found;
}

} // namespace sandtable
