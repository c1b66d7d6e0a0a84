pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// How the window and the table are shown. It is the same on every screen, and a screen may add entries of its own.
DropMenu {
    id: menu

    required property Preferences preferences

    component TextSize: MenuEntry {
        required property int percent
        readonly property bool fits: percent <= menu.preferences.largestTextSize

        enabled: fits
        note: !fits ? qsTr("no room") : menu.preferences.textSize === percent ? "✓" : ""
        onTriggered: menu.preferences.textSize = percent
    }

    title: qsTr("Display")

    MenuEntry {
        text: qsTr("Full screen")
        note: menu.preferences.fullScreen ? "✓" : "F11"
        onTriggered: menu.preferences.fullScreen = !menu.preferences.fullScreen
    }
    MenuSeparator {}
    TextSize {
        text: qsTr("Normal text")
        percent: 100
    }
    TextSize {
        text: qsTr("Large text")
        percent: 115
    }
    TextSize {
        text: qsTr("Larger text")
        percent: 130
    }
    TextSize {
        text: qsTr("Largest text")
        percent: 160
    }
    MenuSeparator {}
    MenuEntry {
        text: qsTr("Plain table")
        note: menu.preferences.modelled ? "" : "✓"
        onTriggered: menu.preferences.modelled = !menu.preferences.modelled
    }
    MenuEntry {
        text: qsTr("Lines of the lettered grid")
        note: menu.preferences.gridLines ? "✓" : ""
        onTriggered: menu.preferences.gridLines = !menu.preferences.gridLines
    }
}
