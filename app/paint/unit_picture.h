#pragma once

#include "io/problem.h"

#include <QImage>
#include <filesystem>

/// A user's own picture of a unit.
namespace sandtable {

struct Unit;

/// Null if it has none. It is decoded once, and any thread may ask.
QImage pictureOf(const Unit& unit);
/// From a PNG or JPEG file, as a data URL that is within a scenario's limits. What is transparent stays so.
Read<std::string> unitPictureFrom(const std::filesystem::path& file);
/// From now on the reader refuses a scenario with a picture that would not show.
void checkPicturesOnReading();

} // namespace sandtable
