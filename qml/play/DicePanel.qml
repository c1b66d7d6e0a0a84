pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// Asks for a roll or a card from the real table.
FloatingPanel {
    id: panel

    readonly property RealDice dice: play.realDice
    readonly property int wanted: dice.wanted

    objectName: "dice"
    visible: dice.awaited
    width: 470
    height: column.implicitHeight + 26
    border.color: Theme.accent
    border.width: 2

    Item {
        enabled: panel.visible

        Hotkey {
            keys: ["Return", "Enter"]
            onPressed: panel.dice.giveFaces()
        }
        Hotkey {
            keys: ["Backspace"]
            repeats: true
            onPressed: panel.dice.takeBackFace()
        }
        Hotkey {
            keys: ["Esc"]
            onPressed: panel.play.session.callOffOwn()
        }
        Hotkey {
            keys: ["Space"]
            onPressed: panel.dice.rollForMe()
        }
        Hotkey {
            keys: ["R"]
            onPressed: panel.dice.giveCard(0)
        }
        Hotkey {
            keys: ["B"]
            onPressed: panel.dice.giveCard(1)
        }
        Repeater {
            model: 6

            Hotkey {
                required property int index

                keys: [String(index + 1)]
                onPressed: panel.dice.addFace(index + 1)
            }
        }
    }
    ColumnLayout {
        id: column

        x: 16
        y: 13
        width: panel.width - 32
        spacing: 8

        Paragraph {
            text: panel.dice.prompt
            font.pixelSize: 15
            font.weight: Font.DemiBold
        }
        Paragraph {
            visible: panel.dice.scoresOn !== ""
            text: qsTr("It scores on %1.").arg(panel.dice.scoresOn)
            color: Theme.muted
        }
        Flow {
            Layout.fillWidth: true
            visible: panel.wanted > 0
            spacing: 5

            Repeater {
                model: panel.wanted

                Rounded {
                    id: slot

                    required property int index

                    width: 30
                    height: 30
                    radius: 6
                    color: Theme.backdrop
                    border.color: index === panel.dice.faces.length ? Theme.accent : Theme.faint

                    Die {
                        width: 30
                        visible: slot.index < panel.dice.faces.length
                        face: panel.dice.faces[slot.index] ?? 1
                        counts: true
                    }
                }
            }
        }
        RowLayout {
            spacing: 3

            Repeater {
                model: panel.wanted > 0 ? 6 : 0

                SmallButton {
                    required property int index

                    horizontalPadding: 11
                    text: index + 1
                    onClicked: panel.dice.addFace(index + 1)
                }
            }
            SmallButton {
                visible: panel.wanted > 0
                text: "⌫"
                Accessible.name: qsTr("Take back a die")
                onClicked: panel.dice.takeBackFace()
            }
            Repeater {
                model: panel.wanted > 0 ? 0 : 2

                SmallButton {
                    required property int index
                    readonly property sideRow side: panel.play.session.status.sides[index]

                    Layout.maximumWidth: 170
                    text: (index === 0 ? qsTr("R: red, %1") : qsTr("B: black, %1")).arg(Names.brief(side.name))
                    onClicked: panel.dice.giveCard(index)
                }
            }
            Item {
                Layout.fillWidth: true
            }
            SmallButton {
                text: panel.wanted > 0 ? qsTr("Roll for me") : qsTr("Turn it for me")
                tip: qsTr("Space")
                onClicked: panel.dice.rollForMe()
            }
            SmallButton {
                visible: panel.wanted > 0
                primary: true
                enabled: panel.dice.faces.length === panel.wanted
                text: qsTr("Enter")
                onClicked: panel.dice.giveFaces()
            }
        }
    }
}
