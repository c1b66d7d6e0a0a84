pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    readonly property var entries: [
        [qsTr("Click a tray"), qsTr("Select it, and see its reach and targets")],
        [qsTr("Drag a tray"), qsTr("Move it; under Morschauser, drop it on a carrier or an enemy to mount or overrun")],
        [qsTr("Click an enemy"), qsTr("Fire at it; point first for the odds")],
        [qsTr("Shift-click"), qsTr("Add a waypoint (so does Space, in a drag); in MacDuff, add a unit to a group")],
        [qsTr("R, Shift+R"), qsTr("Turn the tray")],
        [qsTr("Alt or Ctrl"), qsTr("Hold to stop snapping to contact, cover and roads")],
        [qsTr("Esc"), qsTr("Cancel")],
        [qsTr("Tab, Shift+Tab"), qsTr("The next unit that can act; the next of any")],
        [qsTr("Arrows, Enter"), qsTr("Steer the selected tray, finely with Shift; make the move")],
        [qsTr("X, Enter"), qsTr("Go round its targets; attack")],
        [qsTr("1 to 9"), qsTr("A button on the unit’s card, such as a MacDuff order; or an answer")],
        [qsTr("Ctrl+Enter"), qsTr("The yellow button: end the go, finish placing, or pass")],
        [qsTr("Ctrl+Z"), qsTr("Undo, as far as the last roll")],
        [qsTr("H"), qsTr("Suggest a move")],
        [qsTr("P, full stop"), qsTr("Pause the computer; let it give one command")],
        [qsTr("M, S, T"), qsTr("Ruler, sight, threats")],
        [qsTr("L, U, F1, F10"), qsTr("Replay (step it with Left and Right), umpire, the rules, the menu")],
        [qsTr("B; Ctrl with S, O, P"), qsTr("The briefing; save, open, print or export")],
        [qsTr("Drag the table"), qsTr("Pan; so do two fingers, and Ctrl with an arrow")],
        [qsTr("Wheel, pinch, + −"), qsTr("Zoom; F shows the whole table")]
    ]

    title: qsTr("Mouse and keys")
    width: 740

    Column {
        spacing: 6

        Repeater {
            model: dialogue.entries

            Row {
                id: entry

                required property var modelData

                PlainText {
                    width: 150
                    text: entry.modelData[0]
                    color: Theme.accent
                }
                PlainText {
                    text: entry.modelData[1]
                }
            }
        }
    }
    PushButton {
        Layout.alignment: Qt.AlignRight
        text: qsTr("Close")
        onClicked: dialogue.close()
    }
}
