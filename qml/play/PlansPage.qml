pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// What the computer meant to do, and when it changed its mind.
ColumnLayout {
    id: page

    required property Debriefer debriefer
    required property Replayer replayer

    spacing: 5

    TickBox {
        text: qsTr("Draw its plans on the table")
        checked: page.debriefer.showsPlans
        onToggled: page.debriefer.showsPlans = checked
    }
    Repeater {
        model: page.debriefer.plans.length

        ColumnLayout {
            id: entry

            required property int index
            readonly property debriefRow row: page.debriefer.plans[index]

            spacing: 3

            Paragraph {
                Layout.topMargin: 4
                text: entry.row.title
                color: Colours.legible(entry.row.colour)
                font.weight: Font.DemiBold
            }
            RowLayout {
                Paragraph {
                    text: entry.row.text
                    font.pixelSize: 12
                }
                SmallButton {
                    objectName: "plan" + entry.index
                    text: qsTr("Show")
                    onClicked: page.replayer.moment = entry.row.moment
                }
            }
        }
    }
}
