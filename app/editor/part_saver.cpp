#include "editor/part_saver.h"

namespace sandtable {

void PartSaver::offer(const QString& name, Write write) {
    m_write = std::move(write);
    setName(name);
}

Read<void> PartSaver::write(const std::filesystem::path& path) {
    const std::u8string name = path.stem().u8string();
    return m_write(path, {name.begin(), name.end()});
}

} // namespace sandtable
