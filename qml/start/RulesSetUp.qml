pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// The chosen rule file: what it changes, and what may be done with it.
Rectangle {
    id: panel

    required property Library library
    required property galleryEntry entry
    readonly property bool usable: rules.problem === ""
    // The one that was last picked.
    property galleryEntry battle

    signal workshopWanted
    signal battlePicked

    color: Theme.panel
    onEntryChanged: page.contentY = 0

    ChosenRules {
        id: rules

        library: panel.library
        file: panel.entry.shelf === "rules" ? panel.entry.file : ""
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 20
        anchors.topMargin: 12
        anchors.bottomMargin: 14
        spacing: 8

        SetUpTitle {
            text: panel.entry.title
        }
        Paragraph {
            Layout.topMargin: -6
            text: panel.usable ? qsTr("House rules for %1").arg(panel.entry.rules) : ""
            color: Theme.muted
            font.pixelSize: 12
        }
        ScrollColumn {
            id: page

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.rightMargin: -12
            spacing: 10

            Paragraph {
                text: panel.usable ? rules.description : qsTr("These rules cannot be used as they are.") + "\n\n" + rules.problem
                font.pixelSize: 14
            }
            Heading {
                Layout.topMargin: 6
                visible: panel.usable
                text: changes.count > 0 ? qsTr("What they change") : qsTr("They change nothing yet")
            }
            Repeater {
                id: changes

                model: rules.changes

                ChangeLine {
                    required property changeRow modelData

                    change: modelData
                }
            }
        }
        RowLayout {
            visible: panel.usable

            PushButton {
                Layout.preferredHeight: 40
                text: qsTr("Open in the workshop")
                onClicked: panel.workshopWanted()
            }
            PushButton {
                id: play

                Layout.fillWidth: true
                Layout.preferredHeight: 40
                primary: true
                text: qsTr("Pick a battle…")
                tip: qsTr("Play any battle of their family under these rules")
                onClicked: battles.open()

                OnDemand {
                    id: battles

                    DropMenu {
                        x: play.width - width * scale
                        y: -height * scale - 4
                        width: 340

                        Repeater {
                            model: rules.battles

                            MenuEntry {
                                required property galleryEntry modelData

                                objectName: "battle " + modelData.title
                                text: modelData.title
                                note: modelData.forces
                                onTriggered: {
                                    panel.battle = modelData;
                                    panel.battlePicked();
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
