import QtQuick
import QtQuick.Dialogs
import QtQuick.Layouts
import Sandtable

// Qt 6.4's own save dialogue does not accept a new name where the desktop has none to offer.
Sheet {
    id: sheet

    required property Document document
    readonly property bool replaces: visible && folder.text !== "" && document.saveExists(name.text)

    signal saved

    function save(): void {
        if (name.text.trim() !== "" && document.saveAs(name.text)) {
            close();
            saved();
        }
    }

    onAboutToShow: {
        name.text = document.saveName;
        name.selectAll();
        name.forceActiveFocus();
    }

    Blank {
        id: name

        Layout.fillWidth: true
        Accessible.name: qsTr("Name")
        implicitHeight: 34
        onAccepted: sheet.save()
    }
    RowLayout {
        Words {
            id: folder

            Layout.fillWidth: true
            text: qsTr("In %1").arg(sheet.document.saveFolderName)
            color: Theme.muted
            elide: Text.ElideMiddle
        }
        PushButton {
            text: qsTr("Change…")
            onClicked: folders.open()
        }
    }
    RowLayout {
        Words {
            Layout.fillWidth: true
            text: sheet.replaces ? qsTr("A file of that name is there already.") : ""
            color: Theme.trouble
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
        PushButton {
            objectName: "save"
            primary: true
            enabled: name.text.trim() !== ""
            text: sheet.replaces ? qsTr("Replace it") : qsTr("Save")
            onClicked: sheet.save()
        }
    }
    FolderDialog {
        id: folders

        title: qsTr("The folder to save in")
        currentFolder: sheet.document.nearestFolder
        onAccepted: sheet.document.saveFolder = selectedFolder
    }
}
