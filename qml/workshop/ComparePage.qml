pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// One battle, played many times as it is written and under the open rules.
Item {
    id: page

    required property WorkshopScreenModel workshop
    readonly property Comparer comparer: workshop.comparer
    readonly property comparisonReport report: comparer.report
    readonly property bool hasFigures: report.games > 0
    readonly property int spreadHeight: Math.max(50, Math.min(220, height - 570))

    component Card: Rounded {
        id: card

        default property alias content: column.data
        required property string title

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        implicitHeight: column.implicitHeight + 24
        radius: Theme.radius
        color: Theme.panel

        ColumnLayout {
            id: column

            x: 14
            y: 12
            width: card.width - 28
            spacing: 8

            Heading {
                text: card.title
            }
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.topMargin: 12
        anchors.bottomMargin: 12
        anchors.rightMargin: 12
        spacing: 8

        RowLayout {
            spacing: 10

            PlainText {
                text: qsTr("Compare")
                font.pixelSize: 21
                font.weight: Font.DemiBold
            }
            DropDown {
                objectName: "battleToCompare"
                Layout.preferredWidth: 270
                implicitHeight: 32
                Accessible.name: qsTr("The battle")
                entry: page.workshop.battle.battles
                onPicked: page.workshop.battle.choose(lastPicked)
            }
            PushButton {
                visible: page.comparer.problem === "" && page.report.games < page.comparer.games
                text: page.comparer.running ? qsTr("Stop") : qsTr("Start again")
                onClicked: page.comparer.running ? page.comparer.stop() : page.comparer.start()
            }
            Rectangle {
                visible: page.comparer.running
                implicitWidth: 90
                implicitHeight: 6
                color: Theme.raised

                Rectangle {
                    width: 90 * page.report.games / page.comparer.games
                    height: 6
                    color: Theme.accent
                }
            }
            PlainText {
                Layout.fillWidth: true
                text: page.report.games > 1 ? qsTr("%1 games each way, with the same dice").arg(page.report.games) : ""
                color: Theme.muted
                font.pixelSize: 12
            }
        }
        Paragraph {
            objectName: "finding"
            // Room for two lines, so that the plots stay still as it changes.
            Layout.minimumHeight: 48
            text: page.comparer.problem || page.report.finding || (page.comparer.running ? qsTr("The computer is playing both sides…") : qsTr("It was stopped before it had any figures."))
            color: page.hasFigures ? Theme.text : Theme.muted
            font.pixelSize: 17
            font.weight: page.hasFigures ? Font.DemiBold : Font.Normal
            verticalAlignment: Text.AlignVCenter
        }
        Paragraph {
            text: page.comparer.remarks
            color: Theme.accent
            font.pixelSize: 12
        }
        RowLayout {
            visible: page.hasFigures
            spacing: 0

            ScrollColumn {
                Layout.fillWidth: true
                Layout.fillHeight: true
                spacing: 10

                Card {
                    title: qsTr("Who wins")

                    Repeater {
                        model: page.report.wins

                        MeasurePlot {
                            required property measureRow modelData

                            measure: modelData
                        }
                    }
                }
                RowLayout {
                    spacing: 10

                    Card {
                        title: qsTr("How long games last")

                        SpreadPlot {
                            bars: page.report.turnsSpread
                            tallest: page.spreadHeight
                            caption: qsTr("Games, by their last turn")
                        }
                        MeasurePlot {
                            measure: page.report.turns
                        }
                    }
                    Card {
                        title: qsTr("How bloody they are")

                        SpreadPlot {
                            bars: page.report.bloodinessSpread
                            tallest: page.spreadHeight
                            caption: qsTr("Games, by the % of both armies lost")
                        }
                        MeasurePlot {
                            measure: page.report.bloodiness
                        }
                        MeasurePlot {
                            measure: page.report.wipeOuts
                        }
                    }
                }
            }
            UnitShifts {
                Layout.preferredWidth: Math.round(page.width * 0.4)
                Layout.fillHeight: true
                comparer: page.comparer
            }
        }
        RowLayout {
            visible: page.hasFigures
            spacing: 16

            PlotKey {
                before: page.comparer.beforeName
                after: page.workshop.rules.name
            }
            Paragraph {
                text: qsTr("Between normal computer players. A thin line is right 19 times in 20. With so many figures, only those marked ▲ or ▼ are beyond doubt.")
                color: Theme.muted
                font.pixelSize: 11
            }
        }
        Item {
            Layout.fillHeight: true
            visible: !page.hasFigures
        }
    }
}
