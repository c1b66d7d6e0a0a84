#pragma once

#include "io/problem.h"
#include "paper/documents.h"
#include "paper/paper.h"

#include <filesystem>

namespace sandtable {

/// Writes the same words as bare HTML, as Markdown and as plain text, with each picture in a file of its own.
class BlogPaper : public Paper {
public:
    /// Without pictures, each has a line in its place that names its file.
    explicit BlogPaper(bool withPictures) : m_withPictures(withPictures) {}

    void title(const QString& text, const QString& under) override;
    void banner(const QString& text, const QString& under, const QColor& colour) override;
    void heading(const QString& text) override;
    void subheading(const QString& text, const QColor& colour) override;
    void paragraph(const QString& text, Tone tone) override;
    void picture(const Picture& picture) override;
    void animation(const Animation& animation) override;
    void table(const Rows& rows, const std::vector<double>& shares) override;
    /// The HTML.
    std::string finish() override { return m_post.html; }

    BlogPost post() && { return std::move(m_post); }

private:
    /// `tags` open the HTML, the innermost last. In Markdown each line has `before` it and `round` it.
    void block(const QString& text, const QStringList& tags, const QString& before = {}, const QString& round = {});
    void image(const QString& file, const QString& description, const QString& caption);

    bool m_withPictures;
    int m_stills = 0;
    BlogPost m_post;
};

/// Why a post could not go in the folder, which must be new or empty. It changes nothing.
Read<void> checkBlogFolder(const std::filesystem::path& folder);
/// As post.html, post.md and the pictures.
Read<void> writeBlogFolder(const std::filesystem::path& folder, const BlogPost& post);

} // namespace sandtable
