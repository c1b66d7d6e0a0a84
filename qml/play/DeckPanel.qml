import QtQuick
import Sandtable

// The deck, and the card that is in play.
Row {
    id: deck

    required property Session session
    readonly property statusRow status: session.status
    readonly property bool red: status.cardSide === 0

    objectName: "deck"
    visible: status.cardsLeft > 0 && !status.over && !status.replaying
    spacing: 8

    Connections {
        target: deck.session.log

        function onHappened(event: eventRow): void {
            if (event.turnsCard && deck.session.pacer.beat > 0)
                turning.restart();
        }
    }
    Rounded {
        width: 28
        height: 36
        radius: 4
        color: "#3c4a5e"
        border.color: Theme.text
        border.width: 1.5

        PlainText {
            anchors.centerIn: parent
            text: deck.status.cardsLeft
            font.pixelSize: 13
        }
    }
    Rounded {
        visible: deck.status.cardSide >= 0
        width: 28
        height: 36
        radius: 4
        color: "#faf6ea"
        transform: Scale {
            id: flip

            origin.x: 14
        }

        NumberAnimation {
            id: turning

            target: flip
            property: "xScale"
            from: 0
            to: 1
            duration: deck.session.pacer.beat / 2
        }
        PlainText {
            anchors.centerIn: parent
            text: deck.red ? "♦" : "♠"
            color: deck.red ? "#c4302b" : Theme.ink
            font.pixelSize: 20
        }
    }
    PlainText {
        width: 210
        height: 36
        text: deck.status.cardSide < 0 ? qsTr("Cards left in the deck") : qsTr("%1 card").arg(deck.status.cardSideName)
        font.pixelSize: 14
        font.weight: Font.DemiBold
        elide: Text.ElideMiddle
        verticalAlignment: Text.AlignVCenter
    }
}
