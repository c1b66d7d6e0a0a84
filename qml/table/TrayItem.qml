pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// One unit on the table. Its place is in pixels from the table's corner.
Item {
    id: tray

    required property unitRow row
    required property int index
    required property PlayScreenModel play
    required property Item overTrays
    readonly property real inch: play.camera.scale
    readonly property real dots: play.camera.dotsInAPixel
    readonly property int beat: play.session.pacer.beat
    // Nothing of one player's view may linger into the other's.
    readonly property bool animated: beat > 0 && !play.session.handover.covered && !play.session.narrowing
    readonly property int strength: row.strength
    readonly property bool selected: Array.from(play.selection.group).includes(index)
    readonly property bool lit: Array.from(play.spotlight.units).includes(index)
    // It has had its action, and is the player's.
    readonly property bool done: row.spent && row.onTable && row.side === play.session.status.askedSide && play.session.status.deciding
    property int shownStrength: -1
    // The move being walked, and how much of it is done.
    property eventRow walk
    property real walked: 1
    readonly property point at: walked < 1 ? walk.placeOnWalk(walked) : row.at

    x: Math.round(at.x * inch * dots) / dots
    y: Math.round(at.y * inch * dots) / dots
    // A tall figure hides what is to its north.
    z: at.y
    opacity: row.opacity
    visible: opacity > 0
    Component.onCompleted: shownStrength = strength
    onStrengthChanged: {
        if (shownStrength >= 0 && animated && visible) {
            change.text = (strength > shownStrength ? "+" : "−") + Math.abs(strength - shownStrength);
            change.color = strength > shownStrength ? "#d8ffc0" : "#ffffff";
            floating.restart();
        }
        shownStrength = strength;
    }

    Behavior on opacity {
        enabled: tray.animated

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
    Connections {
        target: tray.play.session

        function onViewNarrowed(): void {
            walking.complete();
            floating.stop();
        }
    }
    TrayArt {
        id: art

        play: tray.play
        unit: tray.index
        facing: tray.row.facing

        Behavior on facing {
            enabled: tray.animated

            RotationAnimation {
                duration: tray.beat / 3
                direction: RotationAnimation.Shortest
            }
        }
    }
    Repeater {
        model: tray.selected || tray.lit ? 1 : 0

        // White inside dark, so that it shows on snow too.
        Rectangle {
            x: -width / 2
            y: -height / 2
            z: -1
            width: tray.row.size.width * tray.inch + 14
            height: tray.row.size.height * tray.inch + 14
            radius: 6
            rotation: art.facing
            antialiasing: true
            color: "transparent"
            border.color: "#a0121416"
            border.width: 4

            Rectangle {
                anchors.fill: parent
                anchors.margins: 1
                radius: 5
                antialiasing: true
                color: "transparent"
                border.color: tray.lit ? Theme.accent : "white"
                border.width: tray.lit ? 3 : 2
            }
        }
    }
    Repeater {
        model: tray.done ? 1 : 0

        Rectangle {
            // At the right of its rear, where it hides no figure.
            readonly property real turn: tray.row.facing * Math.PI / 180
            readonly property size half: Qt.size(tray.row.size.width * tray.inch / 2, tray.row.size.height * tray.inch / 2)

            x: half.width * Math.cos(turn) - half.height * Math.sin(turn) - width / 2
            y: half.width * Math.sin(turn) + half.height * Math.cos(turn) - height / 2
            width: 14
            height: 14
            radius: 7
            color: "#d01f2226"
            border.color: Theme.muted

            PlainText {
                anchors.centerIn: parent
                text: "✓"
                font.pixelSize: 10
                font.weight: Font.Bold
            }
        }
    }
    PlainText {
        id: change

        property real risen: 1

        parent: tray.overTrays
        z: 1
        x: visible ? tray.x - width / 2 : 0
        y: visible ? tray.y - height / 2 - 40 * risen : 0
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
