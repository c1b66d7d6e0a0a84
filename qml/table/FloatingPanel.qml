import QtQuick
import Sandtable

// A panel over the table that keeps off the trays. Its parent must cover the table's view.
Backing {
    id: panel

    required property PlayScreenModel play
    // The units that it must not hide, besides the one that is selected or asked about.
    property list<int> about
    // What it keeps close to, in inches.
    property rect site
    // The boxes of other panels.
    property list<rect> taken
    property bool made: false
    readonly property rect box: visible ? Qt.rect(x, y, width, height) : Qt.rect(0, 0, 0, 0)

    function place(): void {
        if (!visible || !made)
            return;
        const corner = play.clearestPlace(Qt.rect(x, y, width, height), site, about, taken);
        x = corner.x;
        y = corner.y;
    }

    onVisibleChanged: place()
    onWidthChanged: place()
    onHeightChanged: place()
    onSiteChanged: place()
    onAboutChanged: place()
    onTakenChanged: place()
    Component.onCompleted: {
        made = true;
        place();
    }

    Connections {
        target: panel.play.session

        function onChanged(): void {
            panel.place();
        }
    }
    Connections {
        target: panel.play.camera

        function onSettled(): void {
            panel.place();
        }
    }
}
