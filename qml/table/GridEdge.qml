pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Stands in for one side of the table's frame while that is out of view, with the grid's letters or its numbers.
Rectangle {
    id: edge

    required property TerrainTiles terrain
    // It lies along the top of the view, and not down its left.
    required property bool across
    readonly property Camera camera: terrain.camera
    readonly property gridRow grid: terrain.grid
    readonly property int thickness: 16
    // Where the table begins and ends along it, in pixels of the view.
    readonly property real start: across ? camera.origin.x : camera.origin.y
    readonly property real end: start + (across ? grid.table.width : grid.table.height) * camera.scale
    // The part of that which is in view.
    readonly property real from: Math.max(0, start)
    readonly property real to: Math.min(end, across ? parent.width : parent.height)

    objectName: across ? "gridLetters" : "gridNumbers"
    visible: (across ? camera.origin.y : camera.origin.x) < grid.rim * camera.scale / 2 + 5
    x: across ? from : 0
    y: across ? 0 : from
    width: across ? to - from : thickness
    height: across ? thickness : to - from
    color: "#3a2a1d"

    Repeater {
        model: edge.across ? edge.grid.letters : edge.grid.numbers

        PlainText {
            id: name

            required property string modelData
            required property int index
            readonly property real side: (edge.across ? edge.grid.columnWidth : edge.grid.square) * edge.camera.scale
            readonly property real start: edge.start + (edge.across ? edge.grid.west * edge.camera.scale : 0)
            // A name keeps to the middle of as much of its square as is in view.
            readonly property real first: Math.max(edge.from, start + index * side)
            readonly property real last: Math.min(edge.to, start + (index + 1) * side)
            readonly property int middle: (first + last - edge.thickness) / 2 - edge.from

            visible: last - first > 3 * edge.thickness || last - first > side - 1
            x: edge.across ? middle : 0
            y: edge.across ? 0 : middle
            width: edge.thickness
            height: edge.thickness
            text: modelData
            font.pixelSize: 11
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter

            Rectangle {
                x: edge.across ? Math.round(name.last - edge.from) - name.middle - 1 : 0
                y: edge.across ? 0 : Math.round(name.last - edge.from) - name.middle - 1
                visible: name.last < edge.to
                width: edge.across ? 1 : edge.thickness
                height: edge.across ? edge.thickness : 1
                color: "#b5a07c"
            }
        }
    }
}
