pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// One of a line's choices.
SmallButton {
    id: button

    required property campaignLineRow line
    property int choice: -1

    signal picked

    text: line.chosen + " ▾"
    Accessible.name: line.name + ", " + line.chosen
    onClicked: menu.open()

    OnDemand {
        id: menu

        DropMenu {
            x: button.width - width * scale
            y: button.height + 2
            width: 310

            Repeater {
                model: button.line.choices

                MenuEntry {
                    required property string modelData
                    required property int index

                    objectName: "choice " + modelData
                    text: modelData
                    note: modelData === button.line.chosen ? "✓" : ""
                    onTriggered: {
                        button.choice = index;
                        button.picked();
                    }
                }
            }
        }
    }
}
