import QtQuick
import QtQuick.Layouts
import Sandtable

// A name to type, or a number to type or to step.
RowLayout {
    id: line

    required property settingRow row
    required property RuleSheet sheet
    readonly property entryRow entry: row.entry
    readonly property bool isNumber: entry.kind === EntryKind.Number
    readonly property bool unlimited: row.mayBeAny && entry.text === "any"

    function show(): void {
        field.text = entry.text;
        field.cursorPosition = 0;
    }
    // The field first gives up anything that is being typed in it.
    function nudge(direction: int): void {
        field.focus = false;
        sheet.nudge(row, direction);
    }

    spacing: 3
    onEntryChanged: show()
    Component.onCompleted: show()

    SmallButton {
        objectName: line.entry.key + " any"
        visible: line.row.mayBeAny
        text: qsTr("No limit")
        lit: line.unlimited
        onClicked: line.sheet.writeNumber(line.entry.key, line.unlimited ? "24" : "any")
    }
    SmallButton {
        objectName: line.entry.key + " less"
        implicitWidth: 28
        visible: line.isNumber
        enabled: !line.unlimited
        text: "−"
        Accessible.name: qsTr("Less")
        onClicked: line.nudge(-1)
    }
    LineField {
        id: field

        objectName: line.entry.key
        implicitWidth: line.isNumber ? 56 : 220
        implicitHeight: 26
        rightPadding: line.row.inInches ? 12 : 8
        horizontalAlignment: line.isNumber ? TextInput.AlignHCenter : TextInput.AlignLeft
        maximumLength: 100
        Accessible.name: line.entry.label
        onAccepted: focus = false
        Keys.onEscapePressed: {
            line.show();
            focus = false;
        }
        onActiveFocusChanged: {
            if (activeFocus) {
                selecting.start();
            } else if (text !== line.entry.text) {
                line.isNumber ? line.sheet.writeNumber(line.entry.key, text) : line.sheet.write(line.entry.key, text);
                line.show();
            }
        }

        // The field places its cursor after it has taken the focus.
        Timer {
            id: selecting

            interval: 0
            onTriggered: field.selectAll()
        }
        PlainText {
            x: field.width - 11
            y: 4
            visible: line.row.inInches && !line.unlimited
            text: "″"
            color: Theme.muted
        }
    }
    SmallButton {
        objectName: line.entry.key + " more"
        implicitWidth: 28
        visible: line.isNumber
        enabled: !line.unlimited
        text: "+"
        Accessible.name: qsTr("More")
        onClicked: line.nudge(1)
    }
}
