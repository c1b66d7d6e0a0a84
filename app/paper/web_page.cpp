#include "paper/paper.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <QBuffer>

#include <deque>
#include <numeric>

namespace sandtable {
namespace {

constexpr auto styleSheet = R"(
body { margin: 0; background: #f7f3e8; color: #26282b; font: 17px/1.55 Georgia, serif; overflow-wrap: anywhere; }
main { max-width: 860px; margin: auto; padding: 32px 20px 60px; }
h1, h2, h3, table, .banner, .quiet { font-family: Inter, system-ui, sans-serif; }
h1 { margin: 0; font-size: 40px; line-height: 1.15; }
h2 { margin: 44px 0 12px; padding-bottom: 6px; border-bottom: 2px solid #d9c9a0; font-size: 23px; }
h3 { margin: 22px 0 4px; font-size: 17px; }
p { margin: 10px 0; white-space: pre-line; }
.quiet { color: #62676e; font-size: 13px; }
.note { padding: 10px 16px; border-left: 4px solid #d9a62e; background: #fffaeb; font-style: italic; }
.banner { margin: 22px 0; padding: 16px; border-radius: 8px; text-align: center; }
.banner b { display: block; font-size: 26px; }
img { display: block; max-width: 100%; max-height: 90vh; margin: 14px auto; border-radius: 6px; }
table { width: 100%; margin: 8px 0; border-collapse: collapse; font-size: 14px; }
th, td { padding: 5px 8px; text-align: left; vertical-align: top; border-bottom: 1px solid #e4dcc5; }
th { color: #62676e; font-size: 12px; }
)";

class WebPage : public Paper {
public:
    void title(const QString& text, const QString& under) override {
        m_title = text;
        element("h1", text);
        paragraph(under, Tone::Quiet);
    }
    void banner(const QString& text, const QString& under, const QColor& colour) override {
        add("<div class=\"banner\" style=\"background: " + colour.name() +
            "; color: " + style::letteringOn(colour).name() + "\"><b>" + text.toHtmlEscaped() + "</b>" +
            under.toHtmlEscaped() + "</div>\n");
    }
    void heading(const QString& text) override { element("h2", text); }
    void subheading(const QString& text, const QColor& colour) override {
        element("h3", text, " style=\"color: " + style::legibleOnPaper(colour).name() + '"');
    }

    void paragraph(const QString& text, Tone tone) override {
        constexpr std::array classes{"", " class=\"quiet\"", " class=\"note\""};
        if (!text.isEmpty()) {
            element("p", text, classes.at(static_cast<std::size_t>(tone)));
        }
    }

    void picture(const Picture& picture) override {
        const QImage image = picture.image();
        const char* const format = image.hasAlphaChannel() ? "png" : "jpeg";
        QBuffer bytes;
        bytes.open(QIODevice::WriteOnly);
        image.save(&bytes, format, image.hasAlphaChannel() ? -1 : 84);
        add("<img alt=\"" + picture.description.toHtmlEscaped() + "\" src=\"data:image/" + format + ";base64," +
            bytes.data().toBase64() + "\">\n");
    }

    void table(const Rows& rows, const std::vector<double>& shares) override {
        const double whole = std::accumulate(shares.begin(), shares.end(), 0.0);
        add("<table>\n");
        for (const std::vector<std::string>& row : rows) {
            const bool first = &row == &rows.front();
            add("<tr>");
            for (std::size_t i = 0; i < row.size(); ++i) {
                element(first ? "th" : "td", toQt(row[i]),
                        first ? QStringLiteral(" style=\"width: %1%\"").arg(qRound(100 * shares.at(i) / whole))
                              : QString());
            }
            add("</tr>\n");
        }
        add("</table>\n");
    }

    std::string finish() override {
        m_parts.push_front(
            ("<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
             "content=\"width=device-width, initial-scale=1\">\n<title>" +
             m_title.toHtmlEscaped() + "</title>\n<style>" + styleSheet + "</style>\n</head>\n<body>\n<main>\n")
                .toStdString());
        add("</main>\n</body>\n</html>\n");
        std::string page;
        page.reserve(std::accumulate(m_parts.begin(), m_parts.end(), std::size_t{0},
                                     [](std::size_t size, const std::string& part) { return size + part.size(); }));
        for (; !m_parts.empty(); m_parts.pop_front()) {
            page += m_parts.front();
        }
        return page;
    }

private:
    void add(const QString& markup) { m_parts.push_back(markup.toStdString()); }

    void element(const QString& tag, const QString& text, const QString& attributes = {}) {
        // Writing from the right needs this to keep its numbers and stops in their places.
        const char* const direction = text.isRightToLeft() ? " dir=\"rtl\"" : "";
        add('<' + tag + attributes + direction + '>' + text.toHtmlEscaped() + "</" + tag + ">\n");
    }

    QString m_title;
    /// In UTF-8, and joined only once: a long report is mostly pictures, and very large.
    std::deque<std::string> m_parts;
};

} // namespace

std::unique_ptr<Paper> makeWebPage() { return std::make_unique<WebPage>(); }

} // namespace sandtable
