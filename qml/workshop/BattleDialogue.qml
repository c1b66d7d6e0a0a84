import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property WorkshopScreenModel workshop
    readonly property BattlePicker battle: workshop.battle

    title: qsTr("Play a battle under these rules")
    width: 464

    DropDown {
        objectName: "battleToPlay"
        Layout.fillWidth: true
        implicitHeight: 34
        Accessible.name: qsTr("The battle")
        entry: dialogue.battle.battles
        onPicked: dialogue.battle.choose(lastPicked)
    }
    // It may be fought in fog.
    CoverPicture {
        Layout.fillWidth: true
        Layout.preferredHeight: 230
        visible: dialogue.room.height > 560 && file !== ""
        radius: 0
        file: dialogue.battle.file
        modelled: dialogue.workshop.preferences.modelled
        armies: false
    }
    SeatPickers {
        id: seats

        sides: dialogue.battle.sides
        redPlayer: dialogue.workshop.library.redPlayer
        bluePlayer: dialogue.workshop.library.bluePlayer
    }
    RowLayout {
        Paragraph {
            text: qsTr("Afterwards you come back here.")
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
                dialogue.battle.play(seats.redPlayer, seats.bluePlayer);
            }
        }
    }
}
