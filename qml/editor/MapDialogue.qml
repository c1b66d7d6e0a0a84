pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property MapPicker picker
    // What the last import drew and left out.
    property string summary: ""

    signal imported

    title: qsTr("Drag the frame to the ground that you want")
    width: 860
    height: Math.min(760, room.height)

    MapPreview {
        objectName: "map"
        Layout.fillWidth: true
        Layout.fillHeight: true
        textureSize: Theme.sharp(width, height)
        onTextureSizeChanged: update()
        picker: dialogue.picker
    }
    Paragraph {
        text: dialogue.picker.caption
        color: Theme.muted
        font.pixelSize: 12
    }
    RowLayout {
        PlainText {
            text: qsTr("Yards an inch")
        }
        Repeater {
            model: [10, 25, 30, 50, 100, 200]

            SmallButton {
                required property int modelData

                text: modelData
                lit: dialogue.picker.yardsPerInch === modelData
                onClicked: dialogue.picker.yardsPerInch = modelData
            }
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: dialogue.close()
        }
        PushButton {
            primary: true
            text: qsTr("Use this ground")
            onClicked: {
                dialogue.summary = dialogue.picker.accept();
                if (dialogue.summary !== "") {
                    dialogue.close();
                    dialogue.imported();
                }
            }
        }
    }
}
