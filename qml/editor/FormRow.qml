pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// One entry of a form. The row is kept when the form changes, so it may become an entry of any kind.
GridLayout {
    id: line

    required property entryRow row
    required property Inspector inspector
    required property int numberLabelWidth
    readonly property int kind: row.kind
    property string shownKey: ""

    signal pictureWanted

    // What is being typed is left alone, or emptying it would bring its default back.
    function show(): void {
        const another = shownKey !== row.key;
        shownKey = row.key;
        if (another || !field.activeFocus) {
            field.text = row.text;
            field.cursorPosition = 0;
        }
        if (another || !prose.editing)
            prose.text = row.text;
    }

    Layout.fillWidth: true
    Layout.topMargin: kind === EntryKind.Heading ? 10 : 0
    columns: row.stacked ? 1 : 3
    rowSpacing: 3
    columnSpacing: 6
    onRowChanged: show()
    Component.onCompleted: show()

    Heading {
        visible: line.kind === EntryKind.Heading
        text: line.row.label
    }
    PlainText {
        Layout.preferredWidth: line.row.stacked ? implicitWidth : line.kind === EntryKind.Number ? line.numberLabelWidth : 96
        visible: line.kind !== EntryKind.Heading && line.kind !== EntryKind.Flag && line.kind !== EntryKind.Button
        text: line.row.label
        color: Theme.muted
        font.pixelSize: 12
        wrapMode: Text.Wrap

        HoverHandler {
            id: hover
        }
        Tip {
            text: line.row.tip
            wanted: hover.hovered
        }
    }
    LineField {
        id: field

        objectName: line.row.key
        Layout.fillWidth: true
        visible: line.kind === EntryKind.Text || line.kind === EntryKind.Number
        Accessible.name: line.row.label
        onTextEdited: if (line.kind === EntryKind.Text)
            line.inspector.write(line.row.key, text)
        onAccepted: focus = false
        onReleased: if (line.kind === EntryKind.Number && selectedText === "" && text === line.row.text)
            selecting.start()
        Keys.onEscapePressed: {
            text = line.row.text;
            focus = false;
        }
        onActiveFocusChanged: {
            if (activeFocus)
                return;
            if (line.kind === EntryKind.Number && text !== line.row.text)
                line.inspector.writeNumber(line.row.key, text);
            line.show();
        }

        // The field places its cursor after it has told of the click.
        Timer {
            id: selecting

            interval: 0
            onTriggered: field.selectAll()
        }
    }
    ProseField {
        id: prose

        Layout.fillWidth: true
        visible: line.kind === EntryKind.Prose
        label: line.row.label
        onEdited: if (text !== line.row.text)
            line.inspector.write(line.row.key, text)
    }
    DropDown {
        objectName: line.row.key
        Layout.fillWidth: true
        visible: line.kind === EntryKind.OneOf
        Accessible.name: line.row.label
        entry: line.row
        onPicked: line.inspector.choose(line.row.key, lastPicked)
    }
    Flow {
        Layout.fillWidth: true
        visible: line.kind === EntryKind.SomeOf
        spacing: 2

        Repeater {
            model: line.kind === EntryKind.SomeOf ? line.row.choices : []

            SmallButton {
                required property choiceRow modelData

                horizontalPadding: 7
                text: modelData.label
                lit: modelData.chosen
                onClicked: line.inspector.choose(line.row.key, modelData)
            }
        }
    }
    Repeater {
        model: line.kind === EntryKind.Colour ? 1 : 0

        ColourField {
            entry: line.row
            inspector: line.inspector
        }
    }
    Repeater {
        model: line.kind === EntryKind.Picture ? 1 : 0

        RowLayout {
            spacing: 4

            SmallButton {
                objectName: "choosePicture"
                Layout.fillWidth: true
                text: line.row.ticked ? qsTr("Change…") : qsTr("Choose…")
                tip: line.row.tip
                onClicked: line.pictureWanted()
            }
            SmallButton {
                objectName: "removePicture"
                visible: line.row.ticked
                text: qsTr("Remove")
                onClicked: line.inspector.removePicture(line.row.key)
            }
        }
    }
    TickBox {
        Layout.fillWidth: true
        visible: line.kind === EntryKind.Flag
        text: line.row.label
        tip: line.row.tip
        checked: line.row.ticked
        onToggled: line.inspector.tick(line.row.key, checked)
    }
    SmallButton {
        Layout.fillWidth: true
        visible: line.kind === EntryKind.Button
        text: line.row.label
        tip: line.row.tip
        onClicked: line.inspector.press(line.row)
    }
    PlainText {
        Layout.preferredWidth: 12
        visible: line.row.origin !== "" && !line.row.stacked
        text: line.row.origin
        color: line.row.houseRuled ? Theme.accent : Theme.muted
        font.pixelSize: 11
        font.weight: Font.DemiBold
    }
}
