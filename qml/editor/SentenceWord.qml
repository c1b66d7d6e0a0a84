import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// A word of a sentence, or a blank, which is clicked to change it.
AbstractButton {
    id: word

    required property wordRow modelData
    // The widest that it may be, past which it takes more lines.
    required property real room
    required property bool inOpenSentence
    property bool lit: false
    // It only offers something more.
    property bool quiet: false
    property bool small: false
    readonly property bool blank: modelData.key !== ""
    readonly property color tint: modelData.empty ? Theme.trouble : modelData.sided ? modelData.colour : quiet ? Theme.muted : Theme.accent

    objectName: blank && inOpenSentence ? modelData.key : ""
    width: Math.min(Math.ceil(measure.advanceWidth) + 2 * horizontalPadding + 1, room)
    height: Math.max(22, implicitContentHeight + 4)
    horizontalPadding: blank ? 5 : 0
    font.pixelSize: small ? 12 : 13
    font.italic: modelData.empty
    hoverEnabled: blank
    focusPolicy: blank ? Qt.TabFocus : Qt.NoFocus
    Accessible.name: modelData.text
    background: Rounded {
        visible: word.blank
        radius: 5
        color: word.lit ? Theme.accent : word.hovered ? Qt.lighter(Theme.hovered, 1.25) : word.quiet ? "transparent" : word.inOpenSentence ? Theme.raised : Theme.panel
        border.color: word.visualFocus ? Theme.text : word.quiet ? Theme.line : word.tint
        border.width: word.visualFocus || !word.lit && (word.modelData.empty || word.quiet) ? 1 : 0
    }
    contentItem: PlainText {
        text: word.modelData.text
        color: word.lit ? Theme.ink : word.blank ? word.tint : word.small ? Theme.muted : Theme.text
        font: word.font
        wrapMode: Text.Wrap
        maximumLineCount: 4
        elide: Text.ElideRight
        verticalAlignment: Text.AlignVCenter
    }

    TextMetrics {
        id: measure

        text: word.modelData.text
        font: word.font
    }
}
