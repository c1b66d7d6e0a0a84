import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// A few lines to type in.
Flickable {
    id: field

    required property string label
    property alias text: area.text
    readonly property bool editing: area.activeFocus

    signal edited

    implicitHeight: 84
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}

    TextArea.flickable: TextArea {
        id: area

        Accessible.name: field.label
        leftPadding: 8
        color: Theme.text
        selectionColor: Theme.accent
        selectedTextColor: Theme.ink
        selectByMouse: true
        font.pixelSize: 13
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
        Keys.onEscapePressed: focus = false
        onTextChanged: if (activeFocus)
            field.edited()
        background: Rounded {
            radius: 5
            color: Theme.backdrop
            border.color: field.editing ? Theme.accent : Theme.line
        }
    }
}
