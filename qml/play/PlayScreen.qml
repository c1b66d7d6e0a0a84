pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Item {
    id: screen

    required property Board board
    // The game was begun from the designer, and leaving it goes back there.
    required property bool trial
    readonly property string wayOut: trial ? qsTr("Back to the designer") : qsTr("Start screen")
    readonly property Session session: board.session
    readonly property var recap: session.recap
    readonly property bool over: session.status.over
    readonly property bool replaying: board.replayer.active

    signal openWanted
    signal exportWanted
    signal reportWanted

    function save(): void {
        if (!session.saveAgain())
            saveSheet.open();
    }

    onOverChanged: over ? lastDice.restart() : resultSheet.close()

    TopBar {
        id: top

        width: parent.width
        board: screen.board
        onMenuWanted: menu.open()
        onResultWanted: resultSheet.open()
    }
    LessonPanel {
        id: lesson

        anchors.top: top.bottom
        anchors.left: parent.left
        anchors.right: panel.left
        tutor: screen.board.tutor
    }
    TableView {
        id: table

        anchors.top: lesson.bottom
        anchors.topMargin: 6
        anchors.left: parent.left
        anchors.right: panel.left
        anchors.bottom: foot.top
        board: screen.board
    }
    RowLayout {
        id: foot

        anchors.left: parent.left
        anchors.right: panel.left
        anchors.bottom: parent.bottom
        anchors.leftMargin: 18
        anchors.rightMargin: 18
        height: 36
        spacing: 20

        Chip {
            objectName: "back"
            visible: screen.trial
            text: "← " + screen.wayOut
            onClicked: screen.session.leave()
        }
        ReplayBar {
            visible: screen.replaying
            replayer: screen.board.replayer
        }
        Words {
            Layout.fillWidth: true
            visible: !screen.replaying
            opacity: Theme.noticeUp ? 0 : 1
            text: screen.board.instruments.ruler ? qsTr("Ruler: drag between points, or from tray to tray for range, gap and sight") : screen.board.orders.hint
            color: Theme.muted
            font.pixelSize: 12
        }
        Words {
            visible: !screen.replaying && (!screen.board.orders.planning || screen.width > 1400)
            opacity: Theme.noticeUp ? 0 : 1
            text: screen.board.readout
            color: Theme.muted
            font.pixelSize: 12
        }
    }
    SidePanel {
        id: panel

        anchors.top: top.bottom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: 320
        board: screen.board
        onPlayersWanted: playersSheet.open()
    }
    Item {
        anchors.fill: table

        Announcer {
            anchors.fill: parent
            board: screen.board
            taken: [choices.box, realDice.box, advice.box, ...table.taken]
        }
        ChoicePanel {
            id: choices

            board: screen.board
            taken: table.taken
            maximumHeight: table.height / 2
        }
        DicePanel {
            id: realDice

            board: screen.board
            taken: table.taken
        }
        AdvicePanel {
            id: advice

            board: screen.board
            taken: [choices.box, ...table.taken]
        }
    }
    GameMenu {
        id: menu

        x: 8
        y: top.height - 4
        board: screen.board
        onExportWanted: screen.exportWanted()
        wayOut: screen.wayOut
        onSaveWanted: screen.save()
        onSaveAsWanted: saveSheet.open()
        onOpenWanted: screen.openWanted()
        onBriefingWanted: briefingSheet.open()
        onKeysWanted: keysSheet.open()
        onPlayersWanted: playersSheet.open()
        onResignWanted: resignSheet.open()
    }
    PlayKeys {
        // No key may work the table while it is covered.
        enabled: !screen.session.covered && !screen.replaying && screen.session.status.dicePrompt === ""
        board: screen.board
        onBriefingWanted: briefingSheet.open()
        onKeysWanted: keysSheet.open()
    }
    ReplayKeys {
        enabled: screen.replaying && !(screen.Window.activeFocusItem instanceof TextEdit)
        replayer: screen.board.replayer
        camera: screen.board.camera
    }
    Keymap {
        enabled: !screen.session.covered
        bindings: [
            [["Ctrl+Z"], () => screen.session.undo()],
            [["Ctrl+S"], () => screen.save()],
            [["Ctrl+Shift+S"], () => saveSheet.open()],
            [["Ctrl+P"], () => screen.exportWanted()],
            [["F10"], () => menu.open()]
        ]
    }
    // A click anywhere ends the typing of a note, and gives the keys back to the replay.
    MouseArea {
        anchors.fill: parent
        visible: screen.replaying
        cursorShape: undefined
        onPressed: event => {
            screen.forceActiveFocus();
            event.accepted = false;
        }
    }
    Handover {
        anchors.fill: parent
        session: screen.session
        wayOut: screen.wayOut
        onLifted: if (screen.recap.some(event => event.what !== "turnBegan")) recapSheet.open()
    }
    RecapSheet {
        id: recapSheet

        session: screen.session
    }
    PlayersSheet {
        id: playersSheet

        session: screen.session
    }
    Connections {
        target: screen.session

        function onHappened(event: var): void {
            if (event.at !== undefined && !screen.session.status.deciding)
                screen.board.camera.reveal(event.at);
        }
    }
    SaveSheet {
        id: saveSheet

        document: screen.session
        title: qsTr("Save the game")
    }
    KeysSheet {
        id: keysSheet
    }
    ResultSheet {
        id: resultSheet

        session: screen.session
        wayOut: screen.wayOut
        onReplayWanted: screen.board.replayer.open()
        onReportWanted: screen.reportWanted()
    }
    // The result waits until the dice that decided it have been seen.
    Timer {
        id: lastDice

        interval: 2 * screen.session.beat
        onTriggered: if (screen.over)
            resultSheet.open()
    }
    Sheet {
        id: briefingSheet

        title: screen.session.briefing.title

        Briefing {
            Layout.fillWidth: true
            Layout.fillHeight: true
            briefing: screen.session.briefing
        }
        Paragraph {
            text: qsTr("Options in play: %1").arg(screen.session.briefing.options.filter(option => option.on).map(option => option.label).join(", ") || qsTr("none"))
            color: Theme.muted
        }
        PushButton {
            Layout.alignment: Qt.AlignRight
            text: qsTr("Close")
            onClicked: briefingSheet.close()
        }
    }
    Sheet {
        id: resignSheet

        title: qsTr("%1: give up the battle?").arg(screen.session.status.sides[screen.session.status.askedSide].name)

        RowLayout {
            Layout.alignment: Qt.AlignRight

            PushButton {
                text: qsTr("Fight on")
                onClicked: resignSheet.close()
            }
            PushButton {
                primary: true
                text: qsTr("Resign")
                onClicked: {
                    resignSheet.close();
                    screen.session.resign();
                }
            }
        }
    }
}
