pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// Asks for a roll or a card from the real table.
FloatingPanel {
    id: panel

    readonly property Session session: play.session
    readonly property var status: session.status
    readonly property int wanted: status.diceWanted
    property var faces: []

    function add(face: int): void {
        if (faces.length < wanted)
            faces = faces.concat([face]);
    }
    function give(): void {
        if (wanted > 0)
            session.giveDice(faces);
    }

    objectName: "dice"
    visible: status.dicePrompt !== ""
    width: 470
    height: column.implicitHeight + 26
    border.color: Theme.accent
    border.width: 2
    onStatusChanged: faces = []

    Keymap {
        enabled: panel.visible
        bindings: [
            [["Return", "Enter"], () => panel.give()],
            [["Backspace"], () => panel.faces = panel.faces.slice(0, -1)],
            [["Space"], () => panel.session.rollForMe()],
            [["R"], () => panel.session.giveCard(0)],
            [["B"], () => panel.session.giveCard(1)],
            ...Array.from("123456", face => [[face], () => panel.add(Number(face))])
        ]
    }
    ColumnLayout {
        id: column

        x: 16
        y: 13
        width: panel.width - 32
        spacing: 8

        Paragraph {
            text: panel.status.dicePrompt
            font.pixelSize: 15
            font.weight: Font.DemiBold
        }
        Paragraph {
            visible: panel.status.diceScoreOn !== ""
            text: qsTr("It scores on %1.").arg(panel.status.diceScoreOn)
            color: Theme.muted
        }
        Flow {
            Layout.fillWidth: true
            visible: panel.wanted > 0
            spacing: 5

            Repeater {
                model: panel.wanted

                Rectangle {
                    id: slot

                    required property int index

                    width: 30
                    height: 30
                    radius: 6
                    color: Theme.backdrop
                    border.color: index === panel.faces.length ? Theme.accent : Theme.faint

                    Die {
                        width: 30
                        visible: slot.index < panel.faces.length
                        face: panel.faces[slot.index] ?? 1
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
                    onClicked: panel.add(index + 1)
                }
            }
            SmallButton {
                visible: panel.wanted > 0
                text: "⌫"
                Accessible.name: qsTr("Take back a die")
                onClicked: panel.faces = panel.faces.slice(0, -1)
            }
            Repeater {
                model: panel.wanted > 0 ? 0 : 2

                SmallButton {
                    required property int index

                    Layout.maximumWidth: 170
                    text: (index === 0 ? qsTr("R: red, %1") : qsTr("B: black, %1")).arg(panel.status.sides[index].name)
                    onClicked: panel.session.giveCard(index)
                }
            }
            Item {
                Layout.fillWidth: true
            }
            SmallButton {
                text: panel.wanted > 0 ? qsTr("Roll for me") : qsTr("Turn it for me")
                tip: qsTr("Space")
                onClicked: panel.session.rollForMe()
            }
            SmallButton {
                visible: panel.wanted > 0
                primary: true
                enabled: panel.faces.length === panel.wanted
                text: qsTr("Enter")
                onClicked: panel.give()
            }
        }
    }
}
