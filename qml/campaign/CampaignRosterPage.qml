pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

ScrollColumn {
    id: page

    required property CampaignDesigner designer

    spacing: 6

    Paragraph {
        text: qsTr("These carry their losses and honours from battle to battle. To add one, pick it under “Who its units are” on the Battle page.")
        color: Theme.muted
        font.pixelSize: 12
    }
    Repeater {
        model: page.designer.roster

        RowLayout {
            id: unit

            required property campaignLineRow row
            required property int index

            Rounded {
                implicitWidth: 4
                implicitHeight: 42
                radius: 2
                color: unit.row.colour
            }
            ColumnLayout {
                spacing: 1

                LineField {
                    objectName: "name " + unit.index
                    Layout.fillWidth: true
                    Accessible.name: qsTr("Name")
                    text: unit.row.name
                    onEditingFinished: if (text !== unit.row.name)
                        page.designer.rename(unit.index, text)
                }
                PlainText {
                    Layout.fillWidth: true
                    text: unit.row.note
                    color: Theme.muted
                    font.pixelSize: 11
                }
            }
            ChoiceButton {
                id: quality

                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 92
                visible: unit.row.chosen !== ""
                line: unit.row
                onPicked: page.designer.setQuality(unit.index, quality.choice)
            }
            Stepper {
                Layout.alignment: Qt.AlignTop
                label: unit.row.name
                text: unit.row.number
                mayFall: unit.row.number > 1
                onFell: page.designer.setStrength(unit.index, unit.row.number - 1)
                onRose: page.designer.setStrength(unit.index, unit.row.number + 1)
            }
            SmallButton {
                objectName: "discharge " + unit.row.name
                Layout.alignment: Qt.AlignTop
                text: "✕"
                tip: qsTr("Take it off the roster. Each of its battles keeps a unit of its own in its place")
                Accessible.name: qsTr("Take %1 off the roster").arg(Names.brief(unit.row.name))
                onClicked: page.designer.discharge(unit.index)
            }
        }
    }
}
