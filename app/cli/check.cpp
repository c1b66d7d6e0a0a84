#include "cli/commands.h"
#include "core/user_text.h"

#include <iostream>

namespace sandtable::cli {

int check(const std::vector<std::string>& files) {
    int status = done;
    for (const std::string& file : files) {
        const Read<OpenedGame> opened = openGame(pathFrom(file));
        if (opened) {
            warn(file, opened->warnings);
            std::cout << asOneLine(file) << ": ok\n";
            continue;
        }
        for (const Problem& problem : opened.error()) {
            status = complain(file, {problem});
        }
    }
    return status;
}

} // namespace sandtable::cli
