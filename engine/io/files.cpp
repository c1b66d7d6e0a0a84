#include "io/files.h"

#include "core/speech.h"
#include "io/save_limits.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <optional>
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

std::string inUtf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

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

/// Each of these gives the cause of failure, or nothing.
std::string putAndClose(std::FILE* file, std::string_view bytes, bool durably) {
    // Not every file system can be waited for, and one that cannot says EINVAL.
    const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0 &&
                       (!durably || waitForDisk(file) == 0 || errno == EINVAL);
    const std::string cause = whole ? "" : lastError();
    return std::fclose(file) != 0 && whole ? lastError() : cause;
}

std::string putInDevice(const fs::path& path, std::string_view bytes) {
    std::FILE* file = openToWrite(path);
    return file == nullptr ? lastError() : putAndClose(file, bytes, false);
}

/// `fs::canonical` gives up on a link whose target is missing. There must be no loop.
fs::path endOfLinks(fs::path path) {
    for (std::error_code error; fs::is_symlink(path, error);) {
        path = path.parent_path() / fs::read_symlink(path, error);
    }
    return path;
}

/// With no bytes, it goes only as far as making the draft.
std::string replace(const fs::path& target, std::optional<std::string_view> bytes) {
    const fs::path draft = target.parent_path() / fmt::format(".sandtable-{:08x}.part", std::random_device()());
    std::FILE* file = openToWrite(draft);
    if (file == nullptr) {
        return errno == ENOENT ? say("there is no folder {}", inUtf8(target.parent_path())) : lastError();
    }
    std::error_code error;
    if (const fs::file_status old = fs::status(target, error); fs::exists(old)) {
        fs::permissions(draft, old.permissions(), error);
    }
    std::string cause = putAndClose(file, bytes.value_or(""), bytes.has_value());
    if (bytes && cause.empty()) {
        fs::rename(draft, target, error);
        cause = error ? error.message() : "";
        waitForFolder(target.parent_path());
    }
    fs::remove(draft, error);
    return cause;
}

std::string putAt(const fs::path& path, std::optional<std::string_view> bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (error == std::errc::too_many_symbolic_link_levels) {
        return said("its links go round in a loop");
    }
    if (!fs::status_known(old)) {
        return error.message();
    }
    if (fs::is_directory(old)) {
        return said("it is a folder");
    }
    // Renaming would replace a device or a link, where the user means what it leads to.
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        return bytes ? putInDevice(path, *bytes) : "";
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return said("it is read-only");
    }
    return replace(endOfLinks(path), bytes);
}

Read<void> writtenUnless(const std::string& cause) {
    return cause.empty() ? Read<void>() : unreadable("", say("cannot be written ({})", cause));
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
        if (const std::size_t most = beginsAsASave(bytes) ? limits::saveBytes : limits::fileBytes;
            bytes.size() > most) {
            return unreadable("", say("this is larger than the limit of {} MB", most >> 20U));
        }
    }
    if (file.bad()) {
        return unreadable("", say("cannot be read ({})", lastError()));
    }
    return bytes;
}

Read<void> writeFile(const fs::path& path, std::string_view bytes) { return writtenUnless(putAt(path, bytes)); }

Read<void> checkWritable(const fs::path& path) { return writtenUnless(putAt(path, std::nullopt)); }

bool wouldReplace(const fs::path& output, const fs::path& file) {
    std::error_code error;
    return fs::is_regular_file(output, error) && fs::equivalent(output, file, error);
}

} // namespace sandtable
