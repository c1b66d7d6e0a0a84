pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// The campaign as a whole: its title and briefing, and its balance.
ScrollColumn {
    id: page

    required property CampaignDesigner designer

    spacing: 6

    Heading {
        text: qsTr("Title")
    }
    LineField {
        objectName: "campaignTitle"
        Layout.fillWidth: true
        Accessible.name: qsTr("Title")
        text: page.designer.title
        onEditingFinished: if (text !== page.designer.title)
            page.designer.title = text
    }
    Heading {
        Layout.topMargin: 4
        text: qsTr("Briefing")
    }
    StoryField {
        id: briefing

        objectName: "campaignBriefing"
        implicitHeight: 130
        label: qsTr("Briefing")
        written: page.designer.briefing
        onFinished: page.designer.briefing = briefing.text
    }
    Heading {
        Layout.topMargin: 8
        text: qsTr("Balance")
    }
    PushButton {
        Layout.fillWidth: true
        refused: !page.designer.playable
        text: qsTr("Test the whole campaign")
        tip: qsTr("The normal computer player fights it against itself 100 times")
        onClicked: {
            forceActiveFocus();
            page.designer.testBalance();
        }
    }
    Paragraph {
        text: page.designer.verdict
    }
    Flow {
        id: table

        Layout.fillWidth: true

        Repeater {
            model: page.designer.figures

            PlainText {
                required property string modelData
                required property int index

                width: index % 5 === 0 ? Math.floor(table.width) - 4 * 54 : 54
                height: 22
                text: modelData
                color: index < 5 ? Theme.muted : Theme.text
                font.pixelSize: index < 5 ? 11 : 12
                horizontalAlignment: index % 5 === 0 ? Text.AlignLeft : Text.AlignRight
            }
        }
    }
}
