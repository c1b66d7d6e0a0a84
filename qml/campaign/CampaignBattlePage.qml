pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// The chosen battle: where each result leads, its replacements, and who its units are.
ScrollColumn {
    id: page

    required property CampaignDesigner designer
    property bool telling: false

    component Line: RowLayout {
        id: line

        required property campaignLineRow row
        readonly property int choice: button.choice

        signal picked

        Rounded {
            implicitWidth: 4
            implicitHeight: 20
            radius: 2
            color: line.row.colour
        }
        PlainText {
            Layout.fillWidth: true
            text: line.row.name
        }
        ChoiceButton {
            id: button

            objectName: "pick " + line.row.name
            Layout.preferredWidth: 180
            line: line.row
            onPicked: line.picked()
        }
    }

    spacing: 5

    Paragraph {
        text: page.designer.battleTitle
        font.pixelSize: 17
        font.weight: Font.DemiBold
    }
    RowLayout {
        SmallButton {
            Layout.fillWidth: true
            text: qsTr("Edit its table")
            tip: qsTr("Its title, briefing, ground and forces, in the scenario designer")
            onClicked: page.designer.drawBattle()
        }
        SmallButton {
            Layout.fillWidth: true
            text: qsTr("Begin here")
            onClicked: page.designer.beginHere()
        }
        SmallButton {
            Layout.fillWidth: true
            text: qsTr("Remove")
            onClicked: page.designer.removeBattle()
        }
    }
    RowLayout {
        Layout.topMargin: 8

        Heading {
            Layout.fillWidth: true
            text: qsTr("What follows")
        }
        TickBox {
            text: qsTr("Write the story")
            onToggled: page.telling = checked
        }
    }
    Repeater {
        model: page.designer.links

        ColumnLayout {
            id: link

            required property campaignLineRow row
            required property int index

            spacing: 4

            Line {
                id: result

                row: link.row
                onPicked: page.designer.link(link.index, result.choice)
            }
            StoryField {
                id: story

                objectName: "after " + link.index
                visible: page.telling && link.index < 3
                label: qsTr("The story after: %1").arg(link.row.name)
                written: link.row.note
                onFinished: page.designer.setStory(link.index, story.text)
            }
        }
    }
    Heading {
        Layout.topMargin: 8
        text: qsTr("Replacements afterward")
    }
    Repeater {
        model: 2

        RowLayout {
            id: side

            required property int index
            readonly property int points: page.designer.replacements[index]

            PlainText {
                Layout.fillWidth: true
                text: page.designer.theatre.sides[side.index]?.name ?? ""
            }
            Stepper {
                label: qsTr("replacements %1").arg(side.index + 1)
                text: side.points
                mayFall: side.points > 0
                onFell: page.designer.setReplacements(side.index, side.points - 1)
                onRose: page.designer.setReplacements(side.index, side.points + 1)
            }
        }
    }
    Heading {
        Layout.topMargin: 8
        text: qsTr("Who its units are")
    }
    Repeater {
        model: page.designer.parts

        Line {
            id: part

            required property int index

            onPicked: page.designer.cast(index, part.choice)
        }
    }
}
