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

    SeatPickers {
        sides: sheet.studio.inspector.status.sides
        players: sheet.players
        onPicked: chosen => sheet.players = chosen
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
