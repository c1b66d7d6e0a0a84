import QtQuick
import QtQuick.Layouts
import Sandtable

// Stands between a campaign that could not be written and leaving it.
Dialogue {
    id: dialogue

    signal givenUp

    title: qsTr("The campaign could not be kept")
    width: 460

    Paragraph {
        text: qsTr("The disk may be full. Make some room and try again, or its latest changes will be lost.")
        color: Theme.muted
    }
    RowLayout {
        Layout.alignment: Qt.AlignRight

        PushButton {
            text: qsTr("Leave anyway")
            onClicked: {
                dialogue.close();
                dialogue.givenUp();
            }
        }
        PushButton {
            primary: true
            text: qsTr("Stay")
            onClicked: dialogue.close()
        }
    }
}
