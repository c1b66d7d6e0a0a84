import QtQuick
import Sandtable

// The play screen's shortcuts. KeysDialogue lists them for the player.
Keymap {
    required property PlayScreenModel play
    readonly property Session session: play.session
    readonly property Orders orders: play.orders
    readonly property Instruments instruments: play.instruments
    readonly property Camera camera: play.camera
    readonly property bool computerPlays: session.status.sides.some(side => side.player !== "")

    signal briefingWanted
    signal keysWanted

    // An arrow steers the selected tray, or with none the view.
    function arrow(key: string, east: int, south: int): var {
        const pan = () => camera.panBy(-80 * east, -80 * south);
        return [[[key], () => orders.steer(east, south) || pan()], [["Shift+" + key], () => orders.steer(east / 5, south / 5) || pan()], [["Ctrl+" + key], pan]];
    }
    // A digit answers the question that is being asked, or presses a button on the unit's card.
    function digit(number: int): var {
        return [[String(number)], () => session.status.choices.length > 0 ? session.choose(number - 1, false) : orders.pressButton(number - 1)];
    }

    bindings: [
        [["Esc"], () => instruments.ruler ? instruments.ruler = false : orders.cancel()],
        [["Return", "Enter"], () => play.tutor.active && play.tutor.step.reading ? play.tutor.next() : orders.confirm()],
        [["Space"], () => orders.addWaypoint()],
        [["R"], () => orders.turn(15)],
        [["Shift+R"], () => orders.turn(-15)],
        [["Tab", "N"], () => orders.selectNext()],
        [["Shift+Tab", "Shift+N"], () => orders.selectAny()],
        [["X"], () => orders.nextTarget()],
        [["Ctrl+Return", "Ctrl+Enter", "Ctrl+E"], () => session.endGo()],
        [["H"], () => play.adviser.ask()],
        [["P"], () => session.paused = !session.paused && computerPlays],
        [["."], () => computerPlays && session.stepOnce()],
        [["U"], () => orders.umpiring = !orders.umpiring && !play.tutor.active],
        [["L"], () => play.tutor.active || play.replayer.open()],
        [["B"], () => briefingWanted()],
        [["?"], () => keysWanted()],
        [["M"], () => instruments.ruler = !instruments.ruler],
        [["S"], () => instruments.sight = !instruments.sight],
        [["T"], () => instruments.threats = !instruments.threats],
        [["F", "0"], () => camera.fit()],
        [["+", "="], () => camera.zoom(1.25)],
        [["-"], () => camera.zoom(0.8)],
        ...arrow("Left", -1, 0),
        ...arrow("Right", 1, 0),
        ...arrow("Up", 0, -1),
        ...arrow("Down", 0, 1),
        ...Array.from("123456789", number => digit(Number(number)))
    ]
}
