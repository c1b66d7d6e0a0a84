pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// A question that must be answered from a list, such as which close combat comes first.
FloatingPanel {
    id: panel

    readonly property Session session: play.session
    required property real maximumHeight

    visible: session.status.choices.length > 0
    width: 420
    height: list.height + 28
    border.color: session.status.asked.colour
    border.width: 2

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
                required property actionRow modelData
                required property int index

                objectName: "choice"
                Layout.fillWidth: true
                text: (index + 1) + ". " + modelData.label + (modelData.successMeans ? " · " + modelData.success + " " + modelData.successMeans : "")
                tip: (modelData.detail + "\n" + modelData.oddsText).trim()
                onClicked: panel.session.choose(index, always.checked)
            }
        }
        TickBox {
            id: always

            visible: panel.session.status.mayStand
            text: qsTr("Always answer this way")
            tip: qsTr("You will not be asked this kind of question again. The menu turns this off.")
            onVisibleChanged: checked = false
        }
    }
}
