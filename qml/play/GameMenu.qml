import QtQuick
import QtQuick.Controls.Basic
import Sandtable

DropMenu {
    id: menu

    required property Session session
    required property string wayOut

    signal saveWanted
    signal saveAsWanted
    signal openWanted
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
    MenuEntry {
        text: qsTr("Normal animation")
        note: menu.session.beat > 250 ? "✓" : ""
        onTriggered: menu.session.beat = 700
    }
    MenuEntry {
        text: qsTr("Fast animation")
        note: menu.session.beat > 0 && menu.session.beat <= 250 ? "✓" : ""
        onTriggered: menu.session.beat = 250
    }
    MenuEntry {
        text: qsTr("No animation")
        note: menu.session.beat === 0 ? "✓" : ""
        onTriggered: menu.session.beat = 0
    }
    MenuSeparator {}
    MenuEntry {
        text: qsTr("Players…")
        onTriggered: menu.playersWanted()
    }
    MenuEntry {
        text: qsTr("Show the computer’s reasons")
        note: menu.session.explaining ? "✓" : ""
        onTriggered: menu.session.explaining = !menu.session.explaining
    }
    MenuEntry {
        text: qsTr("Ask before each reaction")
        visible: menu.session.answering
        height: visible ? implicitHeight : 0
        onTriggered: menu.session.askAgain()
    }
    MenuEntry {
        text: qsTr("Resign…")
        enabled: menu.session.status.deciding
        onTriggered: menu.resignWanted()
    }
    MenuEntry {
        text: menu.wayOut
        note: qsTr("game kept")
        onTriggered: menu.session.leave()
    }
}
