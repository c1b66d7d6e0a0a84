pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// One pair of figures in a melee: the first unit's dice above the other's, with the winner's bright.
Column {
    id: pair

    required property duelRow duel
    required property int size

    spacing: 3
    rightPadding: 4

    Repeater {
        model: [1, -1]

        Row {
            id: side

            required property int modelData

            spacing: 1

            Repeater {
                model: side.modelData > 0 ? pair.duel.ours : pair.duel.theirs

                Die {
                    required property int modelData

                    width: pair.size
                    face: modelData
                    counts: pair.duel.lead === side.modelData
                }
            }
        }
    }
}
