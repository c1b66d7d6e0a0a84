pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// A unit of the roster: its strength, who came back and its honours. A click shows its history.
AbstractButton {
    id: line

    required property armyRow row
    required property Campaigner campaigner
    required property bool modelled

    component Small: PlainText {
        width: words.width
        visible: text !== ""
        wrapMode: Text.Wrap
        font.pixelSize: 12
    }

    objectName: "army " + row.name
    implicitHeight: Math.max(40, words.height) + 14
    checkable: true
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.name: row.name
    Accessible.description: qsTr("Strength %1 of %2").arg(row.strength).arg(row.full)
    background: Plate {
        color: Theme.backdrop
        border.color: line.visualFocus ? Theme.text : Theme.faint
        edge: line.hovered || line.visualFocus ? 1 : 0
    }

    RosterPicture {
        x: 6
        y: 6
        width: 66
        height: 42
        opacity: line.row.strength > 0 ? 1 : 0.3
        theatre: line.campaigner.theatre
        unit: line.row.unit
        modelled: line.modelled
    }
    Column {
        id: words

        x: 78
        y: 7
        width: line.width - x - 8
        spacing: 3

        RowLayout {
            width: words.width

            ColumnLayout {
                spacing: 2

                RowLayout {
                    PlainText {
                        Layout.fillWidth: true
                        Layout.maximumWidth: Math.ceil(implicitWidth)
                        text: line.row.name
                        font.weight: Font.DemiBold
                    }
                    PlainText {
                        Layout.fillWidth: true
                        Layout.maximumWidth: Math.ceil(implicitWidth)
                        visible: text !== ""
                        text: line.row.rank
                        color: Theme.accent
                        font.pixelSize: 11
                    }
                    PlainText {
                        Layout.fillWidth: true
                        Layout.preferredWidth: 1
                        text: line.row.kind
                        color: Theme.muted
                        font.pixelSize: 11
                    }
                }
                RowLayout {
                    Row {
                        spacing: 2

                        Repeater {
                            model: line.row.full

                            Item {
                                id: point

                                required property int index
                                readonly property bool there: index < line.row.strength
                                readonly property bool away: !there && index < line.row.strength + line.row.away

                                width: Math.min(11, Math.max(2, Math.floor((words.width - 180) / line.row.full) - 2))
                                height: 11

                                Plate {
                                    corner: 6
                                    edge: 1
                                    color: point.there ? (point.index < line.row.strength - line.row.given ? Theme.text : Theme.accent) : point.away ? Theme.faint : "transparent"
                                    border.color: point.there ? color : Theme.faint
                                }
                            }
                        }
                    }
                    PlainText {
                        Layout.fillWidth: true
                        text: qsTr("%1 of %2").arg(line.row.strength).arg(line.row.full) + (line.row.away > 0 ? qsTr(", %1 away").arg(line.row.away) : "")
                        color: Theme.muted
                        font.pixelSize: 11
                    }
                }
            }
            Stepper {
                visible: line.row.mayTake || line.row.mayGiveBack
                label: line.row.name
                text: line.row.given
                mayFall: line.row.mayGiveBack
                mayRise: line.row.mayTake
                onFell: line.campaigner.replace(line.row.unit, -1)
                onRose: line.campaigner.replace(line.row.unit, 1)
            }
        }
        Flow {
            width: words.width
            spacing: 3

            Repeater {
                model: line.row.dice

                Die {
                    required property int modelData

                    width: 18
                    face: modelData
                    counts: modelData >= 5
                    opacity: modelData >= 3 ? 1 : 0.45
                }
            }
        }
        Small {
            text: line.row.returns
            color: Theme.muted
        }
        Small {
            text: line.row.honours === "" ? "" : "★ " + line.row.honours
            color: Theme.accent
        }
        Small {
            text: line.checked ? line.row.history || qsTr("It has not yet been in action.") : ""
        }
    }
}
