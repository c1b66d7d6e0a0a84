pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

Item {
    id: bars

    required property list<chanceRow> odds
    readonly property real pitch: width / Math.max(1, odds.length)

    implicitHeight: 78

    Repeater {
        model: bars.odds

        Column {
            id: bar

            required property chanceRow modelData
            required property int index

            x: index * bars.pitch
            y: bars.height - height
            width: bars.pitch
            spacing: 3

            PlainText {
                width: bar.width
                text: bar.modelData.percent
                font.pixelSize: bars.pitch < 30 ? 9 : 11
                elide: Text.ElideNone
                horizontalAlignment: Text.AlignHCenter
            }
            Rounded {
                x: bar.width * 0.12
                width: bar.width * 0.76
                height: Math.max(2, 40 * bar.modelData.share)
                radius: 2
                color: bar.modelData.welcome ? Theme.accent : "#5a606a"
            }
            PlainText {
                width: bar.width
                text: bar.modelData.label
                color: Theme.muted
                font.pixelSize: 11
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
