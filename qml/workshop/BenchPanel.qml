pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

Rectangle {
    id: panel

    required property BenchModel bench
    required property bool modelled

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: 16
        anchors.rightMargin: 16
        anchors.topMargin: 12
        spacing: 6

        RowLayout {
            Heading {
                Layout.fillWidth: true
                text: qsTr("Test bench: the exact odds")
            }
            PlotKey {
                before: qsTr("Usual")
                after: qsTr("Yours")
            }
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: 8

            Repeater {
                model: panel.bench.units

                BenchUnit {
                    bench: panel.bench
                    modelled: panel.modelled
                    pictureHeight: panel.height > 640 ? 140 : 76
                }
            }
        }
        RowLayout {
            PlainText {
                Layout.preferredWidth: 88
                text: qsTr("Range %1").arg(panel.bench.rangeText)
            }
            Slider {
                id: range

                objectName: "range"
                Layout.fillWidth: true
                implicitHeight: 24
                implicitWidth: 80
                padding: 0
                Accessible.name: qsTr("Range")
                from: panel.bench.rangeStep
                to: panel.bench.longestRange
                stepSize: panel.bench.rangeStep
                snapMode: Slider.SnapAlways
                value: panel.bench.range
                onMoved: panel.bench.range = value
                background: Rectangle {
                    y: 10
                    height: 4
                    color: Theme.hovered
                }
                handle: Item {
                    x: Math.round(range.visualPosition * (range.width - width))
                    y: 4
                    width: 16
                    height: 16

                    Plate {
                        corner: 8
                        color: range.visualFocus ? Theme.text : Theme.accent
                    }
                }
            }
            TickBox {
                Layout.leftMargin: 6
                text: qsTr("From the flank")
                checked: panel.bench.fromFlank
                onToggled: panel.bench.fromFlank = checked
            }
        }
        ScrollColumn {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -12
            bottomMargin: 10
            spacing: 8

            Paragraph {
                text: panel.bench.problem
                color: Theme.trouble
            }
            Repeater {
                model: panel.bench.trials

                TrialCard {}
            }
        }
    }
}
