import QtQuick
import Sandtable

Keymap {
    required property Studio studio
    readonly property Designer designer: studio.designer
    readonly property Tools tools: studio.tools

    bindings: [
        [["Esc"], () => tools.cancel()],
        [["V"], () => tools.take(Tools.Select, 0)],
        [["Return", "Enter"], () => tools.finish()],
        [["Del"], () => tools.stepBack() || designer.remove()],
        [["Backspace"], () => tools.stepBack() || tools.tool !== Tools.Select || designer.remove()],
        [["Ctrl+Z"], () => tools.stepBack() || designer.undo()],
        [["Ctrl+Shift+Z", "Ctrl+Y"], () => designer.redo()],
        [["Ctrl+A"], () => designer.selectAll()],
        [["Ctrl+C"], () => designer.copy()],
        [["Ctrl+X"], () => {
            designer.copy();
            designer.remove();
        }],
        [["Ctrl+V"], () => designer.paste()],
        [["Ctrl+D"], () => designer.duplicate()],
        [["PgUp"], () => designer.restack(true)],
        [["PgDown"], () => designer.restack(false)],
        [["R"], () => designer.turn(15)],
        [["Shift+R"], () => designer.turn(-15)],
        [["S"], () => tools.sight = !tools.sight],
        [["F", "Home"], () => studio.camera.fit()],
        [["+", "="], () => studio.camera.zoom(1.25)],
        [["-"], () => studio.camera.zoom(0.8)],
        [["Left"], () => step(-1, 0)],
        [["Right"], () => step(1, 0)],
        [["Up"], () => step(0, -1)],
        [["Down"], () => step(0, 1)]
    ]

    // The arrows move the selection, or with none the view.
    function step(east: int, south: int): void {
        if (studio.inspector.status.selected > 0)
            designer.nudge(east / 4, south / 4);
        else
            studio.camera.panBy(-60 * east, -60 * south);
    }
}
