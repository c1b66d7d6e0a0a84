pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// What Surprise me asks, and what it shows while it works.
Item {
    id: dialogues

    required property Surpriser surpriser

    Connections {
        target: dialogues.surpriser

        function onChoicesWanted(): void {
            choices.open();
        }
        function onRunningChanged(): void {
            if (dialogues.surpriser.running)
                waiting.open();
            else
                waiting.close();
        }
    }
    OnDemand {
        id: choices

        Dialogue {
            title: qsTr("What kind of surprise?")
            width: 440

            ColumnLayout {
                spacing: 6

                // By number, so that a row keeps the focus when its choice changes.
                Repeater {
                    model: dialogues.surpriser.choices.length

                    RowLayout {
                        id: row

                        required property int index
                        readonly property entryRow entry: dialogues.surpriser.choices[index]

                        PlainText {
                            Layout.preferredWidth: 80
                            text: row.entry.label
                        }
                        DropDown {
                            id: dropDown

                            Layout.fillWidth: true
                            objectName: "wish-" + row.entry.key
                            entry: row.entry
                            Accessible.name: row.entry.label
                            onPicked: dialogues.surpriser.choose(row.entry.key, dropDown.lastPicked)
                        }
                    }
                }
            }
            Paragraph {
                visible: text !== ""
                text: dialogues.surpriser.refusal
                color: Theme.trouble
            }
            RowLayout {
                PushButton {
                    enabled: dialogues.surpriser.particular
                    text: qsTr("Leave all to chance")
                    onClicked: dialogues.surpriser.forgetChoices()
                }
                Item {
                    Layout.fillWidth: true
                }
                PushButton {
                    text: qsTr("Close")
                    onClicked: choices.close()
                }
                PushButton {
                    primary: true
                    enabled: dialogues.surpriser.refusal === ""
                    text: qsTr("Make it up")
                    onClicked: {
                        choices.close();
                        dialogues.surpriser.start();
                    }
                }
            }
        }
    }
    OnDemand {
        id: waiting

        Dialogue {
            title: qsTr("Making up a battle")
            width: 440
            closePolicy: Dialogue.CloseOnEscape
            onClosed: dialogues.surpriser.cancel()

            Paragraph {
                text: qsTr("The computer is playing trial games, and adjusting the armies until each side has a fair chance.")
                color: Theme.muted
            }
            Rounded {
                Layout.fillWidth: true
                implicitHeight: 8
                radius: 4
                color: Theme.raised

                Rounded {
                    width: parent.width * dialogues.surpriser.progress
                    height: 8
                    radius: 4
                    color: Theme.accent
                }
            }
            RowLayout {
                Layout.alignment: Qt.AlignRight

                PushButton {
                    text: qsTr("Cancel")
                    onClicked: dialogues.surpriser.cancel()
                }
                PushButton {
                    text: qsTr("Take it as it is")
                    onClicked: dialogues.surpriser.hurry()
                }
            }
        }
    }
}
