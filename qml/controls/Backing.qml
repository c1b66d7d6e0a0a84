import QtQuick
import Sandtable

// The backing of anything that floats over the table.
Rounded {
    color: Theme.panel
    border.color: Theme.hovered
    radius: Theme.radius + 2
}
