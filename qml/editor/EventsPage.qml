pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// The scenario's events, or its chance cards, each as a sentence.
ColumnLayout {
    id: page

    required property DesignScreenModel design
    readonly property EventEditor editor: design.events
    // About how much of the list can be seen at once.
    required property real room
    property int openSentence: -1

    // As much of the open sentence as there is room for, and failing that its foot, where its blank is filled.
    function reveal(): void {
        const card = cards.itemAt(openSentence);
        if (card && visible) {
            const wanted = Math.max(card.y + card.height - list.height, Math.min(list.contentY, card.y));
            list.contentY = Math.max(0, Math.min(wanted, list.contentHeight - list.height));
        }
    }

    spacing: 6

    RowLayout {
        Layout.rightMargin: 12
        spacing: 4

        SmallButton {
            objectName: "addSentence"
            Layout.fillWidth: true
            enabled: !page.editor.full
            text: page.editor.showsCards ? qsTr("+ Card") : qsTr("+ Event")
            onClicked: page.editor.add()
        }
        SmallButton {
            Layout.fillWidth: true
            visible: !page.editor.showsCards
            primary: page.editor.count === 0
            text: qsTr("Ready-made…")
            tip: qsTr("Missions and twists that fit themselves to this table")
            onClicked: missions.open()
        }
        SmallButton {
            Layout.fillWidth: true
            visible: page.editor.showsCards
            enabled: page.editor.hasOwnDeck
            text: qsTr("The usual deck")
            tip: qsTr("Put back the rule set’s own cards")
            onClicked: page.editor.restoreDeck()
        }
        SmallButton {
            objectName: "showCards"
            lit: page.editor.showsCards
            text: qsTr("Cards")
            tip: page.editor.showsCards ? qsTr("Back to the events") : qsTr("The deck of chance cards (E3)")
            onClicked: page.editor.showsCards = !page.editor.showsCards
        }
    }
    TickBox {
        visible: page.editor.showsCards
        text: qsTr("Each side turns a card each turn")
        checked: page.editor.playsCards
        onToggled: page.design.inspector.tick("/options/chanceCards", checked)
    }
    ScrollColumn {
        id: list

        objectName: "sentences"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 100
        spacing: 6
        // The list of problems comes and goes as a sentence is written.
        onHeightChanged: page.reveal()
        onContentHeightChanged: page.reveal()

        Paragraph {
            visible: page.editor.count === 0 && !page.editor.showsCards
            text: qsTr("With no events, the battle is won on points.\n\nAn event is a sentence with blanks, such as “When Red has 3 units off the north edge, then Red wins”. Start from a ready-made mission, or write your own.")
            color: Theme.muted
        }
        Repeater {
            id: cards

            model: page.editor.sentences

            SentenceCard {
                editor: page.editor
                room: page.room
                onYChanged: page.reveal()
                onHeightChanged: page.reveal()
            }
        }
    }
    Connections {
        target: page.editor

        function onOpened(sentence: int): void {
            page.openSentence = sentence;
            page.reveal();
        }
    }
    MissionDialogue {
        id: missions

        design: page.design
    }
}
