import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// A side's name and score. A click shows its roster.
AbstractButton {
    id: tab

    required property scoreRow score
    property bool lit: false
    readonly property string computer: score.player.includes(":") ? score.player.replace(":", " · ") : qsTr("computer · %1").arg(score.player)
    readonly property string player: score.player ? computer : score.person

    text: score.name
    padding: 8
    verticalPadding: player || score.nerve ? 2 : 8
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    Accessible.name: text
    background: Rounded {
        radius: 5
        color: tab.lit || tab.hovered ? Theme.raised : "transparent"

        Rectangle {
            y: parent.height - height
            width: parent.width
            height: tab.lit ? 3 : 1
            color: tab.score.colour
        }
    }
    contentItem: RowLayout {
        ColumnLayout {
            spacing: 0

            PlainText {
                Layout.fillWidth: true
                text: tab.text
                elide: Text.ElideMiddle
                color: tab.lit ? Theme.text : Theme.muted
                font.weight: Font.DemiBold
            }
            PlainText {
                Layout.fillWidth: true
                visible: tab.player !== ""
                text: tab.player
                color: Theme.muted
                font.pixelSize: 10
            }
            PlainText {
                objectName: "nerve"
                Layout.fillWidth: true
                visible: tab.score.nerve !== ""
                text: tab.score.nerve
                elide: Text.ElideRight
                color: Theme.muted
                font.pixelSize: 10
            }
        }
        PlainText {
            visible: tab.score.counts
            text: tab.score.points === 1 ? qsTr("1 pt") : qsTr("%1 pts").arg(tab.score.points)
            color: Theme.accent
        }
    }

    Tip {
        text: !tab.score.counts ? qsTr("Click for this side’s roster.") : qsTr("The score if the battle ended now. Click for this side’s roster.")
        wanted: tab.hovered && !tab.lit
    }
}
