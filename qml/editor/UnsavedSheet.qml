import QtQuick
import QtQuick.Layouts
import Sandtable

// Stands between a drawing that is not saved and whatever would lose it.
Sheet {
    id: sheet

    required property Designer designer
    property var then: null

    function guard(action: var): void {
        then = action;
        if (designer.modified)
            open();
        else
            goAhead();
    }
    function goAhead(): void {
        then.call(null);
    }

    title: qsTr("Save “%1” first?").arg(designer.saveName)
    width: 460

    Paragraph {
        text: qsTr("The scenario in the designer has changes that are not saved.")
        color: Theme.muted
    }
    RowLayout {
        PushButton {
            text: qsTr("Throw them away")
            onClicked: {
                sheet.close();
                sheet.goAhead();
            }
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
        PushButton {
            primary: true
            text: qsTr("Save them")
            onClicked: {
                sheet.close();
                if (sheet.designer.saveAgain())
                    sheet.goAhead();
                else
                    naming.open();
            }
        }
    }
    SaveSheet {
        id: naming

        document: sheet.designer
        title: qsTr("Save the scenario")
        onSaved: sheet.goAhead()
    }
}
