pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// The play screen's shortcuts, which work while this is enabled. KeysDialogue lists them for the player.
Item {
    id: root

    required property PlayScreenModel play
    readonly property Session session: play.session
    readonly property UnitSelection selection: play.selection
    readonly property PlannedOrder order: play.order
    readonly property Instruments instruments: play.instruments
    readonly property Camera camera: play.camera
    readonly property Tutor tutor: play.tutor
    readonly property bool computerPlays: session.status.computers > 0

    signal briefingWanted
    signal keysWanted

    // An arrow steers the selected tray, or with none the view.
    component Arrow: Item {
        id: arrow

        required property string key
        property int east: 0
        property int south: 0

        function pan(): void {
            root.camera.panBy(-80 * east, -80 * south);
        }
        function steer(inches: real): void {
            if (!root.play.keyboard.steer(east * inches, south * inches))
                pan();
        }

        Hotkey {
            keys: [arrow.key]
            repeats: true
            onPressed: arrow.steer(1)
        }
        Hotkey {
            keys: ["Shift+" + arrow.key]
            repeats: true
            onPressed: arrow.steer(0.2)
        }
        Hotkey {
            keys: ["Ctrl+" + arrow.key]
            repeats: true
            onPressed: arrow.pan()
        }
    }

    Hotkey {
        keys: ["Esc"]
        onPressed: {
            if (root.instruments.ruler)
                root.instruments.ruler = false;
            else if (root.play.goEnding.question !== "")
                root.play.goEnding.dismiss();
            else if (root.selection.unit < 0 && root.play.lastGo.summary !== "")
                root.play.lastGo.dismiss();
            else if ((root.session.status.deciding && root.selection.unit >= 0) || !root.session.callOffOwn())
                root.order.cancel();
        }
    }
    Hotkey {
        keys: ["Return", "Enter"]
        onPressed: {
            if (root.tutor.active && root.tutor.instruction.reading)
                root.tutor.next();
            else
                root.order.confirm();
        }
    }
    Hotkey {
        keys: ["Space"]
        onPressed: root.order.addWaypoint()
    }
    Hotkey {
        keys: ["R"]
        repeats: true
        onPressed: root.order.turn(15)
    }
    Hotkey {
        keys: ["Shift+R"]
        repeats: true
        onPressed: root.order.turn(-15)
    }
    Hotkey {
        keys: ["Tab", "N"]
        repeats: true
        onPressed: root.selection.selectNext()
    }
    Hotkey {
        keys: ["Shift+Tab", "Shift+N"]
        repeats: true
        onPressed: root.selection.selectAny()
    }
    Hotkey {
        keys: ["Ctrl+A"]
        onPressed: root.selection.selectAll()
    }
    Hotkey {
        keys: ["X"]
        repeats: true
        onPressed: root.play.keyboard.nextTarget()
    }
    Hotkey {
        keys: ["Ctrl+Return", "Ctrl+Enter", "Ctrl+E"]
        onPressed: root.play.goEnding.press()
    }
    Hotkey {
        keys: ["H"]
        onPressed: root.play.adviser.ask()
    }
    Hotkey {
        keys: ["P"]
        onPressed: root.session.computer.paused = !root.session.computer.paused && root.computerPlays
    }
    Hotkey {
        keys: ["."]
        onPressed: if (root.computerPlays)
            root.session.computer.stepOnce()
    }
    Hotkey {
        keys: ["U"]
        onPressed: root.selection.umpiring = !root.selection.umpiring && !root.tutor.active
    }
    Hotkey {
        keys: ["L"]
        onPressed: if (!root.tutor.active)
            root.play.replayer.open()
    }
    Hotkey {
        keys: ["G"]
        onPressed: root.play.lastGo.replay()
    }
    Hotkey {
        keys: ["A"]
        onPressed: root.play.preferences.namesAll = !root.play.preferences.namesAll
    }
    Hotkey {
        keys: ["B"]
        onPressed: root.briefingWanted()
    }
    Hotkey {
        keys: ["?"]
        onPressed: root.keysWanted()
    }
    Hotkey {
        keys: ["M"]
        onPressed: root.instruments.ruler = !root.instruments.ruler
    }
    Hotkey {
        keys: ["S"]
        onPressed: root.instruments.sight = !root.instruments.sight
    }
    Hotkey {
        keys: ["T"]
        onPressed: root.instruments.threats = !root.instruments.threats
    }
    Hotkey {
        keys: ["F", "0"]
        onPressed: root.camera.fit()
    }
    Hotkey {
        keys: ["+", "="]
        repeats: true
        onPressed: root.camera.zoom(1.25)
    }
    Hotkey {
        keys: ["-"]
        repeats: true
        onPressed: root.camera.zoom(0.8)
    }
    Arrow {
        key: "Left"
        east: -1
    }
    Arrow {
        key: "Right"
        east: 1
    }
    Arrow {
        key: "Up"
        south: -1
    }
    Arrow {
        key: "Down"
        south: 1
    }
    // A digit answers the question that is being asked, or presses a button on the unit's card.
    Repeater {
        model: 9

        Hotkey {
            required property int index

            keys: [String(index + 1)]
            onPressed: {
                if (root.session.status.choices.length > 0)
                    root.session.choose(index, false);
                else
                    root.play.unitCard.pressButton(index);
            }
        }
    }
}
