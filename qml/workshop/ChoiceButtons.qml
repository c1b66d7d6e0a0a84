pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// A button for each of an entry's choices, in the row or flow that it is in.
Repeater {
    id: buttons

    required property settingRow row
    required property RuleSheet sheet
    required property bool shown
    readonly property entryRow entry: row.entry
    readonly property list<choiceRow> choices: entry.choices
    // For a button whose choice has just gone.
    property choiceRow noChoice

    // By number, so that a button outlives its own click, and keeps the focus.
    model: shown ? Array.from(choices).length : 0

    SmallButton {
        required property int index
        readonly property choiceRow choice: buttons.choices[index] ?? buttons.noChoice

        objectName: buttons.entry.key + " " + text
        Layout.minimumWidth: 160
        horizontalPadding: 10
        text: choice.label
        tip: lit ? "" : buttons.row.choiceSentences[index] ?? ""
        lit: choice.chosen
        onClicked: buttons.sheet.choose(buttons.entry.key, choice)
    }
}
