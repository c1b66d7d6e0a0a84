pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// Which units gained or lost. Each plot is of the change, which is none at its middle.
Rounded {
    id: card

    required property Comparer comparer
    readonly property int plotWidth: (width - 28) * 0.3

    component Shift: Item {
        id: plot

        required property measureRow measure
        readonly property intervalRow shift: measure.shift
        readonly property color ink: measure.clear ? Theme.accent : Theme.muted

        implicitHeight: 36

        PlainText {
            width: plot.width
            text: (plot.measure.clear ? (plot.shift.value > 0.5 ? "▲ " : "▼ ") : "") + plot.measure.before.text + " → " + plot.measure.after.text
            color: plot.ink
            font.pixelSize: 11
            horizontalAlignment: Text.AlignHCenter
        }
        Rectangle {
            x: Math.round(plot.width / 2)
            y: 15
            width: 1
            height: 11
            color: Theme.faint
        }
        Rectangle {
            x: plot.width * plot.shift.low
            y: 20
            width: plot.width * (plot.shift.high - plot.shift.low)
            height: 1
            color: plot.ink
        }
        Rectangle {
            x: Math.round(plot.width * plot.shift.value) - 2
            y: 18
            width: 5
            height: 5
            color: plot.ink
        }
    }

    radius: Theme.radius
    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 12
        anchors.leftMargin: 14
        anchors.rightMargin: 2
        spacing: 6

        Heading {
            text: qsTr("Which units gained or lost")
        }
        RowLayout {
            Layout.rightMargin: 12
            Layout.alignment: Qt.AlignRight
            Layout.fillWidth: false
            spacing: 8

            Repeater {
                model: [qsTr("Survives"), qsTr("Losses it causes")]

                PlainText {
                    required property string modelData

                    Layout.preferredWidth: card.plotWidth
                    text: modelData
                    color: Theme.muted
                    font.pixelSize: 11
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
        ListView {
            id: list

            objectName: "unitShifts"
            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: card.comparer.units
            ScrollBar.vertical: ThinScrollBar {}
            delegate: RowLayout {
                id: unit

                required property unitShiftRow row

                width: list.width - 12
                spacing: 8

                Rectangle {
                    implicitWidth: 4
                    Layout.bottomMargin: 8
                    implicitHeight: 22
                    color: unit.row.survival.colour
                }
                PlainText {
                    Layout.fillWidth: true
                    Layout.bottomMargin: 8
                    text: unit.row.survival.name
                    font.pixelSize: 12
                }
                Shift {
                    Layout.preferredWidth: card.plotWidth
                    measure: unit.row.survival
                }
                Shift {
                    Layout.preferredWidth: card.plotWidth
                    measure: unit.row.damage
                }
            }
        }
    }
}
