pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Item {
    id: screen

    required property PlayScreenModel play
    // The words for going back to the designer, the workshop or the campaign, if the game was begun there.
    required property string wayBack
    required property bool inACampaign
    readonly property string wayOut: wayBack || qsTr("Start screen")
    readonly property Session session: play.session
    readonly property briefingRow briefing: session.briefing
    readonly property bool over: session.status.over
    readonly property bool replaying: play.replayer.active

    signal openWanted
    signal exportWanted
    signal reportWanted

    onOverChanged: over ? lastDice.restart() : resultDialogue.close()

    TopBar {
        id: top

        width: parent.width
        play: screen.play
        onMenuWanted: menu.open()
        onResultWanted: resultDialogue.open()
    }
    LessonPanel {
        id: lesson

        anchors.top: top.bottom
        anchors.left: parent.left
        anchors.right: panel.left
        tutor: screen.play.tutor
    }
    MissionBar {
        id: missionBar

        anchors.top: lesson.bottom
        anchors.left: parent.left
        anchors.right: panel.left
        mission: screen.play.mission
        onBriefingWanted: briefingDialogue.open()
        onSealedOrdersWanted: sealedOrders.open()
    }
    Tabletop {
        id: table

        anchors.top: missionBar.bottom
        anchors.topMargin: 6
        anchors.left: parent.left
        anchors.right: panel.left
        anchors.bottom: foot.top
        play: screen.play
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

        SmallButton {
            objectName: "back"
            visible: screen.wayBack !== ""
            text: "← " + screen.wayOut
            onClicked: screen.session.leave()
        }
        SmallButton {
            objectName: "callOff"
            visible: text !== ""
            text: screen.session.callOffLabel
            tip: qsTr("Units that have yet to act will wait for new orders (Esc)")
            lit: true
            onClicked: screen.session.callOff()
        }
        ReplayBar {
            visible: screen.replaying
            replayer: screen.play.replayer
        }
        PlainText {
            Layout.fillWidth: true
            visible: !screen.replaying
            opacity: Theme.noticeUp ? 0 : 1
            text: screen.play.instruments.ruler ? qsTr("Ruler: drag between points, or from tray to tray for range, gap and sight") : screen.play.hint.text
            color: Theme.muted
            font.pixelSize: 12
        }
        PlainText {
            visible: !screen.replaying && (!screen.play.order.planning || screen.width > 1400)
            opacity: Theme.noticeUp ? 0 : 1
            text: screen.play.groundText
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
        play: screen.play
        houseRules: screen.briefing.houseRules
        onPlayersWanted: playersDialogue.open()
    }
    Item {
        anchors.fill: table

        Announcer {
            anchors.fill: parent
            stemLayer: table.underLabels
            play: screen.play
            taken: [choices.box, realDice.box, advice.box, lastGo.box, news.box, ...table.taken]
        }
        PanelStem {
            parent: table.underLabels
            panel: news
        }
        NewsPanel {
            id: news

            play: screen.play
            taken: [choices.box, realDice.box, advice.box, ...table.taken]
        }
        LastGoPanel {
            id: lastGo

            play: screen.play
            taken: [advice.box, news.box, ...table.taken]
        }
        ChoicePanel {
            id: choices

            play: screen.play
            taken: table.taken
            maximumHeight: table.height / 2
        }
        DicePanel {
            id: realDice

            play: screen.play
            taken: table.taken
        }
        AdvicePanel {
            id: advice

            play: screen.play
            taken: [choices.box, ...table.taken]
        }
    }
    OnDemand {
        id: menu

        GameMenu {
            x: 8
            y: top.height - 4
            play: screen.play
            onExportWanted: screen.exportWanted()
            wayOut: screen.wayOut
            onSaveWanted: saver.save()
            onSaveAsWanted: saver.saveAs()
            onOpenWanted: screen.openWanted()
            onBriefingWanted: briefingDialogue.open()
            onKeysWanted: keysDialogue.open()
            onPlayersWanted: playersDialogue.open()
            onResignWanted: resignDialogue.open()
        }
    }
    PlayKeys {
        // No key may work the table while it is covered.
        enabled: !screen.session.handover.covered && !screen.replaying && !screen.play.realDice.awaited
        play: screen.play
        onBriefingWanted: briefingDialogue.open()
        onKeysWanted: keysDialogue.open()
    }
    ReplayKeys {
        enabled: screen.replaying && !(screen.Window.activeFocusItem instanceof TextEdit)
        replayer: screen.play.replayer
        camera: screen.play.camera
    }
    Item {
        enabled: !screen.session.handover.covered

        Hotkey {
            keys: ["Ctrl+Z"]
            onPressed: screen.session.undo()
        }
        Hotkey {
            keys: ["Ctrl+S"]
            onPressed: saver.save()
        }
        Hotkey {
            keys: ["Ctrl+Shift+S"]
            onPressed: saver.saveAs()
        }
        Hotkey {
            keys: ["Ctrl+P"]
            onPressed: screen.exportWanted()
        }
        Hotkey {
            keys: ["F10"]
            onPressed: menu.open()
        }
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
    HandoverCover {
        anchors.fill: parent
        session: screen.session
        wayOut: screen.wayOut
    }
    OnDemand {
        id: playersDialogue

        PlayersDialogue {
            session: screen.session
            offersRematch: !screen.inACampaign
        }
    }
    OnDemand {
        id: sealedOrders

        SealedOrdersDialogue {
            mission: screen.play.mission
        }
    }
    Saver {
        id: saver

        saveable: screen.session.keeper
        namingTitle: qsTr("Save the game")
    }
    OnDemand {
        id: keysDialogue

        KeysDialogue {}
    }
    OnDemand {
        id: resultDialogue

        ResultDialogue {
            session: screen.session
            wayOut: screen.wayOut
            offersRematch: !screen.inACampaign
            onReplayWanted: screen.play.replayer.open()
            onReportWanted: screen.reportWanted()
        }
    }
    // The result waits until the dice that decided it have been seen.
    Timer {
        id: lastDice

        interval: 2 * screen.session.pacer.beat
        onTriggered: if (screen.over)
            resultDialogue.open()
    }
    OnDemand {
        id: briefingDialogue

        Dialogue {
            id: briefed

            title: screen.briefing.title

            ScrollColumn {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Briefing {
                    briefing: screen.briefing
                }
            }
            Paragraph {
                text: qsTr("Options in play: %1").arg(screen.briefing.optionsInPlay || qsTr("none"))
                color: Theme.muted
            }
            PushButton {
                Layout.alignment: Qt.AlignRight
                text: qsTr("Close")
                onClicked: briefed.close()
            }
        }
    }
    OnDemand {
        id: resignDialogue

        Dialogue {
            id: resigning

            title: (price.text === "" ? qsTr("%1: give up the battle?") : qsTr("%1: give up the field?")).arg(Names.brief(screen.session.status.asked.name))
            onAboutToShow: price.text = screen.session.priceOfGivingUp()

            Paragraph {
                id: price

                color: Theme.muted
            }
            RowLayout {
                Layout.alignment: Qt.AlignRight

                PushButton {
                    text: qsTr("Fight on")
                    onClicked: resigning.close()
                }
                PushButton {
                    primary: true
                    text: price.text === "" ? qsTr("Resign") : qsTr("Give up the field")
                    onClicked: {
                        resigning.close();
                        screen.session.resign();
                    }
                }
            }
        }
    }
}
