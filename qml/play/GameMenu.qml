import QtQuick
import QtQuick.Controls.Basic
import Sandtable

DropMenu {
    id: menu

    required property PlayScreenModel play
    readonly property Session session: play.session
    required property string wayOut

    signal saveWanted
    signal saveAsWanted
    signal openWanted
    signal exportWanted
    signal briefingWanted
    signal keysWanted
    signal playersWanted
    signal resignWanted

    MenuEntry {
        text: qsTr("Save")
        note: "Ctrl+S"
        onTriggered: menu.saveWanted()
    }
    MenuEntry {
        text: qsTr("Save as…")
        note: "Ctrl+Shift+S"
        onTriggered: menu.saveAsWanted()
    }
    MenuEntry {
        text: qsTr("Open…")
        note: "Ctrl+O"
        onTriggered: menu.openWanted()
    }
    MenuEntry {
        text: qsTr("Write up or print…")
        note: "Ctrl+P"
        onTriggered: menu.exportWanted()
    }
    MenuEntry {
        text: qsTr("Replay")
        note: "L"
        enabled: !menu.play.tutor.active
        onTriggered: menu.play.replayer.open()
    }
    MenuSeparator {}
    MenuEntry {
        text: qsTr("Briefing")
        note: "B"
        onTriggered: menu.briefingWanted()
    }
    MenuEntry {
        text: qsTr("The rules")
        note: "F1"
        onTriggered: Theme.clauseWanted("")
    }
    MenuEntry {
        text: qsTr("Mouse and keys")
        note: "?"
        onTriggered: menu.keysWanted()
    }
    MenuSeparator {}
    DisplayMenu {
        preferences: menu.play.preferences

        MenuEntry {
            text: qsTr("Name every unit")
            note: menu.play.preferences.namesAll ? "✓" : "A"
            onTriggered: menu.play.preferences.namesAll = !menu.play.preferences.namesAll
        }
        MenuEntry {
            text: qsTr("Battle marks")
            note: menu.play.preferences.battleMarks ? "✓" : ""
            onTriggered: menu.play.preferences.battleMarks = !menu.play.preferences.battleMarks
        }
        MenuEntry {
            text: qsTr("Lengths in centimetres")
            note: menu.play.preferences.centimetres ? "✓" : ""
            onTriggered: menu.play.preferences.centimetres = !menu.play.preferences.centimetres
        }
        MenuEntry {
            text: qsTr("Show the computer’s reasons")
            note: menu.session.log.showsReasons ? "✓" : ""
            onTriggered: menu.session.log.showsReasons = !menu.session.log.showsReasons
        }
        MenuSeparator {}
        MenuEntry {
            text: qsTr("Normal animation")
            note: menu.session.pacer.beat > 250 ? "✓" : ""
            onTriggered: menu.session.pacer.beat = 700
        }
        MenuEntry {
            text: qsTr("Fast animation")
            note: menu.session.pacer.beat > 0 && menu.session.pacer.beat <= 250 ? "✓" : ""
            onTriggered: menu.session.pacer.beat = 250
        }
        MenuEntry {
            text: qsTr("No animation")
            note: menu.session.pacer.beat === 0 ? "✓" : ""
            onTriggered: menu.session.pacer.beat = 0
        }
    }
    MenuEntry {
        text: qsTr("Real dice and cards")
        note: menu.play.realDice.on ? "✓" : ""
        onTriggered: menu.play.realDice.on = !menu.play.realDice.on
    }
    MenuEntry {
        text: qsTr("Umpire")
        enabled: !menu.play.tutor.active
        note: menu.play.selection.umpiring ? "✓" : "U"
        onTriggered: menu.play.selection.umpiring = !menu.play.selection.umpiring
    }
    MenuEntry {
        text: qsTr("Players…")
        enabled: !menu.play.replayer.active && !menu.play.tutor.active
        onTriggered: menu.playersWanted()
    }
    MenuEntry {
        text: qsTr("Ask before each reaction")
        visible: menu.session.hasStandingAnswer
        height: visible ? implicitHeight : 0
        onTriggered: menu.session.askAgain()
    }
    MenuEntry {
        text: menu.visible && menu.session.priceOfGivingUp() !== "" ? qsTr("Give up the field…") : qsTr("Resign…")
        enabled: menu.session.status.deciding
        onTriggered: menu.resignWanted()
    }
    MenuSeparator {}
    MenuEntry {
        text: menu.wayOut
        note: menu.play.tutor.active ? "" : qsTr("game kept")
        onTriggered: menu.session.leave()
    }
    MenuEntry {
        text: qsTr("Quit")
        note: "Ctrl+Q"
        onTriggered: Theme.quitWanted()
    }
}
