import QtQuick
import Sandtable

// The play screen's shortcuts. KeysSheet lists them for the player.
Item {
    id: keys

    required property Board board
    readonly property Orders orders: board.orders
    readonly property Instruments instruments: board.instruments
    readonly property Camera camera: board.camera

    signal saveWanted
    signal saveAsWanted
    signal briefingWanted
    signal keysWanted

    Shortcut {
        sequences: ["Esc"]
        onActivated: {
            if (keys.instruments.ruler)
                keys.instruments.ruler = false;
            else
                keys.orders.cancel();
        }
    }
    Shortcut {
        sequences: ["Return", "Enter"]
        onActivated: keys.orders.confirm()
    }
    Shortcut {
        sequences: ["Space"]
        onActivated: keys.orders.addWaypoint()
    }
    Shortcut {
        sequences: ["R"]
        onActivated: keys.orders.turn(15)
    }
    Shortcut {
        sequences: ["Shift+R"]
        onActivated: keys.orders.turn(-15)
    }
    Shortcut {
        sequences: ["Tab", "N"]
        onActivated: keys.orders.selectNext()
    }
    Shortcut {
        sequences: ["Ctrl+Return", "Ctrl+E"]
        onActivated: keys.board.session.endGo()
    }
    Shortcut {
        sequences: ["Ctrl+Z"]
        onActivated: keys.board.session.undo()
    }
    Shortcut {
        sequences: ["Ctrl+S"]
        onActivated: keys.saveWanted()
    }
    Shortcut {
        sequences: ["Ctrl+Shift+S"]
        onActivated: keys.saveAsWanted()
    }
    Shortcut {
        sequences: ["H"]
        onActivated: keys.board.adviser.ask()
    }
    Shortcut {
        sequences: ["P"]
        onActivated: keys.board.session.paused = !keys.board.session.paused && keys.board.session.status.sides.some(side => side.player !== "")
    }
    Shortcut {
        sequences: ["."]
        onActivated: if (keys.board.session.status.sides.some(side => side.player !== "")) keys.board.session.stepOnce()
    }
    Shortcut {
        sequences: ["B"]
        onActivated: keys.briefingWanted()
    }
    Shortcut {
        sequences: ["?"]
        onActivated: keys.keysWanted()
    }
    Shortcut {
        sequences: ["M"]
        onActivated: keys.instruments.ruler = !keys.instruments.ruler
    }
    Shortcut {
        sequences: ["S"]
        onActivated: keys.instruments.sight = !keys.instruments.sight
    }
    Shortcut {
        sequences: ["T"]
        onActivated: keys.instruments.threats = !keys.instruments.threats
    }
    Shortcut {
        sequences: ["F", "0"]
        onActivated: keys.camera.fit()
    }
    Shortcut {
        sequences: ["+", "="]
        onActivated: keys.camera.zoom(1.25)
    }
    Shortcut {
        sequences: ["-"]
        onActivated: keys.camera.zoom(0.8)
    }
    Shortcut {
        sequences: ["Left"]
        onActivated: keys.camera.panBy(80, 0)
    }
    Shortcut {
        sequences: ["Right"]
        onActivated: keys.camera.panBy(-80, 0)
    }
    Shortcut {
        sequences: ["Up"]
        onActivated: keys.camera.panBy(0, 80)
    }
    Shortcut {
        sequences: ["Down"]
        onActivated: keys.camera.panBy(0, -80)
    }
}
