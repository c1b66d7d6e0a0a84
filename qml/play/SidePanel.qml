pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Rectangle {
    id: panel

    required property PlayScreenModel play
    readonly property statusRow status: play.session.status
    // A lone person's roster stays put while the computer plays.
    readonly property int person: status.computers !== 1 ? status.viewer : status.red.player === "" ? 0 : 1
    readonly property int active: person >= 0 ? person : status.deciding || status.waiting ? status.askedSide : status.activeSide
    readonly property list<int> group: play.selection.group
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
        spacing: 9

        RowLayout {
            Layout.rightMargin: 12
            spacing: 6

            Repeater {
                model: 2

                ScoreTab {
                    required property int index

                    Layout.fillWidth: true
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
            visible: panel.status.viewer >= 0 && !panel.status.over && !panel.status.replaying
            text: qsTr("Fog of war: the score is as far as you know.")
            color: Theme.muted
            font.pixelSize: 11
        }
        ReplayPanel {
            Layout.fillWidth: true
            Layout.leftMargin: 6
            Layout.preferredHeight: Math.min(implicitHeight, panel.height * 0.62)
            visible: panel.status.replaying
            replayer: panel.play.replayer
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
        ScrollColumn {
            id: roster

            visible: !panel.status.replaying
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, Math.max(110, panel.height * 0.72 - card.room - (panel.status.cardsLeft > 0 ? 167 : 97)), panel.height * 0.5)
            spacing: 0

            Repeater {
                model: panel.play.session.units

                RosterEntry {
                    // Below zero when the selected row is under the foot of the list, as it can be once its card has opened.
                    readonly property real inSight: lit && visible ? roster.height - y - height : 0

                    Layout.fillWidth: true
                    visible: row.present && row.side === panel.side
                    lit: Array.from(panel.group).includes(row.unit)
                    onInSightChanged: if (inSight < -roster.contentY)
                        roster.contentY = y + height - roster.height
                    onLitChanged: if (lit && y < roster.contentY)
                        roster.contentY = y
                    onClicked: {
                        panel.play.selection.select(row.unit);
                        if (row.onTable)
                            panel.play.camera.reveal(row.at);
                    }
                }
            }
        }
        UnitCardPanel {
            id: card

            readonly property real room: visible ? implicitHeight : 0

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
        Heading {
            Layout.leftMargin: 6
            text: qsTr("Battle log")
        }
        BattleLogList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: 6
            model: panel.play.session.log.rows
            showsReasons: panel.play.session.log.showsReasons
        }
    }
}
