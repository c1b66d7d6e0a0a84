#include "cli/commands.h"
#include "io/files.h"
#include "paint/picture.h"
#include "paint/qt_geometry.h"
#include "paint/terrain_painter.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QImage>
#include <QSvgGenerator>
#include <iostream>

namespace sandtable::cli {

namespace {
/// Lettering is sized for a picture whose longer side is this many pixels, and scales with it.
constexpr double designSize = 1400;

void paintOn(QPaintDevice& device, QSize size, const Game& game) {
    QPainter painter(&device);
    const double zoom = std::max(size.width(), size.height()) / designSize;
    painter.scale(zoom, zoom);
    paintPicture(painter, game.rules(), game.state(), QRectF({}, QSizeF(size) / zoom));
}
} // namespace

int render(const std::string& file, const std::string& output, int longerSide) {
    const std::optional<OpenedGame> opened = openOrComplain(file);
    if (!opened) {
        return badInput;
    }
    // Fonts need an application, but not a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Its remarks about the desktop that is not there would only clutter standard error.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            std::cerr << message.toStdString() << '\n';
        }
    });
    int argc = 1;
    std::string name = "sandtable";
    std::array<char*, 2> argv{name.data(), nullptr};
    const QGuiApplication application(argc, argv.data());

    const Game& game = opened->game;
    const QSize size = framedBounds(game.rules().table())
                           .size()
                           .scaled(longerSide, longerSide, Qt::KeepAspectRatio)
                           .toSize()
                           .expandedTo({1, 1});
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (toQt(output).endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        paintOn(svg, size, game);
    } else {
        QImage image(size, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        paintOn(image, size, game);
        image.save(&bytes, "PNG");
    }
    const Read<void> written = writeFile(pathFrom(output), bytes.data().toStdString());
    return written ? done : complain(output, written.error());
}

} // namespace sandtable::cli
