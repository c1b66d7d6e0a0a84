#include "io/scenario_writer.h"

#include "core/speech.h"
#include "io/files.h"
#include "model/limits.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace sandtable {

namespace {
std::string membersByLine(const Json& object, const std::string& indent);

std::string memberText(const std::string& key, const Json& value, const std::string& indent) {
    if (value.is_object() && !value.empty() && (key == "rules" || key.ends_with("Types"))) {
        return membersByLine(value, indent);
    }
    if (!value.is_array() || value.empty() || !value.front().is_object()) {
        return jsonText(value);
    }
    std::vector<std::string> lines;
    std::ranges::transform(value, std::back_inserter(lines), jsonText);
    return fmt::format("[\n    {}\n  ]", fmt::join(lines, ",\n    "));
}

std::string membersByLine(const Json& object, const std::string& indent) {
    const std::string inner = indent + "  ";
    std::vector<std::string> members;
    for (const auto& [key, value] : object.items()) {
        members.push_back(fmt::format("{}{}: {}", inner, jsonText(key), memberText(key, value, inner)));
    }
    return fmt::format("{{\n{}\n{}}}", fmt::join(members, ",\n"), indent);
}
} // namespace

std::string scenarioFileText(const Json& scenario) { return membersByLine(scenario, "") + '\n'; }

Read<void> writeScenario(const std::filesystem::path& path, const Json& scenario) {
    return writeJsonFile(path, scenarioFileText(scenario));
}

Read<void> writeJsonFile(const std::filesystem::path& path, const std::string& text) {
    const Read<Json> again =
        text.size() > limits::fileBytes
            ? unreadable("", say("this is larger than the limit of {} MB", limits::fileBytes >> 20U))
            : parseJsonText(text, limits::values);
    return again ? writeFile(path, text)
                 : unreadable("", say("was not written, since it would not open: {}", again.error().front().cause));
}

Json tidyJson(double number) {
    const double rounded = std::round(number * 100) / 100;
    return rounded == std::round(rounded) && std::abs(rounded) < 1e9 ? Json(static_cast<int>(rounded)) : Json(rounded);
}

Json tidyJson(Point point) { return Json::array({tidyJson(point.x), tidyJson(point.y)}); }

Json tidyJson(const Path& points) {
    Json json = Json::array();
    for (const Point point : points) {
        json.push_back(tidyJson(point));
    }
    return json;
}

} // namespace sandtable
