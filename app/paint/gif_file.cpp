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

uchar nearestIn(const QList<QRgb>& palette, QRgb colour) {
    const auto apart = [colour](QRgb other) {
        const int red = qRed(colour) - qRed(other);
        const int green = qGreen(colour) - qGreen(other);
        const int blue = qBlue(colour) - qBlue(other);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    };
    int least = std::numeric_limits<int>::max();
    uchar nearest = 0;
    for (qsizetype i = 0; i < palette.size(); ++i) {
        if (const int own = apart(palette[i]); own < least) {
            least = own;
            nearest = i;
        }
    }
    return nearest;
}

QList<QRgb> paletteFor(const QImage& sample, int colours) {
    // The library shares out colours by area, which would give nearly all to the grass. Each shade counts only a few
    // times here, so that a roof or a rim gets its own.
    constexpr int mostOfAShade = 4;
    const QImage image = sample.convertToFormat(QImage::Format_RGB32);
    std::vector<uchar> counts(1 << 15);
    std::array<std::vector<GifByteType>, 3> channels;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            uchar& count = counts[(qRed(row[x]) >> 3 << 10) | (qGreen(row[x]) >> 3 << 5) | (qBlue(row[x]) >> 3)];
            if (count < mostOfAShade || (x % 8 == 0 && y % 8 == 0)) {
                count = std::min(count + 1, mostOfAShade);
                channels[0].push_back(qRed(row[x]));
                channels[1].push_back(qGreen(row[x]));
                channels[2].push_back(qBlue(row[x]));
            }
        }
    }
    std::vector<GifByteType> places(channels[0].size());
    std::array<GifColorType, 256> chosen{};
    insistOnGif(GifQuantizeBuffer(places.size(), 1, &colours, channels[0].data(), channels[1].data(),
                                  channels[2].data(), places.data(), chosen.data()) == GIF_OK);
    QList<QRgb> palette;
    for (int i = 0; i < colours; ++i) {
        // It drops the last three bits of each channel.
        palette << qRgb(std::min(255, chosen.at(i).Red + 4), std::min(255, chosen.at(i).Green + 4),
                        std::min(255, chosen.at(i).Blue + 4));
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
        nearest = nearestIn(m_palette, (colour & 0xfcfcfcU) | 0x020202U);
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
