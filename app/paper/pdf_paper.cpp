#include "paper/pdf_paper.h"

#include "paint/name_text.h"
#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QTextBlock>
#include <QTextTable>

#include <numeric>

namespace sandtable {

namespace {
constexpr QColor quietInk{0x62, 0x67, 0x6e};
constexpr QColor rowRule{0xd8, 0xd2, 0xc0};
constexpr double pageMargin = 0.6 * PdfPaper::dotsInAnInch;
constexpr double footGap = 16;
constexpr double paragraphGap = 9;
/// Marks a block that must share a page with what follows it.
constexpr int keepWithNext = QTextFormat::UserProperty + 1;

/// Qt would begin a new paragraph, with its margins, at each line's end.
QString asOneParagraph(QString text) { return text.remove('\r').replace('\n', QChar::LineSeparator); }

int pageOf(const QTextBlock& block, int line) {
    const QTextDocument& document = *block.document();
    const double top = document.documentLayout()->blockBoundingRect(block).top();
    const QTextLayout& lines = *block.layout();
    const double within = lines.lineCount() > 0 ? lines.lineAt(std::min(line, lines.lineCount() - 1)).y() : 0;
    return static_cast<int>((top + within) / document.pageSize().height());
}

void breakPageBefore(const QTextBlock& block) {
    QTextCursor cursor(block);
    if (QTextTable* table = cursor.currentTable()) {
        QTextTableFormat format = table->format();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        table->setFormat(format);
    } else {
        QTextBlockFormat format;
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        format.setTopMargin(0);
        cursor.mergeBlockFormat(format);
    }
}

/// Qt has no format for this. A heading wants two lines under it.
void keepHeadingsWithTheirText(QTextDocument& document) {
    std::optional<QTextBlock> heading;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().boolProperty(keepWithNext)) {
            heading = heading.value_or(block);
        } else if (heading && block.length() > 1) {
            if (heading->position() > 0 && pageOf(*heading, 0) != pageOf(block, 1)) {
                // Qt lays out lazily, and an edit in the midst of that makes it forget the rest.
                document.setLayoutEnabled(false);
                breakPageBefore(*heading);
                document.setLayoutEnabled(true);
            }
            heading.reset();
        }
    }
}
} // namespace

PdfPaper::PdfPaper(QPageSize::PageSizeId size, double tallestPicture)
    : m_writer(&m_file), m_tallestPicture(tallestPicture) {
    m_file.open(QIODevice::WriteOnly);
    m_writer.setCreator(QStringLiteral("Sandtable"));
    m_writer.setResolution(dotsInAnInch);
    m_writer.setPageLayout({QPageSize(size), QPageLayout::Portrait, {}});
    m_painter.begin(&m_writer);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_printable = QRectF(0, 0, m_writer.width(), m_writer.height()) -
                  QMarginsF(pageMargin, pageMargin, pageMargin, pageMargin + footGap);
    beginSection();
}

void PdfPaper::beginSection() {
    m_headingsInSection = 0;
    m_section = std::make_unique<QTextDocument>();
    m_section->setUndoRedoEnabled(false);
    m_section->setUseDesignMetrics(true);
    m_section->setDefaultFont(style::font(1));
    m_section->setPageSize(QSizeF(m_writer.width(), m_writer.height()));
    QTextFrameFormat margins;
    margins.setMargin(pageMargin);
    margins.setBottomMargin(pageMargin + footGap);
    m_section->rootFrame()->setFrameFormat(margins);
    m_section->documentLayout()->registerHandler(GraphicHandler::objectType, &m_graphics);
    m_cursor = QTextCursor(m_section.get());
    // Or it would be laid out again after every word.
    m_section->setLayoutEnabled(false);
}

int PdfPaper::layOutSection() {
    m_section->setLayoutEnabled(true);
    keepHeadingsWithTheirText(*m_section);
    return m_section->isEmpty() ? 0 : m_section->pageCount();
}

void PdfPaper::newPage() {
    const int pages = layOutSection();
    for (int page = 0; page < pages; ++page) {
        if (m_pagesPrinted++ > 0) {
            m_writer.newPage();
        }
        const QRectF shown(QPointF(0, page * m_section->pageSize().height()), m_section->pageSize());
        m_painter.translate(-shown.topLeft());
        m_section->drawContents(&m_painter, shown);
        m_painter.resetTransform();
        printFoot();
    }
    beginSection();
}

