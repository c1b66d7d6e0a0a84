import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// A scenario or an unfinished game in the start screen's list. Its `leftPadding` is room for a picture.
AbstractButton {
    id: tile

    property string detail: ""
    property bool lit: false

    Layout.fillWidth: true
    padding: 9
    hoverEnabled: true
    Accessible.name: text
    Accessible.description: detail
    Keys.onReturnPressed: clicked()
    background: Rectangle {
        radius: Theme.radius
        color: tile.hovered || tile.lit ? Theme.hovered : Theme.raised
        border.color: tile.visualFocus ? Theme.text : Theme.accent
        border.width: tile.lit || tile.visualFocus ? 1.5 : 0
    }
    contentItem: ColumnLayout {
        spacing: 3

        Paragraph {
            text: tile.text
            maximumLineCount: 3
            elide: Text.ElideRight
            font.pixelSize: 14
            font.weight: Font.DemiBold
        }
        Paragraph {
            text: tile.detail
            color: Theme.muted
            font.pixelSize: 12
        }
    }
}
