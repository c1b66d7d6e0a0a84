import QtQuick
import QtQuick.Layouts
import Sandtable

Rectangle {
    id: bar

    required property DesignScreenModel design
    required property bool ofACampaign
    readonly property Tools tools: design.tools
    readonly property draftStatus status: design.inspector.status

    signal menuWanted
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
        PlainText {
            Layout.fillWidth: true
            Layout.leftMargin: 4
            text: bar.status.title
            font.pixelSize: 16
            font.weight: Font.DemiBold
        }
        PlainText {
            text: qsTr("Snap to")
            color: Theme.muted
        }
        PushButton {
            text: bar.status.onHexes ? qsTr("Hexes") : bar.status.onGrid ? qsTr("Squares") : qsTr("Inches")
            lit: bar.tools.snapsToInch
            onClicked: bar.tools.snapsToInch = !lit
        }
        PushButton {
            text: qsTr("Features")
            tip: qsTr("Points catch on nearby terrain. They always catch on the table’s edge, unless Alt is held.")
            lit: bar.tools.snapsToFeatures
            onClicked: bar.tools.snapsToFeatures = !lit
        }
        PushButton {
            Layout.leftMargin: 14
            text: qsTr("Sight")
            tip: qsTr("The bright ground is what the selected unit sees, or a tray at the pointer, as far as the rules let it spot (S)")
            lit: bar.tools.showsSight
            onClicked: bar.tools.showsSight = !lit
        }
        PushButton {
            Layout.leftMargin: 14
            text: qsTr("Undo")
            tip: "Ctrl+Z"
            enabled: bar.status.canUndo
            onClicked: bar.design.designer.undo()
        }
        PushButton {
            text: qsTr("Redo")
            tip: "Ctrl+Shift+Z"
            enabled: bar.status.canRedo
            onClicked: bar.design.designer.redo()
        }
        PushButton {
            objectName: "keep"
            Layout.leftMargin: 14
            Layout.preferredWidth: 70
            text: bar.ofACampaign ? qsTr("Done") : bar.design.designer.modified ? qsTr("Save •") : qsTr("Save")
            tip: bar.ofACampaign ? qsTr("Put this battle back in the campaign") : "Ctrl+S"
            onClicked: bar.saveWanted()
        }
        PushButton {
            Layout.preferredWidth: 140
            primary: true
            refused: !bar.status.playable
            text: qsTr("Play from here")
            onClicked: bar.playWanted()
        }
    }
}
