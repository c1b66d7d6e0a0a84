import QtQuick
import QtQuick.Layouts
import Sandtable

// Grey is always before a change, and gold after.
RowLayout {
    id: key

    required property string before
    required property string after

    Layout.fillWidth: false
    spacing: 5

    Rectangle {
        implicitWidth: 9
        implicitHeight: 9
        color: Theme.faint
    }
    PlainText {
        Layout.maximumWidth: 200
        text: key.before
        color: Theme.muted
        font.pixelSize: 11
    }
    Rectangle {
        Layout.leftMargin: 6
        implicitWidth: 9
        implicitHeight: 9
        color: Theme.accent
    }
    PlainText {
        Layout.maximumWidth: 200
        text: key.after
        color: Theme.muted
        font.pixelSize: 11
    }
}
