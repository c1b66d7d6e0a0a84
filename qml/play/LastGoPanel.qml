import QtQuick
import QtQuick.Layouts
import Sandtable

// The enemy's last go in a few words, beside its marks on the table.
FloatingPanel {
    id: panel

    readonly property LastGoModel lastGo: play.lastGo

    objectName: "lastGo"
    visible: lastGo.summary !== "" && play.selection.unit < 0 && play.spotlight.units.length === 0
    width: Math.min(330, Math.max(heading.implicitWidth, summary.implicitWidth) + 26)
    height: column.implicitHeight + 14
    opacity: 0.94
    border.color: lastGo.enemy.colour

    ColumnLayout {
        id: column

        x: 12
        y: 5
        width: panel.width - 24
        spacing: 1

        RowLayout {
            id: heading

            spacing: 12

            PlainText {
                Layout.fillWidth: true
                text: panel.lastGo.title
                font.weight: Font.DemiBold
            }
            SmallButton {
                visible: panel.lastGo.replayable
                implicitHeight: 22
                text: qsTr("Replay (G)")
                tip: qsTr("Arrows in a side’s colour are moves. Yellow ones are fire, broken if it did no harm. A burst is a melee, and a cross a unit destroyed.")
                onClicked: panel.lastGo.replay()
            }
        }
        Paragraph {
            id: summary

            text: panel.lastGo.summary
            font.pixelSize: 12
        }
    }
}
