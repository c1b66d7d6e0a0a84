pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// The timeline.
RowLayout {
    id: bar

    required property Replayer replayer
    readonly property list<int> turnEnds: replayer.turnEnds

    spacing: 4

    component Step: SmallButton {
        Layout.preferredWidth: 34
        horizontalPadding: 0
        Accessible.name: tip
    }

    Step {
        text: "«"
        tip: qsTr("A turn back (Page Up)")
        onClicked: bar.replayer.stepTurn(-1)
    }
    Step {
        text: "‹"
        tip: qsTr("A step back (Left)")
        onClicked: bar.replayer.moment--
    }
    Step {
        text: bar.replayer.running ? "❚❚" : "▶"
        tip: qsTr("Play or pause (Space)")
        onClicked: bar.replayer.running = !bar.replayer.running
    }
    Step {
        text: "›"
        tip: qsTr("A step on (Right)")
        onClicked: bar.replayer.moment++
    }
    Step {
        text: "»"
        tip: qsTr("A turn on (Page Down)")
        onClicked: bar.replayer.stepTurn(1)
    }
    Slider {
        id: slider

        objectName: "timeline"
        Layout.fillWidth: true
        Layout.preferredHeight: 34
        Accessible.name: qsTr("Timeline")
        focusPolicy: Qt.NoFocus
        to: Math.max(1, bar.replayer.last)
        stepSize: 1
        value: bar.replayer.moment
        onMoved: bar.replayer.moment = Math.round(value)
        handle: Rounded {
            x: slider.leftPadding + slider.visualPosition * (slider.availableWidth - width)
            y: 15
            width: 14
            height: 14
            radius: 7
            color: Theme.accent
        }
        background: Rectangle {
            x: slider.leftPadding + 7
            y: 20
            width: slider.availableWidth - 14
            height: 4
            color: Theme.hovered
        }

        Repeater {
            model: Math.max(0, bar.turnEnds.length - 1)

            Rectangle {
                id: mark

                required property int index
                readonly property int moment: bar.turnEnds[index] ?? 0

                x: slider.leftPadding + 7 + (slider.availableWidth - 14) * moment / slider.to
                y: 6
                width: 1
                height: 18
                color: Theme.faint

                PlainText {
                    x: 3
                    y: -2
                    text: mark.index + 1
                    color: Theme.muted
                    font.pixelSize: 10
                }
            }
        }
    }
    SmallButton {
        text: qsTr("Play on from here")
        tip: qsTr("A new game from this moment, with new dice. This one is kept.")
        onClicked: bar.replayer.branch()
    }
}
