pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// Each side's chance of winning through the game, and the moments that mattered.
ColumnLayout {
    id: page

    required property Debriefer debriefer

    spacing: 5

    Heading {
        text: qsTr("Chance of winning, by turn")
    }
    ChanceChart {
        Layout.fillWidth: true
        Layout.preferredHeight: 104
        textureSize: Theme.sharp(width, height)
        onTextureSizeChanged: update()
        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("Chance of winning")
        debriefer: page.debriefer
    }
    Paragraph {
        objectName: "chanceNow"
        text: page.debriefer.chanceNow
        color: Theme.muted
        font.pixelSize: 12
    }
    Paragraph {
        text: page.debriefer.working ? qsTr("Going over the game…") : ""
        color: Theme.muted
    }
    Repeater {
        model: page.debriefer.moments.length

        ColumnLayout {
            id: entry

            required property int index
            readonly property debriefRow row: page.debriefer.moments[index]

            Layout.topMargin: 4
            spacing: 3

            Paragraph {
                text: (entry.index + 1) + ". " + entry.row.title
                color: Colours.legible(entry.row.colour)
                font.weight: Font.DemiBold
            }
            Paragraph {
                text: entry.row.text
                color: Theme.muted
                font.pixelSize: 12
            }
            Paragraph {
                text: entry.row.advice
                font.pixelSize: 12
            }
            RowLayout {
                spacing: 4

                SmallButton {
                    objectName: "watch" + entry.index
                    text: qsTr("Watch it")
                    onClicked: page.debriefer.watch(entry.index)
                }
                SmallButton {
                    visible: entry.row.advice !== ""
                    text: qsTr("Try the better move")
                    tip: qsTr("A new game from there, with new dice. This one is kept.")
                    onClicked: page.debriefer.tryBetterMove(entry.index)
                }
            }
        }
    }
}
