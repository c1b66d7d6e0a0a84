pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

Rectangle {
    id: bar

    required property DesignScreenModel design
    required property QuickBattler battler

    signal openWanted
    signal workshopWanted

    height: 54
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 20
        anchors.rightMargin: 20
        spacing: 6

        PlainText {
            Layout.alignment: Qt.AlignBaseline
            text: qsTr("Sandtable")
            font.pixelSize: 25
            font.weight: Font.Bold
        }
        PlainText {
            Layout.alignment: Qt.AlignBaseline
            Layout.fillWidth: true
            Layout.leftMargin: 8
            text: bar.width > 1280 ? qsTr("Miniatures wargames, solo or for two") : ""
            color: Theme.muted
        }
        RowLayout {
            Layout.fillWidth: false
            spacing: 1

            PushButton {
                primary: true
                text: qsTr("Quick battle")
                tip: qsTr("A fair fight that you have never seen, against the computer, in fog")
                onClicked: bar.battler.start()
            }
            PushButton {
                objectName: "quickChoices"
                horizontalPadding: 8
                primary: true
                text: "▾"
                tip: qsTr("Choose its rules and level, or buy your own army")
                Accessible.name: qsTr("Choices for Quick battle")
                onClicked: bar.battler.choicesWanted()
            }
        }
        SurpriseButtons {
            Layout.fillWidth: false
            surpriser: bar.design.surpriser
            tip: qsTr("Make up a whole new battle, to play or to change")
        }
        RuleSetButton {
            text: qsTr("Design a battle")
            tip: qsTr("Draw your own, from a bare table")
            ruleSets: bar.design.inspector.ruleSets
            onPicked: bar.design.designer.create(rules)
        }
        PushButton {
            text: qsTr("Rules workshop")
            tip: qsTr("Change the rules of the chosen battle, and see at once what that does")
            onClicked: bar.workshopWanted()
        }
        PushButton {
            text: qsTr("Open a file…")
            tip: qsTr("A saved game, a scenario, a campaign or a rule file (Ctrl+O). You can also drop one on the window.")
            onClicked: bar.openWanted()
        }
        PushButton {
            text: qsTr("The rules")
            onClicked: Theme.clauseWanted("")
        }
        PushButton {
            text: qsTr("Display")
            tip: qsTr("Full screen, the size of text and the style of the table")
            onClicked: display.open()

            OnDemand {
                id: display

                DisplayMenu {
                    x: parent.width - width
                    y: parent.height + 4
                    preferences: bar.design.preferences
                }
            }
        }
        PushButton {
            text: qsTr("Quit")
            tip: "Ctrl+Q"
            onClicked: Theme.quitWanted()
        }
    }
    Divider {
        y: bar.height - 1
        width: bar.width
    }
}
