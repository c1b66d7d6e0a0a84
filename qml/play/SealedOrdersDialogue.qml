import QtQuick
import QtQuick.Layouts
import Sandtable

// One side's secret events. Where the other player can see the screen, they are shown only when asked for.
Dialogue {
    id: dialogue

    required property MissionModel mission
    property string orders: ""

    title: qsTr("Secret orders: %1").arg(Names.brief(mission.sealedFor.name))
    onAboutToShow: orders = mission.overlooked ? "" : mission.openSealedOrders()
    onAboutToHide: orders = ""

    ScrollColumn {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Paragraph {
            objectName: "orders"
            text: dialogue.orders || qsTr("The other player should look away.")
            font.pixelSize: 14
        }
    }
    RowLayout {
        Layout.alignment: Qt.AlignRight

        PushButton {
            visible: dialogue.orders === ""
            primary: true
            text: qsTr("Break the seal")
            onClicked: dialogue.orders = dialogue.mission.openSealedOrders()
        }
        PushButton {
            text: qsTr("Close")
            onClicked: dialogue.close()
        }
    }
}
