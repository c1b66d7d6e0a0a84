pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import QtQuick.Templates as T
import Sandtable

ApplicationWindow {
    id: window

    required property PlayScreenModel play
    required property Library library
    required property DesignScreenModel design
    required property WorkshopScreenModel workshop
    required property QuickBattler quickBattler
    required property Campaigner campaigner
    required property CampaignShelf campaignShelf
    required property CampaignDesigner campaignDesigner
    required property RulesInForce rulesInForce
    required property Exporter exporter
    readonly property Session session: play.session
    readonly property Designer designer: design.designer
    readonly property OpenRules openRules: workshop.rules
    readonly property bool inWorkshop: openRules.active && !session.playing
    readonly property bool designing: designer.active && !session.playing && !openRules.active && !campaigner.active
    readonly property bool campaigning: campaigner.active && !session.playing && !openRules.active
    readonly property bool designingCampaign: campaignDesigner.active && !session.playing && !openRules.active && !designer.active && !campaigner.active
    // The rule file that is to be opened, once nothing would be lost by it.
    property url rulesWanted

    // If not, it asks about whatever would be lost, and closes the window afterwards.
    function mayClose(): bool {
        contentItem.forceActiveFocus();
        const kept = session.keeper.makeSafe();
        if (!campaigner.makeSafe() || !campaignDesigner.makeSafe()) {
            unkeptCampaign.open();
            return false;
        }
        if (kept && !designer.modified && !openRules.modified)
            return true;
        unkeptDialogue.needed = !kept;
        unkeptDialogue.guard(window.quitUnlessDrawingUnsaved);
        return false;
    }
    function quitUnlessDrawingUnsaved(): void {
        unsavedDialogue.guard(window.quitUnlessRulesUnsaved);
    }
    function quitUnlessRulesUnsaved(): void {
        unsavedRules.guard(window.quit);
    }
    function quit(): void {
        session.close();
        designer.close();
        openRules.close();
        close();
    }
    // A scenario, a campaign, a save of either, or a rule file.
    function openFile(file: url): void {
        if (openRules.isRuleFile(file)) {
            rulesWanted = file;
            unsavedRules.guard(window.openRulesWanted);
        } else if (campaigner.isACampaign(file)) {
            campaigner.open(file);
        } else {
            session.open(file);
        }
    }
    function openRulesWanted(): void {
        if (openRules.openFile(rulesWanted) && session.playing)
            session.leave();
    }
    function giveUpGame(): void {
        session.keeper.goAhead();
    }

    width: Math.max(minimumWidth, Math.min(1600, Screen.desktopAvailableWidth))
    height: Math.max(minimumHeight, Math.min(900, Screen.desktopAvailableHeight - 40))
    minimumWidth: 1024
    minimumHeight: 620
    visible: true
    title: session.playing ? qsTr("%1 – Sandtable").arg(Names.brief(session.status.title)) : qsTr("Sandtable")
    color: Theme.backdrop
    // For the file dialogue that Qt draws where the desktop has none, which cannot be scaled.
    font.pixelSize: 13 * Theme.zoom
    onClosing: event => event.accepted = mayClose()
    onInWorkshopChanged: workshopLoader.setSource(inWorkshop ? "WorkshopScreen.qml" : "", {
        "workshop": workshop,
        "unsaved": unsavedRules,
        "openDialog": openDialog
    })
    onCampaigningChanged: campaignLoader.setSource(campaigning ? "CampaignScreen.qml" : "", {
        "campaigner": campaigner,
        "preferences": play.preferences,
        "diary": exportDialogue,
        "wayOut": campaignDesigner.active || designer.active ? qsTr("Back to the designer") : qsTr("Start screen")
    })
    onDesigningCampaignChanged: campaignDesignLoader.setSource(designingCampaign ? "CampaignDesignScreen.qml" : "", {
        "designer": campaignDesigner,
        "library": library,
        "preferences": play.preferences
    })
    Component.onCompleted: resumeDialogue.offer(library.takeInterruptedGame())

    Binding {
        target: Theme
        property: "zoom"
        value: window.play.preferences.textSize / 100
    }
    Item {
        id: stage

        width: Math.floor(window.width / scale)
        height: Math.floor(window.height / scale)
        scale: Theme.zoom
        transformOrigin: Item.TopLeft

        // Repeaters of none or one, because Qt 6.4's Loader cannot make a bound component.
        Repeater {
            model: window.session.playing || window.designer.active || window.openRules.active || window.campaigner.active || window.campaignDesigner.active ? 0 : 1

            StartScreen {
                id: start

                width: stage.width
                height: stage.height
                library: window.library
                play: window.play
                design: window.design
                workshop: window.workshop
                battler: window.quickBattler
                campaigns: window.campaignShelf
                campaignDesigner: window.campaignDesigner
                exporter: window.exporter
                onFileWanted: window.openFile(start.wanted)
                onOpenWanted: openDialog.open()
            }
        }
        Repeater {
            model: window.session.playing ? 1 : 0

            PlayScreen {
                width: stage.width
                height: stage.height
                play: window.play
                wayBack: window.openRules.active ? qsTr("Back to the workshop") : window.campaigner.active ? qsTr("Back to the campaign") : window.designer.active || window.campaignDesigner.active ? qsTr("Back to the designer") : ""
                inACampaign: window.campaigner.active
                onExportWanted: exportDialogue.open()
                onReportWanted: window.exporter.report(false)
                onOpenWanted: openDialog.open()
            }
        }
        Repeater {
            model: window.designing ? 1 : 0

            DesignScreen {
                width: stage.width
                height: stage.height
                design: window.design
                library: window.library
                unsaved: unsavedDialogue
                ofACampaign: window.campaignDesigner.active
                onExportWanted: exportDialogue.open()
            }
        }
        // By their files' names, so that they are not even compiled until they are wanted.
        Loader {
            id: campaignLoader

            anchors.fill: parent
        }
        Loader {
            id: campaignDesignLoader

            anchors.fill: parent
        }
        Loader {
            id: workshopLoader

            anchors.fill: parent
        }
        DropArea {
            objectName: "dropArea"
            anchors.fill: parent
            enabled: !window.designing
            keys: ["text/uri-list"]
            onDropped: drop => {
                drop.accept(Qt.CopyAction);
                window.openFile(drop.urls[0]);
            }
        }
    }
    ExportDialogue {
        id: exportDialogue

        exporter: window.exporter
        hasGame: window.session.playing
        ofACampaign: window.campaigning
    }
    UnsavedDialogue {
        id: unsavedDialogue

        saveable: window.designer
        // A campaign takes back any battle that can be played.
        needed: window.designer.modified && !(window.campaignDesigner.active && window.design.inspector.status.playable)
        why: qsTr("The scenario in the designer has changes that are not saved.")
    }
    UnsavedDialogue {
        id: unsavedRules

        saveable: window.openRules
        needed: window.openRules.modified
        why: qsTr("The rules in the workshop have changes that are not saved.")
    }
    UnsavedDialogue {
        id: unkeptDialogue

        saveable: window.session.keeper
        why: qsTr("Sandtable could not keep this game as you played it: the disk may be full. Unless you save it somewhere else, your latest moves will be lost.")
    }
    SurpriseDialogues {
        surpriser: window.design.surpriser
        campaignDesigner: window.campaignDesigner
        offersCampaign: !window.designer.active
    }
    QuickBattleDialogues {
        battler: window.quickBattler
        modelled: window.play.preferences.modelled
    }
    OnDemand {
        id: unkeptCampaign

        UnkeptDialogue {
            onGivenUp: {
                window.session.close();
                window.campaigner.close();
                window.campaignDesigner.close();
                window.close();
            }
        }
    }
    ResumeDialogue {
        id: resumeDialogue

        session: window.session
    }
    Notice {
        id: notice

        parent: T.Overlay.overlay
        z: 10
        scale: Theme.zoom
        transformOrigin: Item.TopLeft
        room: stage.width - (window.session.playing ? 320 : 0)
        x: Math.round((room - width) / 2 * scale)
        // Over the line of hints, where it hides nothing on the table.
        y: Math.round(window.height - (height + 2) * scale)
    }
    RulesDialogue {
        id: rules

        inForce: window.rulesInForce
    }
    FileDialog {
        id: openDialog

        title: qsTr("Open a saved game, a scenario, a campaign or a rule file")
        currentFolder: window.session.keeper.nearestFolder
        nameFilters: [qsTr("Sandtable’s files (*.sandtable *.json)"), qsTr("All files (*)")]
        onAccepted: window.openFile(selectedFile)
    }
    Hotkey {
        enabled: !window.designing
        keys: ["Ctrl+O"]
        onPressed: openDialog.open()
    }
    Hotkey {
        keys: ["F1"]
        onPressed: Theme.clauseInTip ? rules.openAt(Theme.clauseInTip) : rules.openAtStart(window.session.playing ? window.session.status.turnRule : "")
    }
    Hotkey {
        keys: ["F11"]
        onPressed: window.play.preferences.fullScreen = !window.play.preferences.fullScreen
    }
    Hotkey {
        keys: ["Ctrl+Q"]
        onPressed: window.close()
    }
    Connections {
        target: window.session

        function onNotice(text: string, rule: string, trouble: bool): void {
            notice.show(text, rule, trouble);
        }
        function onPlayingChanged(): void {
            notice.hide();
            resumeDialogue.close();
        }
    }
    Connections {
        target: window.session.keeper

        function onWouldBeLost(): void {
            unkeptDialogue.needed = true;
            unkeptDialogue.guard(window.giveUpGame);
        }
    }
    Connections {
        target: window.session.handover

        function onViewerChanged(): void {
            notice.hide();
        }
    }
    Connections {
        target: window.session.log

        function onHappened(): void {
            if (notice.rule !== "" || window.play.tutor.active)
                notice.hide();
        }
    }
    Connections {
        target: window.play.adviser

        function onChanged(): void {
            if (window.play.adviser.advice !== "")
                notice.hide();
        }
    }
    Connections {
        target: window.designer

        function onNotice(text: string, rule: string, trouble: bool): void {
            notice.show(text, rule, trouble);
        }
    }
    Connections {
        target: window.openRules

        function onNotice(text: string, rule: string, trouble: bool): void {
            notice.show(text, rule, trouble);
        }
    }
    Connections {
        target: Theme

        function onClauseWanted(rule: string): void {
            notice.hide();
            rule ? rules.openAt(rule) : rules.openAtStart("");
        }
        function onQuitWanted(): void {
            window.close();
        }
    }
}
