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
    required property Exporter exporter
    readonly property Session session: play.session
    readonly property Designer designer: design.designer
    readonly property bool designing: designer.active && !session.playing

    // If not, it asks about whatever would be lost, and closes the window afterwards.
    function mayClose(): bool {
        contentItem.forceActiveFocus();
        const kept = session.keeper.makeSafe();
        if (kept && !designer.modified)
            return true;
        unkeptDialogue.needed = !kept;
        unkeptDialogue.guard(window.quitUnlessDrawingUnsaved);
        return false;
    }
    function quitUnlessDrawingUnsaved(): void {
        unsavedDialogue.guard(window.quit);
    }
    function quit(): void {
        session.close();
        designer.close();
        close();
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
            model: window.session.playing || window.designer.active ? 0 : 1

            StartScreen {
                width: stage.width
                height: stage.height
                library: window.library
                play: window.play
                design: window.design
                onOpenWanted: openDialog.open()
            }
        }
        Repeater {
            model: window.session.playing ? 1 : 0

            PlayScreen {
                width: stage.width
                height: stage.height
                play: window.play
                trial: window.designer.active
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
                onExportWanted: exportDialogue.open()
            }
        }
    }
    ExportDialogue {
        id: exportDialogue

        exporter: window.exporter
        hasGame: window.session.playing
    }
    UnsavedDialogue {
        id: unsavedDialogue

        saveable: window.designer
        needed: window.designer.modified
        why: qsTr("The scenario in the designer has changes that are not saved.")
    }
    UnsavedDialogue {
        id: unkeptDialogue

        saveable: window.session.keeper
        why: qsTr("Sandtable could not keep this game as you played it: the disk may be full. Unless you save it somewhere else, your latest moves will be lost.")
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
    }
    FileDialog {
        id: openDialog

        title: qsTr("Open a saved game or a scenario")
        currentFolder: window.session.keeper.nearestFolder
        nameFilters: [qsTr("Games (*.sandtable *.json)"), qsTr("All files (*)")]
        onAccepted: window.session.open(selectedFile)
    }
    Hotkey {
        enabled: !window.designing
        keys: ["Ctrl+O"]
        onPressed: openDialog.open()
    }
    Hotkey {
        keys: ["F1"]
        onPressed: rules.openAt(Theme.clauseInTip || (window.session.playing ? window.session.status.turnRule : ""))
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
        target: Theme

        function onClauseWanted(rule: string): void {
            notice.hide();
            rules.openAt(rule);
        }
        function onQuitWanted(): void {
            window.close();
        }
    }
}
