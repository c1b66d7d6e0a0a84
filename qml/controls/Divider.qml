import QtQuick
import QtQuick.Layouts
import Sandtable

Rectangle {
    Layout.fillWidth: true
    implicitHeight: 1
    color: Theme.line
}
