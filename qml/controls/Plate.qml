import QtQuick
import Sandtable

// A rounded backing that fills its parent, and whose corners stay smooth at any size of text. See `Unmagnified`.
Rectangle {
    property real corner: Theme.radius
    property real edge: 0

    width: parent ? parent.width * Theme.zoom : 0
    height: parent ? parent.height * Theme.zoom : 0
    scale: 1 / Theme.zoom
    transformOrigin: Item.TopLeft
    radius: corner * Theme.zoom
    border.width: edge * Theme.zoom
}
