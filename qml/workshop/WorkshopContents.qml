pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// The workshop's pages, each with how many changes it has.
Rectangle {
    id: contents

    required property RuleSheet sheet

    component PageButton: AbstractButton {
        id: button

        required property RuleSheet pages
        required property string page
        property int changes: 0
        readonly property bool lit: pages.page === page

        objectName: "page-" + page
        Layout.fillWidth: true
        implicitHeight: 34
        leftPadding: 14
        rightPadding: 8
        hoverEnabled: true
        Accessible.name: text
        Keys.onReturnPressed: clicked()
        onClicked: pages.page = page
        background: Rounded {
            radius: 5
            color: button.lit ? Theme.hovered : button.hovered || button.visualFocus ? Theme.raised : "transparent"

            Rectangle {
                y: 7
                width: 3
                height: parent.height - 14
                visible: button.lit
                color: Theme.accent
            }
        }
        contentItem: RowLayout {
            PlainText {
                Layout.fillWidth: true
                text: button.text
                font.pixelSize: 14
                font.weight: button.lit ? Font.DemiBold : Font.Normal
            }
            Rounded {
                visible: button.changes > 0
                implicitWidth: button.changes > 9 ? 28 : 20
                implicitHeight: 20
                radius: 10
                color: Theme.accent

                PlainText {
                    anchors.centerIn: parent
                    text: button.changes
                    color: Theme.ink
                    font.pixelSize: 11
                    font.weight: Font.Bold
                }
            }
        }
    }

    color: Theme.panel

    ColumnLayout {
        x: 8
        y: 14
        width: parent.width - 16
        spacing: 2

        Heading {
            Layout.leftMargin: 14
            Layout.bottomMargin: 4
            text: qsTr("Change")
        }
        Repeater {
            model: contents.sheet.topics

            PageButton {
                required property pageRow row

                pages: contents.sheet
                page: row.id
                text: row.title
                changes: row.changes
            }
        }
        Heading {
            Layout.leftMargin: 14
            Layout.topMargin: 16
            Layout.bottomMargin: 4
            text: qsTr("Then see")
        }
        PageButton {
            pages: contents.sheet
            page: "changes"
            text: qsTr("Your changes")
            changes: contents.sheet.changeCount
        }
        PageButton {
            pages: contents.sheet
            page: "compare"
            text: qsTr("Compare")
        }
        Paragraph {
            Layout.leftMargin: 14
            Layout.rightMargin: 6
            Layout.topMargin: 2
            text: qsTr("Compare shows what your changes do to a whole battle.")
            color: contents.sheet.changeCount > 0 ? Theme.muted : Theme.faint
            font.pixelSize: 11
        }
    }
}