void PdfPaper::printFoot() {
    const QRectF foot(m_printable.left(), m_printable.bottom() + footGap, m_printable.width(), 20);
    const QFont font = style::font(14);
    m_painter.setFont(font);
    m_painter.setPen(quietInk);
    m_painter.drawText(foot, Qt::TextDontClip,
                       QFontMetricsF(font).elidedText(m_title.simplified(), Qt::ElideRight, foot.width() - 80));
    m_painter.drawText(foot, Qt::TextDontClip | Qt::AlignRight, QString::number(m_pagesPrinted));
}

void PdfPaper::onOnePage(const std::function<void()>& write) {
    newPage();
    constexpr int smallest = 50;
    for (int percent = 100;; percent -= 5) {
        m_scale = percent / 100.0;
        write();
        if (percent == smallest || layOutSection() <= 1) {
            break;
        }
        beginSection();
    }
    m_scale = 1;
    newPage();
}

QTextCharFormat PdfPaper::lettering(double size, QFont::Weight weight, const QColor& colour) const {
    QFont font = style::font(qRound(size * m_scale), weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colour);
    return format;
}

void PdfPaper::appendBlock(QTextBlockFormat block, const QTextCharFormat& letters, const QString& text) {
    // A block's own guess takes no notice of isolating marks.
    block.setLayoutDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    // A document begins with an empty block, and so does each cell.
    if (m_cursor.atStart() || m_cursor.currentTable() != nullptr) {
        m_cursor.setBlockFormat(block);
    } else {
        m_cursor.insertBlock(block, {});
    }
    m_cursor.insertText(asOneParagraph(text), letters);
}

void PdfPaper::appendHeading(const QString& text, const QTextCharFormat& letters, double above) {
    QTextBlockFormat block;
    block.setProperty(keepWithNext, true);
    block.setTopMargin(above * m_scale);
    block.setBottomMargin(6 * m_scale);
    appendBlock(block, letters, text);
}

QTextTable& PdfPaper::beginTable(int rows, int columns, QTextTableFormat format) {
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    // Qt keeps a block's margins only between blocks.
    format.setTopMargin(m_cursor.blockFormat().bottomMargin());
    return *m_cursor.insertTable(rows, columns, format);
}

void PdfPaper::endTable() {
    m_cursor.movePosition(QTextCursor::End);
    QTextBlockFormat after;
    after.setBottomMargin(paragraphGap * m_scale);
    m_cursor.setBlockFormat(after);
}

void PdfPaper::title(const QString& text, const QString& under) {
    m_title = text;
    appendHeading(text, lettering(50, QFont::Bold, style::ink), 0);
    paragraph(under, Tone::Quiet);
}

void PdfPaper::part(const QString& text) {
    newPage();
    appendHeading(text, lettering(38, QFont::Bold, style::ink), 0);
}

void PdfPaper::heading(const QString& text) {
    // Each heading that is moved to a new page has its whole section laid out again, so sections are kept short.
    constexpr int mostInASection = 40;
    if (m_headingsInSection == mostInASection) {
        newPage();
    }
    ++m_headingsInSection;
    appendHeading(text, lettering(29, QFont::Bold, style::ink), 35);
}

void PdfPaper::subheading(const QString& text, const QColor& colour) {
    appendHeading(text, lettering(21, QFont::DemiBold, style::legibleOnPaper(colour)), 21);
}

void PdfPaper::banner(const QString& text, const QString& under, const QColor& colour) {
    const QFont large = lettering(34, QFont::Bold, Qt::white).font();
    const QFont small = lettering(19, QFont::Normal, Qt::white).font();
    constexpr int centred = Qt::TextWordWrap | Qt::TextDontClip | Qt::AlignHCenter;
    const auto heightOf = [this](const QString& words, const QFont& font) {
        return QFontMetricsF(font).boundingRect({0, 0, printable().width() - 40, 0}, centred, words).height();
    };
    const double first = heightOf(text, large);
    const auto paint = [=](QPainter& painter, const QRectF& box) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(box.adjusted(0, 6, 0, -14), 10, 10);
        painter.setPen(style::letteringOn(colour));
        painter.setFont(large);
        painter.drawText(box.adjusted(20, 22, -20, 0), centred, text);
        painter.setFont(small);
        painter.drawText(box.adjusted(20, 24 + first, -20, 0), centred, under);
    };
    graphics({{{printable().width(), first + heightOf(under, small) + 56}, paint}}, 0);
}

