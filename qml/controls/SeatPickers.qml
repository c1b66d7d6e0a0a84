pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Who plays each side, as rows of the layout that it is in. A pick replaces `redPlayer` or `bluePlayer`.
Repeater {
    id: pickers

    required property list<sideRow> sides
    // Two people may give their names, for the service record.
    property bool asksNames: false
    property string redPlayer: ""
    property string bluePlayer: ""

    model: sides.length

    SeatPicker {
        id: picker

        required property int index

        objectName: index === 0 ? "red" : "blue"
        side: pickers.sides[index]
        namedAs: pickers.asksNames && pickers.redPlayer === "" && pickers.bluePlayer === "" ? index : -1
        player: index === 0 ? pickers.redPlayer : pickers.bluePlayer

        Connections {
            target: picker

            function onPicked(player: string): void {
                if (picker.index === 0)
                    pickers.redPlayer = player;
                else
                    pickers.bluePlayer = player;
            }
        }
    }
}
