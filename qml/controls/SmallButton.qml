import QtQuick

// A small button, for a row of them.
PushButton {
    implicitHeight: 26
    horizontalPadding: 8
}
