#include "cli/commands.h"

#include "core/user_text.h"
#include "io/files.h"

#include <iostream>

namespace sandtable::cli {

void warn(const std::string& file, const Problems& warnings) {
    for (const Problem& warning : warnings) {
        std::cerr << asOneLine(file + ": warning: " + warning.text()) << '\n';
    }
}

std::filesystem::path pathFrom(const std::string& file) { return std::u8string(file.begin(), file.end()); }

int complain(const std::string& file, const Problems& problems) {
    std::cerr << asOneLine(file + ": " + problems.front().text());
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

bool mayWrite(const std::string& output, const std::string& input, std::string_view kind) {
    if (wouldReplace(pathFrom(output), pathFrom(input))) {
        complain(output, {{"", fmt::format("this would replace the {} that is being read, {}; give another name", kind,
                                           input)}});
        return false;
    }
    const Read<void> writable = checkWritable(pathFrom(output));
    if (!writable) {
        complain(output, writable.error());
    }
    return writable.has_value();
}

} // namespace sandtable::cli
