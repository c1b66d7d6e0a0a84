import QtQuick
import QtQuick.Layouts
import Sandtable

// Offers the game that was being played when the program last stopped without being closed.
Dialogue {
    id: dialogue

    required property Session session
    property keptGameRow game

    function offer(interrupted: keptGameRow): void {
        if (interrupted.unfinished) {
            game = interrupted;
            open();
        }
    }

    title: qsTr("Go on with “%1”?").arg(Names.brief(game.title))
    width: 480

    Paragraph {
        text: qsTr("Sandtable stopped in the middle of this game, which was kept as you played it (%1). It will also wait for you under Continue.").arg(dialogue.game.detail)
        color: Theme.muted
    }
    RowLayout {
        Layout.alignment: Qt.AlignRight

        PushButton {
            text: qsTr("Not now")
            onClicked: dialogue.close()
        }
        PushButton {
            primary: true
            focus: true
            text: qsTr("Resume the game")
            onClicked: dialogue.session.open(dialogue.game.file)
        }
    }
}
