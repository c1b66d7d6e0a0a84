#pragma once

#include "play/gallery.h"
#include "play/studio.h"

#include <QDateTime>

namespace sandtable {

/// Keeps the gallery's shelf of the user's scenarios as their folder is. Each is listed at once by its file's name, and
/// read on another thread.
class OwnScenarios {
public:
    explicit OwnScenarios(Gallery& gallery) : m_gallery(gallery) {}

    /// The gallery turns to one that has been saved since the last look.
    void lookAgain();

private:
    struct Listed {
        GalleryEntry entry;
        QDateTime written;
        bool read = false;
    };

    void show();

    Gallery& m_gallery;
    /// The latest first. None before the first look.
    std::optional<QList<Listed>> m_listed;
    studio::Commission m_reading;
};

} // namespace sandtable
