pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Sandtable

// The rule file that a drawing is played under, and the saving of its house rules as one.
ColumnLayout {
    id: bar

    required property DesignParts parts

    spacing: 5
    onVisibleChanged: if (visible)
        parts.listRuleFiles()

    RowLayout {
        spacing: 6

        PlainText {
            text: qsTr("Rule file")
            color: Theme.muted
            font.pixelSize: 12

            HoverHandler {
                id: hover
            }
            Tip {
                text: bar.parts.ruleFile.tip !== "" ? bar.parts.ruleFile.tip : qsTr("House rules with a name, for any battle of this kind. What you change below lies on top of them.")
                wanted: hover.hovered
            }
        }
        DropDown {
            objectName: "ruleFile"
            Layout.fillWidth: true
            Accessible.name: qsTr("Rule file")
            entry: bar.parts.ruleFile
            onPicked: bar.parts.chooseRules(lastPicked)
        }
    }
    RowLayout {
        spacing: 4

        SmallButton {
            Layout.fillWidth: true
            text: qsTr("Open a file…")
            tip: qsTr("Play this battle under a rule file from anywhere, such as a friend’s")
            onClicked: chooser.open()
        }
        SmallButton {
            objectName: "saveRules"
            Layout.fillWidth: true
            text: qsTr("Save these rules…")
            tip: qsTr("Keep all of this battle’s house rules, but not its fog, to use in other battles")
            onClicked: if (bar.parts.offerRules())
                naming.open()
        }
    }
    Divider {
        Layout.topMargin: 3
        Layout.bottomMargin: 3
    }
    Item {
        visible: false

        OnDemand {
            id: naming

            SaveDialogue {
                saveable: bar.parts.rulesSaver
                title: qsTr("Name these rules")
            }
        }
    }
    FileDialog {
        id: chooser

        title: qsTr("Open a rule file")
        currentFolder: bar.parts.rulesSaver.nearestFolder
        nameFilters: [qsTr("Rule files (*.json)"), qsTr("All files (*)")]
        onAccepted: bar.parts.openRules(selectedFile)
    }
}
