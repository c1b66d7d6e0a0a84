pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A roll, and what it came to.
Flow {
    id: roll

    required property list<dieRow> dice
    required property list<duelRow> duels
    required property string outcome
    property int size: 21

    spacing: size / 5

    Repeater {
        model: roll.dice

        Die {
            required property dieRow modelData

            width: roll.size
            face: modelData.face
            counts: modelData.counts
        }
    }
    Repeater {
        model: roll.duels

        DuelDice {
            required property duelRow modelData

            duel: modelData
            size: roll.size
        }
    }
    PlainText {
        width: Math.min(implicitWidth, roll.width)
        height: Math.max(roll.size, implicitHeight)
        leftPadding: roll.dice.length > 0 ? 5 : 0
        text: roll.outcome
        color: Theme.muted
        font.pixelSize: roll.size > 24 ? 15 : 12
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignVCenter
    }
}
