pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// What the scenario's events and chance cards have done, beside where it happened. A click puts it away.
FloatingPanel {
    id: panel

    readonly property NewsDesk desk: play.news
    readonly property list<newsRow> items: desk.items
    readonly property statusRow status: play.session.status

    objectName: "news"
    site: desk.site
    visible: items.length > 0
    width: 300
    height: column.implicitHeight + 18
    border.color: Theme.accent
    onItemsChanged: reading.ticks = 0

    // It waits for a person who is still watching the enemy's go.
    Timer {
        id: reading

        property int ticks: 0

        interval: 500
        repeat: true
        running: panel.visible && !pointer.containsMouse && (panel.status.deciding || panel.status.computers === 2)
        onTriggered: if (++ticks * interval >= panel.desk.readingTime)
            panel.desk.dismiss()
    }
    ColumnLayout {
        id: column

        x: 10
        y: 9
        width: panel.width - 32
        spacing: 8

        Repeater {
            model: panel.items

            RowLayout {
                id: entry

                required property newsRow modelData

                spacing: 8

                Rectangle {
                    Layout.fillHeight: true
                    implicitWidth: 3
                    color: entry.modelData.colour
                }
                ColumnLayout {
                    spacing: 2

                    Paragraph {
                        text: entry.modelData.title
                        color: Theme.accent
                        font.weight: Font.DemiBold
                        maximumLineCount: 2
                        elide: Text.ElideRight
                    }
                    Paragraph {
                        text: entry.modelData.message
                        font.italic: true
                        font.pixelSize: 14
                        maximumLineCount: Math.floor(12 / panel.items.length)
                        elide: Text.ElideRight
                    }
                    Paragraph {
                        text: entry.modelData.effects
                        color: Theme.muted
                        font.pixelSize: 12
                        maximumLineCount: 3
                        elide: Text.ElideRight
                    }
                }
            }
        }
    }
    PlainText {
        x: panel.width - 18
        y: 4
        text: "×"
        color: pointer.containsMouse ? Theme.text : Theme.muted
        font.pixelSize: 15
    }
    MouseArea {
        id: pointer

        anchors.fill: parent
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: panel.desk.dismiss()
    }
}
