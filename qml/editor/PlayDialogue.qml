pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property Studio studio
    required property var players

    title: qsTr("Who plays each side?")
    width: 460

    SeatPickers {
        sides: dialogue.studio.inspector.status.sides
        players: dialogue.players
        onPicked: chosen => dialogue.players = chosen
    }
    RowLayout {
        Paragraph {
            text: qsTr("Your drawing waits for you as it is.")
            color: Theme.muted
            font.pixelSize: 12
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: dialogue.close()
        }
        PushButton {
            primary: true
            text: qsTr("Start the battle")
            onClicked: {
                dialogue.close();
                dialogue.studio.play(dialogue.players);
            }
        }
    }
}
