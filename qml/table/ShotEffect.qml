import QtQuick
import Sandtable

// The tracer and the burst of the latest shot or blow.
Item {
    id: shot

    required property PlayScreenModel play
    readonly property real inch: play.camera.scale
    property point from
    property point to
    property real age: 1

    visible: ageing.running
    opacity: 1 - age * age

    NumberAnimation {
        id: ageing

        target: shot
        property: "age"
        from: 0
        to: 1
        duration: shot.play.session.pacer.beat
    }
    Connections {
        target: shot.play.session.log

        function onHappened(event: eventRow): void {
            if (event.target >= 0 && event.dice.length > 0 && ageing.duration > 0) {
                shot.from = event.shotFrom;
                shot.to = event.targetAt;
                ageing.restart();
            }
        }
    }
    Rectangle {
        x: shot.from.x * shot.inch
        y: shot.from.y * shot.inch - height / 2
        width: Math.hypot(shot.to.x - shot.from.x, shot.to.y - shot.from.y) * shot.inch * Math.min(1, 4 * shot.age)
        height: 3
        transformOrigin: Item.Left
        rotation: Math.atan2(shot.to.y - shot.from.y, shot.to.x - shot.from.x) * 180 / Math.PI
        antialiasing: true
        color: "#ffe9a8"
    }
    Rectangle {
        x: shot.to.x * shot.inch - width / 2
        y: shot.to.y * shot.inch - width / 2
        width: 2.6 * shot.inch * Math.sqrt(shot.age)
        height: width
        radius: width / 2
        color: "#70ffb13c"
        border.color: "#ffe9a8"
        border.width: 2
    }
}
