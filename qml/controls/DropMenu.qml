import QtQuick
import QtQuick.Controls.Basic
import Sandtable

Menu {
    width: 250
    height: Math.min(implicitHeight, parent ? parent.Window.height / scale - 16 : 0)
    margins: 8
    palette.mid: Theme.line
    padding: 6
    scale: Theme.zoom
    transformOrigin: Popup.TopLeft
    background: Backing {}
    // The entry that opens a menu within it.
    delegate: MenuEntry {
        note: "▸"
    }
}
