#pragma once

#include <QColor>
#include <QImage>

#include <memory>

struct GifFileType;

namespace sandtable {

/// An animated GIF that loops. Each frame stores only the dots that differ from the last.
class GifFile {
public:
    /// Its 255 colours are the `exact` ones, and those that best suit the `sample`.
    GifFile(QSize size, const QImage& sample, const QList<QColor>& exact);
    GifFile(const GifFile&) = delete;
    GifFile& operator=(const GifFile&) = delete;
    ~GifFile();

    /// The frame must be of the file's size, and opaque.
    void add(const QImage& frame, int milliseconds);
    std::size_t bytes() const { return m_bytes.size(); }
    /// Nothing more may be added.
    std::string finish();

private:
    uchar indexOf(QRgb colour);

    QSize m_size;
    std::string m_bytes;
    QList<QRgb> m_palette;
    /// The nearest in the palette to each colour of six bits a channel, once it has been asked for.
    std::vector<uchar> m_nearest;
    /// What is on show.
    std::vector<uchar> m_shown;
    GifFileType* m_file = nullptr;
};

} // namespace sandtable
