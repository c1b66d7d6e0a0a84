#include "paper/pages.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QTextLayout>

#include <numeric>

namespace sandtable {

namespace {
constexpr QColor grey{0x62, 0x67, 0x6e};
constexpr QColor ruled{0xd8, 0xd2, 0xc0};
constexpr double margin = 0.6 * Pages::dotsInAnInch;
constexpr int wrapped = Qt::TextWordWrap;
} // namespace

Pages::Pages(QPageSize::PageSizeId size, double tallestPicture) : m_writer(&m_file), m_tallestPicture(tallestPicture) {
    m_file.open(QIODevice::WriteOnly);
    m_writer.setCreator(QStringLiteral("Sandtable"));
    m_writer.setResolution(dotsInAnInch);
    m_writer.setPageLayout({QPageSize(size), QPageLayout::Portrait, {}});
    m_painter.begin(&m_writer);
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_room = QRectF(0, 0, m_writer.width(), m_writer.height()).adjusted(margin, margin, -margin, -margin - 16);
}

QFont Pages::font(double size, QFont::Weight weight) const {
    QFont result = style::font(qRound(size * m_scale), weight);
    result.setHintingPreference(QFont::PreferNoHinting);
    return result;
}

double Pages::heightOf(const QString& text, const QFont& font, double width) {
    m_painter.setFont(font);
    return m_painter.boundingRect(QRectF(0, 0, width, 0), wrapped, text).height();
}

void Pages::write(const QRectF& box, const QString& text, const QFont& font, const QColor& colour, int flags) {
    if (!m_measuring) {
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(box, wrapped | Qt::TextDontClip | flags, text);
    }
}

void Pages::writeFoot() {
    const QRectF foot(m_room.left(), m_room.bottom() + 16, width(), 20);
    const QFont small = style::font(14);
    write(foot, QFontMetricsF(small).elidedText(m_title.simplified(), Qt::ElideRight, width() - 80), small, grey);
    write(foot, QString::number(m_page), small, grey, Qt::AlignRight);
}

void Pages::newPage() {
    if (m_used > 0) {
        writeFoot();
        m_writer.newPage();
        ++m_page;
        m_used = 0;
    }
}

QRectF Pages::take(double height) {
    double headings = 0;
    for (const Heading& heading : m_waiting) {
        headings += heading.above + heightOf(heading.text, heading.font, width());
    }
    // A heading also wants more than a single line under it.
    if (!m_measuring && m_used + headings + std::max(height, headings > 0 ? 110.0 : 0) > m_room.height()) {
        newPage();
    }
    const auto strip = [this](double tall) {
        return QRectF(m_room.left(), m_room.top() + std::exchange(m_used, m_used + tall), width(), tall);
    };
    for (const Heading& heading : std::exchange(m_waiting, {})) {
        m_used += m_used > 0 ? heading.above : 0;
        write(strip(heightOf(heading.text, heading.font, width()) + 6 * m_scale), heading.text, heading.font,
              heading.colour);
    }
    return strip(height);
}

void Pages::onOnePage(const std::function<void()>& write) {
    newPage();
    m_measuring = true;
    for (int percent = 100; percent >= 50; percent -= 5) {
        m_scale = percent / 100.0;
        write();
        if (std::exchange(m_used, 0) <= m_room.height() - 60) {
            break;
        }
    }
    m_measuring = false;
    write();
    m_scale = 1;
}

void Pages::title(const QString& text, const QString& under) {
    m_title = text;
    m_waiting.push_back({text, font(50, QFont::Bold), style::ink});
    paragraph(under, Voice::Quiet);
}

void Pages::banner(const QString& text, const QString& under, const QColor& colour) {
    const double first = heightOf(text, font(34, QFont::Bold), width() - 40);
    const QRectF box = take(first + heightOf(under, font(19), width() - 40) + 56).adjusted(0, 6, 0, -14);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawRoundedRect(box, 10, 10);
    write(box.adjusted(20, 16, -20, 0), text, font(34, QFont::Bold), Qt::white, Qt::AlignHCenter);
    write(box.adjusted(20, 18 + first, -20, 0), under, font(19), Qt::white, Qt::AlignHCenter);
}

void Pages::heading(const QString& text) {
    m_waiting.push_back({text, font(29, QFont::Bold), style::ink, 26 * m_scale});
}

void Pages::label(const QString& text, const QColor& colour) {
    m_waiting.push_back({text, font(21, QFont::DemiBold), colour, 12 * m_scale});
}

void Pages::paragraph(const QString& text, Voice voice) {
    if (text.isEmpty()) {
        return;
    }
    QFont face = font(voice == Voice::Quiet ? 16 : 19);
    face.setItalic(voice == Voice::Note);
    const double indent = voice == Voice::Note ? 20 : 0;
    // Line by line, so that it can run over the foot of a page.
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), face, &m_writer);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width() - indent);
    }
    layout.endLayout();
    for (int i = 0; i < layout.lineCount(); ++i) {
        const QRectF box = take(layout.lineAt(i).height() * 1.15);
        if (!m_measuring) {
            m_painter.fillRect(QRectF(box.topLeft(), QSizeF(indent / 4, box.height())), style::accent);
            m_painter.setPen(voice == Voice::Quiet ? grey : style::ink);
            layout.lineAt(i).draw(&m_painter, box.topLeft() + QPointF(indent, 0));
        }
    }
    m_used += 9 * m_scale;
}

void Pages::picture(const QImage& image, const QString& /*description*/) {
    QRectF box({}, QSizeF(image.size()).scaled(width(), m_tallestPicture * m_room.height(), Qt::KeepAspectRatio));
    box.moveCenter(take(box.height() + 22).center());
    m_painter.drawImage(box, image);
}

void Pages::table(const Rows& rows, const std::vector<double>& shares) {
    const double unit = width() / std::accumulate(shares.begin(), shares.end(), 0.0);
    const double padding = 5 * m_scale;
    // The heading row must not be left alone at the foot of a page.
    if (!m_measuring && m_used + 90 * m_scale > m_room.height()) {
        newPage();
    }
    for (const std::vector<std::string>& row : rows) {
        const bool first = &row == &rows.front();
        const QFont face = first ? font(15, QFont::DemiBold) : font(17);
        double tall = 0;
        for (std::size_t i = 0; i < row.size(); ++i) {
            tall = std::max(tall, heightOf(toQt(row[i]), face, unit * shares.at(i) - 12));
        }
        const QRectF box = take(tall + 2 * padding);
        double left = box.left();
        for (std::size_t i = 0; i < row.size(); left += unit * shares.at(i++)) {
            write({left, box.top() + padding, unit * shares.at(i) - 12, tall}, toQt(row[i]), face,
                  first ? grey : style::ink);
        }
        if (!m_measuring) {
            m_painter.setPen(QPen(ruled, 1));
            m_painter.drawLine(box.bottomLeft(), box.bottomRight());
        }
    }
    m_used += 14 * m_scale;
}

std::string Pages::finish() {
    writeFoot();
    m_painter.end();
    return m_file.data().toStdString();
}

} // namespace sandtable
