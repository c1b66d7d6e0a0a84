import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// A unit's line of the roster. One that has gone takes less room.
AbstractButton {
    id: entry

    required property unitRow row
    property bool lit: false

    text: row.name
    implicitHeight: row.gone ? 19 : Math.max(25, line.implicitHeight + 8)
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    Accessible.name: text
    Accessible.description: row.kind + ", " + row.status
    opacity: row.gone ? 0.6 : row.hidden ? 0.7 : 1
    background: Rounded {
        radius: 5
        color: entry.lit ? Theme.hovered : entry.hovered ? Theme.raised : "transparent"
    }

    RowLayout {
        id: line

        x: 6
        width: entry.width - 12
        height: entry.height
        spacing: 6

        Rectangle {
            implicitWidth: 3
            implicitHeight: entry.row.gone ? 11 : 17
            color: entry.row.colour
        }
        Item {
            Layout.fillWidth: true
            implicitHeight: name.height

            PlainText {
                id: name

                width: Math.min(implicitWidth, parent.width)
                text: entry.text
                elide: Text.ElideMiddle
                color: entry.row.spent || entry.row.gone ? Theme.muted : Theme.text
                font.pixelSize: entry.row.gone ? 12 : 13
                font.weight: entry.row.gone ? Font.Normal : Font.DemiBold
                font.strikeout: entry.row.strength === 0
            }
            PlainText {
                id: kind

                anchors.baseline: name.baseline
                x: name.width + 6
                width: parent.width - x
                visible: width >= Math.min(implicitWidth, 44)
                text: entry.row.kind
                color: Theme.muted
                font.pixelSize: 11
            }
        }
        StrengthCircles {
            Layout.preferredWidth: 65
            visible: !entry.row.gone
            strength: entry.row.strength
            fullStrength: entry.row.fullStrength
        }
        PlainText {
            id: status

            Layout.preferredWidth: 60
            text: entry.row.status
            color: entry.row.toAct ? Theme.accent : Theme.muted
            font.pixelSize: 11
            horizontalAlignment: Text.AlignRight
        }
    }

    Tip {
        text: Names.brief(entry.text) + " · " + Names.brief(entry.row.kind) + (status.truncated ? " · " + status.text : "")
        wanted: entry.hovered && !entry.lit && (name.truncated || status.truncated || kind.truncated || !kind.visible)
    }
}
