pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// The strength of each side, the player's note on the turn, and the luck so far.
ColumnLayout {
    id: page

    required property Replayer replayer
    required property int turnShown

    spacing: 5

    Heading {
        text: qsTr("Strength by turn")
    }
    ReplayChart {
        Layout.fillWidth: true
        Layout.preferredHeight: 104
        textureSize: Theme.sharp(width, height)
        onTextureSizeChanged: update()
        Accessible.role: Accessible.Chart
        Accessible.name: qsTr("Strength by turn")
        replayer: page.replayer
    }
    Heading {
        text: page.replayer.turn === 0 ? qsTr("Your note on the set-up") : (page.replayer.turn < page.turnShown ? qsTr("Your note on turn %1, just ended") : qsTr("Your note on turn %1")).arg(page.replayer.turn)
    }
    ProseField {
        id: note

        readonly property string kept: page.replayer.note

        objectName: "note"
        Layout.fillWidth: true
        implicitHeight: 48
        label: qsTr("Your note, for the battle report")
        onKeptChanged: if (text !== kept)
            text = kept
        Component.onCompleted: text = kept
        onEdited: if (text !== page.replayer.note)
            page.replayer.note = text
    }
    Heading {
        text: qsTr("Luck so far")
    }
    Repeater {
        model: page.replayer.luck.length

        ColumnLayout {
            id: entry

            required property int index
            readonly property luckRow luck: page.replayer.luck[index]

            spacing: 1

            Paragraph {
                text: Names.brief(entry.luck.side.name) + ": " + entry.luck.verdict
                color: Colours.legible(entry.luck.side.colour)
                font.weight: Font.DemiBold
            }
            Repeater {
                model: entry.luck.lines

                RowLayout {
                    id: line

                    required property luckLineRow modelData

                    PlainText {
                        Layout.fillWidth: true
                        text: line.modelData.what
                        color: Theme.muted
                        font.pixelSize: 12
                    }
                    PlainText {
                        text: line.modelData.figures
                        font.pixelSize: 12
                    }
                }
            }
        }
    }
}
