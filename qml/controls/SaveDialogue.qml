import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Sandtable

// Qt 6.4's own save dialogue does not accept a new name where the desktop has none to offer.
Dialogue {
    id: dialogue

    required property Saveable saveable
    readonly property bool replaces: visible && folder.text !== "" && saveable.saveExists(name.text)

    signal saved

    function save(): void {
        if (name.text.trim() !== "" && saveable.saveAs(name.text)) {
            close();
            saved();
        }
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
            text: dialogue.replaces ? qsTr("A file of that name is there already.") : ""
            color: Theme.trouble
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: dialogue.close()
        }
        PushButton {
            objectName: "save"
            primary: true
            enabled: name.text.trim() !== ""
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
