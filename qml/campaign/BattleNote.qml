import QtQuick
import QtQuick.Layouts
import Sandtable

// What is said of one battle, with any buttons under it.
ColumnLayout {
    id: page

    required property battleNoteRow note
    default property alias buttons: buttons.data

    Layout.fillWidth: true
    Layout.preferredWidth: 1
    spacing: 4
    onNoteChanged: prose.contentY = 0

    Heading {
        Layout.fillWidth: true
        text: page.note.caption
    }
    RowLayout {
        spacing: 8

        Rounded {
            implicitWidth: 4
            implicitHeight: 20
            radius: 2
            color: page.note.colour
        }
        PlainText {
            Layout.fillWidth: true
            text: page.note.title
            font.pixelSize: 18
            font.weight: Font.DemiBold
        }
    }
    ScrollColumn {
        id: prose

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.rightMargin: -12

        Paragraph {
            text: page.note.text
        }
        Paragraph {
            text: page.note.small
            color: Theme.muted
            font.pixelSize: 12
        }
    }
    RowLayout {
        id: buttons

        Layout.topMargin: 4
    }
}
