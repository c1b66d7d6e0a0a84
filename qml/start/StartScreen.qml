pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Item {
    id: screen

    required property Library library
    required property PlayScreenModel play
    required property DesignScreenModel design
    required property WorkshopScreenModel workshop
    readonly property Gallery gallery: library.gallery
    readonly property bool rulesChosen: gallery.chosen.shelf === "rules"

    signal openWanted

    function openWorkshop(): void {
        if (rulesChosen)
            workshop.rules.open(gallery.chosen.file);
        else
            workshop.beginFor(gallery.chosen.file, setUp.ruleFile);
    }
    function setUpUnderChosenRules(battle: galleryEntry): void {
        const rules = gallery.chosen.file;
        gallery.turnTo(battle);
        setUp.playUnder(rules);
    }

    Component.onCompleted: {
        library.lookAgain();
        cards.forceActiveFocus();
    }

    StartBar {
        id: top

        width: parent.width
        design: screen.design
        onOpenWanted: screen.openWanted()
        onWorkshopWanted: screen.openWorkshop()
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
            openRules: screen.workshop.rules
            room: screen.width - setUp.width - 40
        }
        GalleryBar {
            id: filters

            Layout.rightMargin: 16
            gallery: screen.gallery
            room: screen.width - setUp.width - 24
            onSearched: cards.forceActiveFocus(Qt.TabFocusReason)
        }
        GalleryGrid {
            id: cards

            Layout.fillWidth: true
            Layout.fillHeight: true
            gallery: screen.gallery
            modelled: screen.play.preferences.modelled
            hidesChosen: setUp.foggy && !screen.rulesChosen
            onOpened: screen.rulesChosen ? screen.openWorkshop() : setUp.open()
            onTyped: filters.searchFor(letters)
        }
    }
    BattleSetUp {
        id: setUp

        anchors.top: top.bottom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: screen.width > 1600 ? 480 : 380
        library: screen.library
        design: screen.design
        entry: screen.gallery.chosen
        visible: !screen.rulesChosen
        onWorkshopWanted: screen.openWorkshop()
    }
    Repeater {
        model: screen.rulesChosen ? 1 : 0

        RulesSetUp {
            id: chosenRules

            anchors.fill: setUp
            library: screen.library
            entry: screen.gallery.chosen
            onWorkshopWanted: screen.openWorkshop()
            onBattlePicked: screen.setUpUnderChosenRules(chosenRules.battle)
        }
    }
}
