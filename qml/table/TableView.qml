pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The table, from the ground up.
Item {
    id: view

    required property Board board
    readonly property Camera camera: board.camera
    // Read once for all the trays, since each reading copies the list.
    readonly property var tagBoxes: board.tags
    readonly property rect oddsBox: odds.visible ? Qt.rect(odds.x, odds.y, odds.width, odds.height) : Qt.rect(0, 0, 0, 0)
    property bool moving: false

    clip: true

    Connections {
        target: view.camera

        function onMoved(): void {
            view.moving = true;
        }
        function onSettled(): void {
            view.moving = false;
        }
    }
    TableInput {
        objectName: "table"
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("The table")
        Accessible.description: view.board.orders.hint
        anchors.fill: parent
        board: view.board
    }
    TerrainLayer {
        anchors.fill: parent
        camera: view.camera
    }
    MarksLayer {
        anchors.fill: parent
        board: view.board
    }
    Item {
        x: view.camera.origin.x
        y: view.camera.origin.y

        Repeater {
            model: view.board.session.units

            Tray {
                board: view.board
                tagLayer: tags
                tagBoxes: view.tagBoxes
                viewMoving: view.moving
            }
        }
        Item {
            id: tags
        }
        Rectangle {
            readonly property var step: view.board.tutor.step

            x: step.ring.x * view.camera.scale - radius
            y: step.ring.y * view.camera.scale - radius
            visible: step.ringed
            width: 2 * radius
            height: width
            radius: 1.1 * view.camera.scale
            color: "#30f0c25a"
            border.color: Theme.accent
            border.width: 4
        }
        Shot {
            board: view.board
        }
    }
    MarksLayer {
        anchors.fill: parent
        board: view.board
        overTrays: true
    }
    // A battery off the table has no tray, so it gets a button at the table's side.
    Column {
        x: view.width - width - 10
        y: 8
        spacing: 4

        Repeater {
            model: view.board.session.units

            PushButton {
                required property var row

                visible: row.offTable && row.side === view.board.session.status.active
                text: qsTr("Off table: %1").arg(row.name) + (row.toAct ? " · " + row.status : "")
                lit: row.toAct
                onClicked: view.board.orders.select(row.unit)
            }
        }
    }
    OddsCard {
        id: odds

        readonly property point place: visible ? clearestBeside(view.board.orders.oddsSubject) : Qt.point(0, 0)

        // Of the four sides of what it is about, the one with room where it hides the fewest trays.
        function clearestBeside(subject: rect): point {
            const scale = view.camera.scale;
            const origin = view.camera.origin;
            const left = origin.x + subject.left * scale;
            const top = origin.y + subject.top * scale;
            const right = left + subject.width * scale;
            const bottom = top + subject.height * scale;
            const across = Math.max(8, Math.min(view.width - width - 8, (left + right - width) / 2));
            const down = Math.max(8, Math.min(view.height - height - 8, (top + bottom - height) / 2));
            const places = [Qt.point(right + 76, down), Qt.point(left - width - 76, down), Qt.point(across, bottom + 70), Qt.point(across, top - height - 40)].filter(at => at.x >= 8 && at.y >= 8 && at.x + width < view.width && at.y + height < view.height);
            const hidden = places.map(at => view.board.orders.traysUnder(Qt.rect((at.x - origin.x) / scale, (at.y - origin.y) / scale, width / scale, height / scale)));
            return places[hidden.indexOf(Math.min(...hidden))] ?? Qt.point(8, down);
        }

        x: place.x
        y: place.y
        actions: view.board.orders.odds
    }
    Plate {
        x: 12
        y: 8
        visible: legend.text !== ""
        width: legend.width + 20
        height: legend.height + 12
        opacity: 0.92

        Words {
            id: legend

            anchors.centerIn: parent
            width: Math.min(implicitWidth, view.width - 44)
            text: view.board.instruments.legend
            font.pixelSize: 12
            wrapMode: Text.Wrap
        }
    }
}
