pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// Who plays one side: a person, whose id is empty, or the computer at one of its levels.
RowLayout {
    id: picker

    required property sideRow side
    required property string player

    signal picked(string player)

    component Level: PushButton {
        required property string player
        required property string about

        objectName: picker.objectName + "-" + (player || "person")
        implicitHeight: 28
        horizontalPadding: 9
        // Once chosen, its tip would only hide the other side’s row.
        tip: lit ? "" : about
        lit: picker.player === player
        onClicked: picker.picked(player)
    }

    spacing: 3

    Rounded {
        implicitWidth: 4
        implicitHeight: 24
        radius: 2
        color: picker.side.colour
    }
    PlainText {
        Layout.fillWidth: true
        Layout.leftMargin: 4
        text: picker.side.name
        elide: Text.ElideMiddle
        font.weight: Font.DemiBold
    }
    Level {
        player: ""
        text: qsTr("Person")
        about: qsTr("You, or a friend at this screen")
    }
    Level {
        player: "easy"
        text: qsTr("Easy")
        about: qsTr("The computer, careless of danger and of its chances")
    }
    Level {
        player: "normal"
        text: qsTr("Normal")
        about: qsTr("The computer, playing a sound game")
    }
    Level {
        player: "hard"
        text: qsTr("Hard")
        about: qsTr("The computer at its best. It sees and rolls just as you do.")
    }
}
