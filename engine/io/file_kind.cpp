#include "io/file_kind.h"

#include "io/field.h"
#include "io/spelling.h"

#include <nlohmann/json.hpp>

namespace sandtable {

bool isOfAnotherKind(std::string_view bytes, std::string_view format) {
    LongLists lists;
    const Read<Json> json = parseGameJson(bytes, lists);
    Problems ignored;
    Respellings forgiven;
    return json && !Field(*json, ignored, &forgiven)["format"].isText(format);
}

} // namespace sandtable
