import QtQuick
import QtQuick.Layouts
import Sandtable

// Surprise me, with its choices beside it.
RowLayout {
    id: buttons

    required property Surpriser surpriser
    property string tip: ""
    property int buttonHeight: 32

    spacing: 1

    PushButton {
        Layout.fillWidth: true
        implicitHeight: buttons.buttonHeight
        text: qsTr("Surprise me")
        tip: buttons.tip
        onClicked: buttons.surpriser.start()
    }
    PushButton {
        objectName: "surpriseChoices"
        implicitHeight: buttons.buttonHeight
        horizontalPadding: 8
        text: "▾"
        lit: buttons.surpriser.particular
        tip: qsTr("Choose the surprise’s rules, mission, country, climate or size")
        Accessible.name: qsTr("Choices for Surprise me")
        onClicked: buttons.surpriser.choicesWanted()
    }
}
