import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// Says who could still shoot. It lies over the side panel and takes no keys, so the table can be played meanwhile.
Popup {
    id: question

    required property GoEnding ending

    width: 304
    padding: 14
    scale: Theme.zoom
    transformOrigin: Popup.TopLeft
    closePolicy: Popup.NoAutoClose
    background: Backing {
        border.color: Theme.accent
        border.width: 2
    }

    ColumnLayout {
        width: parent.width
        spacing: 10

        Paragraph {
            text: question.ending.question
            font.weight: Font.DemiBold
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight

            PushButton {
                text: qsTr("Not yet")
                tip: qsTr("Esc")
                onClicked: question.ending.dismiss()
            }
            PushButton {
                text: qsTr("Show me")
                lit: true
                onClicked: question.ending.showShooter()
            }
        }
    }
}
