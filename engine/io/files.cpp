#include "io/files.h"

#include "core/speech.h"
#include "core/words.h"
#include "io/limits.h"

#include <array>
#include <fstream>
#include <random>

namespace sandtable {

namespace fs = std::filesystem;

namespace {
std::string lastError() { return std::generic_category().message(errno); }
} // namespace

Read<std::string> readFile(const fs::path& path) {
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
        return unreadable("", said("this is a folder, not a file"));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        return unreadable("", say("cannot be opened ({})", lastError()));
    }
    std::string bytes;
    std::array<char, 65536> chunk{};
    while (file.read(chunk.data(), chunk.size()) || file.gcount() > 0) {
        bytes.append(chunk.data(), file.gcount());
        if (bytes.size() > limits::fileBytes) {
            return unreadable("", say("this is larger than the limit of {} MB", limits::fileBytes >> 20U));
        }
    }
    if (file.bad()) {
        return unreadable("", say("cannot be read ({})", lastError()));
    }
    return bytes;
}

Read<void> writeFile(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    // Renaming would replace a link or a device, where the user means what it leads to.
    const bool exists = fs::exists(path, error);
    const bool inPlace = exists && !fs::is_regular_file(path, error);
    const fs::path target = exists && !inPlace ? fs::canonical(path, error) : path;
    fs::path draft = target;
    if (!inPlace) {
        draft += fmt::format(".{:08x}.part", std::random_device()());
    }

    std::ofstream file(draft, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    std::string cause = file ? "" : lastError();
    if (file && !inPlace) {
        fs::rename(draft, target, error);
        cause = error ? error.message() : "";
    }
    if (cause.empty()) {
        return {};
    }
    if (!inPlace) {
        fs::remove(draft, error);
    }
    return unreadable("", say("cannot be written ({})", cause));
}

} // namespace sandtable
