pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// The chosen battle: its table and briefing, who plays it, and under which options.
Rectangle {
    id: panel

    required property Library library
    required property DesignScreenModel design
    required property galleryEntry entry
    readonly property bool foggy: battle.foggy
    readonly property bool ready: battle.problem === ""
    readonly property bool own: entry.shelf === "own"
    readonly property string ruleFile: battle.ruleFile

    signal workshopWanted

    function playUnder(file: string): void {
        battle.playUnder(file);
    }
    function open(): void {
        if (ready)
            battle.start(seats.redPlayer, seats.bluePlayer, realDice.checked);
        else
            edit();
    }
    function edit(): void {
        if (own)
            design.edit(entry.file);
        else
            design.adapt(entry.file);
    }

    color: Theme.panel
    onEntryChanged: page.contentY = 0

    NewBattle {
        id: battle

        library: panel.library
        entry: panel.entry
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 20
        anchors.topMargin: 12
        anchors.bottomMargin: 14
        spacing: 8

        SetUpTitle {
            text: panel.ready ? battle.briefing.title : panel.entry.title
        }
        Paragraph {
            Layout.topMargin: -6
            text: panel.entry.length === "" ? "" : `${panel.entry.length} · ${panel.entry.forces} · ${panel.entry.table}`
            color: Theme.muted
            font.pixelSize: 12

            HoverHandler {
                id: onLength
            }
            Tip {
                text: qsTr("The time is a rough guide for one person against the computer. It allows 15 seconds for each of your units in each turn, and 3 for each of the computer’s. Two people take nearly twice as long, and many battles end early.")
                wanted: onLength.hovered
            }
        }
        ScrollColumn {
            id: page

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -12
            spacing: 10

            ScenarioPicture {
                Layout.fillWidth: true
                // The briefing comes first where there is little room.
                Layout.preferredHeight: Math.round(Math.min((panel.width - 40) * Math.min(battle.shape, 0.8), panel.height - 500))
                visible: panel.ready && panel.height > 610
                battle: battle
                modelled: panel.design.preferences.modelled
            }
            Paragraph {
                text: panel.library.record.advice
                color: Theme.accent
            }
            Briefing {
                visible: panel.ready
                briefing: battle.briefing
            }
            Paragraph {
                text: panel.ready ? "" : qsTr("This scenario cannot be played as it is.") + "\n\n" + battle.problem
                color: Theme.muted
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
                sides: battle.briefing.sides
                redPlayer: panel.library.redPlayer
                bluePlayer: panel.library.bluePlayer
            }
            RowLayout {
                spacing: 4

                PlainText {
                    Layout.preferredWidth: 44
                    text: qsTr("Rules")
                    color: Theme.muted
                }
                RulesButton {
                    id: rules

                    Layout.fillWidth: true
                    Layout.preferredWidth: 100
                    tip: qsTr("Play this battle under house rules")
                    lit: file !== ""
                    choices: battle.rulesChoices
                    file: battle.ruleFile
                    name: battle.rulesName
                    offersWorkshop: true
                    onPicked: panel.playUnder(rules.pickedFile)
                    onWorkshopWanted: panel.workshopWanted()
                }
            }
            GridLayout {
                Layout.topMargin: 2
                columns: 2
                rowSpacing: 1

                Repeater {
                    model: battle.options

                    TickBox {
                        required property optionRow row
                        required property int index

                        Layout.fillWidth: true
                        text: row.label
                        tip: row.help + " (" + row.rule + ")"
                        checked: row.on
                        onToggled: battle.setOption(index, checked)
                    }
                }
                TickBox {
                    id: realDice

                    Layout.fillWidth: true
                    text: qsTr("Real dice and cards")
                    tip: qsTr("You are asked for each roll and card, so that Sandtable can umpire beside a real table")
                }
            }
        }
        RowLayout {
            PushButton {
                Layout.fillWidth: !panel.ready
                Layout.preferredHeight: 40
                primary: !panel.ready
                text: panel.own ? qsTr("Edit") : qsTr("Edit a copy")
                tip: qsTr("Open this battle in the designer")
                onClicked: panel.edit()
            }
            PushButton {
                Layout.fillWidth: true
                Layout.preferredHeight: 40
                visible: panel.ready
                primary: true
                text: qsTr("Start the battle")
                onClicked: panel.open()
            }
        }
    }
}
