// The commands that make pictures and documents.
#include "cli/commands.h"
#include "io/files.h"
#include "paint/qt_geometry.h"
#include "paper/documents.h"
#include "paper/table_pictures.h"

#include <QGuiApplication>
#include <iostream>

namespace sandtable::cli {

namespace {
bool endsIn(const std::string& file, const char* suffix) { return toQt(file).endsWith(suffix, Qt::CaseInsensitive); }

QPageSize::PageSizeId pageSizeOf(const PaperOptions& options) {
    return options.paper == "letter" ? QPageSize::Letter : QPageSize::A4;
}

int paint(const std::string& output, const std::function<std::string()>& makeFile) {
    // Fonts need an application, but not a display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Its remarks about the desktop that is not there would only clutter standard error.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            std::cerr << message.toStdString() << '\n';
        }
    });
    int argc = 1;
    std::string name = "sandtable";
    std::array<char*, 2> argv{name.data(), nullptr};
    const QGuiApplication application(argc, argv.data());
    const Read<void> written = writeFile(pathFrom(output), makeFile());
    return written ? done : complain(output, written.error());
}
} // namespace

int render(const std::string& file, const std::string& output, int longerSide) {
    const std::optional<OpenedGame> opened = openOrComplain(file);
    return opened ? paint(output,
                          [&] {
                              return pictureFile(opened->game.rules(), opened->game.state(), endsIn(output, ".svg"),
                                                 longerSide);
                          })
                  : badInput;
}

int print(const PaperOptions& options) {
    const std::optional<OpenedGame> opened = openOrComplain(options.file);
    return opened ? paint(options.output, [&] { return scenarioPack(opened->game.rules(), pageSizeOf(options)); })
                  : badInput;
}

int report(const PaperOptions& options) {
    const std::optional<OpenedGame> opened = openOrComplain(options.file);
    if (!opened) {
        return badInput;
    }
    if (!opened->wasSaved) {
        return complain(options.file, {{"format", "this is a scenario, and a report needs a saved game"}});
    }
    return paint(options.output, [&] {
        return battleReport(opened->game,
                            endsIn(options.output, ".pdf") ? std::optional(pageSizeOf(options)) : std::nullopt);
    });
}

} // namespace sandtable::cli
