pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// The cards of one shelf. Only those in view are made, so a shelf may be long.
GridView {
    id: grid

    required property Gallery gallery
    required property bool modelled
    // The chosen battle is to be fought in fog, so its picture may not show the armies.
    required property bool hidesChosen
    readonly property int columns: Math.max(2, Math.round(width / 340))
    readonly property int place: gallery.place
    readonly property int pictureHeight: (cellWidth - 16) * 0.6
    // What was last typed at it.
    property string letters: ""

    signal opened
    signal typed

    function showChosen(): void {
        positionViewAtIndex(place, GridView.Contain);
    }
    function pressKey(key: int, text: string): bool {
        const steps = new Map([[Qt.Key_Left, -1], [Qt.Key_Right, 1], [Qt.Key_Up, place < columns ? 0 : -columns], [Qt.Key_Down, columns], [Qt.Key_PageUp, -2 * columns], [Qt.Key_PageDown, 2 * columns], [Qt.Key_Home, -count], [Qt.Key_End, count]]);
        if (steps.has(key)) {
            gallery.choose(place + steps.get(key));
        } else if (key === Qt.Key_Return || key === Qt.Key_Enter) {
            if (place >= 0)
                opened();
        } else if (key === Qt.Key_Escape) {
            gallery.showAll();
        } else if (text > " " && key !== Qt.Key_Delete) {
            letters = text;
            typed();
        } else {
            return false;
        }
        return true;
    }

    objectName: "gallery"
    Accessible.role: Accessible.List
    Accessible.name: qsTr("The gallery")
    cellWidth: Math.max(100, Math.floor(width / columns))
    cellHeight: pictureHeight + 86
    cacheBuffer: 0
    currentIndex: -1
    clip: true
    activeFocusOnTab: true
    keyNavigationEnabled: false
    boundsBehavior: Flickable.StopAtBounds
    model: width > 0 ? gallery.entries : null
    ScrollBar.vertical: ThinScrollBar {}
    Keys.onPressed: event => event.accepted = pressKey(event.key, event.text)
    onPlaceChanged: showChosen()
    onHeightChanged: showChosen()
    onCellHeightChanged: showChosen()

    delegate: GalleryCard {
        required property int index

        width: grid.cellWidth - 16
        height: grid.cellHeight - 16
        pictureHeight: grid.pictureHeight
        modelled: grid.modelled
        lit: index === grid.place
        armies: !lit || !grid.hidesChosen
        onPressed: grid.forceActiveFocus()
        onClicked: grid.gallery.choose(index)
        onDoubleClicked: if (lit)
            grid.opened()
    }

    ColumnLayout {
        parent: grid
        anchors.centerIn: parent
        visible: grid.count === 0
        spacing: 12

        PlainText {
            text: qsTr("Nothing here fits the search and the filters.")
            color: Theme.muted
            font.pixelSize: 15
        }
        PushButton {
            Layout.alignment: Qt.AlignHCenter
            text: qsTr("Show all")
            onClicked: grid.gallery.showAll()
        }
    }
}
