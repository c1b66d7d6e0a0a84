import QtQuick
import QtQuick.Layouts
import Sandtable

// The attacker or the defender: its picture, strength, type and ground.
ColumnLayout {
    id: unit

    required property benchUnitRow row
    required property int index
    required property BenchModel bench
    required property bool modelled
    required property int pictureHeight
    readonly property string role: index === 0 ? "attacker" : "defender"

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    spacing: 4

    Rectangle {
        Layout.fillWidth: true
        implicitHeight: unit.pictureHeight
        color: Theme.raised

        BenchPicture {
            objectName: unit.role + "Picture"
            anchors.fill: parent
            bench: unit.bench
            side: unit.index
            modelled: unit.modelled
        }
        Rectangle {
            width: caption.width + 10
            height: 17
            color: "#c01f2226"

            Heading {
                id: caption

                anchors.centerIn: parent
                text: unit.index === 0 ? qsTr("Attacks") : qsTr("Defends")
                color: Theme.text
                font.pixelSize: 9
            }
        }
    }
    DropDown {
        objectName: unit.role
        Layout.fillWidth: true
        implicitHeight: 26
        Accessible.name: unit.index === 0 ? qsTr("The attacker") : qsTr("The defender")
        entry: unit.row.types
        onPicked: unit.bench.chooseType(unit.index, lastPicked)
    }
    DropDown {
        objectName: unit.role + "Ground"
        Layout.fillWidth: true
        implicitHeight: 26
        Accessible.name: qsTr("Its ground")
        entry: unit.row.grounds
        onPicked: unit.bench.chooseGround(unit.index, lastPicked)
    }
    RowLayout {
        spacing: 2

        PlainText {
            Layout.fillWidth: true
            Layout.leftMargin: 8
            text: qsTr("Strength %1").arg(unit.row.strength)
        }
        SmallButton {
            objectName: unit.role + "Weaker"
            implicitWidth: 26
            implicitHeight: 22
            enabled: unit.row.strength > 1
            text: "−"
            Accessible.name: qsTr("Weaker")
            onClicked: unit.bench.addStrength(unit.index, -1)
        }
        SmallButton {
            implicitWidth: 26
            implicitHeight: 22
            enabled: unit.row.strength < unit.row.fullStrength
            text: "+"
            Accessible.name: qsTr("Stronger")
            onClicked: unit.bench.addStrength(unit.index, 1)
        }
    }
}
