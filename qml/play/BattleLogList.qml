pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

ListView {
    id: log

    property bool showsReasons: false

    clip: true
    spacing: 7
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}
    onCountChanged: toLatest.start()
    onHeightChanged: toLatest.restart()

    // New rows have no height until they are laid out.
    Timer {
        id: toLatest

        interval: 20
        onTriggered: {
            log.positionViewAtEnd();
            once.restart();
        }
    }
    Timer {
        id: once

        interval: 60
        onTriggered: log.positionViewAtEnd()
    }

    delegate: Column {
        id: entry

        required property eventRow row

        width: log.width - 14
        spacing: 3

        RowLayout {
            width: entry.width

            Rectangle {
                Layout.alignment: Qt.AlignTop
                Layout.topMargin: 5
                visible: !entry.row.beginsTurn
                implicitWidth: 6
                implicitHeight: 6
                radius: 3
                color: entry.row.colour
            }
            Paragraph {
                text: entry.row.text
                color: entry.row.beginsTurn ? Theme.accent : Theme.text
                font.weight: entry.row.heading ? Font.DemiBold : Font.Normal
                lineHeight: 1
            }
            ClauseLink {
                Layout.alignment: Qt.AlignTop
                Layout.topMargin: 2
                text: entry.row.rule
            }
        }
        PlainText {
            x: 11
            width: entry.width - x
            visible: log.showsReasons && text !== ""
            text: entry.row.reason
            color: Theme.muted
            font.pixelSize: 12
            font.italic: Names.haveItalics(text)
            wrapMode: Text.Wrap
        }
        RollDisplay {
            x: 11
            width: entry.width - x
            visible: entry.row.outcome !== ""
            dice: entry.row.dice
            duels: entry.row.duels
            size: duels.length > 0 ? 16 : 21
            outcome: entry.row.outcome
        }
    }
}
