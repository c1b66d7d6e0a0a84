import QtQuick
import QtQuick.Layouts
import Sandtable

// Help for a person, and control over a computer player.
RowLayout {
    id: bar

    required property PlayScreenModel play
    readonly property Session session: play.session
    readonly property int computers: session.status.computers
    readonly property bool watching: computers === 2 || session.computer.paused

    signal playersWanted

    spacing: 4

    PushButton {
        Layout.fillWidth: true
        implicitHeight: 28
        horizontalPadding: 6
        visible: !bar.watching || bar.session.status.deciding
        text: bar.watching ? qsTr("Suggest") : qsTr("Suggest a move")
        tip: qsTr("What the computer would do in your place, and why (H)")
        refused: !bar.session.status.deciding
        onClicked: bar.play.adviser.ask()
    }
    PushButton {
        Layout.fillWidth: true
        implicitHeight: 28
        horizontalPadding: 6
        visible: bar.computers > 0
        text: bar.session.computer.paused ? qsTr("Go on") : qsTr("Pause")
        tip: qsTr("Hold the computer before its next command (P)")
        lit: bar.session.computer.paused
        onClicked: bar.session.computer.paused = !lit
    }
    PushButton {
        Layout.fillWidth: true
        implicitHeight: 28
        horizontalPadding: 6
        visible: bar.watching && !bar.session.status.deciding
        text: qsTr("Step")
        tip: qsTr("One command, then pause again (full stop)")
        onClicked: bar.session.computer.stepOnce()
    }
    PushButton {
        Layout.fillWidth: true
        implicitHeight: 28
        horizontalPadding: 6
        visible: bar.watching && !bar.session.status.deciding
        text: qsTr("Take over")
        tip: qsTr("Play this side yourself from here on")
        onClicked: bar.session.computer.takeOver()
    }
    PushButton {
        Layout.fillWidth: true
        implicitHeight: 28
        horizontalPadding: 6
        text: qsTr("Players…")
        tip: qsTr("Give either side to a person or to the computer")
        onClicked: bar.playersWanted()
    }
}
