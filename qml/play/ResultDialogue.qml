pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property Session session
    required property string wayOut
    required property bool offersRematch
    readonly property resultRow result: session.result
    readonly property bool anythingHeld: Array.from(result.sides).some(side => side.holds !== "")

    signal replayWanted
    signal reportWanted

    objectName: "result"
    width: 740

    Rounded {
        Layout.fillWidth: true
        implicitHeight: verdict.height + 36
        radius: Theme.radius
        color: dialogue.result.colour

        ColumnLayout {
            id: verdict

            anchors.centerIn: parent
            width: parent.width - 32

            Paragraph {
                text: dialogue.result.headline
                color: Colours.letteringOn(dialogue.result.colour)
                font.pixelSize: 28
                font.weight: Font.Bold
                horizontalAlignment: Text.AlignHCenter
            }
            Paragraph {
                text: dialogue.result.reason + " · " + dialogue.session.status.turn
                color: Colours.letteringOn(dialogue.result.colour)
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
    ScrollColumn {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.rightMargin: -12

        RowLayout {
            spacing: 24

            Repeater {
                model: dialogue.result.sides

                // As a nested layout, Qt 6.4 would not make room for a line that wraps.
                Item {
                    id: side

                    required property sideResultRow modelData

                    Layout.alignment: Qt.AlignTop
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    implicitHeight: facts.implicitHeight

                    ColumnLayout {
                        id: facts

                        width: side.width
                        spacing: 5

                        ScoreTab {
                            Layout.fillWidth: true
                            Layout.bottomMargin: 4
                            score: side.modelData.score
                            lit: true
                        }
                        Paragraph {
                            Layout.bottomMargin: 6
                            text: side.modelData.earnings
                            color: Theme.muted
                        }
                        Heading {
                            visible: dialogue.anythingHeld
                            text: qsTr("Holds")
                        }
                        Paragraph {
                            visible: dialogue.anythingHeld
                            text: side.modelData.holds || qsTr("No objective")
                        }
                        Heading {
                            Layout.topMargin: 6
                            text: qsTr("Lost")
                        }
                        Paragraph {
                            text: side.modelData.lost || qsTr("No unit")
                            maximumLineCount: 6
                        }
                        Heading {
                            Layout.topMargin: 6
                            text: qsTr("Luck")
                        }
                        Paragraph {
                            text: side.modelData.luck
                        }
                        Heading {
                            Layout.topMargin: 6
                            visible: side.modelData.secrets !== ""
                            text: qsTr("Secret orders")
                        }
                        Paragraph {
                            text: side.modelData.secrets
                        }
                        Heading {
                            Layout.topMargin: 6
                            visible: side.modelData.plan !== ""
                            text: qsTr("Its plan")
                        }
                        Paragraph {
                            text: side.modelData.plan
                        }
                    }
                }
            }
        }
    }
    RowLayout {
        Layout.alignment: Qt.AlignRight
        Layout.topMargin: 6

        PushButton {
            text: qsTr("Look at the table")
            onClicked: dialogue.close()
        }
        PushButton {
            text: qsTr("Replay and debrief")
            onClicked: dialogue.replayWanted()
        }
        PushButton {
            text: qsTr("Battle report")
            onClicked: dialogue.reportWanted()
        }
        PushButton {
            visible: dialogue.offersRematch
            text: qsTr("Fight it again")
            onClicked: dialogue.session.playAgain()
        }
        PushButton {
            primary: true
            text: dialogue.wayOut
            onClicked: dialogue.session.leave()
        }
    }
}
