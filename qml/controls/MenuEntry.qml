import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

MenuItem {
    id: entry

    property string note: ""

    implicitHeight: 28
    Accessible.name: text
    horizontalPadding: 10
    arrow: null
    background: Rounded {
        radius: 5
        color: entry.highlighted ? Theme.hovered : "transparent"
    }
    contentItem: RowLayout {
        PlainText {
            Layout.fillWidth: true
            text: entry.text
            color: entry.enabled ? Theme.text : Theme.faint
        }
        PlainText {
            text: entry.note
            color: Theme.muted
            font.pixelSize: 11
        }
    }
}
