pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Item {
    id: screen

    required property CampaignDesigner designer
    required property Library library
    required property Preferences preferences
    readonly property bool typing: Window.activeFocusItem instanceof TextInput || Window.activeFocusItem instanceof TextEdit
    property int page: 0

    component Page: Tab {
        required property int page

        objectName: "page " + page
        lit: screen.page === page
        onClicked: {
            screen.forceActiveFocus();
            screen.page = page;
        }
    }

    objectName: "campaignDesigner"

    CampaignBar {
        id: top

        title: screen.designer.title
        wayOut: qsTr("Start screen")
        onLeaveWanted: {
            screen.forceActiveFocus();
            if (screen.designer.makeSafe())
                screen.designer.close();
            else
                unkept.open();
        }

        PushButton {
            id: add

            text: qsTr("Add a battle ▾")
            tip: qsTr("A copy of any scenario, yours or ours")
            onClicked: scenarios.open()

            OnDemand {
                id: scenarios

                DropMenu {
                    y: add.height + 4
                    width: 420

                    Repeater {
                        model: screen.designer.scenarios

                        MenuEntry {
                            required property galleryEntry modelData

                            objectName: "add " + modelData.title
                            text: modelData.title
                            note: modelData.rules
                            onTriggered: {
                                scenarios.close();
                                screen.page = 0;
                                screen.designer.addBattle(modelData.file);
                            }
                        }
                    }
                }
            }
        }
        PushButton {
            text: qsTr("Surprise me")
            tip: qsTr("Make up a whole new campaign. This one stays in the gallery")
            onClicked: screen.designer.surprise()
        }
        PushButton {
            Layout.leftMargin: 14
            text: qsTr("Undo")
            tip: "Ctrl+Z"
            enabled: screen.designer.canUndo
            onClicked: screen.designer.undo()
        }
        PushButton {
            text: qsTr("Redo")
            tip: "Ctrl+Shift+Z"
            enabled: screen.designer.canRedo
            onClicked: screen.designer.redo()
        }
        PushButton {
            Layout.leftMargin: 14
            Layout.preferredWidth: 140
            primary: true
            enabled: screen.designer.playable
            text: qsTr("Play it")
            onClicked: {
                screen.forceActiveFocus();
                players.open();
            }
        }
    }
    TheatreMap {
        anchors.top: top.bottom
        anchors.left: parent.left
        anchors.right: panel.left
        anchors.bottom: footer.top
        anchors.bottomMargin: 8
        theatre: screen.designer.theatre
        designer: screen.designer
        modelled: screen.preferences.modelled
    }
    ColumnLayout {
        id: footer

        anchors.left: parent.left
        anchors.right: panel.left
        anchors.bottom: parent.bottom
        anchors.margins: 14
        anchors.bottomMargin: 8
        spacing: 2

        PlainText {
            objectName: "campaignStatus"
            Layout.fillWidth: true
            text: screen.designer.status
            elide: Text.ElideMiddle
            color: screen.designer.playable || screen.designer.theatre.chosen < 0 ? Theme.text : Theme.trouble
        }
        PlainText {
            Layout.fillWidth: true
            text: qsTr("Drag a battle to move it. Drag one of its dots to the battle, or the ending, that follows that result. A flag marks an ending.")
            color: Theme.muted
            font.pixelSize: 12
        }
    }
    Rectangle {
        id: panel

        anchors.top: top.bottom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: 390
        color: Theme.panel

        RowLayout {
            id: tabs

            x: 12
            y: 4
            width: parent.width - 24
            spacing: 3

            Page {
                page: 0
                text: qsTr("Battle")
            }
            Page {
                page: 1
                text: qsTr("Roster")
            }
            Page {
                page: 2
                text: qsTr("Story and balance")
            }
        }
        Item {
            anchors.fill: parent
            anchors.topMargin: tabs.height + 14
            anchors.leftMargin: 12
            anchors.bottomMargin: 8

            CampaignBattlePage {
                anchors.fill: parent
                visible: screen.page === 0 && screen.designer.theatre.chosen >= 0
                designer: screen.designer
            }
            CampaignRosterPage {
                anchors.fill: parent
                visible: screen.page === 1
                designer: screen.designer
            }
            CampaignStoryPage {
                anchors.fill: parent
                visible: screen.page === 2
                designer: screen.designer
            }
        }
    }
    Connections {
        target: screen.designer

        function onAboutToChange(): void {
            if (screen.typing)
                screen.forceActiveFocus();
        }
    }
    Hotkey {
        enabled: !screen.typing
        keys: ["Ctrl+Z"]
        onPressed: screen.designer.undo()
    }
    Hotkey {
        enabled: !screen.typing
        keys: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onPressed: screen.designer.redo()
    }
    WaitDialogue {
        job: screen.designer.testing
        title: qsTr("Testing the campaign")
        about: qsTr("The normal computer player is fighting it against itself 100 times.")
        hurry: qsTr("That is enough")
    }
    OnDemand {
        id: players

        Dialogue {
            title: qsTr("Who plays each side?")
            width: 460

            SeatPickers {
                id: seats

                asksNames: true
                sides: screen.designer.theatre.sides
                redPlayer: screen.library.redPlayer
                bluePlayer: screen.library.bluePlayer
            }
            RowLayout {
                Layout.alignment: Qt.AlignRight

                PushButton {
                    text: qsTr("Cancel")
                    onClicked: players.close()
                }
                PushButton {
                    primary: true
                    text: qsTr("Start the campaign")
                    onClicked: {
                        players.close();
                        screen.designer.play(seats.redPlayer, seats.bluePlayer);
                    }
                }
            }
        }
    }
    OnDemand {
        id: unkept

        UnkeptDialogue {
            onGivenUp: screen.designer.close()
        }
    }
}
