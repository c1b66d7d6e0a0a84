import QtQuick
import QtQuick.Controls.Basic
import Sandtable

CheckBox {
    id: tick

    property string tip: ""

    padding: 3
    hoverEnabled: true
    Accessible.name: text
    indicator: Item {
        y: (tick.height - height) / 2
        width: 18
        height: 18

        Plate {
            corner: 4
            edge: 1
            color: tick.checked ? Theme.accent : Theme.raised
            border.color: tick.visualFocus || tick.hovered ? Theme.text : Theme.faint
        }
        PlainText {
            anchors.centerIn: parent
            visible: tick.checked
            text: "✓"
            color: Theme.ink
            font.weight: Font.Bold
        }
    }
    contentItem: PlainText {
        leftPadding: 23
        text: tick.text
        verticalAlignment: Text.AlignVCenter
    }

    Tip {
        text: tick.tip
        wanted: tick.hovered
    }
}
