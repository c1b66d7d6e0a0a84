pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// The ready-made missions and twists, for one side.
Dialogue {
    id: dialogue

    required property DesignScreenModel design
    readonly property EventEditor editor: design.events
    property string refusal: ""

    component MissionTile: AbstractButton {
        id: tile

        required property missionRow modelData

        objectName: "mission " + modelData.id
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        Layout.minimumHeight: 62
        padding: 7
        horizontalPadding: 10
        enabled: modelData.possible
        hoverEnabled: true
        focusPolicy: Qt.TabFocus
        Accessible.name: modelData.name
        Accessible.description: modelData.summary
        background: Rounded {
            radius: Theme.radius
            color: !tile.enabled ? "transparent" : tile.hovered ? Theme.hovered : Theme.raised
            border.color: tile.visualFocus ? Theme.text : Theme.line
            border.width: tile.visualFocus || !tile.enabled ? 1 : 0
        }
        contentItem: Column {
            PlainText {
                width: parent.width
                text: tile.modelData.name
                color: tile.enabled ? Theme.text : Theme.muted
                font.weight: Font.DemiBold
            }
            PlainText {
                width: parent.width
                text: tile.modelData.summary
                color: Theme.muted
                font.pixelSize: 12
                wrapMode: Text.Wrap
            }
        }
    }

    function make(mission: string): void {
        refusal = editor.makeMission(mission);
        if (refusal === "")
            close();
    }

    title: qsTr("Ready-made missions")
    width: Math.min(800, room.width)
    onAboutToShow: refusal = ""

    RowLayout {
        spacing: 4

        PlainText {
            Layout.rightMargin: 6
            text: qsTr("For")
            color: Theme.muted
        }
        Repeater {
            model: 2

            Tab {
                required property int index
                readonly property sideRow side: dialogue.design.inspector.status.sides[index]

                objectName: "missionSide" + index
                Layout.fillWidth: false
                Layout.preferredWidth: 130
                text: side.name
                colour: side.colour
                lit: dialogue.editor.missionSide === index
                onClicked: dialogue.editor.missionSide = index
            }
        }
        Paragraph {
            Layout.leftMargin: 12
            text: dialogue.refusal !== "" ? dialogue.refusal : qsTr("Each writes events that you can then change, and adds what it needs.")
            color: dialogue.refusal !== "" ? Theme.trouble : Theme.muted
            font.pixelSize: 12
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: dialogue.close()
        }
    }
    ScrollColumn {
        Layout.fillWidth: true
        Layout.fillHeight: true
        spacing: 6

        Heading {
            text: qsTr("A mission, in place of any other")
        }
        GridLayout {
            columns: 3
            rowSpacing: 6
            columnSpacing: 6

            Repeater {
                model: dialogue.visible ? dialogue.editor.missions : []

                MissionTile {
                    onClicked: dialogue.make(modelData.id)
                }
            }
        }
        Heading {
            Layout.topMargin: 8
            text: qsTr("A twist, to add to it")
        }
        GridLayout {
            columns: 3
            rowSpacing: 6
            columnSpacing: 6

            Repeater {
                model: dialogue.visible ? dialogue.editor.twists : []

                MissionTile {
                    onClicked: dialogue.make(modelData.id)
                }
            }
        }
    }
}
