#include "io/files.h"

#include "core/speech.h"
#include "model/limits.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sandtable {

namespace fs = std::filesystem;

namespace {
std::string lastError() { return std::generic_category().message(errno); }

// The standard library cannot wait for the disk, and on Windows its C files cannot take every name.
#ifdef _WIN32
std::FILE* openToWrite(const fs::path& path) { return _wfopen(path.c_str(), L"wb"); }
int waitForDisk(std::FILE* file) { return _commit(_fileno(file)); }
void waitForFolder(const fs::path& /*folder*/) {}
#else
std::FILE* openToWrite(const fs::path& path) { return std::fopen(path.c_str(), "wb"); }
int waitForDisk(std::FILE* file) { return fsync(fileno(file)); }
void waitForFolder(const fs::path& folder) {
    if (const int handle = open((folder / ".").c_str(), O_RDONLY); handle >= 0) {
        fsync(handle);
        close(handle);
    }
}
#endif

/// Gives the cause of failure, or nothing.
std::string put(const fs::path& path, std::string_view bytes, bool durably) {
    std::FILE* file = openToWrite(path);
    if (file == nullptr) {
        return lastError();
    }
    // Not every file system can be waited for, and one that cannot says EINVAL.
    const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                       (!durably || waitForDisk(file) == 0 || errno == EINVAL);
    const std::string cause = whole ? "" : lastError();
    return std::fclose(file) != 0 && whole ? lastError() : cause;
}

std::string replace(const fs::path& target, std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return said("it is read-only");
    }
    const fs::path draft = target.parent_path() / fmt::format(".sandtable-{:08x}.part", std::random_device()());
    std::string cause = put(draft, bytes, true);
    if (cause.empty()) {
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions(), error);
        }
        fs::rename(draft, target, error);
        cause = error ? error.message() : "";
        waitForFolder(target.parent_path());
    }
    if (!cause.empty()) {
        fs::remove(draft, error);
    }
    return cause;
}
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
    const bool device = fs::exists(path, error) && !fs::is_regular_file(path, error);
    const fs::path linked = fs::canonical(path, error);
    const std::string cause = device ? put(path, bytes, false) : replace(error ? path : linked, bytes);
    return cause.empty() ? Read<void>() : unreadable("", say("cannot be written ({})", cause));
}

} // namespace sandtable
