pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// Who plays one side: a person, whose id is empty, or the computer at one of its levels.
RowLayout {
    id: picker

    required property var side
    required property string player
    readonly property var choices: [
        { id: "", label: qsTr("Person"), tip: qsTr("You, or a friend at this screen") },
        { id: "easy", label: qsTr("Easy"), tip: qsTr("The computer, careless of danger and of its chances") },
        { id: "normal", label: qsTr("Normal"), tip: qsTr("The computer, playing a sound game") },
        { id: "hard", label: qsTr("Hard"), tip: qsTr("The computer at its best. It sees and rolls just as you do.") }
    ]

    signal picked(string player)

    spacing: 3

    Rectangle {
        implicitWidth: 4
        implicitHeight: 24
        radius: 2
        color: picker.side.colour
    }
    PlainText {
        Layout.fillWidth: true
        Layout.leftMargin: 4
        text: picker.side.name
        font.weight: Font.DemiBold
    }
    Repeater {
        model: picker.choices

        PushButton {
            required property var modelData

            objectName: picker.objectName + "-" + (modelData.id || "person")
            implicitHeight: 28
            horizontalPadding: 9
            text: modelData.label
            // Once chosen, its tip would only hide the other side’s row.
            tip: lit ? "" : modelData.tip
            lit: picker.player === modelData.id
            onClicked: picker.picked(modelData.id)
        }
    }
}
