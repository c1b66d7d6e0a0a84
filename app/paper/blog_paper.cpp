#include "paper/blog_paper.h"

#include "core/speech.h"
#include "io/files.h"
#include "paint/qt_geometry.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace sandtable {

namespace {
/// One line, with nothing in it that Markdown would take for markup.
QString asMarkdownText(QString line) {
    static const QRegularExpression special(R"(([\\`*_{}\[\]#|~$]))");
    static const QRegularExpression listMark(R"(^(\d*)([-+.)])(?=\s|$|-))");
    line = line.trimmed().replace(special, R"(\\1)").replace(listMark, R"(\1\\2)");
    line.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    return line.startsWith('=') ? "&#61;" + line.mid(1) : line;
}
} // namespace

void BlogPaper::block(const QString& text, const QStringList& tags, const QString& before, const QString& round) {
    QStringList lines;
    for (const QString& line : text.split('\n')) {
        if (!line.trimmed().isEmpty()) {
            lines << before + round + asMarkdownText(line) + round;
        }
    }
    if (lines.isEmpty()) {
        return;
    }
    QString html = text.toHtmlEscaped().replace('\n', "<br>\n");
    for (qsizetype i = tags.size(); i-- > 0;) {
        html = '<' + tags[i] + (i == 0 && text.isRightToLeft() ? " dir=\"rtl\">" : ">") + html + "</" + tags[i] + '>';
    }
    m_post.html += html.toStdString() + '\n';
    m_post.markdown += lines.join("  \n").toStdString() + "\n\n";
    m_post.plainText += text.toStdString() + "\n\n";
}

void BlogPaper::title(const QString& text, const QString& under) {
    block(text, {"h1"}, "# ");
    paragraph(under, Tone::Quiet);
}

void BlogPaper::banner(const QString& text, const QString& under, const QColor& /*colour*/) {
    block(text + " · " + under, {"p", "strong"}, {}, "**");
}

void BlogPaper::heading(const QString& text) { block(text, {"h2"}, "## "); }

void BlogPaper::subheading(const QString& text, const QColor& /*colour*/) { block(text, {"h3"}, "### "); }

void BlogPaper::paragraph(const QString& text, Tone tone) {
    if (tone == Tone::Note) {
        block(text, {"blockquote"}, "> ");
    } else if (tone == Tone::Quiet || tone == Tone::Under) {
        block(text, {"p", "em"}, {}, "*");
    } else {
        block(text, {"p"});
    }
}

void BlogPaper::image(const QString& file, const QString& description, const QString& caption) {
    const QString mark = QCoreApplication::translate("Report", "[Picture %1]").arg(file);
    if (m_withPictures) {
        m_post.html +=
            ("<p><img src=\"" + file + "\" alt=\"" + description.toHtmlEscaped() + "\"></p>\n").toStdString();
        m_post.markdown += ("![" + asMarkdownText(description) + "](" + file + ")\n\n").toStdString();
        m_post.plainText += mark.toStdString() + "\n\n";
    } else {
        paragraph(mark, Tone::Plain);
    }
    paragraph(caption, Tone::Quiet);
}

void BlogPaper::picture(const Picture& picture) {
    const QString file = QStringLiteral("%1.jpg").arg(++m_stills, 2, 10, QChar('0'));
    if (m_withPictures) {
        m_post.pictures[file.toStdString()] = jpegOf(picture.image()).toStdString();
    }
    image(file, picture.description, picture.caption);
}

void BlogPaper::animation(const Animation& animation) {
    if (m_withPictures) {
        m_post.pictures["battle.gif"] = animation.gif();
    }
    heading(animation.heading);
    image("battle.gif", animation.heading, animation.caption);
}

void BlogPaper::table(const Rows& rows, const std::vector<double>& /*shares*/) {
    for (const std::vector<std::string>& row : rows) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), [](const std::string& cell) { return toQt(cell); });
        paragraph(cells.join(" · "), Tone::Plain);
    }
}

Read<void> checkBlogFolder(const std::filesystem::path& folder) {
    std::error_code fault;
    if (!std::filesystem::exists(std::filesystem::symlink_status(folder, fault))) {
        return checkWritable(folder.has_filename() ? folder : folder.parent_path());
    }
    if (!std::filesystem::is_directory(folder, fault)) {
        return unreadable("", said("there is a file of this name; give a new folder, or an empty one"));
    }
    if (!std::filesystem::is_empty(folder, fault)) {
        return unreadable("", said("this folder has files in it; give a new folder, or an empty one"));
    }
    return checkWritable(folder / "post.html");
}

Read<void> writeBlogFolder(const std::filesystem::path& folder, const BlogPost& post) {
    Read<void> written = checkBlogFolder(folder);
    if (std::error_code fault; written && !std::filesystem::create_directory(folder, fault) && fault) {
        return unreadable("", fault.message());
    }
    // A browser that opens it from the disk must be told its encoding.
    written =
        written.and_then([&] { return writeFile(folder / "post.html", "<meta charset=\"utf-8\">\n" + post.html); })
            .and_then([&] { return writeFile(folder / "post.md", post.markdown); });
    for (const auto& picture : post.pictures) {
        written = written.and_then([&] { return writeFile(folder / picture.first, picture.second); });
    }
    return written;
}

} // namespace sandtable
