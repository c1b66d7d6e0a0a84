pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Rectangle {
    id: panel

    required property PlayScreenModel play
    required property string houseRules
    readonly property statusRow status: play.session.status
    // A lone person's roster stays put while the computer plays.
    readonly property int person: status.computers !== 1 ? status.viewer : status.red.player === "" ? 0 : 1
    readonly property int active: person >= 0 ? person : status.deciding || status.waiting ? status.askedSide : status.activeSide
    // The roster follows the side to play, until the other is picked.
    property int side: active

    signal playersWanted

    color: Theme.panel
    onActiveChanged: side = active

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 12
        anchors.topMargin: 6
        anchors.rightMargin: 2
        anchors.bottomMargin: 8
        spacing: 6

        ColumnLayout {
            id: above

            Layout.fillHeight: false
            spacing: 6

            RowLayout {
                Layout.rightMargin: 12
                spacing: 6

                Repeater {
                    model: 2

                    ScoreTab {
                        required property int index

                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredWidth: 1
                        score: index === 0 ? panel.status.red : panel.status.blue
                        lit: panel.side === index
                        onClicked: panel.side = index
                    }
                }
            }
            Paragraph {
                Layout.leftMargin: 6
                Layout.rightMargin: 12
                visible: panel.status.viewer >= 0 && panel.status.red.counts && !panel.status.over && !panel.status.replaying
                text: qsTr("Shaded ground is unseen, so the score is a guess.")
                color: Theme.muted
                font.pixelSize: 11
            }
            ReplayPanel {
                Layout.fillWidth: true
                Layout.leftMargin: 6
                Layout.preferredHeight: Math.min(implicitHeight, panel.height * (page === "debrief" ? 0.76 : 0.62))
                visible: panel.status.replaying
                replayer: panel.play.replayer
                debriefer: panel.play.debriefer
                sides: panel.status.sides
                turnShown: panel.status.turnNumber
            }
            PlayersBar {
                Layout.rightMargin: 12
                visible: !panel.status.over && !panel.status.replaying && !panel.play.tutor.active
                play: panel.play
                onPlayersWanted: panel.playersWanted()
            }
            DeckPanel {
                Layout.leftMargin: 6
                session: panel.play.session
            }
        }
        RosterList {
            // The log keeps over a quarter of the panel, unless that would leave less than two lines here.
            readonly property real room: 0.73 * panel.height - above.implicitHeight - card.room - 52

            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, Math.max(56, Math.min(room, panel.height / 2)))
            visible: !panel.status.replaying
            play: panel.play
            side: panel.side
        }
        UnitCardPanel {
            id: card

            readonly property real room: visible ? implicitHeight + 6 : 0

            Layout.fillWidth: true
            Layout.leftMargin: 6
            Layout.rightMargin: 14
            visible: panel.play.selection.unit >= 0 && !panel.status.replaying
            model: panel.play.unitCard
        }
        Divider {
            Layout.leftMargin: 6
            Layout.rightMargin: 14
        }
        RowLayout {
            Layout.leftMargin: 6
            Layout.rightMargin: 14
            spacing: 12

            Heading {
                text: qsTr("Battle log")
            }
            ClauseLink {
                Layout.fillWidth: true
                text: panel.houseRules === "" ? "" : qsTr("★ Rules: %1").arg(panel.houseRules)
                clause: ""
                horizontalAlignment: Text.AlignRight
            }
        }
        BattleLogList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: 6
            play: panel.play
        }
    }
}
