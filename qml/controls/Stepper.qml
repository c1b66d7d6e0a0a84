import QtQuick
import QtQuick.Layouts
import Sandtable

// A number between a minus and a plus.
RowLayout {
    id: stepper

    required property string label
    required property string text
    property bool mayFall: true
    property bool mayRise: true

    signal fell
    signal rose

    Layout.fillWidth: false
    spacing: 2

    SmallButton {
        objectName: "fewer " + stepper.label
        implicitWidth: 26
        horizontalPadding: 0
        enabled: stepper.mayFall
        text: "−"
        Accessible.name: qsTr("%1: one fewer").arg(stepper.label)
        onClicked: stepper.fell()
    }
    PlainText {
        Layout.preferredWidth: 24
        text: stepper.text
        horizontalAlignment: Text.AlignHCenter
    }
    SmallButton {
        objectName: "more " + stepper.label
        implicitWidth: 26
        horizontalPadding: 0
        enabled: stepper.mayRise
        text: "+"
        Accessible.name: qsTr("%1: one more").arg(stepper.label)
        onClicked: stepper.rose()
    }
}
