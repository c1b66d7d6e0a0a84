pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    component Entry: Row {
        id: entry

        required property string keys
        required property string does

        PlainText {
            width: 150
            text: entry.keys
            color: Theme.accent
        }
        PlainText {
            text: entry.does
        }
    }

    title: qsTr("Mouse and keys")
    width: 740

    ScrollColumn {
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: 6

        Entry {
            keys: qsTr("Click a tray")
            does: qsTr("Select it, and see its reach and targets")
        }
        Entry {
            keys: qsTr("Drag a tray")
            does: qsTr("Move it; drop it on a carrier to mount, or on an enemy to overrun or charge")
        }
        Entry {
            keys: qsTr("Drag a box, Ctrl+A")
            does: qsTr("Select several trays, or all; drag one to move them in formation")
        }
        Entry {
            keys: qsTr("Click an enemy")
            does: qsTr("Fire at it, or charge if the unit cannot fire; point first for the odds")
        }
        Entry {
            keys: qsTr("Shift-click")
            does: qsTr("A friend: add it or drop it. An enemy: charge. The ground: a waypoint (or Space)")
        }
        Entry {
            keys: qsTr("R, Shift+R")
            does: qsTr("Turn the tray, or wheel the group")
        }
        Entry {
            keys: qsTr("Alt or Ctrl")
            does: qsTr("Hold to stop snapping to contact, cover and roads")
        }
        Entry {
            keys: qsTr("Esc")
            does: qsTr("Cancel; with nothing selected, call off orders that wait for a card")
        }
        Entry {
            keys: qsTr("Tab, Shift+Tab")
            does: qsTr("The next unit that can act; the next of any")
        }
        Entry {
            keys: qsTr("Arrows, Enter")
            does: qsTr("Steer the selected tray, finely with Shift; make the move")
        }
        Entry {
            keys: qsTr("X, Enter")
            does: qsTr("Go round its targets; attack")
        }
        Entry {
            keys: qsTr("1 to 9")
            does: qsTr("A button on the unit’s card, such as a MacDuff order; or an answer")
        }
        Entry {
            keys: qsTr("Ctrl+Enter")
            does: qsTr("The yellow button: end the go, have the rest stand, finish placing, or pass")
        }
        Entry {
            keys: qsTr("Ctrl+Z")
            does: qsTr("Undo, as far as the last roll")
        }
        Entry {
            keys: qsTr("G, A")
            does: qsTr("Replay the enemy’s last go; name every unit")
        }
        Entry {
            keys: qsTr("H")
            does: qsTr("Suggest a move")
        }
        Entry {
            keys: qsTr("P, full stop")
            does: qsTr("Pause the computer; let it give one command")
        }
        Entry {
            keys: qsTr("M, S, T")
            does: qsTr("Ruler, sight, threats")
        }
        Entry {
            keys: qsTr("L, U, F1, F10")
            does: qsTr("Replay (step it with Left and Right), umpire, the rules, the menu")
        }
        Entry {
            keys: qsTr("B; Ctrl with S, O, P")
            does: qsTr("The briefing; save, open, print or export")
        }
        Entry {
            keys: qsTr("Right-drag")
            does: qsTr("Pan; so do two fingers, the middle button, and Ctrl with a drag or an arrow")
        }
        Entry {
            keys: qsTr("Wheel, pinch, + −")
            does: qsTr("Zoom; F shows the whole table")
        }
        Entry {
            keys: qsTr("F11, Ctrl+Q")
            does: qsTr("Full screen; quit")
        }
    }
    PushButton {
        Layout.alignment: Qt.AlignRight
        text: qsTr("Close")
        onClicked: dialogue.close()
    }
}
