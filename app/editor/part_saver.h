#pragma once

#include "storage/saveable.h"

#include <functional>

namespace sandtable {

/// Saves a part of a drawing, such as an army, in a file of its own. It is asked for a name each time.
class PartSaver : public sandtable::Saveable {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the designer's files")

public:
    /// It is given the path, and the name that the user typed for it.
    using Write = std::function<Read<void>(const std::filesystem::path&, const std::string&)>;

    PartSaver(QString folder, std::string_view format) : Saveable(std::move(folder), ".json", format) {}

    void offer(const QString& name, Write write);

private:
    Read<void> write(const std::filesystem::path& path) override;
    /// It has no file of its own to read again.
    void read(const QUrl& /*file*/) override {}

    Write m_write;
};

} // namespace sandtable
