#include "io/file_kind.h"

#include "io/field.h"
#include "io/spelling.h"

#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// Nothing for a damaged file.
std::optional<bool> hasFormat(std::string_view bytes, std::string_view format) {
    LongLists lists;
    const Read<Json> json = parseGameJson(bytes, lists);
    Problems ignored;
    Respellings forgiven;
    return json ? std::optional(Field(*json, ignored, &forgiven)["format"].isText(format)) : std::nullopt;
}
} // namespace

bool isOfAnotherKind(std::string_view bytes, std::string_view format) { return hasFormat(bytes, format) == false; }

bool isOfKind(std::string_view bytes, std::string_view format) { return hasFormat(bytes, format) == true; }

} // namespace sandtable
