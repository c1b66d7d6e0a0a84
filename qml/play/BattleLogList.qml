pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

ListView {
    id: log

    required property PlayScreenModel play
    // It keeps to the latest line until the player scrolls back or opens one.
    property bool following: true

    function catchUp(): void {
        if (following)
            toLatest.restart();
    }

    objectName: "log"
    model: play.session.log.rows
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {
        onPressedChanged: log.following = !pressed && log.atYEnd
    }
    onContentHeightChanged: catchUp()
    onHeightChanged: catchUp()
    onMovementStarted: following = false
    onMovementEnded: following = atYEnd
    onCountChanged: {
        following = following || !pointer.hovered;
        catchUp();
    }

    HoverHandler {
        id: pointer
    }
    // New rows have no height until they are laid out.
    Timer {
        id: toLatest

        interval: 20
        onTriggered: if (log.following)
            log.positionViewAtEnd()
    }

    delegate: LogLine {
        id: line

        required property int index

        width: log.width - 12
        showsReasons: log.play.session.log.showsReasons
        onPointedChanged: pointed ? log.play.spotlight.showEpisode(index) : log.play.spotlight.leaveEpisode(index)
        onClicked: {
            log.following = false;
            log.play.session.log.toggle(index);
            log.play.spotlight.showEpisode(index);
            log.play.spotlight.reveal();
            opening.restart();
        }

        Timer {
            id: opening

            interval: 20
            onTriggered: log.positionViewAtIndex(line.index, ListView.Contain)
        }
    }
}
