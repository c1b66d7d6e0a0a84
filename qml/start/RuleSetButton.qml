pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A button that first asks for which rules.
PushButton {
    id: button

    required property list<ruleSetRow> ruleSets
    // The id of the rule set that was last picked.
    property string rules: ""

    signal picked

    onClicked: menu.open()

    OnDemand {
        id: menu

        DropMenu {
            y: button.height + 4
            width: 320

            Repeater {
                model: button.ruleSets

                MenuEntry {
                    required property ruleSetRow modelData

                    objectName: "rules-" + modelData.id
                    text: modelData.label
                    onTriggered: {
                        button.rules = modelData.id;
                        button.picked();
                    }
                }
            }
        }
    }
}
