pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// The palettes: terrain to draw, or forces and what they fight for.
Rectangle {
    id: box

    required property Studio studio
    readonly property Tools tools: studio.tools
    readonly property var status: studio.inspector.status
    readonly property bool forces: tools.forces

    signal carried(point scenePoint, bool dropped)
    signal pictureWanted
    signal mapWanted

    color: Theme.panel

    Connections {
        target: box.studio.inspector

        function onForcesWanted(side: int): void {
            box.tools.forces = true;
            box.tools.side = side;
        }
    }

    component ToolChip: SmallButton {
        required property int tool
        required property Tools tools

        Layout.fillWidth: true
        lit: tools.tool === tool
        onClicked: tools.take(tool, 0)
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.bottomMargin: 6
        spacing: 8

        RowLayout {
            Layout.rightMargin: 12
            spacing: 4

            Tab {
                text: qsTr("Terrain")
                lit: !box.forces
                onClicked: box.tools.forces = false
            }
            Tab {
                text: qsTr("Forces and victory")
                lit: box.forces
                onClicked: box.tools.forces = true
            }
        }
        ToolChip {
            Layout.rightMargin: 12
            tools: box.tools
            tool: Tools.Select
            text: qsTr("➤  Select and move")
            tip: qsTr("V, or Esc")
        }
        ScrollColumn {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !box.forces
            spacing: 6

            Flow {
                Layout.fillWidth: true
                spacing: 4

                Repeater {
                    model: box.studio.inspector.terrainTypes

                    PaletteTile {
                        studio: box.studio
                    }
                }
            }
            Heading {
                Layout.topMargin: 4
                text: qsTr("Draw")
            }
            GridLayout {
                columns: 2
                rowSpacing: 4
                columnSpacing: 4

                Repeater {
                    model: [qsTr("Freehand"), qsTr("By corners"), qsTr("Rectangle"), qsTr("Ellipse")]

                    SmallButton {
                        required property string modelData
                        required property int index

                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        text: modelData
                        lit: box.tools.shape === index
                        onClicked: box.tools.shape = index
                    }
                }
            }
            Heading {
                Layout.topMargin: 4
                text: qsTr("Start from")
            }
            RowLayout {
                spacing: 4

                SmallButton {
                    Layout.fillWidth: true
                    text: qsTr("A picture…")
                    tip: qsTr("Trace a photograph of a table, or a scanned map (PNG or JPEG)")
                    onClicked: box.pictureWanted()
                }
                SmallButton {
                    Layout.fillWidth: true
                    text: qsTr("Real ground…")
                    tip: qsTr("From an OpenStreetMap file: what Export gives on its website (.osm), or GeoJSON")
                    onClicked: box.mapWanted()
                }
            }
            ToolChip {
                visible: box.status.hasPicture
                tools: box.tools
                tool: Tools.ScalePicture
                text: qsTr("Scale the picture")
            }
            ToolChip {
                visible: box.status.hasPicture
                tools: box.tools
                tool: Tools.MovePicture
                text: qsTr("Move the picture")
            }
            SmallButton {
                Layout.fillWidth: true
                text: qsTr("Surprise me")
                tip: qsTr("New terrain, armies and a mission in place of these. Undo brings these back.")
                onClicked: box.studio.designer.surprise(box.status.rules)
            }
        }
        ScrollColumn {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: box.forces
            spacing: 6

            RowLayout {
                spacing: 4

                Repeater {
                    model: 2

                    Tab {
                        required property int index

                        objectName: index === 0 ? "red" : "blue"
                        Layout.preferredWidth: 1
                        text: box.status.sides[index].name
                        colour: box.status.sides[index].colour
                        lit: box.tools.side === index
                        onClicked: box.tools.side = index
                    }
                }
            }
            RowLayout {
                spacing: 4

                ToolChip {
                    tools: box.tools
                    tool: Tools.Objective
                    text: qsTr("⚑ Objective")
                    tip: qsTr("A place that scores for whoever holds it (V2)")
                }
                ToolChip {
                    tools: box.tools
                    tool: Tools.Zone
                    text: qsTr("Zone")
                    tip: qsTr("Where this side’s player deploys before the first turn (V3)")
                }
                ToolChip {
                    tools: box.tools
                    tool: Tools.Exit
                    text: qsTr("Exit")
                    tip: qsTr("A stretch of edge by which this side may leave, for points (V2)")
                }
            }
            Flow {
                Layout.fillWidth: true
                spacing: 4

                Repeater {
                    model: box.studio.inspector.unitTypes

                    PaletteTile {
                        studio: box.studio
                        side: box.tools.side
                        onCarried: (scenePoint, dropped) => box.carried(scenePoint, dropped)
                    }
                }
            }
        }
        Heading {
            visible: box.forces
            text: qsTr("Roster")
        }
        ScrollColumn {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, box.height / 4)
            visible: box.forces
            spacing: 0

            Repeater {
                model: box.studio.inspector.roster

                MenuEntry {
                    required property var row

                    Layout.fillWidth: true
                    implicitHeight: 24
                    visible: row.side === box.tools.side
                    text: row.name
                    note: row.start
                    highlighted: row.selected || hovered
                    focusPolicy: Qt.TabFocus
                    onClicked: box.studio.designer.goTo(row.kind, row.index)
                }
            }
        }
    }
}
