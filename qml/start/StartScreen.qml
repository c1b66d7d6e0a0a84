pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

RowLayout {
    id: screen

    required property Library library
    required property PlayScreenModel play
    readonly property Session session: play.session
    readonly property list<fileRow> recent: Array.from(play.preferences.recentFiles())
    required property DesignScreenModel design
    readonly property list<fileRow> shelf: Array.from(design.designer.shelf())
    readonly property list<briefingRow> scenarios: Array.from(library.scenarios())
    readonly property list<keptGameRow> kept: Array.from(library.keptGames(showsAll))
    readonly property int keptCount: library.keptCount()
    property bool showsAll: false

    signal openWanted

    spacing: 0

    NewBattle {
        id: battle

        library: screen.library
    }
    Rectangle {
        Layout.preferredWidth: 340
        Layout.fillHeight: true
        color: Theme.panel

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: 20
            anchors.rightMargin: 8
            spacing: 10

            PlainText {
                text: qsTr("Sandtable")
                font.pixelSize: 30
                font.weight: Font.Bold
            }
            PlainText {
                text: qsTr("Miniatures wargames, solo or for two")
                color: Theme.muted
            }
            ScrollColumn {
                Layout.fillWidth: true
                Layout.fillHeight: true
                spacing: 8

                Heading {
                    Layout.topMargin: 12
                    visible: screen.keptCount > 0 || screen.recent.length > 0
                    text: qsTr("Continue")
                }
                Repeater {
                    model: screen.kept

                    BattleTile {
                        id: keptGame

                        required property keptGameRow modelData

                        objectName: "continue"
                        leftPadding: 40
                        text: modelData.title
                        detail: modelData.detail
                        onClicked: screen.session.open(modelData.file)

                        PlainText {
                            x: 14
                            anchors.verticalCenter: parent.verticalCenter
                            text: keptGame.modelData.unfinished ? "▶" : keptGame.modelData.damaged ? "!" : "⚑"
                            color: keptGame.modelData.damaged ? Theme.trouble : Theme.accent
                            font.pixelSize: 16
                        }
                    }
                }
                SmallButton {
                    Layout.fillWidth: true
                    visible: !screen.showsAll && screen.keptCount > screen.kept.length
                    text: qsTr("Earlier and finished games")
                    onClicked: screen.showsAll = true
                }
                SmallButton {
                    id: recentFiles

                    Layout.fillWidth: true
                    visible: screen.recent.length > 0
                    text: qsTr("Recent files")
                    onClicked: lit = !lit
                }
                Repeater {
                    model: recentFiles.lit ? screen.recent : []

                    MenuEntry {
                        required property fileRow modelData

                        objectName: "recent"
                        Layout.fillWidth: true
                        Layout.topMargin: -6
                        text: modelData.title
                        note: modelData.detail
                        highlighted: hovered || visualFocus
                        focusPolicy: Qt.TabFocus
                        onClicked: screen.session.open(modelData.file)
                    }
                }
                Heading {
                    Layout.topMargin: 12
                    text: qsTr("Learn by playing")
                }
                RowLayout {
                    Repeater {
                        model: screen.play.tutor.lessons

                        PushButton {
                            required property lessonRow modelData

                            Layout.fillWidth: true
                            text: modelData.title
                            tip: modelData.tip
                            onClicked: screen.play.tutor.begin(modelData.id)
                        }
                    }
                }
                Heading {
                    Layout.topMargin: 12
                    visible: screen.shelf.length > 0
                    text: qsTr("Your scenarios")
                }
                Repeater {
                    model: screen.shelf

                    BattleTile {
                        required property fileRow modelData

                        objectName: "own"
                        text: modelData.title
                        detail: modelData.detail
                        onClicked: screen.design.designer.open(modelData.file)
                    }
                }
                Heading {
                    Layout.topMargin: 12
                    text: qsTr("New battle")
                }
                Repeater {
                    model: screen.scenarios

                    BattleTile {
                        id: tile

                        required property briefingRow modelData
                        required property int index

                        text: modelData.title
                        detail: modelData.summary
                        Layout.minimumHeight: 94
                        leftPadding: 128
                        lit: index === battle.scenario
                        onClicked: battle.scenario = index

                        ScenarioPicture {
                            x: 9
                            anchors.verticalCenter: tile.verticalCenter
                            width: 108
                            height: 76
                            library: screen.library
                            scenario: tile.index
                            modelled: screen.play.preferences.modelled
                            armies: !(tile.lit ? battle.foggy : tile.modelData.foggy)
                        }
                    }
                }
            }
            GridLayout {
                Layout.rightMargin: 12
                columns: 2

                RuleSetButton {
                    text: qsTr("Design a battle")
                    ruleSets: screen.design.inspector.ruleSets
                    onPicked: screen.design.designer.create(rules)
                }
                RuleSetButton {
                    text: qsTr("Surprise me")
                    ruleSets: screen.design.inspector.ruleSets
                    onPicked: screen.design.designer.surprise(rules)
                }
                PushButton {
                    Layout.fillWidth: true
                    text: qsTr("Open a file…")
                    tip: qsTr("A saved game or a scenario (Ctrl+O)")
                    onClicked: screen.openWanted()
                }
                PushButton {
                    Layout.fillWidth: true
                    text: qsTr("The rules")
                    onClicked: Theme.clauseWanted("")
                }
            }
        }
    }
    ScenarioPicture {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.margins: 20
        library: screen.library
        scenario: battle.scenario
        modelled: screen.play.preferences.modelled
        armies: !battle.foggy
    }
    ColumnLayout {
        Layout.preferredWidth: 350
        Layout.fillWidth: false
        Layout.margins: 20
        Layout.leftMargin: 4
        spacing: 10

        Paragraph {
            text: battle.briefing.title
            font.pixelSize: 24
            font.weight: Font.DemiBold
        }
        BriefingPage {
            Layout.fillWidth: true
            Layout.fillHeight: true
            briefing: battle.briefing
        }
        Divider {}
        Heading {
            text: qsTr("Players")
        }
        SeatPickers {
            id: seats

            sides: battle.briefing.sides
            redPlayer: screen.library.redPlayer
            bluePlayer: screen.library.bluePlayer
        }
        TickBox {
            id: realDice

            text: qsTr("Real dice and cards")
            tip: qsTr("You are asked for each roll and card, so that Sandtable can umpire beside a real table")
        }
        Heading {
            text: qsTr("Rule options")
        }
        GridLayout {
            columns: 2
            rowSpacing: 2

            Repeater {
                model: battle.options

                TickBox {
                    required property optionRow row
                    required property int index

                    Layout.fillWidth: true
                    text: row.label
                    tip: row.help + " (" + row.rule + ")"
                    checked: row.on
                    onToggled: battle.setOption(index, checked)
                }
            }
        }
        RowLayout {
            PushButton {
                Layout.preferredHeight: 42
                text: qsTr("Edit a copy")
                tip: qsTr("Open this battle in the designer")
                onClicked: screen.design.adapt(battle.scenario)
            }
            PushButton {
                Layout.fillWidth: true
                Layout.preferredHeight: 42
                primary: true
                text: qsTr("Start the battle")
                onClicked: battle.start(seats.redPlayer, seats.bluePlayer, realDice.checked)
            }
        }
    }
}
