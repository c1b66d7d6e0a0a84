import QtQuick
import QtQuick.Layouts
import Sandtable

// Saves a game, a drawing or rules, with any question that must come first: its name, or what to do about a file that is no
// longer as it was left.
Item {
    id: saver

    required property Saveable saveable
    required property string namingTitle
    property int found: Saveable.Same
    readonly property bool isGame: saveable instanceof GameKeeper

    signal saved

    function save(): void {
        found = saveable.foundInItsFile();
        if (saveable.fileName === "")
            saveAs();
        else if (found === Saveable.Same)
            saveOver();
        else
            question.open();
    }
    function saveAs(): void {
        naming.open();
    }
    function saveOver(): void {
        if (saveable.saveAgain())
            saved();
        else
            saveAs();
    }

    SaveDialogue {
        id: naming

        saveable: saver.saveable
        title: saver.namingTitle
        onSaved: saver.saved()
    }
    Dialogue {
        id: question

        title: (saver.found === Saveable.Nothing ? qsTr("“%1” is no longer there") : qsTr("“%1” has been changed")).arg(saver.saveable.fileName)
        width: 600

        Paragraph {
            visible: saver.found === Saveable.Nothing
            text: qsTr("It has been moved, renamed or deleted since you last opened or saved it.")
            color: Theme.muted
        }
        Paragraph {
            visible: saver.found === Saveable.OtherKind
            text: saver.isGame ? qsTr("It is no longer a saved game, so this game needs another name.") : saver.saveable instanceof OpenRules ? qsTr("It is no longer a rule file, so these rules need another name.") : qsTr("It is no longer a scenario, so this one needs another name.")
            color: Theme.muted
        }
        Paragraph {
            visible: saver.found === Saveable.Changed
            text: qsTr("Another program or window has written to it since you last opened or saved it. If you keep yours, those changes are lost.") + " " + (saver.isGame ? qsTr("If you load theirs, this game stays on the start screen.") : qsTr("If you load theirs, Undo brings yours back."))
            color: Theme.muted
        }
        RowLayout {
            PushButton {
                visible: saver.found !== Saveable.OtherKind
                text: saver.found === Saveable.Nothing ? qsTr("Put it back") : qsTr("Keep mine")
                onClicked: {
                    question.close();
                    saver.saveOver();
                }
            }
            PushButton {
                visible: saver.found === Saveable.Changed
                text: qsTr("Load theirs")
                onClicked: {
                    question.close();
                    saver.saveable.reload();
                }
            }
            Item {
                Layout.fillWidth: true
            }
            PushButton {
                text: qsTr("Cancel")
                onClicked: question.close()
            }
            PushButton {
                primary: true
                text: qsTr("Save under another name…")
                onClicked: {
                    question.close();
                    saver.saveable.nameACopy();
                    saver.saveAs();
                }
            }
        }
    }
}
