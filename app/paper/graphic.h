#pragma once

#include <QTextDocument>
#include <QTextObjectInterface>

#include <functional>

namespace sandtable {

/// Something of a fixed size that flows with a document's text, and is painted only when its page is.
struct Graphic {
    QSizeF size;
    std::function<void(QPainter&, const QRectF& box)> paint;
};

/// Tells Qt's layout how large each `Graphic` in a document is, and paints it.
class GraphicHandler : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    static constexpr int objectType = QTextFormat::UserObject;

    /// The format of the character that stands for the graphic.
    QTextCharFormat add(Graphic graphic);

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& box, QTextDocument* document, int position,
                    const QTextFormat& format) override;

private:
    std::vector<Graphic> m_graphics;
};

} // namespace sandtable
