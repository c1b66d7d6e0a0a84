import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Sandtable

// Qt 6.4's own save dialogue does not accept a new name where the desktop has none to offer.
Dialogue {
    id: dialogue

    required property Saveable saveable
    readonly property int found: visible && folder.text !== "" ? saveable.foundUnder(name.text) : Saveable.Nothing
    readonly property bool replaces: found !== Saveable.Nothing && found !== Saveable.OtherKind
    readonly property bool allowed: name.text.trim() !== "" && found !== Saveable.OtherKind

    signal saved

    function save(): void {
        if (allowed && saveable.saveAs(name.text)) {
            close();
            saved();
        }
    }
    function warning(): string {
        if (found === Saveable.OtherKind)
            return qsTr("That name belongs to another kind of file. Choose another.");
        if (found === Saveable.Changed)
            return qsTr("That file has been changed since you last opened or saved it.");
        return replaces ? qsTr("A file of that name is there already.") : "";
    }

    onAboutToShow: {
        name.text = saveable.saveName;
        name.selectAll();
        name.forceActiveFocus();
    }

    LineField {
        id: name

        Layout.fillWidth: true
        Accessible.name: qsTr("Name")
        implicitHeight: 34
        onAccepted: dialogue.save()
    }
    RowLayout {
        PlainText {
            id: folder

            Layout.fillWidth: true
            text: qsTr("In %1").arg(dialogue.saveable.saveFolderName)
            color: Theme.muted
            elide: Text.ElideMiddle
        }
        PushButton {
            text: qsTr("Change…")
            onClicked: folders.open()
        }
    }
    RowLayout {
        PlainText {
            Layout.fillWidth: true
            text: dialogue.warning()
            wrapMode: Text.Wrap
            color: Theme.trouble
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: dialogue.close()
        }
        PushButton {
            objectName: "save"
            primary: true
            enabled: dialogue.allowed
            text: dialogue.replaces ? qsTr("Replace it") : qsTr("Save")
            onClicked: dialogue.save()
        }
    }
    FolderDialog {
        id: folders

        title: qsTr("The folder to save in")
        currentFolder: dialogue.saveable.nearestFolder
        onAccepted: dialogue.saveable.saveFolder = selectedFolder
    }
}
