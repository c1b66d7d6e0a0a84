pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// One move, shot or melee, or a heading. It opens to show its dice.
Item {
    id: line

    required property episodeRow row
    property bool showsReasons: false
    readonly property bool pointed: pointer.hovered
    readonly property bool open: row.details.length > 0
    readonly property int indent: row.beginsTurn ? 0 : row.heading ? 10 : 16

    signal clicked

    height: column.y + column.height + 2
    Accessible.role: Accessible.ListItem
    Accessible.name: row.text + " " + row.outcome
    Accessible.onPressAction: clicked()

    HoverHandler {
        id: pointer

        cursorShape: line.row.opens ? Qt.PointingHandCursor : Qt.ArrowCursor
    }
    MouseArea {
        anchors.fill: parent
        cursorShape: undefined
        onClicked: line.clicked()
    }
    Rectangle {
        anchors.fill: parent
        anchors.topMargin: column.y - 2
        visible: line.pointed || line.open
        radius: 4
        color: Theme.raised
    }
    Rectangle {
        x: line.row.heading ? 0 : 6
        y: column.y + (line.row.heading ? 1 : 5)
        visible: !line.row.beginsTurn
        width: line.row.heading ? 4 : 5
        height: line.row.heading ? 13 : 5
        radius: 2.5
        color: line.row.colour
    }
    Column {
        id: column

        x: line.indent
        y: line.row.beginsTurn ? 9 : line.row.heading ? 5 : 2
        width: line.width - x - 2
        spacing: 4

        Flow {
            width: column.width

            PlainText {
                width: Math.min(implicitWidth, column.width)
                rightPadding: line.row.heading ? 6 : 4
                text: line.row.text + (line.row.outcome !== "" && !line.row.beginsTurn ? ":" : "")
                color: line.row.beginsTurn ? Theme.accent : line.row.quiet && !line.pointed ? Theme.muted : Theme.text
                font.pixelSize: line.row.beginsTurn ? 13 : 12
                font.weight: line.row.heading ? Font.DemiBold : Font.Normal
                wrapMode: Text.Wrap
            }
            PlainText {
                width: Math.min(implicitWidth, column.width)
                topPadding: line.row.beginsTurn ? 1 : 0
                visible: text !== ""
                text: line.row.outcome
                color: line.row.costly ? Theme.trouble : Theme.muted
                font.pixelSize: 12
                font.weight: line.row.costly ? Font.DemiBold : Font.Normal
                wrapMode: Text.Wrap
            }
        }
        Repeater {
            model: line.row.details

            Column {
                id: detail

                required property eventRow modelData

                width: column.width
                spacing: 2

                Row {
                    PlainText {
                        width: detail.width - 30
                        text: detail.modelData.text
                        color: Theme.muted
                        font.pixelSize: 11
                        wrapMode: Text.Wrap
                    }
                    ClauseLink {
                        text: detail.modelData.rule
                    }
                }
                PlainText {
                    width: detail.width
                    visible: line.showsReasons && text !== ""
                    text: detail.modelData.reason
                    color: Theme.muted
                    font.pixelSize: 11
                    font.italic: Names.haveItalics(text)
                    wrapMode: Text.Wrap
                }
                RollDisplay {
                    width: detail.width
                    visible: detail.modelData.outcome !== ""
                    dice: detail.modelData.dice
                    duels: detail.modelData.duels
                    size: duels.length > 0 ? 16 : 19
                    outcome: detail.modelData.outcome
                }
            }
        }
    }
}
