import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import QtQuick.Layouts
import Sandtable

// Qt 6.4's own save dialogue does not accept a new name where the desktop has none to offer.
Sheet {
    id: sheet

    required property Session session
    readonly property bool replaces: visible && folder.text !== "" && session.saveExists(name.text)

    function save(): void {
        if (name.text.trim() !== "" && session.saveAs(name.text))
            close();
    }

    title: qsTr("Save the game")
    onAboutToShow: {
        name.text = session.saveName;
        name.selectAll();
        name.forceActiveFocus();
    }

    TextField {
        id: name

        Layout.fillWidth: true
        Accessible.name: qsTr("Name")
        color: Theme.text
        palette.base: Theme.backdrop
        palette.highlight: Theme.accent
        palette.highlightedText: Theme.ink
        selectByMouse: true
        onAccepted: sheet.save()
    }
    RowLayout {
        Words {
            id: folder

            Layout.fillWidth: true
            text: qsTr("In %1").arg(sheet.session.saveFolderName)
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
            text: sheet.replaces ? qsTr("A game of that name is there already.") : ""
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

        onAccepted: sheet.session.saveFolder = selectedFolder
    }
}
