import QtQuick

// A shortcut that works only while the item that holds it is enabled.
Item {
    id: hotkey

    required property list<string> keys

    signal pressed

    Shortcut {
        enabled: hotkey.enabled
        sequences: Array.from(hotkey.keys)
        onActivated: hotkey.pressed()
    }
}
