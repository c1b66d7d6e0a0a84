pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// How the games fall into bands, before and after.
Item {
    id: plot

    required property list<spreadBarRow> bars
    required property string caption
    required property int tallest
    readonly property real pitch: width / Math.max(1, Array.from(bars).length)

    Layout.fillWidth: true
    implicitHeight: tallest + 34

    Repeater {
        model: plot.bars

        Item {
            id: band

            required property spreadBarRow modelData
            required property int index
            readonly property int barWidth: Math.max(1, Math.min(16, plot.pitch / 2 - 1))

            x: Math.round((index + 0.5) * plot.pitch)

            Rectangle {
                x: -width
                y: plot.tallest - height
                width: band.barWidth
                height: Math.ceil(plot.tallest * band.modelData.before)
                color: Theme.faint
            }
            Rectangle {
                y: plot.tallest - height
                width: band.barWidth
                height: Math.ceil(plot.tallest * band.modelData.after)
                color: Theme.accent
            }
            PlainText {
                x: -width / 2
                y: plot.tallest + 3
                visible: band.index % Math.ceil(18 / plot.pitch) === 0
                text: band.modelData.label
                color: Theme.muted
                font.pixelSize: 10
            }
        }
    }
    Divider {
        y: plot.tallest
        width: plot.width
    }
    PlainText {
        y: plot.tallest + 18
        width: plot.width
        text: plot.caption
        color: Theme.muted
        font.pixelSize: 11
        horizontalAlignment: Text.AlignHCenter
    }
}
