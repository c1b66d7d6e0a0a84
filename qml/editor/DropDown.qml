pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// One of several choices, each with a `label`, whether it is `on`, and its `json`.
ComboBox {
    id: picker

    required property var choices

    signal picked(string json)

    implicitHeight: 28
    model: choices
    displayText: (choices.find(choice => choice.on) || { label: qsTr("Other") }).label
    hoverEnabled: true
    onActivated: index => picked(choices[index].json)

    background: Rectangle {
        radius: 5
        color: picker.hovered ? Theme.hovered : Theme.raised
        border.color: Theme.text
        border.width: picker.visualFocus ? 1.5 : 0
    }
    contentItem: PlainText {
        leftPadding: 8
        rightPadding: 20
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        text: picker.displayText
        verticalAlignment: Text.AlignVCenter
    }
    indicator: PlainText {
        x: picker.width - width - 8
        y: (picker.height - height) / 2
        text: "▾"
        color: Theme.muted
    }
    delegate: MenuEntry {
        required property var modelData
        required property int index

        width: ListView.view.width
        text: modelData.label
        note: modelData.on ? "✓" : ""
        highlighted: picker.highlightedIndex === index
    }
    popup: Popup {
        x: picker.width - width
        y: picker.height + 2
        width: Math.max(picker.width, 270)
        height: Math.min(28 * picker.count + 12, 440)
        margins: 8
        padding: 6
        background: Backing {}
        contentItem: ListView {
            clip: true
            model: picker.delegateModel
            currentIndex: picker.highlightedIndex
            boundsBehavior: Flickable.StopAtBounds
            ScrollBar.vertical: ThinScrollBar {}
        }
    }

    Tip {
        text: picker.displayText
        wanted: picker.hovered && !picker.down && (picker.contentItem as PlainText).truncated
    }
}
