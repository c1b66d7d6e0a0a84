import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// A game or a drawing that one click goes into.
AbstractButton {
    id: tile

    property string caption: ""
    property string detail: ""
    // It is the likeliest thing to want.
    property bool lit: false

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    Layout.preferredHeight: 66
    leftPadding: 54
    rightPadding: 10
    verticalPadding: 7
    hoverEnabled: true
    Accessible.name: text
    Accessible.description: detail
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    background: Rounded {
        radius: Theme.radius
        color: tile.hovered ? Theme.hovered : Theme.raised
        border.color: Theme.text
        border.width: tile.visualFocus ? 1.5 : 0

        Item {
            x: 12
            anchors.verticalCenter: parent.verticalCenter
            width: 32
            height: 32

            Plate {
                corner: 16
                color: tile.lit ? Theme.accent : Theme.panel
            }
            PlainText {
                anchors.centerIn: parent
                anchors.horizontalCenterOffset: 1
                text: "▶"
                color: tile.lit ? Theme.ink : Theme.accent
            }
        }
    }
    contentItem: ColumnLayout {
        spacing: 0

        Heading {
            Layout.fillWidth: true
            text: tile.caption
            font.pixelSize: 10
        }
        PlainText {
            Layout.fillWidth: true
            text: tile.text
            font.pixelSize: 15
            font.weight: Font.DemiBold
        }
        PlainText {
            Layout.fillWidth: true
            text: tile.detail
            color: Theme.muted
            font.pixelSize: 12
        }
    }
}
