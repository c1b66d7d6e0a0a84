pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Who plays each side, as rows of the layout that it is in.
Repeater {
    id: pickers

    required property var sides
    required property var players

    signal picked(var chosen)

    model: sides.length

    SeatPicker {
        required property int index

        objectName: index === 0 ? "red" : "blue"
        side: pickers.sides[index]
        player: pickers.players[index]
        onPicked: player => pickers.picked(index === 0 ? [player, pickers.players[1]] : [pickers.players[0], player])
    }
}
