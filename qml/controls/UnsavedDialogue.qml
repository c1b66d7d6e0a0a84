import QtQuick
import QtQuick.Layouts
import Sandtable

// Stands between a drawing or a game that is not saved and whatever would lose it.
Dialogue {
    id: dialogue

    required property Saveable saveable
    required property string why
    property bool needed: true
    // The function that does the losing. QML has no type for one.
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

    title: qsTr("Save “%1” first?").arg(Names.brief(saveable.saveName))
    width: 460

    Paragraph {
        text: dialogue.why
        color: Theme.muted
    }
    RowLayout {
        PushButton {
            text: qsTr("Don’t save")
            onClicked: {
                dialogue.close();
                dialogue.goAhead();
            }
        }
        Item {
            Layout.fillWidth: true
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: dialogue.close()
        }
        PushButton {
            primary: true
            text: qsTr("Save first")
            onClicked: {
                dialogue.close();
                saver.save();
            }
        }
    }
    Saver {
        id: saver

        visible: false
        saveable: dialogue.saveable
        namingTitle: qsTr("Save as")
        onSaved: dialogue.goAhead()
    }
}
