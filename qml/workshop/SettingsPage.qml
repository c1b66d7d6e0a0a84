pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// One topic's settings, and then those of any one of its types.
ScrollColumn {
    id: page

    required property RuleSheet sheet
    readonly property string topic: sheet.page

    objectName: "settings"
    spacing: 6
    bottomMargin: 16
    onTopicChanged: contentY = 0

    // A click beside a field ends the typing in it.
    TapHandler {
        onTapped: page.forceActiveFocus()
    }
    PlainText {
        Layout.topMargin: 12
        Layout.bottomMargin: 4
        text: page.sheet.title
        font.pixelSize: 21
        font.weight: Font.DemiBold
    }
    Repeater {
        id: settings

        model: page.sheet.settings

        SettingCard {
            sheet: page.sheet
            roomy: settings.count <= 3 && !page.sheet.hasTypes
        }
    }
    Item {
        id: chooser

        Layout.fillWidth: true
        implicitHeight: 44
        z: 1
        visible: page.sheet.hasTypes

        // It stays in view, to say whose figures these are.
        Rectangle {
            y: Math.max(0, page.contentY - chooser.y)
            width: chooser.width
            height: chooser.height
            color: Theme.backdrop

            RowLayout {
                y: 6
                width: parent.width

                DropDown {
                    objectName: "typePage"
                    Layout.fillWidth: true
                    implicitHeight: 32
                    Accessible.name: qsTr("Type")
                    entry: page.sheet.types
                    onPicked: page.sheet.chooseType(lastPicked)
                }
                PushButton {
                    text: qsTr("Add one like it")
                    tip: qsTr("A new type, which begins as a copy of this one")
                    onClicked: {
                        page.forceActiveFocus();
                        page.sheet.addType();
                    }
                }
                PushButton {
                    visible: page.sheet.typeIsNew
                    text: qsTr("Remove")
                    onClicked: {
                        page.forceActiveFocus();
                        page.sheet.removeType();
                    }
                }
            }
        }
    }
    Repeater {
        model: page.sheet.figures

        SettingCard {
            sheet: page.sheet
        }
    }
    RowLayout {
        Layout.topMargin: 8
        visible: page.topic === "moving" || page.topic === "shooting" || page.topic === "closeCombat"

        Paragraph {
            text: qsTr("Each type’s own moves, weapons and strength are with the troops.")
            color: Theme.muted
        }
        SmallButton {
            text: qsTr("Troops →")
            onClicked: page.sheet.page = "troops"
        }
    }
    Paragraph {
        Layout.topMargin: 8
        visible: page.topic === "turn" && page.sheet.changeCount === 0
        text: qsTr("Change anything, on any page. The test bench gives the odds before and after, and Compare shows what it does to a whole battle. Whatever you change can be put back.")
        color: Theme.muted
    }
}
