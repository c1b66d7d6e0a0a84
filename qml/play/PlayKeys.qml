import QtQuick
import Sandtable

// The play screen's shortcuts. KeysSheet lists them for the player.
Keymap {
    required property Board board
    readonly property Session session: board.session
    readonly property Orders orders: board.orders
    readonly property Instruments instruments: board.instruments
    readonly property Camera camera: board.camera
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
        [["Return", "Enter"], () => board.tutor.active && board.tutor.step.reading ? board.tutor.next() : orders.confirm()],
        [["Space"], () => orders.addWaypoint()],
        [["R"], () => orders.turn(15)],
        [["Shift+R"], () => orders.turn(-15)],
        [["Tab", "N"], () => orders.selectNext()],
        [["Shift+Tab", "Shift+N"], () => orders.selectAny()],
        [["X"], () => orders.nextTarget()],
        [["Ctrl+Return", "Ctrl+Enter", "Ctrl+E"], () => session.endGo()],
        [["H"], () => board.adviser.ask()],
        [["P"], () => session.paused = !session.paused && computerPlays],
        [["."], () => computerPlays && session.stepOnce()],
        [["U"], () => orders.umpiring = !orders.umpiring && !board.tutor.active],
        [["L"], () => board.tutor.active || board.replayer.open()],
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
