#pragma once

#include "paper/paper.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace sandtable {

/// A PDF, written from the top down. A heading waits for what follows it, so that the two share a page.
class Pages : public Paper {
public:
    static constexpr int dotsInAnInch = 144;

    /// `tallestPicture` is a share of the page.
    Pages(QPageSize::PageSizeId size, double tallestPicture);

    void title(const QString& text, const QString& under) override;
    void banner(const QString& text, const QString& under, const QColor& colour) override;
    void heading(const QString& text) override;
    void label(const QString& text, const QColor& colour) override;
    void paragraph(const QString& text, Voice voice) override;
    void picture(const QImage& image, const QString& description) override;
    void table(const Rows& rows, const std::vector<double>& shares) override;
    std::string finish() override;

    void newPage();
    /// Begins a page, and makes the lettering as small as it must be for all that `write` writes to fit on it.
    void onOnePage(const std::function<void()>& write);
    /// Takes a strip of the page, or of the next if this one has no room, for the caller to paint.
    QRectF take(double height);
    QPainter& painter() { return m_painter; }
    double width() const { return m_room.width(); }
    double height() const { return m_room.height(); }

private:
    struct Heading {
        QString text;
        QFont font;
        QColor colour;
        double above = 0;
    };

    QFont font(double size, QFont::Weight weight = QFont::Normal) const;
    double heightOf(const QString& text, const QFont& font, double width);
    void write(const QRectF& box, const QString& text, const QFont& font, const QColor& colour, int flags = 0);
    void writeFoot();

    QBuffer m_file;
    QPdfWriter m_writer;
    QPainter m_painter;
    QRectF m_room;
    double m_tallestPicture;
    double m_used = 0;
    int m_page = 1;
    QString m_title;
    std::vector<Heading> m_waiting;
    double m_scale = 1;
    /// Nothing is painted and no page is turned, so that `m_used` comes to the height of it all.
    bool m_measuring = false;
};

} // namespace sandtable
