import QtQuick
import Sandtable

// A panel over the table that keeps off the trays. Its parent must cover the table's view.
Plate {
    id: panel

    required property Board board
    // The units that it must not hide, besides the one that is selected or asked about.
    property var about: []
    // The boxes of other panels.
    property var taken: []
    readonly property rect box: visible ? Qt.rect(x, y, width, height) : Qt.rect(0, 0, 0, 0)

    function place(): void {
        if (!visible)
            return;
        const corner = board.clearestPlace(Qt.size(width, height), about, taken);
        x = corner.x;
        y = corner.y;
    }

    onVisibleChanged: place()
    onHeightChanged: place()
    onAboutChanged: place()
    onTakenChanged: place()
    Component.onCompleted: place()

    Connections {
        target: panel.board.session

        function onChanged(): void {
            panel.place();
        }
    }
    Connections {
        target: panel.board.camera

        function onSettled(): void {
            panel.place();
        }
    }
}
