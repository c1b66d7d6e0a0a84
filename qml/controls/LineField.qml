import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// A line to type in.
TextField {
    id: field

    implicitHeight: 28
    topPadding: 4
    bottomPadding: 4
    leftPadding: 8
    color: Theme.text
    selectionColor: Theme.accent
    selectedTextColor: Theme.ink
    selectByMouse: true
    font.pixelSize: 13
    background: Rounded {
        radius: 5
        color: Theme.backdrop
        border.color: field.activeFocus ? Theme.accent : Theme.line
    }
}
