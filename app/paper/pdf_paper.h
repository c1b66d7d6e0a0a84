#pragma once

#include "paper/graphic.h"
#include "paper/paper.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextCursor>

namespace sandtable {

/// A PDF. Each section, from one `newPage` to the next, is a QTextDocument, which Qt breaks into pages.
class PdfPaper : public Paper {
public:
    /// All lengths are in these dots.
    static constexpr int dotsInAnInch = 144;

    /// `tallestPicture` is a share of the page.
    PdfPaper(QPageSize::PageSizeId size, double tallestPicture);

    void title(const QString& text, const QString& under) override;
    void banner(const QString& text, const QString& under, const QColor& colour) override;
    void part(const QString& text) override;
    void heading(const QString& text) override;
    void subheading(const QString& text, const QColor& colour) override;
    void paragraph(const QString& text, Tone tone) override;
    void picture(const Picture& picture) override;
    void table(const Rows& rows, const std::vector<double>& shares) override;
    std::string finish() override;

    void newPage();
    /// Gives a page to all that `write` writes, with the lettering as small as it must be to fit.
    void onOnePage(const std::function<void()>& write);
    /// Side by side, in as many rows as they need, with `gap` after and under each.
    void graphics(const std::vector<Graphic>& graphics, double gap);
    /// A page, less its margins.
    QSizeF printable() const { return m_printable.size(); }

private:
    QTextCharFormat lettering(double size, QFont::Weight weight, const QColor& colour) const;
    void appendBlock(QTextBlockFormat block, const QTextCharFormat& letters, const QString& text);
    void appendHeading(const QString& text, const QTextCharFormat& letters, double above);
    QTextTable& beginTable(int rows, int columns, QTextTableFormat format);
    void endTable();
    void beginSection();
    /// Has Qt lay the section out, and gives the number of its pages.
    int layOutSection();
    void printFoot();

    QBuffer m_file;
    QPdfWriter m_writer;
    QPainter m_painter;
    QRectF m_printable;
    double m_tallestPicture;
    GraphicHandler m_graphics;
    std::unique_ptr<QTextDocument> m_section;
    QTextCursor m_cursor;
    int m_pagesPrinted = 0;
    int m_headingsInSection = 0;
    QString m_title;
    /// Of lettering and spacing.
    double m_scale = 1;
};

} // namespace sandtable
