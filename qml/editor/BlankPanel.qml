pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// The ways to fill the blank that is open. It is no popup, so that the table can be clicked meanwhile.
ColumnLayout {
    id: panel

    required property EventEditor editor
    // The height that would leave its sentence in view.
    required property real room
    readonly property blankRow blank: editor.blank
    readonly property bool staysOpen: blank.takesSeveral || blank.takesNumber || blank.takesText
    readonly property int lines: Math.max(4, Math.min(14, Math.floor(room / 22 - 1)))
    property string shownKey: ""

    // What is being typed is left alone.
    function show(): void {
        const another = shownKey !== blank.key;
        shownKey = blank.key;
        if (another || !field.activeFocus)
            field.text = blank.text;
        if (another) {
            list.contentY = 0;
            field.focus = false;
        }
        if (another && (blank.takesNumber || blank.takesText)) {
            field.forceActiveFocus();
            field.selectAll();
        }
    }

    Layout.rightMargin: 2
    spacing: 5
    onBlankChanged: show()
    Component.onCompleted: show()

    Divider {
        Layout.topMargin: 3
    }
    RowLayout {
        visible: panel.blank.prompt !== "" || panel.staysOpen

        Paragraph {
            visible: true
            text: panel.blank.prompt
            color: Theme.muted
            font.pixelSize: 12
        }
        SmallButton {
            objectName: "blankDone"
            visible: panel.staysOpen
            text: qsTr("Done")
            onClicked: panel.editor.finishBlank()
        }
    }
    RowLayout {
        visible: panel.blank.takesNumber || panel.blank.takesText
        spacing: 4

        SmallButton {
            objectName: "fewer"
            implicitWidth: 34
            visible: panel.blank.takesNumber
            autoRepeat: true
            text: "−"
            onClicked: panel.editor.step(-1)
        }
        LineField {
            id: field

            objectName: "blankField"
            Layout.fillWidth: true
            Layout.preferredHeight: Math.max(28, contentHeight + 8)
            wrapMode: TextInput.Wrap
            horizontalAlignment: panel.blank.takesNumber ? Text.AlignHCenter : Text.AlignLeft
            Accessible.name: panel.blank.takesNumber ? qsTr("Number") : qsTr("Words")
            onTextEdited: panel.editor.write(text)
            onAccepted: panel.editor.finishBlank()
            Keys.onEscapePressed: panel.editor.finishBlank()
        }
        SmallButton {
            objectName: "more"
            implicitWidth: 34
            visible: panel.blank.takesNumber
            autoRepeat: true
            text: "+"
            onClicked: panel.editor.step(1)
        }
    }
    RowLayout {
        visible: panel.blank.brief && brief.count > 0
        spacing: 4

        Repeater {
            id: brief

            model: panel.blank.brief ? panel.editor.answers : null

            SmallButton {
                required property answerRow row
                required property int index

                objectName: "answer " + row.label
                Layout.fillWidth: true
                text: row.label
                lit: row.chosen
                onClicked: panel.editor.choose(index)
            }
        }
    }
    ListView {
        id: list

        Layout.fillWidth: true
        // A list that is cut short ends half-way through a line, to show that it goes on.
        Layout.preferredHeight: 22 * (interactive ? panel.lines - 0.5 : count)
        visible: count > 0
        clip: true
        cacheBuffer: 0
        interactive: count > panel.lines
        boundsBehavior: Flickable.StopAtBounds
        model: panel.blank.brief ? null : panel.editor.answers
        ScrollBar.vertical: ThinScrollBar {}
        delegate: MenuEntry {
            id: answer

            required property answerRow row
            required property int index

            objectName: "answer " + row.label
            width: list.width - (list.interactive ? 10 : 0)
            implicitHeight: 22
            verticalPadding: 0
            text: row.label
            note: row.chosen ? row.note + "  ✓" : row.note
            highlighted: hovered || visualFocus || row.chosen
            focusPolicy: Qt.TabFocus
            onClicked: panel.editor.choose(index)

            Rectangle {
                x: 2
                y: 5
                width: 3
                height: 12
                color: answer.row.colour
            }
        }
    }
}
