import QtQuick
import Sandtable

Item {
    id: root

    required property Replayer replayer
    required property Camera camera

    Hotkey {
        keys: ["Left"]
        repeats: true
        onPressed: root.replayer.moment--
    }
    Hotkey {
        keys: ["Right"]
        repeats: true
        onPressed: root.replayer.moment++
    }
    Hotkey {
        keys: ["PgUp"]
        repeats: true
        onPressed: root.replayer.stepTurn(-1)
    }
    Hotkey {
        keys: ["PgDown"]
        repeats: true
        onPressed: root.replayer.stepTurn(1)
    }
    Hotkey {
        keys: ["Home"]
        onPressed: root.replayer.moment = 0
    }
    Hotkey {
        keys: ["End"]
        onPressed: root.replayer.moment = root.replayer.last
    }
    Hotkey {
        keys: ["Space"]
        onPressed: root.replayer.running = !root.replayer.running
    }
    Hotkey {
        keys: ["Esc", "L", "G"]
        onPressed: root.replayer.close()
    }
    Hotkey {
        keys: ["F"]
        onPressed: root.camera.fit()
    }
}
