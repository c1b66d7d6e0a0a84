#include "cli/campaigns.h"
#include "play/session.h"
#include "window/main_window.h"
#include "window/stop_signals.h"
#include "window/translations.h"
#include "workshop/open_rules.h"

#include <QGuiApplication>
#include <iostream>

namespace sandtable::cli {

namespace {
int sayNoDisplay() {
    std::cerr << "sandtable: there is no display to open the window on. These commands need none: "
                 "check, play, simulate, compare, render, print, report, import and generate (see sandtable --help).\n";
    return wrongUsage;
}

/// Qt aborts when it cannot reach a display, which is no way to tell a player.
void exitWithoutDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    if (type == QtFatalMsg) {
        std::_Exit(sayNoDisplay());
    }
    if (qEnvironmentVariableIsSet("DISPLAY") || qEnvironmentVariableIsSet("WAYLAND_DISPLAY")) {
        std::cerr << message.toStdString() << '\n';
    }
}

/// As the window goes, it keeps any game and drawing that it has.
int showWindow(std::optional<OpenedGame> opened, const std::string& file) {
    const MainWindow window;
    const QFileInfo info(QString::fromStdString(file));
    if (opened) {
        window.session().begin(std::move(*opened), info);
    } else if (!file.empty()) {
        window.open(QUrl::fromLocalFile(info.absoluteFilePath()));
    }
    return window.run();
}
} // namespace

int openWindow(const std::string& file, bool stays, char* program) {
    const bool ofRules = OpenRules::isRuleFile(QUrl::fromLocalFile(QString::fromStdString(file)));
    const bool ofACampaign = holdsACampaign(file);
    std::optional<OpenedGame> opened = file.empty() || ofRules || ofACampaign ? std::nullopt : openOrComplain(file);
    const Read<RuleFile> rules = ofRules ? openRuleFile(pathFrom(file)) : RuleFile();
    if (!rules) {
        complain(file, rules.error());
    }
    const bool sound = ofACampaign ? openCampaignOrComplain(file).has_value() : opened || (ofRules && rules);
    if (!file.empty() && !sound && !stays) {
        return badInput;
    }
    int argc = 1;
    std::array<char*, 2> argv{program, nullptr};
    const QtMessageHandler usual = qInstallMessageHandler(exitWithoutDisplay);
    const QGuiApplication application(argc, argv.data());
    qInstallMessageHandler(usual);
    QGuiApplication::setApplicationName(QStringLiteral("sandtable"));
    QGuiApplication::setDesktopFileName(QStringLiteral("org.sandtable.Sandtable"));

    loadTranslations(QLocale());
    const StopSignals stopSignals;
    const int status = showWindow(std::move(opened), file);
    StopSignals::passOn();
    return status;
}

} // namespace sandtable::cli
