pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// What was left unfinished, and the guided games. Those have the room until there is something to go on with.
RowLayout {
    id: ways

    required property Library library
    required property PlayScreenModel play
    required property Designer designer
    required property OpenRules openRules
    required property real room
    readonly property list<fileRow> recent: Array.from(play.preferences.recentFiles())
    readonly property list<fileRow> recovered: Array.from(designer.recovered())
    readonly property list<fileRow> recoveredRules: Array.from(openRules.recovered())
    readonly property list<keptGameRow> kept: Array.from(library.keptGames(false))
    readonly property int tiles: Math.max(1, (room - 330) / 220)
    readonly property int drawingsShown: Math.min(tiles, Array.from(recovered).length)
    readonly property int rulesShown: Math.min(tiles - drawingsShown, Array.from(recoveredRules).length)
    readonly property int gamesShown: Math.min(tiles - drawingsShown - rulesShown, Array.from(kept).length)
    readonly property bool hasMore: library.keptCount() > gamesShown || Array.from(recovered).length > drawingsShown || Array.from(recoveredRules).length > rulesShown
    readonly property bool hasRecent: Array.from(recent).length > 0
    readonly property bool resuming: drawingsShown + rulesShown + gamesShown > 0
    property url wanted

    signal fileWanted

    function want(file: url): void {
        wanted = file;
        fileWanted();
    }

    Layout.fillHeight: false
    spacing: 8

    Repeater {
        model: Array.from(ways.recovered).slice(0, ways.drawingsShown)

        StartTile {
            required property fileRow modelData

            objectName: "recovered"
            caption: qsTr("Your drawing")
            text: modelData.title
            detail: modelData.detail
            lit: true
            onClicked: ways.designer.open(modelData.file)
        }
    }
    Repeater {
        model: Array.from(ways.recoveredRules).slice(0, ways.rulesShown)

        StartTile {
            required property fileRow modelData

            objectName: "recoveredRules"
            caption: qsTr("Your rules")
            text: modelData.title
            detail: modelData.detail
            lit: true
            onClicked: ways.openRules.openFile(modelData.file)
        }
    }
    Repeater {
        model: Array.from(ways.kept).slice(0, ways.gamesShown)

        StartTile {
            required property keptGameRow modelData
            required property int index

            objectName: "continue"
            caption: qsTr("Continue")
            text: modelData.title
            detail: modelData.detail
            lit: index === 0
            onClicked: ways.want(modelData.file)
        }
    }
    Repeater {
        model: ways.resuming ? [] : ways.play.tutor.lessons

        StartTile {
            required property lessonRow modelData
            required property int index

            caption: qsTr("Learn by playing")
            text: modelData.title
            detail: modelData.tip
            lit: index === 0 && !ways.hasMore
            onClicked: ways.play.tutor.begin(modelData.id)
        }
    }
    ColumnLayout {
        Layout.fillWidth: false
        visible: ways.hasMore || ways.hasRecent
        spacing: 6

        StackedButton {
            visible: ways.hasMore
            text: qsTr("Earlier and finished games")
            onClicked: earlier.open()

            OnDemand {
                id: earlier

                DropMenu {
                    id: allKept

                    readonly property list<keptGameRow> games: Array.from(ways.library.keptGames(true))

                    y: parent.height + 4
                    width: 440

                    Repeater {
                        model: Array.from(ways.recovered).slice(ways.drawingsShown)

                        MenuEntry {
                            required property fileRow modelData

                            text: modelData.title
                            note: modelData.detail
                            onTriggered: ways.designer.open(modelData.file)
                        }
                    }
                    Repeater {
                        model: Array.from(ways.recoveredRules).slice(ways.rulesShown)

                        MenuEntry {
                            required property fileRow modelData

                            text: modelData.title
                            note: modelData.detail
                            onTriggered: ways.openRules.openFile(modelData.file)
                        }
                    }
                    Repeater {
                        model: allKept.games

                        MenuEntry {
                            required property keptGameRow modelData

                            objectName: "kept"
                            text: modelData.title
                            note: modelData.detail
                            onTriggered: ways.want(modelData.file)
                        }
                    }
                }
            }
        }
        StackedButton {
            visible: ways.hasRecent
            text: qsTr("Recent files")
            onClicked: files.open()

            OnDemand {
                id: files

                DropMenu {
                    y: parent.height + 4
                    width: 440

                    Repeater {
                        model: ways.recent

                        MenuEntry {
                            required property fileRow modelData

                            objectName: "recent"
                            text: modelData.title
                            note: modelData.detail
                            onTriggered: ways.want(modelData.file)
                        }
                    }
                }
            }
        }
    }
    ColumnLayout {
        Layout.fillWidth: false
        visible: ways.resuming
        spacing: 6

        Repeater {
            model: ways.resuming ? ways.play.tutor.lessons : []

            StackedButton {
                required property lessonRow modelData

                text: modelData.title
                tip: modelData.tip
                onClicked: ways.play.tutor.begin(modelData.id)
            }
        }
    }

    component StackedButton: SmallButton {
        Layout.fillWidth: true
        Layout.fillHeight: true
        horizontalPadding: 11
    }
}
