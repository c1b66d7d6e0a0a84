#include "io/save_glance.h"

#include "core/speech.h"
#include "core/user_text.h"
#include "io/save_limits.h"
#include "io/scenario_reader.h"

#include <fstream>
#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
/// Up to `size` bytes from the start of the file, or from its end.
std::string endOf(const std::filesystem::path& path, std::streamoff size, bool last) {
    std::ifstream file(path, std::ios::binary | std::ios::ate);
    const std::streamoff whole = std::max<std::streamoff>(file.tellg(), 0);
    std::string bytes(std::min(size, whole), ' ');
    file.seekg(last ? whole - std::ssize(bytes) : 0).read(bytes.data(), std::ssize(bytes));
    return bytes;
}

/// The document of the keys before the line that begins with `mark` or, if `last`, of those from that line on.
Read<Json> keysAtEnd(const std::filesystem::path& path, std::string_view mark, bool last) {
    constexpr std::streamoff firstTry = 16'384;
    for (std::streamoff size = firstTry; size <= std::streamoff{limits::fileBytes}; size *= 2) {
        const std::string bytes = endOf(path, size, last);
        if (const std::size_t at = last ? bytes.rfind(mark) : bytes.find(mark); at != std::string::npos) {
            return parseJsonText(last ? '{' + bytes.substr(at + 1) : bytes.substr(0, at) + '}', limits::values);
        }
        if (std::ssize(bytes) < size) {
            break;
        }
    }
    return tl::unexpected(Problems());
}
} // namespace

std::optional<SavedProgress> glanceAtProgress(const std::filesystem::path& save) {
    const Read<Json> json = keysAtEnd(save, ",\n\"state\": ", true);
    if (!json) {
        return std::nullopt;
    }
    Problems problems;
    const Field state = Field(*json, problems).needed("state");
    const SavedProgress progress{state.needed("turn").integer(0, limits::turns), static_cast<bool>(state["result"])};
    return problems.empty() ? std::optional(progress) : std::nullopt;
}

std::optional<SavedBattle> glanceAtBattle(const std::filesystem::path& save) {
    const Read<Json> json = keysAtEnd(save, ",\n\"ruleTable\": ", false);
    Problems problems;
    if (!json || !checkFormat(Field(*json, problems), saveFormat, saveVersion)) {
        return std::nullopt;
    }
    const Field scenario = Field(*json, problems).needed("scenario");
    SavedBattle battle{asOneLine(scenario["title"].text(said("Untitled battle"))),
                       scenario["turns"].integer(1, limits::turns, defaultTurns)};
    if (const Field latest = scenario["uncertainEnd"]["latest"]) {
        battle.latestTurn = latest.integer(battle.turns, limits::turns);
    }
    return problems.empty() ? std::optional(battle) : std::nullopt;
}

} // namespace sandtable
