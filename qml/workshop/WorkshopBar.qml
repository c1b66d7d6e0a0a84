pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Rectangle {
    id: bar

    required property WorkshopScreenModel workshop
    readonly property OpenRules rules: workshop.rules
    readonly property string ruleSet: basedOn.rules

    signal menuWanted
    signal leaveWanted
    signal ruleSetPicked
    signal saveWanted
    signal playWanted

    height: 50
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 14
        spacing: 6

        PushButton {
            objectName: "menu"
            text: "☰"
            horizontalPadding: 11
            Accessible.name: qsTr("Menu")
            onClicked: bar.menuWanted()
        }
        PushButton {
            objectName: "leave"
            text: qsTr("← Start screen")
            onClicked: bar.leaveWanted()
        }
        LineField {
            id: name

            objectName: "rulesName"
            Layout.fillWidth: true
            Layout.leftMargin: 8
            Layout.minimumWidth: 120
            Layout.maximumWidth: 340
            implicitHeight: 32
            Accessible.name: qsTr("The name of these rules")
            font.pixelSize: 15
            font.weight: Font.DemiBold
            maximumLength: 100
            autoScroll: activeFocus
            text: bar.rules.name
            onTextEdited: bar.rules.name = text
            onAccepted: focus = false

            // The first click selects the whole name, to be typed over.
            MouseArea {
                anchors.fill: parent
                visible: !name.activeFocus
                cursorShape: Qt.IBeamCursor
                onClicked: {
                    name.forceActiveFocus();
                    name.selectAll();
                }
            }
        }
        RuleSetButton {
            id: basedOn

            objectName: "basedOn"
            Layout.maximumWidth: 260
            text: qsTr("From %1 ▾").arg(bar.rules.basedOn.label)
            tip: qsTr("The rule set that these rules change. Your changes are kept if you pick another of its family.")
            ruleSets: bar.workshop.ruleSets
            onPicked: bar.ruleSetPicked()
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            text: qsTr("Undo")
            tip: "Ctrl+Z"
            enabled: bar.rules.canUndo
            onClicked: bar.rules.undo()
        }
        PushButton {
            text: qsTr("Redo")
            tip: "Ctrl+Shift+Z"
            enabled: bar.rules.canRedo
            onClicked: bar.rules.redo()
        }
        PushButton {
            objectName: "keep"
            Layout.leftMargin: 8
            Layout.preferredWidth: 70
            text: bar.rules.modified ? qsTr("Save •") : qsTr("Save")
            tip: qsTr("Put these rules on your start screen (Ctrl+S)")
            onClicked: bar.saveWanted()
        }
        PushButton {
            primary: true
            text: qsTr("Play a battle…")
            tip: qsTr("Play a battle under these rules")
            onClicked: {
                bar.forceActiveFocus();
                bar.playWanted();
            }
        }
    }
    Divider {
        y: bar.height - 1
        width: bar.width
    }
}
