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
    topMargin: 12
    bottomMargin: 16
    onTopicChanged: contentY = -topMargin

    PlainText {
        Layout.bottomMargin: 4
        text: page.sheet.title
        font.pixelSize: 21
        font.weight: Font.DemiBold
    }
    Repeater {
        model: page.sheet.settings

        SettingCard {
            sheet: page.sheet
        }
    }
    RowLayout {
        Layout.topMargin: 6
        Layout.bottomMargin: 4
        visible: page.sheet.hasTypes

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
    Repeater {
        model: page.sheet.figures

        SettingCard {
            sheet: page.sheet
        }
    }
}
