pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The table, from the ground up.
Item {
    id: view

    required property PlayScreenModel play
    readonly property Camera camera: play.camera
    // The boxes of its own panels.
    readonly property list<rect> taken: [odds.box, legendPanel.box, batteries.box]
    // For lines that must not strike the labels through.
    readonly property Item underLabels: stems

    clip: true

    TableInput {
        objectName: "table"
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("The table")
        Accessible.description: view.play.hint.text
        anchors.fill: parent
        play: view.play
    }
    TerrainLayer {
        anchors.fill: parent
        terrain: view.play.terrain
        backdrop: Theme.backdrop
    }
    FogLayer {
        anchors.fill: parent
        session: view.play.session
        camera: view.camera
    }
    GridLines {
        visible: view.play.preferences.gridLines
        terrain: view.play.terrain
    }
    MarksLayer {
        anchors.fill: parent
        play: view.play
    }
    Item {
        x: view.camera.origin.x
        y: view.camera.origin.y

        Item {
            Repeater {
                model: view.play.session.units

                TrayItem {
                    play: view.play
                    overTrays: aboveTrays
                }
            }
        }
        Item {
            id: aboveTrays
        }
        Rectangle {
            readonly property instructionRow instruction: view.play.tutor.instruction

            x: instruction.ring.x * view.camera.scale - radius
            y: instruction.ring.y * view.camera.scale - radius
            visible: instruction.ringed
            width: 2 * radius
            height: width
            radius: 1.1 * view.camera.scale
            color: "#30f0c25a"
            border.color: Theme.accent
            border.width: 4
        }
    }
    Item {
        id: stems
    }
    LabelLayer {
        anchors.fill: parent
        play: view.play
    }
    GroupLayer {
        anchors.fill: parent
        play: view.play
    }
    ShotLayer {
        anchors.fill: parent
        play: view.play
    }
    MarksLayer {
        anchors.fill: parent
        play: view.play
        overTrays: true
    }
    GridEdge {
        terrain: view.play.terrain
        across: false
    }
    GridEdge {
        terrain: view.play.terrain
        across: true
    }
    // A battery off the table has no tray, so it gets a button at the table's side.
    Column {
        id: batteries

        readonly property rect box: Qt.rect(x, y, width, height)

        x: view.width - width - 10
        y: 8
        spacing: 4

        Repeater {
            model: view.play.session.units

            PushButton {
                required property unitRow row

                visible: row.offTable && row.side === view.play.session.status.activeSide
                text: qsTr("Off table: %1").arg(Names.brief(row.name)) + (row.toAct ? " · " + row.status : "")
                lit: row.toAct
                onClicked: view.play.selection.select(row.unit)
            }
        }
    }
    OddsCard {
        id: odds

        play: view.play
        taken: [legendPanel.box]
    }
    FloatingPanel {
        id: legendPanel

        play: view.play
        visible: legend.text !== ""
        width: legend.width + 20
        height: legend.height + 12
        opacity: 0.92

        PlainText {
            id: legend

            anchors.centerIn: parent
            // Narrow enough to find room in a corner.
            width: Math.min(implicitWidth, 220)
            text: view.play.instruments.legend
            font.pixelSize: 12
            wrapMode: Text.Wrap
        }
    }
}
