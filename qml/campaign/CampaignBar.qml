import QtQuick
import QtQuick.Layouts
import Sandtable

// The top of a campaign's screen: the way out, its title, and any buttons.
Rectangle {
    id: bar

    required property string title
    required property string wayOut
    default property alias buttons: row.data

    signal leaveWanted

    width: parent.width
    height: 50
    color: Theme.panel

    children: RowLayout {
        id: row

        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 14
        spacing: 6

        PushButton {
            objectName: "leave"
            text: "← " + bar.wayOut
            onClicked: bar.leaveWanted()
        }
        PlainText {
            Layout.fillWidth: true
            Layout.leftMargin: 8
            text: bar.title
            font.pixelSize: 18
            font.weight: Font.DemiBold
        }
    }
}
