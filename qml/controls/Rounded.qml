import QtQuick
import Sandtable

// An opaque rectangle with round corners. Scaled without a graphics card, those leave seams, which this covers.
Rectangle {
    id: rounded

    border.color: "transparent"

    Plate {
        visible: Theme.zoom !== 1
        corner: rounded.radius
        edge: rounded.border.width
        color: rounded.color
        border.color: rounded.border.color
    }
}
