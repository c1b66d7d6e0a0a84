import QtQuick
import Sandtable

// One unit on the table, with its tag. Its place is in pixels from the table's corner.
Item {
    id: tray

    required property unitRow row
    required property int index
    required property PlayScreenModel play
    required property Item tagLayer
    required property bool viewMoving
    readonly property real inch: play.camera.scale
    readonly property real paintedInch: play.camera.settledScale
    readonly property int beat: play.session.pacer.beat
    readonly property int strength: row.strength
    readonly property bool selected: Array.from(play.selection.group).includes(index)
    property int shownStrength: -1
    // The move being walked, and how much of it is done.
    property eventRow walk
    property real walked: 1
    readonly property point at: walked < 1 ? walk.placeOnWalk(walked) : row.at

    x: at.x * inch
    y: at.y * inch
    opacity: row.opacity
    visible: opacity > 0
    Component.onCompleted: shownStrength = strength
    onStrengthChanged: {
        if (shownStrength >= 0 && beat > 0 && visible && !play.session.handover.covered) {
            change.text = (strength > shownStrength ? "+" : "−") + Math.abs(strength - shownStrength);
            change.color = strength > shownStrength ? "#d8ffc0" : "#ffffff";
            floating.restart();
        }
        shownStrength = strength;
    }

    Behavior on opacity {
        // Nothing of one player's view may linger into the other's.
        enabled: tray.beat > 0 && !tray.play.session.handover.covered

        NumberAnimation {
            duration: tray.beat
            easing.type: Easing.InQuad
        }
    }
    NumberAnimation {
        id: walking

        target: tray
        property: "walked"
        from: 0
        to: 1
        // A move that the player has just dragged out needs less showing than one that is news.
        duration: tray.play.session.status.deciding ? tray.beat / 2 : tray.beat
        easing.type: Easing.InOutQuad
    }
    Connections {
        target: tray.play.session.log

        function onHappened(event: eventRow): void {
            if (event.unit === tray.index && event.walks && tray.beat > 0) {
                tray.walk = event;
                walking.restart();
            }
        }
    }
    Rectangle {
        visible: !tray.row.loose
        x: 2 - width / 2
        y: 3 - height / 2
        width: art.width * art.scale - 2
        height: art.height * art.scale - 2
        // The software renderer is far slower over a turned rectangle whose corners are round.
        radius: tray.viewMoving ? 0 : 3
        rotation: art.rotation
        antialiasing: true
        color: "#50141a0c"
    }
    Rectangle {
        anchors.centerIn: parent
        visible: tray.selected
        width: art.width * art.scale + 7
        height: art.height * art.scale + 7
        radius: 5
        rotation: art.rotation
        antialiasing: true
        color: "transparent"
        border.color: "white"
        border.width: 2
    }
    TrayArt {
        id: art

        x: -width / 2
        y: -height / 2
        width: tray.row.size.width * tray.paintedInch + 2
        height: tray.row.size.height * tray.paintedInch + 2
        // Stretched during a zoom, since painting every tray again would take several frames.
        scale: tray.inch / tray.paintedInch
        rotation: tray.row.facing
        session: tray.play.session
        unit: tray.index

        Behavior on rotation {
            enabled: tray.beat > 0

            RotationAnimation {
                duration: tray.beat / 3
                direction: RotationAnimation.Shortest
            }
        }
    }
    TrayArt {
        readonly property rect box: tray.play.tags[tray.index] ?? Qt.rect(0, 0, 0, 0)

        parent: tray.tagLayer
        x: Math.round(tray.x + box.x + tray.play.camera.origin.x) - tray.play.camera.origin.x
        y: Math.round(tray.y + box.y + tray.play.camera.origin.y) - tray.play.camera.origin.y
        width: box.width
        height: box.height
        visible: tray.visible
        opacity: tray.row.marker ? 0.62 : tray.opacity
        spent: tray.row.spent && !tray.row.marker
        session: tray.play.session
        unit: tray.index
        tag: true
    }
    PlainText {
        id: change

        property real risen: 1

        parent: tray.tagLayer
        z: 1
        x: tray.x - width / 2
        y: tray.y - height / 2 - 40 * risen
        visible: floating.running
        opacity: Math.min(1, 3 * (1 - risen))
        font.pixelSize: 26
        font.weight: Font.Bold
        style: Text.Outline
        styleColor: Theme.ink

        NumberAnimation {
            id: floating

            target: change
            property: "risen"
            from: 0
            to: 1
            duration: 2 * tray.beat
        }
    }
}
