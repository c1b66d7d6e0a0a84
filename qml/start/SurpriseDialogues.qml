pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// What Surprise me asks, and what it shows while it works.
Item {
    id: dialogues

    required property Surpriser surpriser
    required property CampaignDesigner campaignDesigner
    required property bool offersCampaign

    Connections {
        target: dialogues.surpriser

        function onChoicesWanted(): void {
            choices.open();
        }
    }
    OnDemand {
        id: choices

        Dialogue {
            title: qsTr("What kind of surprise?")
            width: dialogues.offersCampaign ? 560 : 440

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
                    visible: dialogues.offersCampaign
                    enabled: dialogues.surpriser.refusal === ""
                    text: qsTr("A whole campaign")
                    onClicked: {
                        choices.close();
                        dialogues.campaignDesigner.surprise();
                    }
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
    WaitDialogue {
        job: dialogues.surpriser
        title: qsTr("Making up a battle")
        about: qsTr("The computer is playing trial games, and adjusting the armies until each side has a fair chance.")
        hurry: qsTr("Take it as it is")
    }
    WaitDialogue {
        job: dialogues.campaignDesigner.makingUp
        title: qsTr("Making up a campaign")
        about: qsTr("The computer is fighting it through, and adjusting the armies until each side has a fair chance.")
        hurry: qsTr("Take it as it is")
    }
}
