#pragma once

#include "io/problem.h"

#include <QImage>

/// A picture to trace, as a scenario holds it: a data URL.
namespace sandtable::underlay {

struct Encoded {
    std::string dataUrl;
    QSize size;
};

/// From a PNG or JPEG file. It is turned upright, and made small enough for a scenario file.
Read<Encoded> read(const QString& file);
/// Null if it is not a picture.
QImage decoded(const std::string& dataUrl);

} // namespace sandtable::underlay
