pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// The service record in sum, and what may be done with the chosen game.
Rectangle {
    id: panel

    required property Library library
    required property PlayScreenModel play
    required property Exporter exporter
    required property galleryEntry entry
    readonly property ServiceRecord record: library.record

    function open(): void {
        // This panel goes as the game begins.
        const replayer = play.replayer;
        if (library.openRecorded(entry.file))
            replayer.open();
    }

    component Figure: PlainText {
        Layout.preferredWidth: 46
        horizontalAlignment: Text.AlignRight
    }
    component By: Tab {
        required property int by

        lit: panel.record.by === by
        onClicked: panel.record.by = by
    }

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 20
        anchors.topMargin: 12
        anchors.bottomMargin: 14
        spacing: 8

        SetUpTitle {
            text: qsTr("Service record")
        }
        RowLayout {
            spacing: 3

            By {
                by: ServiceRecord.Battle
                text: qsTr("By battle")
            }
            By {
                by: ServiceRecord.Level
                text: qsTr("By level")
            }
            By {
                by: ServiceRecord.Player
                text: qsTr("By player")
            }
        }
        RowLayout {
            Layout.rightMargin: 6

            Item {
                Layout.fillWidth: true
            }
            Figure {
                text: qsTr("Played")
                color: Theme.muted
            }
            Figure {
                text: qsTr("Won")
                color: Theme.muted
            }
            Figure {
                text: qsTr("Lost")
                color: Theme.muted
            }
        }
        ListView {
            id: tallies

            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: panel.record.tallies
            ScrollBar.vertical: ThinScrollBar {}
            delegate: AbstractButton {
                id: tally

                required property tallyRow row
                readonly property bool lit: panel.library.gallery.search === row.name

                objectName: "tally " + row.name
                width: tallies.width
                height: 28
                horizontalPadding: 6
                hoverEnabled: true
                Accessible.name: row.name
                onClicked: panel.library.gallery.search = lit ? "" : row.name
                background: Rounded {
                    radius: 5
                    color: tally.hovered || tally.lit ? Theme.hovered : "transparent"
                }
                contentItem: RowLayout {
                    PlainText {
                        Layout.fillWidth: true
                        text: tally.row.name
                    }
                    Figure {
                        text: tally.row.played
                    }
                    Figure {
                        text: tally.row.won
                    }
                    Figure {
                        text: tally.row.lost
                    }
                }
            }

            Paragraph {
                width: tallies.width
                visible: tallies.count === 0
                text: panel.record.by === ServiceRecord.Player ? qsTr("When two people play, each can type a name beside their side.") : qsTr("No game against the computer has been finished yet.")
                color: Theme.muted
            }
        }
        Paragraph {
            visible: panel.record.by === ServiceRecord.Battle
            text: qsTr("Only games of one person against the computer count as won or lost.")
            color: Theme.muted
            font.pixelSize: 11
        }
        Divider {}
        PlainText {
            Layout.fillWidth: true
            text: panel.entry.title
            font.pixelSize: 16
            font.weight: Font.DemiBold
        }
        Paragraph {
            Layout.topMargin: -6
            text: `${panel.entry.mark} · ${panel.entry.rules} · ${panel.entry.length}`
            color: Theme.muted
            font.pixelSize: 12
        }
        RowLayout {
            PushButton {
                Layout.preferredHeight: 40
                text: qsTr("Report")
                onClicked: {
                    const exporter = panel.exporter;
                    if (panel.library.openRecorded(panel.entry.file))
                        exporter.report(false);
                }
            }
            PushButton {
                Layout.preferredHeight: 40
                text: qsTr("Result")
                tip: qsTr("How it ended, and a way to fight it again")
                onClicked: panel.library.openRecorded(panel.entry.file)
            }
            PushButton {
                Layout.fillWidth: true
                Layout.preferredHeight: 40
                primary: true
                text: qsTr("Replay")
                onClicked: panel.open()
            }
        }
    }
}
