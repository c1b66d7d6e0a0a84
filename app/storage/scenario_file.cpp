#include "storage/scenario_file.h"

#include "io/files.h"
#include "io/saved_game.h"
#include "storage/save_folders.h"

#include <QObject>

namespace sandtable {

Read<std::string> textOfScenario(const QString& file) {
    return file.startsWith(':') ? resourceText(file).toStdString() : readFile(pathOf(file));
}

Read<Game> openingOf(const std::string& text) {
    return readGame(text).and_then([](OpenedGame opened) -> Read<Game> {
        if (opened.wasSaved) {
            return unreadable("format", QObject::tr("this is a saved game, not a scenario").toStdString());
        }
        return std::move(opened.game);
    });
}

} // namespace sandtable
