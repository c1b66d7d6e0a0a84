import QtQuick
import QtQuick.Controls.Basic
import Sandtable

Button {
    id: button

    property bool primary: false
    property bool lit: false
    // It cannot be done, but a click still says why.
    property bool refused: false
    property string tip: ""
    // Once it is pressed its tip stays away, since that would hide any menu that it opens.
    property bool pressedSincePointedAt: false

    implicitHeight: 32
    horizontalPadding: 13
    focusPolicy: Qt.TabFocus
    opacity: enabled && !refused ? 1 : 0.5
    hoverEnabled: true
    Accessible.name: text
    Accessible.description: tip
    Keys.onReturnPressed: clicked()
    Keys.onEnterPressed: clicked()
    onDownChanged: pressedSincePointedAt = hovered
    onHoveredChanged: pressedSincePointedAt = false

    background: Plate {
        color: button.primary ? (button.hovered ? "#f8d37c" : Theme.accent) : button.hovered || button.lit ? Theme.hovered : Theme.raised
        border.color: button.visualFocus ? Theme.text : Theme.accent
        edge: button.lit || button.visualFocus ? 1.5 : 0
    }
    contentItem: PlainText {
        text: button.text
        color: button.primary ? Theme.ink : button.lit ? Theme.accent : Theme.text
        font.weight: button.primary ? Font.DemiBold : Font.Normal
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }

    Tip {
        text: button.tip
        wanted: button.hovered && !button.pressedSincePointedAt
    }
}
