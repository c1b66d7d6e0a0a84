pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// Shows, over the table, the dice as they fall and whose go has begun.
Item {
    id: announcer

    required property PlayScreenModel play
    // The boxes of the panels that ask something.
    required property var taken
    readonly property Session session: play.session
    // The latest rolls: two, so that both sides of a close combat, or a shot and its saves, are seen together.
    property var rolls: []
    property string toll: ""

    Connections {
        target: announcer.session

        function onViewerChanged(): void {
            showing.stop();
            explaining.stop();
            caption.text = "";
        }
        function onHappened(event: var): void {
            if (event.why !== "" && event.dice.length === 0 && announcer.session.explaining) {
                caption.text = event.actor + ": " + event.why;
                captionPanel.border.color = event.colour;
                explaining.restart();
            }
            if (event.dice.length + event.duels.length > 0 || event.what === "fired") {
                const last = announcer.rolls[announcer.rolls.length - 1];
                const answers = showing.running && last.target === event.unit;
                announcer.rolls = answers && announcer.rolls.length === 1 ? [last, event] : [event];
                announcer.toll = "";
                showing.restart();
                if (announcer.session.beat > 0)
                    tumbling.restart();
            } else if (["lost", "destroyed", "halted", "retreated", "breached"].includes(event.what)) {
                announcer.toll += (announcer.toll ? " · " : "") + event.text;
            } else if (event.what === "goBegan") {
                banner.color = event.colour;
                bannerText.text = event.text;
                handingOver.restart();
            }
        }
    }
    Timer {
        id: showing

        interval: 1800 + announcer.session.beat
    }
    Timer {
        id: explaining

        interval: 4 * announcer.session.beat
    }
    FloatingPanel {
        id: captionPanel

        play: announcer.play
        taken: [...announcer.taken, banner.box]
        width: caption.width + 24
        height: 32
        visible: explaining.running || (announcer.session.paused && caption.text !== "" && announcer.session.explaining)
        opacity: 0.94

        PlainText {
            id: caption

            anchors.centerIn: parent
            width: Math.min(implicitWidth, announcer.width - 60)
        }
    }
    Timer {
        id: handingOver

        interval: 2 * announcer.session.beat
    }
    FloatingPanel {
        id: tray

        objectName: "dice"
        play: announcer.play
        about: announcer.rolls.length > 0 ? [announcer.rolls[0].unit, announcer.rolls[0].target] : []
        taken: [...announcer.taken, banner.box, captionPanel.box]
        width: announcer.rolls.some(roll => roll.dice.length > 4 || roll.duels.length > 0) ? 420 : 300
        height: column.height + 24
        visible: showing.running
        opacity: 0.96

        NumberAnimation {
            id: tumbling

            target: tray
            property: "scale"
            from: 0.9
            to: 1
            duration: announcer.session.beat / 3
            easing.type: Easing.OutBack
        }
        Column {
            id: column

            x: 16
            y: 12
            width: tray.width - 32
            spacing: 10

            Repeater {
                model: announcer.rolls

                Column {
                    id: roll

                    required property var modelData

                    spacing: 6

                    PlainText {
                        width: column.width
                        text: roll.modelData.text
                        wrapMode: Text.Wrap
                    }
                    DiceRow {
                        width: column.width
                        size: roll.modelData.duels.length > 0 ? 22 : 34
                        dice: roll.modelData.dice
                        duels: roll.modelData.duels
                        outcome: roll.modelData.outcome
                    }
                }
            }
            PlainText {
                width: column.width
                visible: text !== ""
                text: announcer.toll
                color: Theme.accent
                font.weight: Font.DemiBold
                wrapMode: Text.Wrap
            }
        }
    }
    FloatingPanel {
        id: banner

        play: announcer.play
        taken: announcer.taken
        width: bannerText.width + 56
        height: 46
        radius: 23
        opacity: handingOver.running ? 0.95 : 0
        visible: opacity > 0
        border.color: "#80ffffff"

        Behavior on opacity {
            enabled: announcer.session.beat > 0

            NumberAnimation {
                duration: announcer.session.beat / 4
            }
        }
        PlainText {
            id: bannerText

            anchors.centerIn: parent
            width: Math.min(implicitWidth, announcer.width - 80)
            color: "white"
            font.pixelSize: 21
            font.weight: Font.DemiBold
        }
    }
}
