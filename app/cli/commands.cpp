#include "cli/commands.h"

#include <iostream>

namespace sandtable::cli {

void warn(const std::string& file, const Problems& warnings) {
    for (const Problem& warning : warnings) {
        std::cerr << file << ": warning: " << warning.text() << '\n';
    }
}

std::filesystem::path pathFrom(const std::string& file) { return std::u8string(file.begin(), file.end()); }

int complain(const std::string& file, const Problems& problems) {
    std::cerr << file << ": " << problems.front().text();
    if (problems.size() > 1) {
        std::cerr << " (and " << problems.size() - 1 << " more, which `sandtable check` lists)";
    }
    std::cerr << '\n';
    return badInput;
}

std::optional<OpenedGame> openOrComplain(const std::string& file) {
    Read<OpenedGame> opened = openGame(pathFrom(file));
    if (!opened) {
        complain(file, opened.error());
        return std::nullopt;
    }
    warn(file, opened->warnings);
    return std::move(*opened);
}

} // namespace sandtable::cli
