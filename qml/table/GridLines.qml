pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The lettered grid, ruled faintly across the table.
Item {
    id: lines

    required property TerrainTiles terrain
    readonly property Camera camera: terrain.camera
    readonly property gridRow grid: terrain.grid

    // Light beside dark, so that it shows in a wood and on snow.
    component Line: Rectangle {
        color: "#48181c14"

        Rectangle {
            x: parent.width === 1 ? 1 : 0
            y: 1 - x
            width: parent.width
            height: parent.height
            color: "#48fffae6"
        }
    }

    objectName: "gridLines"
    x: camera.origin.x
    y: camera.origin.y

    Repeater {
        model: lines.visible ? Array.from(lines.grid.letters).slice(1).length : 0

        Line {
            required property int index

            x: Math.round((index + 1) * lines.grid.square * lines.camera.scale) - 1
            width: 1
            height: lines.grid.table.height * lines.camera.scale
        }
    }
    Repeater {
        model: lines.visible ? Array.from(lines.grid.numbers).slice(1).length : 0

        Line {
            required property int index

            y: Math.round((index + 1) * lines.grid.square * lines.camera.scale) - 1
            width: lines.grid.table.width * lines.camera.scale
            height: 1
        }
    }
}
