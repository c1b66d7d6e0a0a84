pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Sheet {
    id: sheet

    required property Session session

    title: qsTr("Who plays each side?")
    width: 460

    Repeater {
        model: 2

        SeatPicker {
            required property int index

            objectName: index === 0 ? "red" : "blue"
            side: sheet.session.status.sides[index]
            player: side.player
            onPicked: player => sheet.session.seat(index, player)
        }
    }
    RowLayout {
        PushButton {
            visible: !sheet.session.status.foggy
            text: qsTr("Start again with fog of war")
            tip: qsTr("A side is shown only the enemies that its units can see (T11). This game is kept.")
            onClicked: sheet.session.playAgainInFog()
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            primary: true
            text: qsTr("Done")
            onClicked: sheet.close()
        }
    }
}
