pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

ScrollColumn {
    id: page

    required property Balancer balancer
    readonly property balanceReport report: balancer.report
    readonly property bool tested: balancer.tested

    spacing: 7

    component Statistic: PlainText {
        Layout.preferredWidth: 40
        font.pixelSize: 12
        horizontalAlignment: Text.AlignRight
    }
    component Stripe: Rounded {
        implicitWidth: 4
        implicitHeight: 14
        radius: 2
    }
    component Frequency: RowLayout {
        id: frequency

        required property frequencyRow modelData

        Layout.topMargin: -3

        Stripe {
            Layout.alignment: Qt.AlignTop
            color: frequency.modelData.colour
        }
        ColumnLayout {
            spacing: 0

            Paragraph {
                text: frequency.modelData.name
                font.pixelSize: 12
            }
            Paragraph {
                text: frequency.modelData.detail
                color: Theme.muted
                font.pixelSize: 11
            }
        }
        Statistic {
            Layout.alignment: Qt.AlignTop
            text: frequency.modelData.percent
        }
    }

    Paragraph {
        visible: !page.tested
        text: qsTr("Is it fair? The computer plays both sides %1 times while you go on drawing.").arg(page.balancer.games)
        color: Theme.muted
    }
    PushButton {
        Layout.fillWidth: true
        visible: !page.balancer.running
        primary: !page.tested || page.balancer.outdated
        text: page.tested ? qsTr("Test it again") : qsTr("Test the balance")
        onClicked: page.balancer.start()
    }
    RowLayout {
        visible: page.balancer.running

        Rounded {
            Layout.fillWidth: true
            implicitHeight: 8
            radius: 4
            color: Theme.raised

            Rounded {
                width: parent.width * page.balancer.progress
                height: 8
                radius: 4
                color: Theme.accent
            }
        }
        Statistic {
            text: Math.floor(100 * page.balancer.progress) + "%"
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: page.balancer.cancel()
        }
    }
    ColumnLayout {
        visible: page.tested
        spacing: 6

        Paragraph {
            visible: page.balancer.outdated
            text: qsTr("The scenario has changed since these games.")
            color: Theme.accent
            font.pixelSize: 12
        }
        Paragraph {
            text: page.report.verdict
            font.pixelSize: 16
            font.weight: Font.DemiBold
        }
        Row {
            id: bar

            Layout.fillWidth: true
            Layout.preferredWidth: 100

            Repeater {
                model: page.report.shares

                Rectangle {
                    required property outcomeShareRow modelData

                    width: bar.width * modelData.share
                    height: 16
                    color: modelData.colour
                }
            }
        }
        Repeater {
            model: page.report.shares

            RowLayout {
                id: share

                required property outcomeShareRow modelData

                Stripe {
                    color: share.modelData.colour
                }
                PlainText {
                    Layout.fillWidth: true
                    text: share.modelData.name
                }
                Statistic {
                    text: share.modelData.percent
                    font.weight: Font.DemiBold
                }
                Statistic {
                    Layout.preferredWidth: 84
                    text: share.modelData.range
                    color: Theme.muted
                }
            }
        }
        Paragraph {
            text: page.report.sample + " " + qsTr("Each range holds the true share 19 times in 20. The discs on the table show where each side’s units fell.")
            color: Theme.muted
            font.pixelSize: 11
        }
        PushButton {
            Layout.fillWidth: true
            visible: !page.balancer.searched && !page.balancer.outdated
            enabled: !page.balancer.running
            text: qsTr("Suggest a fix")
            tip: qsTr("Tries a unit more or fewer, stronger or weaker units, the turn limit, and the events’ turns and numbers")
            onClicked: page.balancer.suggest()
        }
        Heading {
            visible: page.balancer.searched
            text: qsTr("Suggested fixes")
        }
        Paragraph {
            visible: page.balancer.searched && page.balancer.fixes.length === 0
            text: qsTr("None of the small changes that were tried brought it nearer to even.")
        }
        Repeater {
            model: page.balancer.fixes

            RowLayout {
                id: fix

                required property fixRow modelData
                required property int index

                ColumnLayout {
                    spacing: 1

                    Paragraph {
                        text: fix.modelData.label
                    }
                    Paragraph {
                        text: fix.modelData.detail
                        color: Theme.muted
                        font.pixelSize: 11
                    }
                }
                SmallButton {
                    enabled: !page.balancer.outdated
                    text: qsTr("Apply")
                    onClicked: {
                        page.contentY = 0;
                        page.balancer.apply(fix.index);
                    }
                }
            }
        }
        Heading {
            Layout.topMargin: 6
            text: qsTr("How they were won")
        }
        Repeater {
            model: page.report.outcomes

            Frequency {}
        }
        Heading {
            Layout.topMargin: 6
            visible: fired.count > 0
            text: qsTr("Games in which each event fired")
        }
        Repeater {
            id: fired

            model: page.report.events

            Frequency {}
        }
        RowLayout {
            Layout.topMargin: 6

            Heading {
                Layout.fillWidth: true
                text: qsTr("Units, in a game")
            }
            Statistic {
                text: qsTr("Lost")
                color: Theme.muted
            }
            Statistic {
                text: qsTr("Kills")
                color: Theme.muted
            }
        }
        Repeater {
            model: page.report.units

            RowLayout {
                id: unit

                required property unitTallyRow modelData

                Layout.topMargin: -3

                Stripe {
                    color: unit.modelData.colour
                }
                PlainText {
                    Layout.fillWidth: true
                    text: unit.modelData.name
                    font.pixelSize: 12
                }
                Statistic {
                    text: unit.modelData.lost
                }
                Statistic {
                    text: unit.modelData.kills
                }
            }
        }
        Heading {
            Layout.topMargin: 6
            text: qsTr("Watch a game")
        }
        ListView {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(contentHeight, 170)
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: page.report.games
            ScrollBar.vertical: ThinScrollBar {}
            delegate: MenuEntry {
                id: game

                required property balanceGameRow modelData
                required property int index

                objectName: "game" + (index + 1)
                width: ListView.view.width - 10
                implicitHeight: 24
                text: modelData.text
                note: "▶"
                highlighted: hovered
                onClicked: page.balancer.watch(index)

                Stripe {
                    y: 5
                    color: game.modelData.colour
                }
            }
        }
    }
}
