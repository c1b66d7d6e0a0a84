pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// What Quick battle asks, what it shows while it works, and the buying of an army.
Item {
    id: dialogues

    required property QuickBattler battler
    required property bool modelled

    component Level: SmallButton {
        required property string level

        objectName: "quick-" + level
        Layout.fillWidth: true
        lit: dialogues.battler.level === level
        onClicked: dialogues.battler.level = level
    }

    Connections {
        target: dialogues.battler

        function onChoicesWanted(): void {
            choices.open();
        }
        function onShoppingChanged(): void {
            if (dialogues.battler.shopping)
                shop.open();
            else
                shop.close();
        }
    }
    WaitDialogue {
        job: dialogues.battler
        title: qsTr("Finding you a battle")
        about: qsTr("New ground, a mission and an enemy are being made up, and tried for fairness.")
    }
    OnDemand {
        id: choices

        Dialogue {
            title: qsTr("Quick battle")
            width: 460

            GridLayout {
                columns: 2
                columnSpacing: 14
                rowSpacing: 8

                PlainText {
                    text: qsTr("Rules")
                }
                RulesButton {
                    id: rules

                    objectName: "quickRules"
                    Layout.fillWidth: true
                    choices: dialogues.battler.rulesChoices
                    file: dialogues.battler.rules
                    name: dialogues.battler.rulesName
                    onPicked: dialogues.battler.rules = rules.pickedFile
                }
                PlainText {
                    text: qsTr("Enemy")
                }
                RowLayout {
                    spacing: 3

                    Level {
                        level: "easy"
                        text: qsTr("Easy")
                    }
                    Level {
                        level: "normal"
                        text: qsTr("Normal")
                    }
                    Level {
                        level: "hard"
                        text: qsTr("Hard")
                    }
                    Level {
                        level: "expert"
                        text: qsTr("Expert")
                    }
                }
            }
            TickBox {
                text: qsTr("Buy my own army with points")
                checked: dialogues.battler.buys
                onToggled: dialogues.battler.buys = checked
            }
            RowLayout {
                Layout.alignment: Qt.AlignRight

                PushButton {
                    text: qsTr("Close")
                    onClicked: choices.close()
                }
                PushButton {
                    primary: true
                    text: qsTr("Find a battle")
                    onClicked: {
                        choices.close();
                        dialogues.battler.start();
                    }
                }
            }
        }
    }
    OnDemand {
        id: shop

        Dialogue {
            title: dialogues.battler.title
            width: 940
            closePolicy: Dialogue.CloseOnEscape
            onClosed: dialogues.battler.stopShopping()

            RowLayout {
                Layout.fillHeight: false
                spacing: 14

                CoverPicture {
                    Layout.preferredWidth: 170
                    Layout.preferredHeight: 102
                    scenario: dialogues.battler.scenario
                    modelled: dialogues.modelled
                }
                Paragraph {
                    text: dialogues.battler.orders
                    color: Theme.muted
                }
            }
            ScrollColumn {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.rightMargin: -12

                Grid {
                    id: wares

                    Layout.fillWidth: true
                    columns: 2
                    columnSpacing: 28
                    rowSpacing: 5

                    Repeater {
                        model: dialogues.battler.wares

                        RowLayout {
                            id: ware

                            required property wareRow row

                            width: 432

                            ColumnLayout {
                                spacing: 0

                                PlainText {
                                    Layout.fillWidth: true
                                    text: ware.row.name
                                    color: ware.row.count > 0 ? Theme.accent : Theme.text
                                    font.weight: Font.DemiBold
                                }
                                PlainText {
                                    Layout.fillWidth: true
                                    text: ware.row.about
                                    color: Theme.muted
                                    font.pixelSize: 11
                                }
                            }
                            PlainText {
                                text: qsTr("%1 pts").arg(ware.row.price)
                                color: Theme.muted
                            }
                            Stepper {
                                label: ware.row.name
                                text: ware.row.count
                                mayFall: ware.row.count > 0
                                mayRise: ware.row.affordable
                                onFell: dialogues.battler.buy(ware.row.type, -1)
                                onRose: dialogues.battler.buy(ware.row.type, 1)
                            }
                        }
                    }
                }
            }
            RowLayout {
                PlainText {
                    Layout.fillWidth: true
                    text: qsTr("%1 points left of %2").arg(dialogues.battler.budget - dialogues.battler.spent).arg(dialogues.battler.budget)
                    font.pixelSize: 16
                    font.weight: Font.DemiBold
                }
                PushButton {
                    text: qsTr("Cancel")
                    onClicked: shop.close()
                }
                PushButton {
                    text: qsTr("Take the army offered")
                    onClicked: dialogues.battler.fight(false)
                }
                PushButton {
                    primary: true
                    enabled: dialogues.battler.spent > 0
                    text: qsTr("Fight with these")
                    onClicked: dialogues.battler.fight(true)
                }
            }
        }
    }
}
