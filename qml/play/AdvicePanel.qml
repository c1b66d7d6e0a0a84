import QtQuick
import QtQuick.Layouts
import Sandtable

FloatingPanel {
    id: panel

    readonly property Adviser adviser: play.adviser

    objectName: "advice"
    visible: adviser.advice !== ""
    width: 520
    height: row.implicitHeight + 24
    border.color: Theme.accent

    RowLayout {
        id: row

        x: 16
        y: 12
        width: panel.width - 28

        ColumnLayout {
            spacing: 2

            Paragraph {
                text: panel.adviser.advice
                font.pixelSize: 15
                font.weight: Font.DemiBold
            }
            Paragraph {
                text: panel.adviser.reason
                color: Theme.muted
            }
        }
        PushButton {
            text: qsTr("No thanks")
            onClicked: panel.adviser.dismiss()
        }
        PushButton {
            primary: true
            text: qsTr("Do it")
            tip: qsTr("Enter")
            onClicked: panel.adviser.follow()
        }
    }
}
