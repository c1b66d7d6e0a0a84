pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Item {
    id: screen

    required property Library library
    required property PlayScreenModel play
    required property DesignScreenModel design
    readonly property Gallery gallery: library.gallery

    signal openWanted

    Component.onCompleted: {
        library.lookAgain();
        cards.forceActiveFocus();
    }

    StartBar {
        id: top

        width: parent.width
        design: screen.design
        onOpenWanted: screen.openWanted()
    }
    ColumnLayout {
        anchors.top: top.bottom
        anchors.left: parent.left
        anchors.right: setUp.left
        anchors.bottom: parent.bottom
        anchors.topMargin: 14
        anchors.leftMargin: 20
        anchors.rightMargin: 4
        spacing: 12

        WaysIn {
            Layout.rightMargin: 16
            library: screen.library
            play: screen.play
            designer: screen.design.designer
            room: screen.width - setUp.width - 40
        }
        GalleryBar {
            id: filters

            Layout.rightMargin: 16
            gallery: screen.gallery
            onSearched: cards.forceActiveFocus(Qt.TabFocusReason)
        }
        GalleryGrid {
            id: cards

            Layout.fillWidth: true
            Layout.fillHeight: true
            gallery: screen.gallery
            modelled: screen.play.preferences.modelled
            hidesChosen: setUp.foggy
            onOpened: setUp.open()
            onTyped: filters.searchFor(letters)
        }
    }
    // What is chosen, whatever its shelf, is set up here.
    BattleSetUp {
        id: setUp

        anchors.top: top.bottom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: screen.width > 1600 ? 480 : 380
        library: screen.library
        design: screen.design
        entry: screen.gallery.chosen
    }
}
