pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property Session session

    // Nothing changes until Done, since a choice made in passing could lift the fog.
    property var players: ["", ""]
    property var sides: []
    readonly property int viewer: session.status.viewer
    readonly property bool reveals: session.status.foggy && viewer >= 0 && players[viewer] !== ""

    title: qsTr("Who plays each side?")
    width: 460
    onAboutToShow: {
        sides = session.status.sides;
        players = sides.map(side => side.player);
    }

    SeatPickers {
        sides: dialogue.sides
        players: dialogue.players
        onPicked: chosen => dialogue.players = chosen
    }
    Paragraph {
        visible: dialogue.reveals
        text: qsTr("This will show you units that the fog of war now hides.")
        color: Theme.accent
    }
    RowLayout {
        PushButton {
            visible: !dialogue.session.status.foggy
            text: qsTr("Start again with fog of war")
            tip: qsTr("A side is shown only the enemies that its units can see (T11). This game is kept.")
            onClicked: dialogue.session.playAgainInFog()
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: dialogue.close()
        }
        PushButton {
            primary: true
            text: qsTr("Done")
            onClicked: {
                dialogue.close();
                dialogue.session.seat(dialogue.players[0], dialogue.players[1]);
            }
        }
    }
}
