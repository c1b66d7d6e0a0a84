pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The lettered grid, ruled faintly across the table. Hexes are ruled already, so each is given its name.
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
        model: lines.visible && !lines.grid.hexes ? Array.from(lines.grid.letters).slice(1).length : 0

        Line {
            required property int index

            x: Math.round((index + 1) * lines.grid.square * lines.camera.scale) - 1
            width: 1
            height: lines.grid.table.height * lines.camera.scale
        }
    }
    Repeater {
        model: lines.visible && !lines.grid.hexes ? Array.from(lines.grid.numbers).slice(1).length : 0

        Line {
            required property int index

            y: Math.round((index + 1) * lines.grid.square * lines.camera.scale) - 1
            width: lines.grid.table.width * lines.camera.scale
            height: 1
        }
    }
    // Only for the hexes in view, and only while a name has room.
    Repeater {
        id: names

        readonly property real wide: lines.grid.columnWidth * lines.camera.scale
        readonly property real tall: lines.grid.square * lines.camera.scale
        readonly property int firstColumn: Math.max(0, -lines.x / wide - 1)
        readonly property int firstRow: Math.max(0, -lines.y / tall - 1)
        readonly property int columns: Math.ceil(lines.parent.width / wide) + 2

        model: lines.visible && lines.grid.hexes && tall >= 30 ? columns * (Math.ceil(lines.parent.height / tall) + 2) : 0

        PlainText {
            required property int index
            readonly property int column: names.firstColumn + index % names.columns
            readonly property int row: names.firstRow + index / names.columns
            readonly property real north: row + column % 2 / 2

            visible: column < Array.from(lines.grid.letters).length && (north + 0.999) * lines.grid.square <= lines.grid.table.height
            x: Math.round(lines.grid.west * lines.camera.scale + (column + 0.5) * names.wide - width / 2)
            y: Math.round(north * names.tall) + 1
            text: visible ? lines.grid.letters[column] + lines.grid.numbers[row] : ""
            color: "#e0fffae6"
            style: Text.Outline
            styleColor: "#70181c14"
            font.pixelSize: 10
        }
    }
}
