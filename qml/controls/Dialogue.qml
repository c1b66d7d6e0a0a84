import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Sandtable

// A dialogue in the middle of the window.
Popup {
    id: dialogue

    default property alias content: column.data
    property string title: ""
    // The most that there is room for.
    readonly property size room: parent ? Qt.size(parent.width / scale - 48, parent.height / scale - 48) : Qt.size(0, 0)

    parent: T.Overlay.overlay
    x: parent ? Math.round((parent.width - width * scale) / 2) : 0
    y: parent ? Math.round((parent.height - height * scale) / 2) : 0
    scale: Theme.zoom
    transformOrigin: Popup.TopLeft
    width: 520
    height: Math.min(implicitHeight, room.height)
    padding: 24
    modal: true
    focus: true
    background: Backing {}
    T.Overlay.modal: Rectangle {
        color: "#a0101214"
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        spacing: 14

        Paragraph {
            text: dialogue.title
            maximumLineCount: 3
            elide: Text.ElideRight
            font.pixelSize: 21
            font.weight: Font.DemiBold
        }
    }
}
