import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T

// A dialogue in the middle of the window.
Popup {
    id: dialogue

    default property alias content: column.data
    property string title: ""

    parent: T.Overlay.overlay
    anchors.centerIn: parent
    width: 520
    height: Math.min(implicitHeight, parent ? parent.height - 48 : implicitHeight)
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
