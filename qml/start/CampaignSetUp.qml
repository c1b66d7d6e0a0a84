pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// The chosen campaign: its map and briefing, who plays it, and under which rules.
Rectangle {
    id: panel

    required property Library library
    required property CampaignShelf shelf
    required property CampaignDesigner designer
    required property galleryEntry entry
    required property bool modelled
    readonly property bool ready: shelf.problem === ""
    readonly property bool own: !entry.file.startsWith(":")

    function open(): void {
        if (ready)
            shelf.start(seats.redPlayer, seats.bluePlayer, fog.checked);
        else
            designer.open(entry.file);
    }

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 20
        anchors.topMargin: 12
        anchors.bottomMargin: 14
        spacing: 8

        RowLayout {
            Layout.fillHeight: false

            SetUpTitle {
                text: panel.entry.title
            }
            PushButton {
                Layout.alignment: Qt.AlignTop
                visible: panel.own
                text: qsTr("Throw away")
                tip: qsTr("Move this campaign’s file to the desktop’s wastebasket")
                onClicked: panel.shelf.throwAway()
            }
        }
        ScrollColumn {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -12
            spacing: 10

            TheatreMap {
                Layout.fillWidth: true
                Layout.preferredHeight: Math.round((panel.width - 40) * 0.56)
                visible: panel.ready && panel.height > 610
                enabled: false
                theatre: panel.shelf.theatre
                modelled: panel.modelled
            }
            Paragraph {
                text: panel.ready ? panel.shelf.briefing : qsTr("This campaign cannot be played as it is.") + "\n\n" + panel.shelf.problem
                font.pixelSize: 14
            }
        }
        ColumnLayout {
            Layout.fillHeight: false
            visible: panel.ready
            spacing: 6

            Divider {
                Layout.bottomMargin: 4
            }
            SeatPickers {
                id: seats

                asksNames: true
                sides: panel.shelf.theatre.sides
                redPlayer: panel.library.redPlayer
                bluePlayer: panel.library.bluePlayer
            }
            RowLayout {
                spacing: 6

                RulesButton {
                    id: rules

                    Layout.fillWidth: true
                    Layout.preferredWidth: 100
                    tip: qsTr("Play every battle under house rules")
                    lit: file !== ""
                    choices: panel.shelf.rulesChoices
                    file: panel.shelf.ruleFile
                    name: panel.shelf.rulesName
                    onPicked: panel.shelf.playUnder(rules.pickedFile)
                }
                TickBox {
                    id: fog

                    text: qsTr("All in fog")
                    tip: qsTr("Every battle is fought under fog of war (T11)")
                }
            }
        }
        RowLayout {
            PushButton {
                Layout.fillWidth: !panel.ready
                Layout.preferredHeight: 40
                primary: !panel.ready
                text: panel.own ? qsTr("Edit") : qsTr("Edit a copy")
                tip: qsTr("Open this campaign in the designer")
                onClicked: panel.designer.open(panel.entry.file)
            }
            PushButton {
                Layout.preferredHeight: 40
                text: qsTr("New")
                tip: qsTr("Design a campaign of your own, or have one made up")
                onClicked: panel.designer.create()
            }
            PushButton {
                Layout.fillWidth: true
                Layout.preferredHeight: 40
                visible: panel.ready
                primary: true
                text: qsTr("Start the campaign")
                onClicked: panel.open()
            }
        }
    }
}
