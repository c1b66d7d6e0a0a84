pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import Sandtable

Item {
    id: screen

    required property WorkshopScreenModel workshop
    required property UnsavedDialogue unsaved
    required property FileDialog openDialog
    readonly property OpenRules rules: workshop.rules
    readonly property RuleSheet sheet: workshop.sheet
    readonly property bool comparing: sheet.page === "compare"
    // For new rules, once the open ones are safe.
    property string ruleSetWanted: ""

    // A field gives up what is being typed in it when it loses the focus, so each of these takes that first.
    function save(): void {
        forceActiveFocus();
        saver.save();
    }
    function leave(): void {
        forceActiveFocus();
        unsaved.guard(closeRules);
    }
    function startAfresh(ruleSet: string): void {
        forceActiveFocus();
        ruleSetWanted = ruleSet;
        unsaved.guard(createRules);
    }
    function closeRules(): void {
        rules.close();
    }
    function createRules(): void {
        rules.create(ruleSetWanted);
    }

    objectName: "workshop"

    WorkshopBar {
        id: top

        width: parent.width
        workshop: screen.workshop
        onLeaveWanted: screen.leave()
        onMenuWanted: menu.open()
        onSaveWanted: screen.save()
        onPlayWanted: playDialogue.open()
        onRuleSetPicked: screen.rules.isOfTheFamily(ruleSet) ? screen.rules.baseOn(ruleSet) : screen.startAfresh(ruleSet)
    }
    WorkshopContents {
        id: contents

        anchors.top: top.bottom
        anchors.bottom: parent.bottom
        width: screen.width > 1200 ? 184 : 156
        sheet: screen.sheet
    }
    Item {
        id: middle

        anchors.top: top.bottom
        anchors.bottom: parent.bottom
        anchors.left: contents.right
        anchors.right: screen.comparing ? parent.right : bench.left
        anchors.leftMargin: 18
        anchors.rightMargin: 6

        SettingsPage {
            anchors.fill: parent
            visible: !screen.comparing && screen.sheet.page !== "changes"
            sheet: screen.sheet
        }
        Repeater {
            model: screen.sheet.page === "changes" ? 1 : 0

            ChangesPage {
                anchors.fill: middle
                sheet: screen.sheet
                rules: screen.rules
            }
        }
        Repeater {
            model: screen.comparing ? 1 : 0

            ComparePage {
                anchors.fill: middle
                workshop: screen.workshop
            }
        }
    }
    BenchPanel {
        id: bench

        anchors.top: top.bottom
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        width: Math.max(350, Math.min(500, Math.round(screen.width * 0.3)))
        visible: !screen.comparing
        bench: screen.workshop.bench
        modelled: screen.workshop.preferences.modelled
    }
    Saver {
        id: saver

        saveable: screen.rules
        namingTitle: qsTr("What are these rules called?")
    }
    OnDemand {
        id: copyDialogue

        SaveDialogue {
            saveable: screen.workshop.copy
            title: qsTr("Save a copy to hand to a friend")
        }
    }
    OnDemand {
        id: printDialogue

        SaveDialogue {
            saveable: screen.workshop.printout
            title: qsTr("Save these rules as a PDF, to print")
        }
    }
    OnDemand {
        id: playDialogue

        BattleDialogue {
            workshop: screen.workshop
        }
    }
    OnDemand {
        id: menu

        DropMenu {
            x: 8
            y: top.height - 4
            width: 280

            MenuEntry {
                text: qsTr("Save as…")
                note: "Ctrl+Shift+S"
                onTriggered: saver.saveAs()
            }
            MenuEntry {
                text: qsTr("Save a copy for a friend…")
                onTriggered: copyDialogue.open()
            }
            MenuEntry {
                text: qsTr("Print these rules…")
                onTriggered: printDialogue.open()
            }
            MenuSeparator {}
            MenuEntry {
                text: qsTr("Open a rule file…")
                note: "Ctrl+O"
                onTriggered: screen.openDialog.open()
            }
            MenuEntry {
                text: qsTr("New rules")
                onTriggered: screen.startAfresh(screen.rules.basedOn.id)
            }
            MenuSeparator {}
            MenuEntry {
                text: qsTr("The rules as they stand")
                note: "F1"
                onTriggered: Theme.clauseWanted("")
            }
            MenuEntry {
                text: qsTr("Quit")
                note: "Ctrl+Q"
                onTriggered: Theme.quitWanted()
            }
        }
    }
    Hotkey {
        keys: ["Ctrl+S"]
        onPressed: screen.save()
    }
    Hotkey {
        keys: ["Ctrl+Shift+S"]
        onPressed: saver.saveAs()
    }
    Hotkey {
        keys: ["Ctrl+Z"]
        repeats: true
        onPressed: screen.rules.undo()
    }
    Hotkey {
        keys: ["Ctrl+Shift+Z", "Ctrl+Y"]
        repeats: true
        onPressed: screen.rules.redo()
    }
}
