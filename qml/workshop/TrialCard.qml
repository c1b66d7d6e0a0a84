pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// One kind of attack on the bench: a pair of bars for each way that it may end.
ColumnLayout {
    id: trial

    required property trialRow row
    readonly property list<outcomeRow> outcomes: row.outcomes
    readonly property int count: Array.from(outcomes).length

    component Bar: Rectangle {
        id: bar

        required property real share
        required property string chance
        required property color ink

        y: 46 - height
        height: chance === "" ? 0 : Math.max(1, Math.round(32 * share))

        PlainText {
            anchors.horizontalCenter: bar.horizontalCenter
            anchors.bottom: bar.top
            text: bar.chance
            color: bar.ink
            font.pixelSize: bar.width < 24 ? 9 : 11
            elide: Text.ElideNone
        }
    }

    objectName: "trial " + row.name
    spacing: 3

    Divider {
        Layout.bottomMargin: 4
    }
    RowLayout {
        PlainText {
            Layout.fillWidth: true
            text: trial.row.name
            font.pixelSize: 14
            font.weight: Font.DemiBold
        }
        PlainText {
            text: trial.row.success
            color: trial.row.changed ? Theme.accent : Theme.text
            font.pixelSize: 14
            font.weight: Font.DemiBold
        }
    }
    Item {
        id: plot

        Layout.fillWidth: true
        implicitHeight: 62
        visible: trial.count > 0

        Repeater {
            model: trial.outcomes

            Item {
                id: pair

                required property outcomeRow modelData
                required property int index
                readonly property int barWidth: Math.min(34, width / 2 - 2)

                x: Math.round(index * width)
                width: plot.width / Math.max(1, trial.count)

                Bar {
                    x: Math.round(pair.width / 2) - width - 1
                    width: pair.barWidth
                    share: pair.modelData.beforeShare
                    chance: pair.modelData.before
                    color: Theme.faint
                    ink: Theme.muted
                }
                Bar {
                    x: Math.round(pair.width / 2) + 1
                    width: pair.barWidth
                    share: pair.modelData.afterShare
                    chance: pair.modelData.after
                    color: Theme.accent
                    ink: Theme.text
                }
                PlainText {
                    y: 48
                    width: pair.width
                    text: pair.modelData.label
                    color: Theme.muted
                    font.pixelSize: 11
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
    RowLayout {
        Paragraph {
            text: trial.row.detail
            color: Theme.muted
            font.pixelSize: 12
        }
        ClauseLink {
            text: trial.row.rule
        }
    }
    Paragraph {
        text: trial.row.refusedBefore === "" ? "" : qsTr("Under the usual rules: %1").arg(trial.row.refusedBefore)
        color: Theme.muted
        font.pixelSize: 12
    }
}
