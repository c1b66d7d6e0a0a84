#include "paper/graphic.h"

#include "paint/style.h"

namespace sandtable {

namespace {
constexpr int graphicNumber = QTextFormat::UserProperty;
} // namespace

QTextCharFormat GraphicHandler::add(Graphic graphic) {
    QTextCharFormat format;
    format.setObjectType(objectType);
    format.setProperty(graphicNumber, static_cast<int>(m_graphics.size()));
    format.setVerticalAlignment(QTextCharFormat::AlignTop);
    // Its line needs no room for letters.
    format.setFont(style::font(1));
    m_graphics.push_back(std::move(graphic));
    return format;
}

QSizeF GraphicHandler::intrinsicSize(QTextDocument* /*document*/, int /*position*/, const QTextFormat& format) {
    return m_graphics.at(format.intProperty(graphicNumber)).size;
}

void GraphicHandler::drawObject(QPainter* painter, const QRectF& box, QTextDocument* /*document*/, int /*position*/,
                                const QTextFormat& format) {
    // Qt also offers the line before a page's first.
    if (!painter->clipBoundingRect().intersects(box)) {
        return;
    }
    const Graphic& graphic = m_graphics.at(format.intProperty(graphicNumber));
    const style::PainterGuard guard(*painter);
    // The layout rounds sizes, and a tray must be exact.
    graphic.paint(*painter, {box.topLeft(), graphic.size});
}

} // namespace sandtable
