pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import QtQuick.Layouts
import Sandtable

// The settings of the selection or of the whole battle, over the list of problems.
Rectangle {
    id: panel

    required property DesignScreenModel design
    readonly property Inspector inspector: design.inspector
    readonly property Designer designer: design.designer
    readonly property draftStatus status: inspector.status
    readonly property int page: inspector.page

    component PageTab: Tab {
        required property Inspector inspector
        required property int page

        horizontalPadding: 2
        lit: inspector.page === page
        onClicked: inspector.page = page
    }

    color: Theme.panel
    onPageChanged: form.contentY = 0

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: 14
        anchors.rightMargin: 2
        anchors.bottomMargin: 10
        spacing: 8

        RowLayout {
            Layout.rightMargin: 12
            spacing: 2

            PageTab {
                inspector: panel.inspector
                page: Inspector.Selected
                text: qsTr("Selected")
            }
            PageTab {
                inspector: panel.inspector
                page: Inspector.Battle
                text: qsTr("Battle")
            }
            PageTab {
                inspector: panel.inspector
                page: Inspector.Events
                text: qsTr("Events")
            }
            PageTab {
                inspector: panel.inspector
                page: Inspector.HouseRules
                text: qsTr("House rules")
            }
            PageTab {
                inspector: panel.inspector
                page: Inspector.Balance
                text: qsTr("Balance")
            }
        }
        ScrollColumn {
            id: form

            objectName: "form"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 100
            visible: panel.page !== Inspector.Balance && panel.page !== Inspector.Events
            spacing: 5

            Paragraph {
                visible: panel.page === Inspector.Selected
                text: panel.status.selectedPieces > 0 ? panel.status.selectionName : qsTr("Click something on the table to change it.")
                color: panel.status.selectedPieces > 0 ? Theme.text : Theme.muted
                font.pixelSize: panel.status.selectedPieces > 0 ? 16 : 13
                font.weight: panel.status.selectedPieces > 0 ? Font.DemiBold : Font.Normal
            }
            RuleFileBar {
                visible: panel.page === Inspector.HouseRules
                parts: panel.design.parts
            }
            RowLayout {
                visible: panel.page === Inspector.HouseRules

                DropDown {
                    objectName: "housePage"
                    Layout.fillWidth: true
                    entry: panel.inspector.housePages
                    onPicked: panel.inspector.turnToHousePage(lastPicked)
                }
                SmallButton {
                    visible: panel.inspector.showsAType
                    text: qsTr("New type")
                    tip: qsTr("Add a type that begins as a copy of this one")
                    onClicked: panel.inspector.addType()
                }
            }
            Paragraph {
                visible: panel.page === Inspector.HouseRules
                text: qsTr("Who set each figure: A, the rules’ author · B, Morschauser’s book · H, a Sandtable ruling · F, the rule file · S, this scenario")
                color: Theme.muted
                font.pixelSize: 11
            }
            Repeater {
                model: panel.inspector.form

                FormRow {
                    inspector: panel.inspector
                    // These have the longest labels.
                    numberLabelWidth: panel.inspector.showsNumbers ? 150 : 96
                    onPictureWanted: {
                        unitPictureChooser.key = row.key;
                        unitPictureChooser.open();
                    }
                }
            }
            Flow {
                Layout.fillWidth: true
                Layout.topMargin: 8
                visible: panel.page === Inspector.Selected && panel.status.selectedPieces > 0
                spacing: 4

                SmallButton {
                    text: qsTr("Duplicate")
                    tip: "Ctrl+D"
                    onClicked: panel.designer.duplicate()
                }
                SmallButton {
                    text: qsTr("Delete")
                    onClicked: panel.designer.remove()
                }
                SmallButton {
                    visible: panel.status.selectedFeatures > 0
                    text: qsTr("To top")
                    tip: qsTr("Where terrain overlaps, the top one counts (Page Up)")
                    onClicked: panel.designer.restack(true)
                }
                SmallButton {
                    visible: panel.status.selectedFeatures > 0
                    text: qsTr("To bottom")
                    tip: qsTr("Page Down")
                    onClicked: panel.designer.restack(false)
                }
                SmallButton {
                    visible: panel.status.selectedFeatures > 1 && panel.status.selectedFeatures === panel.status.selectedPieces
                    text: qsTr("Cut holes")
                    tip: qsTr("The upper shapes become holes in the lowest")
                    onClicked: panel.designer.cutHoles()
                }
            }
        }
        EventsPage {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 100
            visible: panel.page === Inspector.Events
            design: panel.design
            room: panel.height - 160
        }
        BalancePage {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 100
            visible: panel.page === Inspector.Balance
            balancer: panel.design.balancer
        }
        Divider {
            Layout.rightMargin: 12
        }
        Heading {
            text: panel.status.concernCount > 0 ? qsTr("Problems: %1").arg(panel.status.concernCount) : qsTr("✓ No problems")
        }
        ScrollColumn {
            Layout.fillWidth: true
            Layout.preferredHeight: Math.min(implicitHeight, panel.height / 4)
            visible: panel.status.concernCount > 0
            spacing: 0

            Repeater {
                model: panel.inspector.concerns

                AbstractButton {
                    id: concern

                    required property concernRow row
                    required property int index
                    readonly property string clause: RuleBook.clauseIn(text)

                    objectName: "concern"
                    Accessible.name: text
                    Layout.fillWidth: true
                    padding: 4
                    focusPolicy: Qt.TabFocus
                    hoverEnabled: true
                    onClicked: panel.inspector.goToConcern(index)
                    background: Rounded {
                        radius: 5
                        color: concern.hovered || concern.visualFocus ? Theme.hovered : "transparent"
                    }
                    text: row.text
                    contentItem: RowLayout {
                        Paragraph {
                            text: (concern.row.stopsPlay ? "✕ " : "! ") + concern.text.replace(" (" + concern.clause + ")", "")
                            color: concern.row.stopsPlay ? Theme.trouble : Theme.accent
                            font.pixelSize: 12
                        }
                        ClauseLink {
                            text: concern.clause
                        }
                    }
                }
            }
        }
    }
    FileDialog {
        id: unitPictureChooser

        property string key: ""

        title: qsTr("A picture of the unit")
        currentFolder: panel.designer.nearestFolder
        nameFilters: [qsTr("Pictures (*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG)"), qsTr("All files (*)")]
        onAccepted: panel.inspector.choosePicture(key, selectedFile)
    }
}
