import QtQuick
import QtQuick.Controls.Basic
import Sandtable

ScrollBar {
    id: bar

    policy: size < 1 ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
    minimumSize: 0.08
    contentItem: Rectangle {
        implicitWidth: 5
        radius: 3
        color: bar.pressed || bar.hovered ? Theme.muted : Theme.hovered
    }
}
