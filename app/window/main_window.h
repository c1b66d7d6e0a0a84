#pragma once

#include <memory>

class QQuickWindow;
class QUrl;

namespace sandtable {

class PlayScreenModel;
class Session;
class DesignScreenModel;
class WorkshopScreenModel;
class Campaigner;
class CampaignDesigner;
class QuickBattler;

/// The application's window, as the program and the UI tests both open it.
class MainWindow {
public:
    MainWindow();
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow();

    /// Until the window is closed, or `StopSignals` catches one. Gives the exit status.
    int run() const;
    /// A scenario, a campaign, a save of either, or a rule file.
    void open(const QUrl& file) const;

    PlayScreenModel& playScreen() const;
    Session& session() const;
    DesignScreenModel& designScreen() const;
    WorkshopScreenModel& workshop() const;
    Campaigner& campaigner() const;
    CampaignDesigner& campaignDesigner() const;
    QuickBattler& quickBattler() const;
    QQuickWindow& window() const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace sandtable
