#pragma once

#include "io/problem.h"

#include <QImage>
#include <filesystem>

/// Users' PNG and JPEG pictures, in files and in the data URLs that a scenario keeps them as.
namespace sandtable::picture_bytes {

/// Upright, and scaled down to `longestSide` if it is larger.
Read<QImage> imageIn(QByteArray bytes, int longestSide);
/// These also refuse a JPEG that is cut short, of which `imageIn` gives what it can.
Read<QImage> soundImageIn(const QByteArray& bytes, int longestSide);
Read<QImage> imageInFile(const std::filesystem::path& file, int longestSide);
/// Without decoding it. Not valid if it is not a picture.
QSize sizeOf(QByteArray bytes);

QByteArray ofDataUrl(const std::string& dataUrl);
/// Nothing but the pixels is kept: a photograph's record of where it was taken is left behind. As a JPEG it lies on
/// white.
std::string asJpegUrl(const QImage& image);
std::string asPngUrl(const QImage& image);

} // namespace sandtable::picture_bytes
