import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

AbstractButton {
    id: tab

    property bool lit: false
    property color colour: lit ? Theme.accent : Theme.line

    Layout.fillWidth: true
    implicitHeight: 32
    horizontalPadding: 4
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: text
    background: Rounded {
        radius: 5
        color: tab.lit || tab.hovered || tab.visualFocus ? Theme.raised : "transparent"

        Rectangle {
            y: parent.height - height
            width: parent.width
            height: tab.lit ? 3 : 1
            color: tab.colour
        }
    }
    contentItem: PlainText {
        text: tab.text
        color: tab.lit ? Theme.text : Theme.muted
        font.pixelSize: 12
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}
