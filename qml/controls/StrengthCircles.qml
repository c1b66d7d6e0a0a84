pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A unit's roster: a circle for each point, crossed off as it is lost.
Flow {
    id: circles

    required property int strength
    required property int fullStrength

    spacing: fullStrength > 5 ? 3 : 4

    Repeater {
        model: circles.fullStrength

        Rectangle {
            id: circle

            required property int index
            readonly property bool lost: index >= circles.strength

            width: circles.fullStrength > 5 ? 8 : 10
            height: width
            radius: 5
            color: lost ? "transparent" : Theme.text
            border.color: lost ? Theme.muted : Theme.text

            Rectangle {
                anchors.centerIn: parent
                visible: circle.lost
                width: circle.width + 4
                height: 1.2
                rotation: -45
                antialiasing: true
                color: Theme.muted
            }
        }
    }
}
