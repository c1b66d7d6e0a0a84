pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

ScrollColumn {
    id: page

    required property RuleSheet sheet
    required property OpenRules rules
    readonly property string description: rules.description

    spacing: 6
    bottomMargin: 16
    onDescriptionChanged: if (about.text !== description)
        about.text = description

    RowLayout {
        Layout.topMargin: 12

        PlainText {
            Layout.fillWidth: true
            text: qsTr("Your changes")
            font.pixelSize: 21
            font.weight: Font.DemiBold
        }
        SmallButton {
            visible: page.sheet.changeCount > 1
            text: qsTr("Put them all back")
            onClicked: page.sheet.putAllBack()
        }
    }
    Paragraph {
        Layout.bottomMargin: 4
        text: (page.sheet.changeCount > 0 ? qsTr("In all else these rules are %1.") : qsTr("None yet: these rules are %1, as it comes.")).arg(page.rules.basedOn.label)
        color: Theme.muted
    }
    Repeater {
        model: page.sheet.changes

        Rounded {
            id: card

            required property changeRow row

            Layout.fillWidth: true
            implicitHeight: line.implicitHeight + 18
            radius: Theme.radius
            color: Theme.panel

            RowLayout {
                id: line

                x: 14
                y: 9
                width: card.width - 26

                ChangeLine {
                    change: card.row
                }
                ClauseLink {
                    Layout.rightMargin: 6
                    text: card.row.clause
                }
                SmallButton {
                    objectName: card.row.key + " show"
                    text: qsTr("Show")
                    onClicked: page.sheet.turnToChange(card.row.key)
                }
                SmallButton {
                    objectName: card.row.key + " undo"
                    text: qsTr("Put back")
                    onClicked: page.sheet.putBack(card.row.key)
                }
            }
        }
    }
    Heading {
        Layout.topMargin: 12
        text: qsTr("Description, shown on the start screen")
    }
    ProseField {
        id: about

        objectName: "description"
        Layout.fillWidth: true
        label: qsTr("About these rules")
        text: page.rules.description
        onEdited: if (text !== page.description)
            page.rules.description = text
    }
}
