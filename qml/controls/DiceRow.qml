pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A roll, and what it came to.
Flow {
    id: row

    required property var dice
    required property var duels
    required property string outcome
    property int size: 21

    spacing: size / 5

    Repeater {
        model: row.dice

        Die {
            required property var modelData

            width: row.size
            face: modelData.face
            counts: modelData.counts
        }
    }
    Repeater {
        model: row.duels

        DuelDice {
            required property var modelData

            duel: modelData
            size: row.size
        }
    }
    PlainText {
        width: Math.min(implicitWidth, row.width)
        height: Math.max(row.size, implicitHeight)
        leftPadding: row.dice.length > 0 ? 5 : 0
        text: row.outcome
        color: Theme.muted
        font.pixelSize: row.size > 24 ? 15 : 12
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignVCenter
    }
}
