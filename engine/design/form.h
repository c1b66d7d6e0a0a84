#pragma once

#include "design/pieces.h"

#include <nlohmann/json.hpp>

/// Every setting of a scenario as a line of a form, so that the window needs to know none of them.
namespace sandtable::design {

struct Entry {
    enum class Kind : std::uint8_t { Heading, Text, Prose, Number, Flag, OneOf, SomeOf, Button, Colour, Picture };

    struct Choice {
        Json value;
        std::string label;
    };

    Kind kind = Kind::Text;
    /// A JSON pointer into the scenario. With a leading "+" a button adds its value to a list, and with "-" it takes a
    /// thing away.
    std::string key;
    std::string label;
    /// Of a picture, only whether there is one.
    Json value;
    std::vector<Choice> choices;
    std::string help;
    /// As in `UnitType::origins`; empty for what is not a rule.
    std::string origin;
};
using Form = std::vector<Entry>;
using Choices = std::vector<Entry::Choice>;

Form pieceForm(const Draft& draft, Piece piece);
/// For several pieces, the entries that they all have and can share. Such an entry has a key for each, a line apiece.
Form selectionForm(const Draft& draft, const Pieces& pieces);
Form battleForm(const Draft& draft);

/// What the house-rules page can show: "unitTypes/rifle", "numbers" and so on.
Choices houseRulePages(const Draft& draft);
Form houseRuleForm(const Draft& draft, const std::string& page);
/// Adds a type like the one on the page, and gives its own page.
std::string addTypeLike(Json& scenario, const Draft& draft, const std::string& page, const std::string& name);

/// Sets an entry, and whatever must change with it. Null puts it back to its default, and an empty name takes
/// away a type's figures or their gun.
void fill(Json& scenario, const Draft& draft, const std::string& key, const Json& value);

Choices dieChoices();
Choices sideChoices(const Scenario& scenario);
Choices ruleSetChoices();
/// "light-armour" as "Light armour".
Choices choicesOf(std::span<const std::string_view> ids);

} // namespace sandtable::design

namespace sandtable {
template <>
inline constexpr auto idsOf<design::Entry::Kind> = std::to_array<std::string_view>(
    {"heading", "text", "prose", "number", "flag", "oneOf", "someOf", "button", "colour", "picture"});
} // namespace sandtable
