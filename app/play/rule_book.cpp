#include "play/rule_book.h"

#include "paint/style.h"
#include "storage/save_folders.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextDocument>
#include <QTextTable>
#include <algorithm>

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

QList<ClauseRow> readClauses() {
    static const QRegularExpression heading(QStringLiteral("^#+ "), QRegularExpression::MultilineOption);
    const QString book = QString::fromUtf8(resourceText(QStringLiteral(":/docs/rules.md")));
    static const QRegularExpression numbered(QStringLiteral(R"(^#+ ([A-Z]\d+) )"), QRegularExpression::MultilineOption);
    QStringList numbers;
    for (const QRegularExpressionMatch& found : numbered.globalMatch(book)) {
        numbers << found.captured(1);
    }
    const QRegularExpression clause(QStringLiteral(R"(\b(%1)\b)").arg(numbers.join('|')));
    QList<ClauseRow> list;
    for (const QString& section : book.split(heading, Qt::SkipEmptyParts)) {
        const QString title = section.section('\n', 0, 0);
        list << ClauseRow{.rule = title.section(' ', 0, 0),
                          .title = title,
                          .plain = section.simplified().toLower(),
                          .richText = richText(section.section('\n', 1), clause)};
    }
    return list;
}

const QList<ClauseRow>& allClauses() {
    static const QList<ClauseRow> clauses = readClauses();
    return clauses;
}
} // namespace

ClauseRow RuleBook::clauseAt(int place) { return allClauses().value(place); }

int RuleBook::placeOf(const QString& rule) {
    const auto found = std::ranges::find(allClauses(), rule, &ClauseRow::rule);
    return found == allClauses().end() ? 0 : static_cast<int>(found - allClauses().begin());
}

QList<int> RuleBook::search(const QString& words) {
    const QStringList sought = words.toLower().split(' ', Qt::SkipEmptyParts);
    QList<int> titled;
    QList<int> others;
    for (int place = 0; place < allClauses().size(); ++place) {
        const ClauseRow& clause = allClauses()[place];
        const auto inText = [&](const QString& word) { return clause.plain.contains(word); };
        const auto inTitle = [&](const QString& word) { return clause.title.toLower().contains(word); };
        if (std::ranges::all_of(sought, inText)) {
            (std::ranges::any_of(sought, inTitle) ? titled : others) << place;
        }
    }
    return titled + others;
}

QString RuleBook::clauseIn(const QString& text) {
    for (const ClauseRow& clause : allClauses()) {
        if (const QString cited = '(' + clause.rule + ')'; text.endsWith(cited) || text.contains(cited + '.')) {
            return clause.rule;
        }
    }
    return {};
}

} // namespace sandtable
