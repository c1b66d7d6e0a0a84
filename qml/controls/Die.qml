pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

Item {
    id: die

    required property int face
    // A die that scores is bright, with dark pips.
    required property bool counts
    // The pips of its face, as places in a three by three square.
    readonly property list<int> pips: [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]][face - 1] ?? []

    height: width
    Accessible.role: Accessible.Graphic
    Accessible.name: face

    Unmagnified {
        Rectangle {
            id: side

            anchors.fill: parent
            radius: width * 0.2
            color: die.counts ? Theme.accent : "#4a5059"

            Repeater {
                model: die.pips

                Rectangle {
                    required property int modelData

                    width: side.width * 0.19
                    height: width
                    radius: width / 2
                    x: side.width * (0.25 + 0.25 * (modelData % 3)) - width / 2
                    y: side.width * (0.25 + 0.25 * Math.floor(modelData / 3)) - width / 2
                    color: die.counts ? Theme.ink : "#d5d8dc"
                }
            }
        }
    }
}
