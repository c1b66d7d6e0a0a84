pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property DesignScreenModel design
    required property Library library

    title: qsTr("Who plays each side?")
    width: 460

    SeatPickers {
        id: seats

        sides: dialogue.design.inspector.status.sides
        redPlayer: dialogue.library.redPlayer
        bluePlayer: dialogue.library.bluePlayer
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
                dialogue.design.play(seats.redPlayer, seats.bluePlayer);
            }
        }
    }
}
