#pragma once

#include "io/problem.h"

#include <functional>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>

/// Between JSON and its text.
namespace sandtable {

using Json = nlohmann::ordered_json;

/// A file's bytes, in any encoding of `asUtf8`, with comments and trailing commas.
Read<Json> parseJson(std::string_view bytes);
/// The same, for UTF-8 that may hold up to `mostValues`.
Read<Json> parseJsonText(std::string text, std::size_t mostValues);
/// Whether a file that `parseJson` reads has any.
bool hasComments(std::string_view bytes);
/// The text of some lists, by their keys in the outermost object.
using LongLists = std::map<std::string, std::string>;
/// As `parseJson`, but what begins as a saved game has a saved game's limits. Its `inputs` and `reasons` may be of any
/// length: they are left empty in the document, and their text is put in `lists`.
Read<Json> parseGameJson(std::string_view bytes, LongLists& lists);
/// Builds one item of such a list at a time.
void forEachItem(std::string_view list, const std::function<void(const Json&)>& visit);
/// A line from a program, which is held to the letter.
Read<Json> parseJsonLine(std::string_view line);
/// The number that the text spells, as in `"12.5"`.
std::optional<Json> numberIn(std::string_view text);

/// On one line, with any bytes that are not UTF-8 replaced.
std::string jsonText(const Json& json);
/// In quotes, on one line and not too long, for a message.
std::string inQuotes(std::string_view text);

} // namespace sandtable
