#include "paper/pdf_paper.h"

#include <QRegularExpression>
#include <gtest/gtest.h>

namespace sandtable::test {

class Pdf : public testing::Test {
protected:
    static constexpr double inch = PdfPaper::dotsInAnInch;
    static constexpr double margin = 0.6 * inch;

    /// One that notes where on its page it is painted.
    Graphic graphic(QSizeF size) {
        return {size, [this](QPainter& painter, const QRectF& box) { painted << painter.transform().mapRect(box); }};
    }
    qsizetype finishedPages() { return QByteArray::fromStdString(paper.finish()).count("/Type /Page\n"); }
    /// How far across the first page its first letter is, as a share of the width.
    double placeOfFirstLetter() {
        const QByteArray file = QByteArray::fromStdString(paper.finish());
        const qsizetype start = file.indexOf("stream\n", file.indexOf("/Type /Page\n")) + 7;
        // Qt wants a guess at the length first.
        const QByteArray page = qUncompress(QByteArray("\0\1\0\0", 4) + file.mid(start));
        const QRegularExpressionMatch place = QRegularExpression(R"(Tm\n([\d.]+) )").match(QString::fromLatin1(page));
        EXPECT_TRUE(place.hasMatch());
        return place.captured(1).toDouble() / paper.printable().width();
    }
    static Rows rowsOf(std::size_t count) { return Rows(count, {"Rifles", "12"}); }

    PdfPaper paper{QPageSize::A4, 0.5};
    QList<QRectF> painted;
};

TEST_F(Pdf, TextAndTablesRunOverTheFootOfAPage) {
    paper.paragraph(QStringLiteral("A line\n").repeated(80), Paper::Tone::Plain);
    paper.newPage();
    paper.table(rowsOf(70), {1, 1});
    EXPECT_EQ(finishedPages(), 4);
}

TEST_F(Pdf, MarkupIsOnlyText) {
    const QString breaks = QStringLiteral("<p style='page-break-before: always'>a</p>").repeated(3);
    paper.title(breaks, breaks);
    paper.paragraph(breaks, Paper::Tone::Note);
    paper.table({{breaks.toStdString()}, {breaks.toStdString()}}, {1});
    EXPECT_EQ(finishedPages(), 1);
}

TEST_F(Pdf, ASentenceThatBeginsWithANameFromTheRightStillRunsFromTheLeft) {
    paper.paragraph("\u2068גדוד\u2069 fired.", Paper::Tone::Plain);
    EXPECT_LT(placeOfFirstLetter(), 0.5);
}

TEST_F(Pdf, ProseFromTheRightBeginsAtTheRight) {
    paper.paragraph("גדוד", Paper::Tone::Plain);
    EXPECT_GT(placeOfFirstLetter(), 0.5);
}

TEST_F(Pdf, ANameFromTheRightKeepsUnderItsColumnsHeading) {
    paper.table({{"גדוד"}}, {1});
    EXPECT_LT(placeOfFirstLetter(), 0.5);
}

TEST_F(Pdf, WhatMustFitOnePageIsMadeSmallerAndPrintedOnce) {
    paper.onOnePage([this] {
        paper.table(rowsOf(70), {1, 1});
        paper.graphics({graphic({inch, inch})}, 0);
    });
    EXPECT_EQ(finishedPages(), 1);
    EXPECT_EQ(painted.size(), 1);
}

TEST_F(Pdf, AHeadingGoesOverThePageWithWhatFollowsIt) {
    paper.graphics({graphic({inch, paper.printable().height() - inch})}, 0);
    paper.heading("Turn 2");
    paper.graphics({graphic({inch, inch})}, 0);
    EXPECT_EQ(finishedPages(), 2);
    EXPECT_GT(painted.at(1).top(), margin + 29) << "the heading is above it";
    EXPECT_LT(painted.at(1).top(), margin + inch);
}

TEST_F(Pdf, NothingIsLostFromALongDocumentWhoseHeadingsAreMoved) {
    constexpr int turns = 30;
    for (int turn = 0; turn < turns; ++turn) {
        paper.heading("A turn");
        paper.graphics({graphic({inch, 6 * inch})}, 0);
        paper.paragraph(QStringLiteral("A word. ").repeated(60), Paper::Tone::Plain);
        paper.table(rowsOf(2), {1, 1});
    }
    EXPECT_EQ(finishedPages(), turns);
    ASSERT_EQ(painted.size(), turns);
    for (const QRectF& box : painted) {
        EXPECT_GT(box.top(), margin + 29) << "its heading is above it";
    }
}

TEST_F(Pdf, CutOutsAreWholeAtTheirTrueSizeAndInsideTheMargins) {
    // Three fit across only because the last has no gap after it.
    const QSizeF size(2.25 * inch, 1.51 * inch);
    paper.graphics(std::vector(20, graphic(size)), inch / 8);
    EXPECT_EQ(finishedPages(), 2);
    ASSERT_EQ(painted.size(), 20);
    const QRectF printable = QRectF(QPointF(margin, margin), paper.printable()).adjusted(-1, -1, 1, 1);
    for (const QRectF& box : painted) {
        EXPECT_EQ(box.size(), size);
        EXPECT_TRUE(printable.contains(box)) << box.left() << ", " << box.top();
    }
    EXPECT_EQ(painted[2].top(), painted[0].top());
    EXPECT_NEAR(painted[1].left() - painted[0].right(), inch / 8, 1);
    EXPECT_NEAR(painted[3].top() - painted[0].bottom(), inch / 8, 2);
}

} // namespace sandtable::test
