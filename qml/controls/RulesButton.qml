pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The rules that something is to be played under.
SmallButton {
    id: button

    required property list<rulesChoiceRow> choices
    // The `file` of the one in force, and of the one that was last picked.
    required property string file
    required property string name
    property string pickedFile: ""
    property bool offersWorkshop: false

    signal picked
    signal workshopWanted

    objectName: "playUnder"
    text: Names.brief(name) + " ▾"
    onClicked: menu.open()

    OnDemand {
        id: menu

        DropMenu {
            y: -height * scale - 4
            width: button.width

            Repeater {
                model: button.choices

                MenuEntry {
                    required property rulesChoiceRow modelData

                    objectName: "under " + modelData.name
                    text: modelData.name
                    note: modelData.file === button.file ? "✓" : modelData.note
                    onTriggered: {
                        button.pickedFile = modelData.file;
                        button.picked();
                    }
                }
            }
            MenuEntry {
                visible: button.offersWorkshop
                height: visible ? implicitHeight : 0
                text: qsTr("Change them in the workshop…")
                onTriggered: button.workshopWanted()
            }
        }
    }
}
