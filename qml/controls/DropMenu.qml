import QtQuick
import QtQuick.Controls.Basic
import Sandtable

Menu {
    width: 250
    margins: 8
    palette.mid: Theme.line
    padding: 6
    background: Backing {}
}
