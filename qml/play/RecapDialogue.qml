pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// What a side saw while the other player had the screen.
Dialogue {
    id: dialogue

    required property Session session

    objectName: "recap"
    title: qsTr("Since you last looked")
    width: 480

    ScrollColumn {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.maximumHeight: 380
        spacing: 6

        Repeater {
            model: dialogue.session.handover.recap

            RowLayout {
                id: entry

                required property eventRow modelData

                Rectangle {
                    Layout.alignment: Qt.AlignTop
                    Layout.topMargin: 6
                    implicitWidth: 6
                    implicitHeight: 6
                    radius: 3
                    color: entry.modelData.colour
                }
                Paragraph {
                    text: entry.modelData.text + (entry.modelData.outcome ? ": " + entry.modelData.outcome : "")
                    color: entry.modelData.beginsTurn ? Theme.accent : Theme.text
                }
            }
        }
    }
    PushButton {
        Layout.alignment: Qt.AlignRight
        primary: true
        text: qsTr("To the table")
        onClicked: dialogue.close()

        Hotkey {
            keys: ["Return", "Enter", "Space"]
            enabled: dialogue.opened
            onPressed: dialogue.close()
        }
    }
}
