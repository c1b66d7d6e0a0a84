pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// Who plays one side: a person, whose id is empty, or the computer at one of its levels, as "hard" or "hard:bold".
ColumnLayout {
    id: picker

    required property sideRow side
    required property string player
    // The side whose player's name is asked for, or -1.
    property int namedAs: -1
    readonly property string level: player.split(":")[0]
    readonly property string temperament: player.split(":")[1] ?? ""

    signal picked(string player)

    function pick(level: string, temperament: string): void {
        picked(level === "" || temperament === "" ? level : level + ":" + temperament);
    }
    function nameOf(temperament: string): string {
        switch (temperament) {
        case "steady":
            return qsTr("Steady");
        case "bold":
            return qsTr("Bold");
        case "cautious":
            return qsTr("Cautious");
        case "wily":
            return qsTr("Wily");
        }
        return qsTr("Secret");
    }

    component Level: SmallButton {
        required property string level
        required property string about

        objectName: picker.objectName + "-" + (level || "person")
        Layout.fillWidth: true
        // Once chosen, its tip would only hide the other side’s row.
        tip: lit ? "" : about
        lit: picker.level === level
        onClicked: picker.pick(level, picker.temperament)
    }
    component Temperament: MenuEntry {
        required property string temperament
        required property string about

        objectName: picker.objectName + "-" + (temperament || "secret")
        text: picker.nameOf(temperament)
        note: about
        onTriggered: picker.pick(picker.level, temperament)
    }

    spacing: 2

    RowLayout {
        spacing: 3

        Rounded {
            implicitWidth: 4
            implicitHeight: 22
            radius: 2
            color: picker.side.colour
        }
        PlainText {
            Layout.fillWidth: true
            Layout.leftMargin: 4
            text: picker.side.name
            elide: Text.ElideMiddle
            font.weight: Font.DemiBold
        }
        LineField {
            objectName: picker.objectName + "-name"
            implicitWidth: 160
            implicitHeight: 22
            topPadding: 1
            bottomPadding: 1
            visible: picker.namedAs >= 0
            maximumLength: 40
            Accessible.name: placeholderText
            placeholderText: qsTr("Player’s name")
            placeholderTextColor: Theme.muted
            text: picker.namedAs < 0 ? "" : Names.ofPlayer(picker.namedAs)
            onTextEdited: Names.namePlayer(picker.namedAs, text)
        }
        SmallButton {
            id: temperamentButton

            objectName: picker.objectName + "-temperament"
            implicitHeight: 22
            visible: picker.level !== ""
            text: qsTr("Temperament: %1 ▾").arg(picker.nameOf(picker.temperament))
            onClicked: temperaments.open()

            OnDemand {
                id: temperaments

                DropMenu {
                    x: temperamentButton.width - width * scale
                    y: temperamentButton.height + 2
                    width: 320

                    Temperament {
                        temperament: ""
                        about: qsTr("One of these, told when the game is over")
                    }
                    Temperament {
                        temperament: "steady"
                        about: qsTr("Fights by the book")
                    }
                    Temperament {
                        temperament: "bold"
                        about: qsTr("Comes straight on, and takes risks")
                    }
                    Temperament {
                        temperament: "cautious"
                        about: qsTr("Keeps to cover, and keeps a reserve")
                    }
                    Temperament {
                        temperament: "wily"
                        about: qsTr("Feints, flanks and stays out of sight")
                    }
                }
            }
        }
    }
    RowLayout {
        spacing: 3

        Level {
            level: ""
            text: qsTr("Person")
            about: qsTr("You, or a friend at this screen")
        }
        Level {
            level: "easy"
            text: qsTr("Easy")
            about: qsTr("The computer, playing like a beginner")
        }
        Level {
            level: "normal"
            text: qsTr("Normal")
            about: qsTr("The computer, playing a sound game")
        }
        Level {
            level: "hard"
            text: qsTr("Hard")
            about: qsTr("The computer, playing a sharp game. It sees and rolls just as you do.")
        }
        Level {
            level: "expert"
            text: qsTr("Expert")
            about: qsTr("The computer at its best. It thinks for a second in each turn, playing its plans out in its head.")
        }
    }
}
