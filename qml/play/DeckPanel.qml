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
    Rectangle {
        width: 44
        height: 62
        radius: 5
        color: "#3c4a5e"
        border.color: Theme.text
        border.width: 2

        PlainText {
            anchors.centerIn: parent
            text: deck.status.cardsLeft
            font.pixelSize: 16
        }
    }
    Rectangle {
        visible: deck.status.cardSide >= 0
        width: 44
        height: 62
        radius: 5
        color: "#faf6ea"
        transform: Scale {
            id: flip

            origin.x: 22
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
            font.pixelSize: 28
        }
    }
    PlainText {
        width: 170
        height: 62
        text: deck.status.cardSide < 0 ? qsTr("Cards left in the deck") : qsTr("%1 card").arg(deck.status.cardSideName)
        font.pixelSize: 15
        font.weight: Font.DemiBold
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignVCenter
    }
}
