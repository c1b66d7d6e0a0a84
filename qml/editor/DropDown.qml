pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// One of an entry's choices.
ComboBox {
    id: dropDown

    required property entryRow entry
    property choiceRow lastPicked

    signal picked

    implicitHeight: 28
    model: visible ? entry.choices : []
    displayText: entry.chosenLabel
    hoverEnabled: true
    onActivated: {
        lastPicked = entry.choices[currentIndex];
        picked();
    }

    background: Rounded {
        radius: 5
        color: dropDown.hovered ? Theme.hovered : Theme.raised
        border.color: Theme.text
        border.width: dropDown.visualFocus ? 1.5 : 0
    }
    contentItem: PlainText {
        leftPadding: 8
        rightPadding: 20
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        text: dropDown.displayText
        verticalAlignment: Text.AlignVCenter
    }
    indicator: PlainText {
        x: dropDown.width - width - 8
        y: (dropDown.height - height) / 2
        text: "▾"
        color: Theme.muted
    }
    delegate: MenuEntry {
        required property choiceRow modelData
        required property int index

        width: ListView.view.width
        text: modelData.label
        note: modelData.chosen ? "✓" : ""
        highlighted: dropDown.highlightedIndex === index
    }
    popup: Popup {
        x: dropDown.width - width
        y: dropDown.height + 2
        width: Math.max(dropDown.width, 270)
        height: Math.min(28 * dropDown.count + 12, 440)
        scale: Theme.zoom
        transformOrigin: Popup.TopLeft
        margins: 8
        padding: 6
        onAboutToShow: dropDown.currentIndex = Array.from(dropDown.entry.choices).findIndex(choice => choice.chosen)
        background: Backing {}
        contentItem: ListView {
            clip: true
            model: dropDown.delegateModel
            currentIndex: dropDown.highlightedIndex
            boundsBehavior: Flickable.StopAtBounds
            ScrollBar.vertical: ThinScrollBar {}
        }
    }

    Tip {
        text: dropDown.displayText
        wanted: dropDown.hovered && !dropDown.down && (dropDown.contentItem as PlainText).truncated
    }
}
