// The commands that make pictures and documents.
#include "cli/campaigns.h"
#include "io/file_kind.h"
#include "io/files.h"
#include "io/rule_file.h"
#include "io/scenario_reader.h"
#include "model/secrets.h"
#include "paint/qt_geometry.h"
#include "paper/blog_paper.h"
#include "paper/diary.h"
#include "paper/table_pictures.h"
#include "rules/deployment.h"

#include <QGuiApplication>
#include <iostream>
#include <nlohmann/json.hpp>

namespace sandtable::cli {

namespace {
bool endsIn(const std::string& file, const char* suffix) { return toQt(file).endsWith(suffix, Qt::CaseInsensitive); }

QPageSize::PageSizeId pageSizeOf(const ExportOptions& options) {
    return options.paper == "letter" ? QPageSize::Letter : QPageSize::A4;
}

TableStyle styleOf(const ExportOptions& options) { return {options.style == "model", !options.noMarks}; }

/// The side from which the enemy's secrets are kept. A scenario is its author's to see.
std::optional<Side> readerFor(const ExportOptions& options, const OpenedGame& opened) {
    if (options.as == "all" || (options.as.empty() && !opened.wasSaved) || opened.game.state().result) {
        return std::nullopt;
    }
    const Side named = options.as == idOf(Side::Red) ? Side::Red : Side::Blue;
    return options.as.empty() ? sideInView(opened.game) : named;
}

/// The side whose knowledge is shown, if the fog hides anything from it.
std::optional<Side> viewerFor(const ExportOptions& options, const OpenedGame& opened) {
    return viewerOf(opened.game.state(), readerFor(options, opened));
}

State stateToDraw(const ExportOptions& options, const OpenedGame& opened, bool inPlay) {
    const std::optional<Side> reader = readerFor(options, opened);
    if (inPlay) {
        const auto secrets = options.as == "all" ? View::Secrets::Told : View::Secrets::Kept;
        return View(opened.game.sharedRules(), opened.game.state(), reader, secrets).state();
    }
    State drawn = stateAsDrawn(opened.game.scenario());
    if (reader) {
        keepSecrets(drawn, opened.game.scenario(), reader);
    }
    return drawn;
}

/// Gives what `work` gives, with Qt set up for it.
int withFonts(const std::function<int()>& work) {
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
    return work();
}

std::string_view kindOf(const OpenedGame& opened) { return opened.wasSaved ? "saved game" : "scenario"; }

int paint(const ExportOptions& options, std::string_view kind, const std::function<std::string()>& makeFile) {
    if (!mayWrite(options.output, options.file, kind)) {
        return badInput;
    }
    return withFonts([&] {
        const Read<void> written = writeFile(pathFrom(options.output), makeFile());
        return written ? done : complain(options.output, written.error());
    });
}

int post(const ExportOptions& options, const std::function<BlogPost()>& makePost) {
    const std::filesystem::path folder = pathFrom(options.blog);
    return withFonts([&] {
        const Read<void> written =
            checkBlogFolder(folder).and_then([&] { return writeBlogFolder(folder, makePost()); });
        return written ? done : complain(options.blog, written.error());
    });
}

int writeDiary(const ExportOptions& options) {
    const std::optional<campaign::OpenedCampaign> opened = openCampaignOrComplain(options.file);
    if (!opened) {
        return badInput;
    }
    if (!options.blog.empty()) {
        return post(options, [&] { return diaryPost(opened->progress, styleOf(options)); });
    }
    if (endsIn(options.output, ".gif")) {
        return complain(options.file, {{"format", "this is a campaign, whose report must end in .html or .pdf"}});
    }
    return paint(options, "campaign", [&] {
        return warDiary(opened->progress,
                        endsIn(options.output, ".pdf") ? std::optional(pageSizeOf(options)) : std::nullopt,
                        styleOf(options));
    });
}

int setOutRules(const ExportOptions& options, const std::string& bytes) {
    const Read<RuleFile> file = parseJson(bytes).and_then(readRuleFile);
    if (!file) {
        return complain(options.file, file.error());
    }
    const bool pdf = endsIn(options.output, ".pdf");
    if (!pdf && !endsIn(options.output, ".html")) {
        return complain(options.file, {{"format", "this is a rule file, whose report must end in .html or .pdf"}});
    }
    if (!mayWrite(options.output, options.file, "rule file")) {
        return badInput;
    }
    warn(options.file, file->warnings);
    return withFonts([&] {
        const std::string page = rulesPage(*readScenario(emptyScenario(*file->json)).value().rules, file->description,
                                           pdf ? std::optional(pageSizeOf(options)) : std::nullopt);
        const Read<void> written = writeFile(pathFrom(options.output), page);
        return written ? done : complain(options.output, written.error());
    });
}
} // namespace

int render(const ExportOptions& options) {
    const std::optional<OpenedGame> opened = openOrComplain(options.file);
    if (!opened) {
        return badInput;
    }
    return paint(options, kindOf(*opened), [&] {
        const std::optional<Side> viewer = viewerFor(options, *opened);
        // A scenario is drawn as it is before any event of its first turn.
        const bool inPlay = opened->wasSaved || viewer;
        return pictureFile(opened->game.rules(), stateToDraw(options, *opened, inPlay),
                           inPlay ? eventsSeen(opened->game, viewer) : Events(),
                           {endsIn(options.output, ".svg"), options.longerSide, styleOf(options), viewer});
    });
}

int print(const ExportOptions& options) {
    const std::optional<OpenedGame> opened = openOrComplain(options.file, options.changes);
    if (!opened || !mayWrite(options.output, options.changes.rules, "rule file")) {
        return badInput;
    }
    return paint(options, kindOf(*opened),
                 [&] { return scenarioPack(opened->game.rules(), pageSizeOf(options), readerFor(options, *opened)); });
}

int report(const ExportOptions& options) {
    const Read<std::string> bytes = readFile(pathFrom(options.file));
    const Read<OpenedGame> opened = bytes.and_then(readGame);
    if (!opened && holdsACampaign(options.file)) {
        return writeDiary(options);
    }
    if (!opened) {
        return bytes && isOfKind(*bytes, ruleFileFormat) ? setOutRules(options, *bytes)
                                                         : complain(options.file, opened.error());
    }
    warn(options.file, opened->warnings);
    if (!opened->wasSaved) {
        return complain(options.file, {{"format", "this is a scenario, and a report needs a saved game"}});
    }
    if (!options.blog.empty()) {
        return post(options, [&] { return blogPost(opened->game, viewerFor(options, *opened), styleOf(options)); });
    }
    return paint(options, kindOf(*opened), [&] {
        const std::optional<Side> viewer = viewerFor(options, *opened);
        if (endsIn(options.output, ".gif")) {
            return battleAnimation(opened->game, viewer, styleOf(options));
        }
        return battleReport(opened->game,
                            endsIn(options.output, ".pdf") ? std::optional(pageSizeOf(options)) : std::nullopt, viewer,
                            styleOf(options));
    });
}

} // namespace sandtable::cli
