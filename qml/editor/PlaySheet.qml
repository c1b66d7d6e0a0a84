pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Sheet {
    id: sheet

    required property Studio studio
    required property var players

    title: qsTr("Who plays each side?")
    width: 460

    Repeater {
        model: 2

        SeatPicker {
            required property int index

            objectName: index === 0 ? "red" : "blue"
            side: sheet.studio.inspector.status.sides[index]
            player: sheet.players[index]
            onPicked: player => sheet.players = index === 0 ? [player, sheet.players[1]] : [sheet.players[0], player]
        }
    }
    RowLayout {
        Paragraph {
            text: qsTr("Your drawing waits for you as it is.")
            color: Theme.muted
            font.pixelSize: 12
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
        PushButton {
            primary: true
            text: qsTr("Start the battle")
            onClicked: {
                sheet.close();
                sheet.studio.play(sheet.players);
            }
        }
    }
}
