#pragma once

#include "game/summary.h"

#include <QColor>
#include <QImage>

#include <functional>

namespace sandtable {

/// Something to write a document on: a web page, or sheets for a printer. All that it is given is text, never markup.
class Paper {
public:
    enum class Tone : std::uint8_t {
        Plain,
        Quiet,
        Note,
        /// The paragraph under a headline.
        Lead,
        /// A line that belongs to the heading above it.
        Under
    };

    struct Picture {
        QSize size;
        /// May be called as late as `finish`, so that a long report never holds all its pictures at once.
        std::function<QImage()> image;
        QString description;
        QString caption;
        /// It is given less of a page.
        bool small = false;
    };

    struct Animation {
        /// It is called only by a paper that can show it.
        std::function<std::string()> gif;
        QString heading;
        QString caption;
    };

    Paper() = default;
    Paper(const Paper&) = delete;
    Paper& operator=(const Paper&) = delete;
    virtual ~Paper() = default;

    virtual void title(const QString& text, const QString& under) = 0;
    virtual void banner(const QString& text, const QString& under, const QColor& colour) = 0;
    /// Begins a part of the document that stands apart from the rest.
    virtual void part(const QString& text) { heading(text); }
    virtual void heading(const QString& text) = 0;
    virtual void subheading(const QString& text, const QColor& colour) = 0;
    virtual void paragraph(const QString& text, Tone tone) = 0;
    virtual void picture(const Picture& picture) = 0;
    /// With its heading, or not at all.
    virtual void animation(const Animation& /*animation*/) {}
    /// `shares` are the columns' widths, in any unit.
    virtual void table(const Rows& rows, const std::vector<double>& shares) = 0;
    /// The file. Nothing more may be written.
    virtual std::string finish() = 0;
};

std::unique_ptr<Paper> makeWebPage();
QByteArray jpegOf(const QImage& image);

} // namespace sandtable
