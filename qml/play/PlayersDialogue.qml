pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property Session session
    required property bool offersRematch

    // Nothing changes until Done, since a choice made in passing could lift the fog.
    readonly property int viewer: session.status.viewer
    readonly property bool reveals: session.status.foggy && viewer >= 0 && (viewer === 0 ? seats.redPlayer : seats.bluePlayer) !== ""

    title: qsTr("Who plays each side?")
    width: 460
    onAboutToShow: {
        seats.redPlayer = session.status.red.player;
        seats.bluePlayer = session.status.blue.player;
    }

    SeatPickers {
        id: seats

        sides: dialogue.session.status.sides
    }
    Paragraph {
        visible: dialogue.reveals
        text: qsTr("This will show you units that the fog of war now hides.")
        color: Theme.accent
    }
    RowLayout {
        PushButton {
            visible: dialogue.offersRematch && !dialogue.session.status.foggy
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
                dialogue.session.computer.seat(seats.redPlayer, seats.bluePlayer);
            }
        }
    }
}
