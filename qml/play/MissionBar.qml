pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// How near each side is to its goals, and the time that is left.
Rectangle {
    id: bar

    required property MissionModel mission
    readonly property list<goalRow> goals: mission.goals
    // The rest are in the briefing.
    readonly property int shown: Math.min(goals.length, width > 900 ? 4 : 3)

    signal briefingWanted
    signal sealedOrdersWanted

    objectName: "mission"
    visible: mission.active
    height: visible ? 38 : 0
    color: "#24272c"

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 18
        anchors.rightMargin: 12
        spacing: 18

        Repeater {
            model: bar.goals

            Item {
                id: entry

                required property goalRow modelData
                required property int index

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.maximumWidth: implicitWidth
                implicitWidth: Math.ceil(Math.max(prize.implicitWidth, progress.implicitWidth)) + 1
                visible: index < bar.shown

                PlainText {
                    id: prize

                    y: 2
                    width: entry.width
                    text: entry.modelData.prize
                    color: Theme.muted
                    font.pixelSize: 10
                }
                PlainText {
                    id: progress

                    objectName: "goal"
                    y: 14
                    width: entry.width
                    text: entry.modelData.progress
                    font.weight: Font.DemiBold
                }
                Rectangle {
                    y: 33
                    width: entry.width
                    height: 3
                    color: entry.modelData.colour
                    opacity: 0.35
                }
                Rectangle {
                    y: 33
                    width: entry.width * entry.modelData.share
                    height: 3
                    color: entry.modelData.colour
                }
                HoverHandler {
                    id: hover
                }
                Tip {
                    text: entry.modelData.sentence
                    wanted: hover.hovered
                }
            }
        }
        Item {
            Layout.fillWidth: true
        }
        PlainText {
            objectName: "timeLeft"
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            text: bar.mission.timeLeft
            color: Theme.accent
        }
        Row {
            spacing: 6

            SmallButton {
                objectName: "sealedOrders"
                visible: bar.mission.sealedFor.name !== ""
                text: qsTr("Secret orders")
                lit: bar.mission.unread
                onClicked: bar.sealedOrdersWanted()
            }
            SmallButton {
                objectName: "missionBriefing"
                text: bar.goals.length > bar.shown ? qsTr("%1 more…").arg(bar.goals.length - bar.shown) : qsTr("Briefing")
                onClicked: bar.briefingWanted()
            }
        }
    }
}
