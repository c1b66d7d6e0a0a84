pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

FloatingPanel {
    id: card

    readonly property OddsCardModel odds: play.oddsCard

    objectName: "odds"
    site: odds.subject
    visible: odds.actions.length > 0
    width: 270
    height: column.implicitHeight + 24

    Connections {
        target: card.odds

        function onShown(): void {
            card.place();
        }
    }
    ColumnLayout {
        id: column

        x: 13
        y: 12
        width: card.width - 26
        spacing: 12

        Repeater {
            model: card.odds.rows

            ColumnLayout {
                id: entry

                required property actionRow row
                readonly property bool refused: row.refusal !== ""

                spacing: 4

                Paragraph {
                    text: entry.row.title
                    font.weight: Font.DemiBold
                }
                Paragraph {
                    text: entry.refused ? entry.row.refusal + (entry.row.rule ? " (" + entry.row.rule + ")" : "") : entry.row.detail
                    // Red beside something that is allowed would seem to refuse that too.
                    color: card.odds.allRefused ? Theme.trouble : Theme.muted
                    font.pixelSize: 12
                }
                Paragraph {
                    text: entry.row.note
                    color: Theme.accent
                    font.pixelSize: 12
                }
                OddsBars {
                    Layout.fillWidth: true
                    visible: !entry.refused && odds.length > 1
                    odds: entry.row.odds
                }
            }
        }
    }
}
