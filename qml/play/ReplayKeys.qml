import QtQuick
import Sandtable

Keymap {
    required property Replayer replayer
    required property Camera camera

    bindings: [
        [["Left"], () => replayer.moment--],
        [["Right"], () => replayer.moment++],
        [["PgUp"], () => replayer.stepTurn(-1)],
        [["PgDown"], () => replayer.stepTurn(1)],
        [["Home"], () => replayer.moment = 0],
        [["End"], () => replayer.moment = replayer.last],
        [["Space"], () => replayer.running = !replayer.running],
        [["Esc", "L"], () => replayer.close()],
        [["F"], () => camera.fit()]
    ]
}
