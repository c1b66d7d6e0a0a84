pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// A colour, which is picked from swatches or typed.
RowLayout {
    id: picker

    required property entryRow entry
    required property Inspector inspector

    component ColourButton: AbstractButton {
        id: button

        required property color colour
        property bool chosen: false

        implicitWidth: 28
        implicitHeight: 28
        hoverEnabled: true
        focusPolicy: Qt.TabFocus
        Accessible.name: text
        background: Rounded {
            radius: 5
            color: button.colour
            border.color: button.chosen ? Theme.accent : button.hovered || button.visualFocus ? Theme.text : Theme.faint
            border.width: button.chosen || button.visualFocus ? 2 : 1
        }

        Tip {
            text: button.text
            wanted: button.hovered && !button.down
        }
    }

    spacing: 6
    onEntryChanged: field.text = entry.text

    ColourButton {
        objectName: picker.entry.key + "/swatch"
        implicitWidth: 56
        // For a moment it outlives a row that has become another kind.
        colour: picker.entry.kind === EntryKind.Colour ? picker.entry.text : "transparent"
        text: qsTr("Choose a colour")
        onClicked: swatches.open()

        Popup {
            id: swatches

            y: 30
            scale: Theme.zoom
            transformOrigin: Popup.TopLeft
            margins: 8
            padding: 8
            focus: true
            background: Backing {}
            contentItem: Grid {
                columns: 6
                spacing: 4

                Repeater {
                    model: picker.entry.kind === EntryKind.Colour ? picker.entry.choices : []

                    ColourButton {
                        required property choiceRow modelData

                        objectName: "swatch " + modelData.label
                        colour: modelData.text
                        chosen: modelData.chosen
                        text: modelData.label
                        onClicked: {
                            swatches.close();
                            picker.inspector.choose(picker.entry.key, modelData);
                        }
                    }
                }
            }
        }
    }
    LineField {
        id: field

        objectName: picker.entry.key
        Layout.fillWidth: true
        Accessible.name: picker.entry.label
        text: picker.entry.text
        onAccepted: focus = false
        Keys.onEscapePressed: {
            text = picker.entry.text;
            focus = false;
        }
        onActiveFocusChanged: if (!activeFocus && text !== picker.entry.text) {
            picker.inspector.writeColour(picker.entry.key, text);
            text = picker.entry.text;
        }
    }
}
