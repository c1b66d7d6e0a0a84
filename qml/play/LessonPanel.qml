import QtQuick
import QtQuick.Layouts
import Sandtable

// What to do next, in a guided game.
Rectangle {
    id: panel

    required property Tutor tutor
    readonly property instructionRow instruction: tutor.instruction

    objectName: "lesson"
    visible: tutor.active
    height: visible ? 78 : 0
    color: "#33301f"

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 18
        anchors.rightMargin: 18
        spacing: 14

        PlainText {
            text: qsTr("%1 of %2").arg(panel.instruction.number).arg(panel.instruction.count)
            color: Theme.accent
            font.weight: Font.DemiBold
        }
        Paragraph {
            text: panel.instruction.due ? panel.instruction.text : "…"
            font.pixelSize: panel.width > 900 ? 15 : 13
        }
        ClauseLink {
            text: panel.instruction.due ? panel.instruction.rule : ""
            font.pixelSize: 13
        }
        PushButton {
            visible: !panel.instruction.last
            text: qsTr("Stop the lesson")
            tip: qsTr("Play on freely against the computer")
            onClicked: panel.tutor.finish()
        }
        PushButton {
            // It keeps its room, or a second click on it would land on the button beside it.
            Layout.preferredWidth: 80
            enabled: panel.instruction.reading && panel.instruction.due
            opacity: enabled ? 1 : 0
            primary: true
            text: panel.instruction.last ? qsTr("Play on") : qsTr("Next")
            onClicked: panel.tutor.next()
        }
    }
}
