import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

AbstractButton {
    id: entry

    required property unitRow row
    property bool lit: false

    text: row.name
    padding: 6
    verticalPadding: 4
    focusPolicy: Qt.NoFocus
    hoverEnabled: true
    Accessible.name: text
    opacity: row.gone ? 0.5 : row.hidden ? 0.7 : 1
    background: Rectangle {
        radius: 5
        color: entry.lit ? Theme.hovered : entry.hovered ? Theme.raised : "transparent"
    }
    contentItem: RowLayout {
        spacing: 8

        Rectangle {
            implicitWidth: 4
            implicitHeight: 24
            radius: 2
            color: entry.row.colour
        }
        ColumnLayout {
            Layout.preferredWidth: 1
            spacing: 0

            PlainText {
                Layout.fillWidth: true
                text: entry.text
                elide: Text.ElideMiddle
                color: entry.row.spent ? Theme.muted : Theme.text
                font.weight: Font.DemiBold
                font.strikeout: entry.row.strength === 0
            }
            PlainText {
                Layout.fillWidth: true
                text: entry.row.kind
                color: Theme.muted
                font.pixelSize: 11
            }
        }
        StrengthCircles {
            Layout.preferredWidth: 68
            strength: entry.row.strength
            fullStrength: entry.row.fullStrength
        }
        PlainText {
            Layout.preferredWidth: 62
            text: entry.row.status
            color: entry.row.toAct ? Theme.accent : Theme.muted
            font.pixelSize: 11
            horizontalAlignment: Text.AlignRight
        }
    }
}
