import QtQuick
import QtQuick.Layouts
import Sandtable

// Under fog, hides the whole screen while the players change seats.
Rectangle {
    id: cover

    required property Session session
    required property string wayOut
    readonly property sideRow side: session.status.sides[Math.max(0, session.status.viewer)]
    readonly property string person: session.status.viewer === 1 ? session.status.blue.person : session.status.red.person

    objectName: "handover"
    visible: session.handover.covered
    color: Theme.backdrop

    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.AllButtons
        hoverEnabled: true
        onWheel: wheel => wheel.accepted = true
    }
    Hotkey {
        keys: ["Return", "Enter", "Space"]
        enabled: cover.visible
        onPressed: cover.session.handover.uncover()
    }
    ColumnLayout {
        anchors.centerIn: parent
        width: 520
        spacing: 18

        Rounded {
            Layout.fillWidth: true
            implicitHeight: 96
            radius: Theme.radius
            color: cover.side.colour

            PlainText {
                anchors.centerIn: parent
                width: Math.min(implicitWidth, parent.width - 32)
                text: qsTr("%1 to play").arg(cover.person ? `${cover.person} (${Names.brief(cover.side.name)})` : Names.brief(cover.side.name))
                elide: Text.ElideMiddle
                color: Colours.letteringOn(cover.side.colour)
                font.pixelSize: 32
                font.weight: Font.Bold
            }
        }
        Paragraph {
            text: qsTr("%1 · Fog of war\nThe other player should look away now.").arg(cover.session.status.turn)
            color: Theme.muted
            font.pixelSize: 15
            horizontalAlignment: Text.AlignHCenter
        }
        PushButton {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: 240
            Layout.preferredHeight: 42
            primary: true
            text: qsTr("Show my table")
            onClicked: cover.session.handover.uncover()
        }
        PushButton {
            Layout.alignment: Qt.AlignHCenter
            text: cover.wayOut
            tip: qsTr("The game is kept")
            onClicked: cover.session.leave()
        }
    }
}
