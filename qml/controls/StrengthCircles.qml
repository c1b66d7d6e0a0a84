pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A unit's roster: a circle for each point, crossed off as it is lost.
Item {
    id: circles

    required property int strength
    required property int fullStrength
    readonly property int across: Math.round((fullStrength > 5 ? 7 : 10) * Theme.zoom)

    implicitHeight: rows.height / Theme.zoom

    Unmagnified {
        Grid {
            id: rows

            columns: 6
            columnSpacing: Math.floor(3 * Theme.zoom)
            rowSpacing: 2

            Repeater {
                model: circles.fullStrength

                Rectangle {
                    id: circle

                    required property int index
                    readonly property bool lost: index >= circles.strength

                    width: circles.across
                    height: width
                    radius: width / 2
                    color: lost ? "transparent" : Theme.text
                    border.color: lost ? Theme.muted : Theme.text

                    Rectangle {
                        anchors.centerIn: parent
                        visible: circle.lost
                        width: circle.width + 3
                        height: 1.2
                        rotation: -45
                        antialiasing: true
                        color: Theme.muted
                    }
                }
            }
        }
    }
}
