import QtQuick
import Sandtable

Item {
    id: keymap

    required property DesignScreenModel design
    readonly property Designer designer: design.designer
    readonly property Tools tools: design.tools

    // The arrows move the selection, or with none the view.
    function step(east: int, south: int): void {
        if (design.inspector.status.selectedPieces > 0)
            designer.nudge(east / 4, south / 4);
        else
            design.camera.panBy(-60 * east, -60 * south);
    }

    Hotkey {
        keys: ["Esc"]
        onPressed: keymap.tools.cancel()
    }
    Hotkey {
        keys: ["V"]
        onPressed: keymap.tools.take(Tools.Select, 0)
    }
    Hotkey {
        keys: ["Return", "Enter"]
        onPressed: keymap.tools.tool === Tools.Pick ? keymap.design.events.finishBlank() : keymap.tools.finish()
    }
    Hotkey {
        keys: ["Del"]
        onPressed: if (!keymap.tools.stepBack())
            keymap.designer.remove()
    }
    Hotkey {
        keys: ["Backspace"]
        onPressed: if (!keymap.tools.stepBack() && keymap.tools.tool === Tools.Select)
            keymap.designer.remove()
    }
    Hotkey {
        keys: ["Ctrl+Z"]
        repeats: true
        onPressed: if (!keymap.tools.stepBack())
            keymap.designer.undo()
    }
    Hotkey {
        keys: ["Ctrl+Shift+Z", "Ctrl+Y"]
        repeats: true
        onPressed: keymap.designer.redo()
    }
    Hotkey {
        keys: ["Ctrl+A"]
        onPressed: keymap.designer.selectAll()
    }
    Hotkey {
        keys: ["Ctrl+C"]
        onPressed: keymap.designer.copy()
    }
    Hotkey {
        keys: ["Ctrl+X"]
        onPressed: keymap.designer.cut()
    }
    Hotkey {
        keys: ["Ctrl+V"]
        onPressed: keymap.designer.paste()
    }
    Hotkey {
        keys: ["Ctrl+D"]
        onPressed: keymap.designer.duplicate()
    }
    Hotkey {
        keys: ["PgUp"]
        onPressed: keymap.designer.restack(true)
    }
    Hotkey {
        keys: ["PgDown"]
        onPressed: keymap.designer.restack(false)
    }
    Hotkey {
        keys: ["R"]
        repeats: true
        onPressed: keymap.designer.rotate(15)
    }
    Hotkey {
        keys: ["Shift+R"]
        repeats: true
        onPressed: keymap.designer.rotate(-15)
    }
    Hotkey {
        keys: ["S"]
        onPressed: keymap.tools.showsSight = !keymap.tools.showsSight
    }
    Hotkey {
        keys: ["F", "Home"]
        onPressed: keymap.design.camera.fit()
    }
    Hotkey {
        keys: ["+", "="]
        repeats: true
        onPressed: keymap.design.camera.zoom(1.25)
    }
    Hotkey {
        keys: ["-"]
        repeats: true
        onPressed: keymap.design.camera.zoom(0.8)
    }
    Hotkey {
        keys: ["Left"]
        repeats: true
        onPressed: keymap.step(-1, 0)
    }
    Hotkey {
        keys: ["Right"]
        repeats: true
        onPressed: keymap.step(1, 0)
    }
    Hotkey {
        keys: ["Up"]
        repeats: true
        onPressed: keymap.step(0, -1)
    }
    Hotkey {
        keys: ["Down"]
        repeats: true
        onPressed: keymap.step(0, 1)
    }
}
