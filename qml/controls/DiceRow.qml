pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A roll, and what it came to.
Flow {
    id: row

    required property list<dieRow> dice
    required property list<duelRow> duels
    required property string outcome
    property int size: 21

    spacing: size / 5

    Repeater {
        model: row.dice

        Die {
            required property dieRow modelData

            width: row.size
            face: modelData.face
            counts: modelData.counts
        }
    }
    Repeater {
        model: row.duels

        DuelDice {
            required property duelRow modelData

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
