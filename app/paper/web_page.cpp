#include "paper/paper.h"

#include "paint/qt_geometry.h"
#include "paint/style.h"

#include <deque>
#include <numeric>

namespace sandtable {
namespace {

constexpr auto styleSheet = R"(
body { margin: 0; background: #fbf9f3; color: #26282b; font: 19px/1.6 Georgia, serif; overflow-wrap: anywhere; }
main { max-width: 900px; margin: auto; padding: 48px 20px 60px; }
h1, h2, h3, table, .banner, .quiet, .under, figcaption { font-family: Inter, system-ui, sans-serif; }
h1, h2, h3, p, .banner, figcaption { max-width: 700px; margin-left: auto; margin-right: auto; box-sizing: border-box; }
h1 { margin-top: 0; margin-bottom: 0; font-size: 46px; line-height: 1.1; letter-spacing: -0.02em; }
h2 { margin-top: 56px; margin-bottom: 10px; font-size: 28px; line-height: 1.2; letter-spacing: -0.01em; }
h3 { margin-top: 22px; margin-bottom: 4px; font-size: 17px; }
p { margin-top: 14px; margin-bottom: 14px; white-space: pre-line; }
.lead { font-size: 23px; line-height: 1.45; }
.quiet, figcaption { color: #62676e; font-size: 14px; line-height: 1.45; }
.under { margin-top: 0; color: #7d6420; font-size: 14px; font-weight: 600; }
.note { padding: 10px 16px; border-left: 4px solid #d9a62e; background: #fff6dc; font-style: italic; }
.banner { margin-top: 22px; padding: 12px 18px; border-radius: 6px; font-size: 16px; }
.banner b { margin-right: 14px; font-size: 20px; }
.part { max-width: none; margin-top: 80px; padding-top: 28px; border-top: 3px double #c9b88a; text-align: center; }
.part ~ h2 { margin-top: 40px; font-size: 21px; }
.part ~ p { font-size: 16px; }
figure { margin: 24px 0; }
figcaption { margin-top: 8px; }
img { display: block; max-width: 100%; max-height: 90vh; margin: auto; border-radius: 4px; }
.small img { max-width: min(100%, 700px); }
table { width: 100%; max-width: 700px; margin: 8px auto; border-collapse: collapse; font-size: 14px; }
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
            "; color: " + style::letteringOn(colour).name() + "\"><b>" + text.toHtmlEscaped() + "</b> " +
            under.toHtmlEscaped() + "</div>\n");
    }
    void part(const QString& text) override { element("h2", text, " class=\"part\""); }
    void heading(const QString& text) override { element("h2", text); }
    void subheading(const QString& text, const QColor& colour) override {
        element("h3", text, " style=\"color: " + style::legibleOnPaper(colour).name() + '"');
    }

    void paragraph(const QString& text, Tone tone) override {
        constexpr std::array classes{"", " class=\"quiet\"", " class=\"note\"", " class=\"lead\"", " class=\"under\""};
        if (!text.isEmpty()) {
            element("p", text, classes.at(static_cast<std::size_t>(tone)));
        }
    }

    void picture(const Picture& picture) override {
        figure("jpeg", jpegOf(picture.image()), picture.description, picture.caption, picture.small);
    }

    void animation(const Animation& animation) override {
        constexpr std::size_t largest = 5'000'000;
        if (const std::string gif = animation.gif(); gif.size() <= largest) {
            heading(animation.heading);
            figure("gif", QByteArray::fromStdString(gif), animation.heading, animation.caption, false);
        }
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

    void figure(const char* format, const QByteArray& bytes, const QString& description, const QString& caption,
                bool small) {
        add(QString(small ? "<figure class=\"small\">" : "<figure>") + "<img alt=\"" + description.toHtmlEscaped() +
            "\" src=\"data:image/" + format + ";base64,");
        m_parts.push_back(bytes.toBase64().toStdString());
        add("\">\n");
        if (!caption.isEmpty()) {
            element("figcaption", caption);
        }
        add("</figure>\n");
    }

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
