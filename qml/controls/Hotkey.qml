import QtQuick
import Sandtable

// A shortcut that works only while the item that holds it is enabled.
Item {
    id: hotkey

    required property list<string> keys
    // Holding it down presses it again and again. That is only for small steps that can be taken back.
    property bool repeats: false

    signal pressed

    Shortcut {
        enabled: hotkey.enabled
        sequences: Array.from(hotkey.keys)
        onActivated: if (hotkey.repeats || !HeldKeys.repeating())
            hotkey.pressed()
    }
}
