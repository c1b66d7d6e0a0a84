pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

ColumnLayout {
    id: card

    required property UnitCardModel model

    spacing: 5

    Divider {
        Layout.bottomMargin: 4
    }
    Paragraph {
        text: card.model.name
        maximumLineCount: 3
        elide: Text.ElideRight
        font.pixelSize: 15
        font.weight: Font.DemiBold
    }
    Paragraph {
        text: card.model.where
        color: Theme.muted
        font.pixelSize: 12
    }
    GridLayout {
        visible: card.model.stats.length > 0
        columns: 4
        columnSpacing: 4
        rowSpacing: 4

        Repeater {
            model: card.model.stats

            Rounded {
                id: stat

                required property statRow modelData

                Layout.fillWidth: true
                implicitHeight: 46
                radius: 6
                color: Theme.raised

                Column {
                    anchors.centerIn: parent
                    spacing: 1

                    PlainText {
                        width: stat.width
                        text: stat.modelData.value
                        font.pixelSize: 16
                        font.weight: Font.DemiBold
                        horizontalAlignment: Text.AlignHCenter
                    }
                    PlainText {
                        width: stat.width
                        text: stat.modelData.label
                        color: Theme.muted
                        font.pixelSize: 10
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
                HoverHandler {
                    id: pointer
                }
                Tip {
                    text: stat.modelData.help
                    wanted: pointer.hovered
                }
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: 4

        Repeater {
            model: card.model.buttons

            PushButton {
                id: order

                required property actionRow modelData
                required property int index

                width: Math.min(card.width, Math.max(implicitWidth, Math.floor((card.width - 8) / 3)))
                text: modelData.title
                tip: modelData.refusal || modelData.detail
                refused: modelData.refusal !== ""
                lit: !refused
                onClicked: card.model.pressButton(index)

                PlainText {
                    x: 5
                    y: 3
                    visible: order.index < 9
                    text: order.index + 1
                    color: Theme.muted
                    font.pixelSize: 9
                }
            }
        }
    }
}
