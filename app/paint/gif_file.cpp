#include "paint/gif_file.h"

#include <gif_lib.h>

#include <array>
#include <stdexcept>

namespace sandtable {

namespace {
/// The last place in the palette lets the frame before show through.
constexpr uchar unchangedDot = 255;

void insistOnGif(bool done) {
    if (!done) {
        throw std::runtime_error("giflib could not write an animation");
    }
}

QList<QRgb> paletteFor(const QImage& sample, int colours) {
    const QImage image = sample.convertToFormat(QImage::Format_RGB32);
    std::array<std::vector<GifByteType>, 3> channels;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const QRgb dot = image.pixel(x, y);
            channels[0].push_back(qRed(dot));
            channels[1].push_back(qGreen(dot));
            channels[2].push_back(qBlue(dot));
        }
    }
    std::vector<GifByteType> places(channels[0].size());
    std::array<GifColorType, 256> rough{};
    insistOnGif(GifQuantizeBuffer(image.width(), image.height(), &colours, channels[0].data(), channels[1].data(),
                                  channels[2].data(), places.data(), rough.data()) == GIF_OK);
    // The library's own colours have only five bits a channel, so each is taken again as the mean of its dots.
    std::vector<std::array<qint64, 4>> sums(rough.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        auto& [red, green, blue, count] = sums[places[i]];
        red += channels[0][i];
        green += channels[1][i];
        blue += channels[2][i];
        ++count;
    }
    QList<QRgb> palette;
    for (const auto& [red, green, blue, count] : sums) {
        if (count > 0) {
            palette << qRgb(red / count, green / count, blue / count);
        }
    }
    return palette;
}
} // namespace

GifFile::GifFile(QSize size, const QImage& sample, const QList<QColor>& exact)
    : m_size(size), m_palette(paletteFor(sample, unchangedDot - static_cast<int>(exact.size()))),
      m_nearest(1 << 18, unchangedDot), m_shown(static_cast<std::size_t>(size.width()) * size.height(), unchangedDot) {
    for (const QColor& colour : exact) {
        m_palette << colour.rgb();
    }
    std::array<GifColorType, 256> colours{};
    std::ranges::transform(m_palette, colours.begin(), [](QRgb each) {
        return GifColorType{static_cast<GifByteType>(qRed(each)), static_cast<GifByteType>(qGreen(each)),
                            static_cast<GifByteType>(qBlue(each))};
    });
    const auto append = [](GifFileType* file, const GifByteType* bytes, int count) {
        static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), count);
        return count;
    };
    m_file = EGifOpen(&m_bytes, append, nullptr);
    insistOnGif(m_file != nullptr);
    EGifSetGifVersion(m_file, true);
    const ColorMapObject map{static_cast<int>(colours.size()), 8, false, colours.data()};
    constexpr std::array<uchar, 3> forEver{1, 0, 0};
    insistOnGif(EGifPutScreenDesc(m_file, size.width(), size.height(), 8, 0, &map) == GIF_OK &&
                EGifPutExtensionLeader(m_file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
                EGifPutExtensionBlock(m_file, 11, "NETSCAPE2.0") == GIF_OK &&
                EGifPutExtensionBlock(m_file, forEver.size(), forEver.data()) == GIF_OK &&
                EGifPutExtensionTrailer(m_file) == GIF_OK);
}

GifFile::~GifFile() {
    if (m_file != nullptr) {
        EGifCloseFile(m_file, nullptr);
    }
}

uchar GifFile::indexOf(QRgb colour) {
    uchar& nearest = m_nearest[(qRed(colour) >> 2 << 12) | (qGreen(colour) >> 2 << 6) | (qBlue(colour) >> 2)];
    if (nearest == unchangedDot) {
        const auto apart = [colour](QRgb other) {
            const int red = (qRed(colour) & ~3) + 2 - qRed(other);
            const int green = (qGreen(colour) & ~3) + 2 - qGreen(other);
            const int blue = (qBlue(colour) & ~3) + 2 - qBlue(other);
            return 3 * red * red + 4 * green * green + 2 * blue * blue;
        };
        nearest = std::ranges::min_element(std::as_const(m_palette), {}, apart) - m_palette.cbegin();
    }
    return nearest;
}

void GifFile::add(const QImage& frame, int milliseconds) {
    const QImage image = frame.convertToFormat(QImage::Format_RGB32);
    const int width = m_size.width();
    std::vector<uchar> changes(m_shown.size(), unchangedDot);
    QRect changed;
    for (int y = 0; y < m_size.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        int first = -1;
        int last = -1;
        for (int x = 0; x < width; ++x) {
            if (const uchar index = indexOf(row[x]); index != m_shown[y * width + x]) {
                changes[y * width + x] = m_shown[y * width + x] = index;
                first = first < 0 ? x : first;
                last = x;
            }
        }
        changed |= first < 0 ? QRect() : QRect(QPoint(first, y), QPoint(last, y));
    }
    changed = changed.isNull() ? QRect(0, 0, 1, 1) : changed;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, milliseconds / 10, unchangedDot};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    insistOnGif(EGifPutExtension(m_file, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()) == GIF_OK &&
                EGifPutImageDesc(m_file, changed.x(), changed.y(), changed.width(), changed.height(), false, nullptr) ==
                    GIF_OK);
    for (int y = changed.top(); y <= changed.bottom(); ++y) {
        insistOnGif(EGifPutLine(m_file, &changes[y * width + changed.x()], changed.width()) == GIF_OK);
    }
}

std::string GifFile::finish() {
    insistOnGif(EGifCloseFile(std::exchange(m_file, nullptr), nullptr) == GIF_OK);
    return std::move(m_bytes);
}

} // namespace sandtable