void PdfPaper::paragraph(const QString& text, Tone tone) {
    if (text.isEmpty()) {
        return;
    }
    if (tone == Tone::Under) {
        appendHeading(text, lettering(16, QFont::DemiBold, QColor(0x7d, 0x64, 0x20)), 0);
        return;
    }
    QTextCharFormat letters = tone == Tone::Quiet ? lettering(16, QFont::Normal, quietInk)
                                                  : lettering(tone == Tone::Lead ? 24 : 19, QFont::Normal, style::ink);
    QTextBlockFormat block;
    block.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
    if (tone != Tone::Note) {
        block.setBottomMargin(paragraphGap * m_scale);
        appendBlock(block, letters, text);
        return;
    }
    // Only a table's cell can have a bar down one side.
    QTextTableCellFormat bar;
    bar.setLeftBorder(5);
    bar.setLeftBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    bar.setLeftBorderBrush(style::accent);
    bar.setLeftPadding(15);
    beginTable(1, 1, {}).cellAt(0, 0).setFormat(bar);
    letters.setFontItalic(hasItalics(text));
    appendBlock(block, letters, text);
    endTable();
}

void PdfPaper::picture(const Picture& picture) {
    constexpr double gap = 11;
    constexpr int centred = Qt::TextWordWrap | Qt::TextDontClip | Qt::AlignHCenter;
    const double tallest = (picture.small ? 0.9 : 1) * m_tallestPicture * printable().height();
    const QSizeF size = QSizeF(picture.size).scaled(printable().width(), tallest, Qt::KeepAspectRatio);
    const QFont font = lettering(15, QFont::Normal, quietInk).font();
    // The caption is part of the graphic, so that no page ends between them.
    const double under =
        picture.caption.isEmpty()
            ? 0
            : QFontMetricsF(font).boundingRect({0, 0, printable().width(), 0}, centred, picture.caption).height() + gap;
    const auto paint = [=](QPainter& painter, const QRectF& strip) {
        const QRectF box({strip.center().x() - size.width() / 2, strip.top() + gap}, size);
        painter.drawImage(box, picture.image());
        painter.setFont(font);
        painter.setPen(quietInk);
        painter.drawText(QRectF(strip.left(), box.bottom() + gap / 2, strip.width(), under), centred, picture.caption);
    };
    graphics({{{printable().width(), size.height() + under + 2 * gap}, paint}}, 0);
}

void PdfPaper::graphics(const std::vector<Graphic>& graphics, double gap) {
    QTextBlockFormat block;
    block.setLineHeight(gap, QTextBlockFormat::LineDistanceHeight);
    appendBlock(block, {}, {});
    // A space, since one at the end of a row takes no room.
    QTextCharFormat wideSpace;
    wideSpace.setFontLetterSpacingType(QFont::AbsoluteSpacing);
    wideSpace.setFontLetterSpacing(gap);
    for (const Graphic& graphic : graphics) {
        m_cursor.insertText(QString(QChar::ObjectReplacementCharacter), m_graphics.add(graphic));
        m_cursor.insertText(QStringLiteral(" "), wideSpace);
    }
}

void PdfPaper::table(const Rows& rows, const std::vector<double>& shares) {
    const double whole = std::accumulate(shares.begin(), shares.end(), 0.0);
    QList<QTextLength> widths;
    for (const double share : shares) {
        widths << QTextLength(QTextLength::PercentageLength, 100 * share / whole);
    }
    QTextTableFormat format;
    format.setBottomMargin(5 * m_scale);
    format.setColumnWidthConstraints(widths);
    format.setHeaderRowCount(1);
    QTextTableCellFormat ruled;
    ruled.setTopPadding(5 * m_scale);
    ruled.setBottomPadding(4 * m_scale);
    ruled.setRightPadding(12);
    ruled.setBottomBorder(1);
    ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    ruled.setBottomBorderBrush(rowRule);
    const QTextTable& table = beginTable(static_cast<int>(rows.size()), static_cast<int>(shares.size()), format);
    for (int row = 0; row < table.rows(); ++row) {
        QTextBlockFormat block;
        block.setProperty(keepWithNext, row == 0);
        block.setAlignment(Qt::AlignLeft | Qt::AlignAbsolute);
        const QTextCharFormat letters =
            row == 0 ? lettering(15, QFont::DemiBold, quietInk) : lettering(17, QFont::Normal, style::ink);
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            cell.setFormat(ruled);
            m_cursor.setPosition(cell.firstPosition());
            appendBlock(block, letters, column < std::ssize(rows[row]) ? toQt(rows[row][column]) : QString());
        }
    }
    endTable();
}

std::string PdfPaper::finish() {
    newPage();
    m_painter.end();
    return m_file.data().toStdString();
}

} // namespace sandtable
