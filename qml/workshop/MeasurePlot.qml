import QtQuick
import QtQuick.Layouts
import Sandtable

// One figure before and after, each as a bar with its interval.
ColumnLayout {
    id: plot

    required property measureRow measure

    component IntervalBar: RowLayout {
        id: line

        required property intervalRow interval
        required property color colour

        Item {
            id: track

            Layout.fillWidth: true
            implicitHeight: 11

            Rectangle {
                anchors.fill: parent
                color: Theme.raised
            }
            Rectangle {
                width: Math.round(track.width * line.interval.value)
                height: 11
                color: line.colour
            }
            Rectangle {
                x: Math.floor(track.width * line.interval.low)
                y: 4
                width: Math.max(2, Math.ceil(track.width * (line.interval.high - line.interval.low)))
                height: 3
                color: Theme.text
            }
        }
        PlainText {
            Layout.preferredWidth: 36
            text: line.interval.text
            font.pixelSize: 12
            horizontalAlignment: Text.AlignRight
        }
    }

    spacing: 1

    RowLayout {
        Layout.bottomMargin: 2

        PlainText {
            Layout.fillWidth: true
            text: plot.measure.name
            font.weight: Font.DemiBold
        }
        PlainText {
            text: (plot.measure.clear ? (plot.measure.shift.value > 0.5 ? "▲ " : "▼ ") : "") + plot.measure.shift.text
            color: plot.measure.clear ? Theme.accent : Theme.muted
            font.pixelSize: 12
        }
    }
    IntervalBar {
        interval: plot.measure.before
        colour: Theme.faint
    }
    IntervalBar {
        interval: plot.measure.after
        colour: plot.measure.colour
    }
}
