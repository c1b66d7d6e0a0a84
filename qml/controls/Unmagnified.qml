import QtQuick
import Sandtable

// Fills its parent, in pixels of the window whatever the size of text. Without a graphics card a small circle is
// ragged if it is scaled, so one is made larger in here instead.
Item {
    width: parent.width * Theme.zoom
    height: parent.height * Theme.zoom
    scale: 1 / Theme.zoom
    transformOrigin: Item.TopLeft
}
