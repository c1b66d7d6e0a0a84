import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// A side's name and score. A click shows its roster.
AbstractButton {
    id: tab

    required property var side
    property bool lit: false

    text: side.name
    padding: 8
    verticalPadding: side.player ? 2 : 8
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    Accessible.name: text
    background: Rectangle {
        radius: 5
        color: tab.lit || tab.hovered ? Theme.raised : "transparent"

        Rectangle {
            y: parent.height - height
            width: parent.width
            height: tab.lit ? 3 : 1
            color: tab.side.colour
        }
    }
    contentItem: RowLayout {
        ColumnLayout {
            spacing: 0

            PlainText {
                Layout.fillWidth: true
                text: tab.text
                color: tab.lit ? Theme.text : Theme.muted
                font.weight: Font.DemiBold
            }
            PlainText {
                Layout.fillWidth: true
                visible: Boolean(tab.side.player)
                text: qsTr("computer · %1").arg(tab.side.player)
                color: Theme.muted
                font.pixelSize: 10
            }
        }
        PlainText {
            text: tab.side.points === 1 ? qsTr("1 pt") : qsTr("%1 pts").arg(tab.side.points)
            color: Theme.accent
        }
    }

    Tip {
        text: qsTr("The score if the battle ended now. Click for this side’s roster.")
        wanted: tab.hovered && !tab.lit
    }
}
