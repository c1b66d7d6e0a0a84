pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Rectangle {
    id: bar

    required property PlayScreenModel play
    readonly property statusRow status: play.session.status
    readonly property RealDice dice: play.realDice
    readonly property Instruments instruments: play.instruments
    readonly property GoEnding ending: play.goEnding
    readonly property bool asking: ending.question !== ""

    signal menuWanted
    signal resultWanted

    height: 50
    color: Theme.panel
    onAskingChanged: asking ? question.open() : question.close()

    OnDemand {
        id: question

        EndGoQuestion {
            x: bar.width - width - 8
            y: bar.height
            ending: bar.ending
        }
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 16
        spacing: 6

        PushButton {
            objectName: "menu"
            text: "☰"
            horizontalPadding: 11
            Accessible.name: qsTr("Menu")
            onClicked: bar.menuWanted()
        }
        PlainText {
            Layout.maximumWidth: bar.width / (bar.status.over ? 3 : bar.width > 1400 ? 6 : 7)
            Layout.leftMargin: 4
            text: bar.status.title
            font.pixelSize: bar.width > 1400 ? 16 : 14
            font.weight: Font.DemiBold
        }
        PlainText {
            Layout.leftMargin: 8
            text: bar.status.turn
            color: Theme.muted
        }
        Item {
            id: room

            // Pixels for each letter of the sequence.
            readonly property real perLetter: (width - 16) / bar.status.stageLetters

            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true

            Row {
                anchors.centerIn: parent

                Repeater {
                    model: bar.status.stages

                    Rounded {
                        id: stage

                        required property stageRow modelData

                        // In a narrow window, only the stage in hand has room.
                        visible: modelData.current || room.perLetter > 6.6
                        width: label.width + (modelData.current ? 28 : room.perLetter > 8.2 ? 24 : 13)
                        height: 28
                        radius: 14
                        color: modelData.current ? modelData.colour : "transparent"

                        PlainText {
                            anchors.horizontalCenter: parent.left
                            anchors.verticalCenter: parent.verticalCenter
                            visible: stage.modelData.hasArrow
                            text: "›"
                            color: Theme.faint
                            font.pixelSize: 11
                        }
                        PlainText {
                            id: label

                            anchors.centerIn: parent
                            width: Math.min(implicitWidth, stage.modelData.current ? 260 : 110)
                            text: stage.modelData.label
                            elide: Text.ElideMiddle
                            color: stage.modelData.current ? Colours.letteringOn(stage.modelData.colour) : Theme.muted
                            font.pixelSize: stage.modelData.current || room.perLetter > 8.2 ? 13 : 11
                            font.weight: stage.modelData.current ? Font.DemiBold : Font.Normal
                        }
                    }
                }
            }
        }
        PushButton {
            text: qsTr("Ruler")
            tip: qsTr("Measure between points or trays (M)")
            lit: bar.instruments.ruler
            onClicked: bar.instruments.ruler = !lit
        }
        PushButton {
            text: qsTr("Sight")
            tip: qsTr("What the selected unit sees, or what is seen from the pointer (S)")
            lit: bar.instruments.sight
            onClicked: bar.instruments.sight = !lit
        }
        PushButton {
            text: qsTr("Threats")
            tip: qsTr("Where the enemy could fire on the selected unit (T)")
            lit: bar.instruments.threats
            onClicked: bar.instruments.threats = !lit
        }
        PushButton {
            Layout.leftMargin: bar.width > 1400 ? 40 : 8
            text: qsTr("Undo")
            tip: qsTr("Take back a command, as far as the last roll (Ctrl+Z)")
            refused: !bar.status.canUndo
            onClicked: bar.play.session.undo()
        }
        PushButton {
            objectName: "end"
            Layout.preferredWidth: 160
            primary: true
            text: bar.status.replaying ? qsTr("End the replay") : bar.play.selection.umpiring ? qsTr("Done umpiring") : bar.status.over ? qsTr("See the result") : bar.asking ? qsTr("End go anyway") : bar.status.endLabel || (bar.status.deciding ? qsTr("Your choice") : bar.status.waiting ? qsTr("%1 to play").arg(Names.brief(bar.status.asked.name)) : !bar.dice.awaited ? qsTr("Rolling…") : bar.dice.wanted > 0 ? qsTr("Your roll") : qsTr("Turn a card"))
            tip: bar.status.restMayStand ? qsTr("Your other units stay put for this turn. They keep any held fire, and rally if they need to (Ctrl+Enter)") : ""
            refused: !bar.status.replaying && !bar.play.selection.umpiring && !bar.status.over && bar.status.endLabel === ""
            onClicked: {
                if (bar.status.replaying)
                    bar.play.replayer.close();
                else if (bar.play.selection.umpiring)
                    bar.play.selection.umpiring = false;
                else if (bar.status.over)
                    bar.resultWanted();
                else
                    bar.ending.press();
            }
        }
    }
}
