pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// Beside a replay: whose view it is, the strength of each side, its luck so far, and the player's note on the turn.
ScrollColumn {
    id: panel

    required property Replayer replayer
    required property list<sideRow> sides
    required property int turnShown

    spacing: 5

    RowLayout {
        Layout.bottomMargin: 6
        visible: panel.replayer.mayChooseViewer
        spacing: 3

        PlainText {
            text: qsTr("Seen by")
            color: Theme.muted
        }
        Repeater {
            model: 3

            SmallButton {
                required property int index
                readonly property sideRow side: panel.sides[Math.max(0, index - 1)]

                objectName: "viewer" + (index - 1)
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: index === 0 ? qsTr("All") : side.name
                lit: panel.replayer.viewer === index - 1
                onClicked: panel.replayer.viewer = index - 1
            }
        }
    }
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
        replayer: panel.replayer
    }
    Heading {
        text: panel.replayer.turn === 0 ? qsTr("Your note on the set-up") : (panel.replayer.turn < panel.turnShown ? qsTr("Your note on turn %1, just ended") : qsTr("Your note on turn %1")).arg(panel.replayer.turn)
    }
    ProseField {
        id: note

        readonly property string kept: panel.replayer.note

        objectName: "note"
        Layout.fillWidth: true
        implicitHeight: 48
        label: qsTr("Your note, for the battle report")
        onKeptChanged: if (text !== kept)
            text = kept
        Component.onCompleted: text = kept
        onEdited: if (text !== panel.replayer.note)
            panel.replayer.note = text
    }
    Heading {
        text: qsTr("Luck so far")
    }
    Repeater {
        model: panel.replayer.luck.length

        ColumnLayout {
            id: entry

            required property int index
            readonly property luckRow luck: panel.replayer.luck[index]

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
