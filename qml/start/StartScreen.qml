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
    required property QuickBattler battler
    required property CampaignShelf campaigns
    required property CampaignDesigner campaignDesigner
    required property Exporter exporter
    readonly property url wanted: ways.wanted
    readonly property Gallery gallery: library.gallery
    readonly property bool rulesChosen: gallery.chosen.shelf === "rules"
    readonly property bool campaignChosen: gallery.chosen.shelf === "campaigns"
    readonly property bool recordChosen: gallery.chosen.shelf === "record"
    readonly property bool battleChosen: !rulesChosen && !campaignChosen && !recordChosen

    signal openWanted
    signal fileWanted

    function openChosen(): void {
        if (rulesChosen)
            openWorkshop();
        else if (campaignChosen)
            (campaignPanel.itemAt(0) as CampaignSetUp).open();
        else if (recordChosen)
            (recordPanel.itemAt(0) as RecordPanel).open();
        else
            setUp.open();
    }
    function openWorkshop(): void {
        if (rulesChosen)
            workshop.rules.open(gallery.chosen.file);
        else
            workshop.beginFor(battleChosen ? gallery.chosen.file : "", battleChosen ? setUp.ruleFile : "");
    }
    function setUpUnderChosenRules(battle: galleryEntry): void {
        const rules = gallery.chosen.file;
        gallery.turnTo(battle);
        setUp.playUnder(rules);
    }

    Component.onCompleted: {
        library.lookAgain();
        campaigns.lookAgain();
        cards.forceActiveFocus();
    }

    StartBar {
        id: top

        width: parent.width
        design: screen.design
        battler: screen.battler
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
            id: ways

            Layout.rightMargin: 16
            library: screen.library
            play: screen.play
            designer: screen.design.designer
            openRules: screen.workshop.rules
            room: screen.width - setUp.width - 40
            onFileWanted: screen.fileWanted()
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
            hidesChosen: setUp.foggy && screen.battleChosen
            onOpened: screen.openChosen()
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
        visible: screen.battleChosen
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
    Repeater {
        id: campaignPanel

        model: screen.campaignChosen ? 1 : 0

        CampaignSetUp {
            anchors.fill: setUp
            library: screen.library
            shelf: screen.campaigns
            designer: screen.campaignDesigner
            entry: screen.gallery.chosen
            modelled: screen.play.preferences.modelled
        }
    }
    Repeater {
        id: recordPanel

        model: screen.recordChosen ? 1 : 0

        RecordPanel {
            anchors.fill: setUp
            library: screen.library
            play: screen.play
            exporter: screen.exporter
            entry: screen.gallery.chosen
        }
    }
}
