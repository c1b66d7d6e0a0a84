pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Sheet {
    id: sheet

    required property MapPicker picker

    signal imported(string account)

    title: qsTr("Drag the frame to the ground that you want")
    width: 860
    height: parent ? Math.min(760, parent.height - 48) : 760

    MapPreview {
        objectName: "map"
        Layout.fillWidth: true
        Layout.fillHeight: true
        picker: sheet.picker
    }
    Paragraph {
        text: sheet.picker.caption
        color: Theme.muted
        font.pixelSize: 12
    }
    RowLayout {
        Words {
            text: qsTr("Yards an inch")
        }
        Repeater {
            model: [10, 25, 30, 50, 100, 200]

            Chip {
                required property int modelData

                text: modelData
                lit: sheet.picker.yardsPerInch === modelData
                onClicked: sheet.picker.yardsPerInch = modelData
            }
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
        PushButton {
            primary: true
            text: qsTr("Use this ground")
            onClicked: {
                const account = sheet.picker.accept();
                if (account !== "") {
                    sheet.close();
                    sheet.imported(account);
                }
            }
        }
    }
}
