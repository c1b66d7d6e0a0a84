pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Sandtable

// The heading of a side's roster, with the saving and loading of its army.
RowLayout {
    id: bar

    required property DesignParts parts
    required property int side

    spacing: 4

    Heading {
        Layout.fillWidth: true
        text: qsTr("Roster")
    }
    SmallButton {
        objectName: "saveArmy"
        text: qsTr("Save…")
        Accessible.name: qsTr("Save the army")
        tip: qsTr("Keep this side’s army, to use in other battles")
        onClicked: if (bar.parts.offerArmy(bar.side))
            naming.open()
    }
    SmallButton {
        objectName: "loadArmy"
        text: qsTr("Load…")
        Accessible.name: qsTr("Load an army")
        tip: qsTr("Put a saved army in place of this side’s")
        onClicked: chooser.open()
    }
    Item {
        visible: false

        OnDemand {
            id: naming

            SaveDialogue {
                saveable: bar.parts.armySaver
                title: qsTr("Save the army")
            }
        }
    }
    FileDialog {
        id: chooser

        title: qsTr("Load an army")
        currentFolder: bar.parts.armySaver.nearestFolder
        nameFilters: [qsTr("Armies (*.json)"), qsTr("All files (*)")]
        onAccepted: bar.parts.openArmy(bar.side, selectedFile)
    }
}
