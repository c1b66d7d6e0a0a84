pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// One entry of a form. The row is kept when the form changes, so it may become an entry of any kind.
GridLayout {
    id: entry

    required property var row
    required property Inspector inspector
    readonly property string kind: row.kind
    readonly property bool stacked: kind === "prose" || (kind === "someOf" && row.choices.some(choice => choice.label.length > 1))
    readonly property string help: [row.help, row.originText].filter(line => line !== "").join("\n")
    property string shownKey: ""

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
    Layout.topMargin: kind === "heading" ? 10 : 0
    columns: stacked ? 1 : 3
    rowSpacing: 3
    columnSpacing: 6
    onRowChanged: show()
    Component.onCompleted: show()

    Heading {
        visible: entry.kind === "heading"
        text: entry.row.label
    }
    PlainText {
        Layout.preferredWidth: entry.stacked ? implicitWidth : entry.row.key.startsWith("/numbers") && entry.kind === "number" ? 150 : 96
        visible: entry.kind !== "heading" && entry.kind !== "flag" && entry.kind !== "button"
        text: entry.row.label
        color: Theme.muted
        font.pixelSize: 12
        wrapMode: Text.Wrap

        HoverHandler {
            id: hover
        }
        Tip {
            text: entry.help
            wanted: hover.hovered
        }
    }
    LineField {
        id: field

        objectName: entry.row.key
        Layout.fillWidth: true
        visible: entry.kind === "text" || entry.kind === "number"
        Accessible.name: entry.row.label
        onTextEdited: if (entry.kind === "text")
            entry.inspector.write(entry.row.key, text)
        onAccepted: focus = false
        onReleased: if (entry.kind === "number" && selectedText === "" && text === entry.row.text)
            selectAll()
        Keys.onEscapePressed: {
            text = entry.row.text;
            focus = false;
        }
        onActiveFocusChanged: {
            if (activeFocus)
                return;
            if (entry.kind === "number" && text !== entry.row.text)
                entry.inspector.writeNumber(entry.row.key, text);
            entry.show();
        }
    }
    ProseField {
        id: prose

        Layout.fillWidth: true
        visible: entry.kind === "prose"
        label: entry.row.label
        onEdited: if (text !== entry.row.text)
            entry.inspector.write(entry.row.key, text)
    }
    DropDown {
        objectName: entry.row.key
        Layout.fillWidth: true
        visible: entry.kind === "oneOf"
        Accessible.name: entry.row.label
        choices: visible ? entry.row.choices : []
        onPicked: json => entry.inspector.choose(entry.row.key, json)
    }
    Flow {
        Layout.fillWidth: true
        visible: entry.kind === "someOf"
        spacing: 2

        Repeater {
            model: entry.kind === "someOf" ? entry.row.choices : []

            SmallButton {
                required property var modelData

                horizontalPadding: 7
                text: modelData.label
                lit: modelData.on
                onClicked: entry.inspector.choose(entry.row.key, modelData.json)
            }
        }
    }
    TickBox {
        Layout.fillWidth: true
        visible: entry.kind === "flag"
        text: entry.row.label
        tip: entry.help
        checked: entry.row.text === "true"
        onToggled: entry.inspector.choose(entry.row.key, checked ? "true" : "false")
    }
    SmallButton {
        Layout.fillWidth: true
        visible: entry.kind === "button"
        text: entry.row.label
        tip: entry.help
        onClicked: entry.inspector.choose(entry.row.key, entry.row.text)
    }
    PlainText {
        Layout.preferredWidth: 12
        visible: entry.row.origin !== "" && !entry.stacked
        text: entry.row.origin
        color: entry.row.origin === "S" ? Theme.accent : Theme.muted
        font.pixelSize: 11
        font.weight: Font.DemiBold
    }
}
