pragma ComponentBehavior: Bound
import QtQuick

// Shortcuts, each as a list of keys and what they do. They work while this is enabled.
Item {
    id: keys

    required property var bindings

    Repeater {
        model: keys.bindings.length

        Item {
            id: binding

            required property int index

            Shortcut {
                enabled: keys.enabled
                sequences: keys.bindings[binding.index][0]
                onActivated: keys.bindings[binding.index][1]()
            }
        }
    }
}
