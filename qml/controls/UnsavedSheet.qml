import QtQuick
import QtQuick.Layouts
import Sandtable

// Stands between a drawing or a game that is not saved and whatever would lose it.
Sheet {
    id: sheet

    required property Document document
    required property string why
    property bool needed: true
    property var then: null

    function guard(action: var): void {
        then = action;
        if (needed)
            open();
        else
            goAhead();
    }
    function goAhead(): void {
        then.call(null);
    }

    title: qsTr("Save “%1” first?").arg(document.saveName)
    width: 460

    Paragraph {
        text: sheet.why
        color: Theme.muted
    }
    RowLayout {
        PushButton {
            text: qsTr("Don’t save")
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
            text: qsTr("Save first")
            onClicked: {
                sheet.close();
                if (sheet.document.saveAgain())
                    sheet.goAhead();
                else
                    naming.open();
            }
        }
    }
    SaveSheet {
        id: naming

        document: sheet.document
        title: qsTr("Save as")
        onSaved: sheet.goAhead()
    }
}
