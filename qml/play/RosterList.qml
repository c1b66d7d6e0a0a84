pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// One side's units, with those that can still act first.
ScrollColumn {
    id: list

    required property PlayScreenModel play
    required property int side
    readonly property list<int> group: play.selection.group
    readonly property int selected: play.selection.unit

    objectName: "roster"
    spacing: 0
    onSideChanged: contentY = 0
    onSelectedChanged: if (selected < 0 && !pointer.hovered)
        contentY = 0

    Roster {
        id: roster

        session: list.play.session
        side: list.side
        held: pointer.hovered
    }
    HoverHandler {
        id: pointer

        onHoveredChanged: if (!hovered)
            list.play.spotlight.clear()
    }
    Repeater {
        model: roster.rows

        RosterEntry {
            // The list follows the selected unit, but not down among those that are done.
            readonly property bool followed: row.unit === list.selected && (!row.spent || pointer.hovered)
            // Below zero when it is under the foot of the list, as it can be once its card has opened.
            readonly property real inSight: followed ? list.height - y - height : 0

            Layout.fillWidth: true
            lit: Array.from(list.group).includes(row.unit)
            onInSightChanged: if (followed && inSight < -list.contentY)
                list.contentY = y + height - list.height
            onFollowedChanged: if (followed && y < list.contentY)
                list.contentY = y
            onHoveredChanged: if (hovered)
                list.play.spotlight.show([row.unit])
            onClicked: {
                list.play.selection.select(row.unit);
                if (row.onTable)
                    list.play.camera.reveal(row.at);
            }
        }
    }
}
