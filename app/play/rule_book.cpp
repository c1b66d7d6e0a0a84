#include "play/rule_book.h"

#include "paint/style.h"
#include "storage/save_folders.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>

namespace sandtable {

namespace {
/// Qt's own Markdown look has cramped tables and no space between paragraphs.
QString richText(const QString& markdown, const QRegularExpression& clause) {
    QTextDocument document;
    document.setDefaultFont(style::font(14));

    document.setMarkdown(markdown);
    for (QTextCursor found = document.find(clause, 0, QTextDocument::FindCaseSensitively); !found.isNull();
         found = document.find(clause, found, QTextDocument::FindCaseSensitively)) {
        QTextCharFormat link;
        link.setAnchor(true);
        link.setAnchorHref(found.selectedText());
        link.setForeground(QColor(0x86, 0xb4, 0xe6));
        found.mergeCharFormat(link);
    }
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setBottomMargin(cursor.currentTable() == nullptr ? 10 : 0);
        cursor.setBlockFormat(format);
        if (cursor.currentTable() != nullptr && block.text().isEmpty()) {
            cursor.insertText(QStringLiteral("–"));
        }
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(0);
            format.setCellSpacing(2);
            format.setCellPadding(4);
            format.setBottomMargin(12);
            table->setFormat(format);
            for (int cell = 0; cell < table->rows() * table->columns(); ++cell) {
                QTextTableCell shaded = table->cellAt(cell / table->columns(), cell % table->columns());
                QTextCharFormat look = shaded.format();
                look.setBackground(style::ink.lighter(shaded.row() == 0 ? 175 : 135));
                shaded.setFormat(look);
            }
        }
    }
    return document.toHtml();
}
} // namespace

QVariantList ruleBook() {
    static const QRegularExpression heading(QStringLiteral("^#+ "), QRegularExpression::MultilineOption);
    // QML asks again for each element that it reads.
    static QVariantList list;
    if (!list.isEmpty()) {
        return list;
    }
    const QString book = QString::fromUtf8(resourceText(QStringLiteral(":/docs/rules.md")));
    static const QRegularExpression numbered(QStringLiteral(R"(^#+ ([A-Z]\d+) )"), QRegularExpression::MultilineOption);
    QStringList numbers;
    for (const QRegularExpressionMatch& found : numbered.globalMatch(book)) {
        numbers << found.captured(1);
    }
    const QRegularExpression clause(QStringLiteral(R"(\b(%1)\b)").arg(numbers.join('|')));
    for (const QString& section : book.split(heading, Qt::SkipEmptyParts)) {
        const QString title = section.section('\n', 0, 0);
        list << QVariantMap{{"rule", title.section(' ', 0, 0)},
                            {"title", title},
                            {"plain", section.simplified().toLower()},
                            {"text", richText(section.section('\n', 1), clause)}};
    }
    return list;
}

} // namespace sandtable
