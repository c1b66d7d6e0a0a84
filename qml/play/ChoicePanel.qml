pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// A question that must be answered from a list, such as which close combat comes first.
Plate {
    id: panel

    required property Session session
    required property real maximumHeight

    visible: session.status.choices.length > 0
    width: 420
    height: list.height + 28
    border.color: Theme.accent

    ScrollColumn {
        id: list

        x: 16
        y: 14
        width: panel.width - 20
        height: Math.min(implicitHeight, panel.maximumHeight)
        spacing: 6

        Paragraph {
            text: panel.session.status.prompt
            font.weight: Font.DemiBold
        }
        Repeater {
            model: panel.session.status.choices

            PushButton {
                required property var modelData
                required property int index

                objectName: "choice"
                Layout.fillWidth: true
                text: qsTr("%1 · %2 to win").arg(modelData.label).arg(modelData.success)
                tip: modelData.odds.map(each => each.label + " " + each.percent).join(" · ")
                onClicked: panel.session.choose(index)
            }
        }
    }
}
