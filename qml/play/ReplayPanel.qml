pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// Beside a replay: whose view it is, and a page on the game.
ColumnLayout {
    id: panel

    required property Replayer replayer
    required property list<sideRow> sides
    required property int turnShown
    required property Debriefer debriefer
    property string wanted: "debrief"
    readonly property bool hasPlans: debriefer.plans.length > 0
    readonly property string page: (wanted === "debrief" && !debriefer.hasChances) || (wanted === "plans" && !hasPlans) ? "record" : wanted

    component PageButton: SmallButton {
        required property string page

        Layout.fillWidth: true
        lit: panel.page === page
        onClicked: panel.wanted = page
    }

    spacing: 5
    onPageChanged: pages.contentY = 0

    RowLayout {
        Layout.rightMargin: 12
        Layout.bottomMargin: 6
        visible: panel.replayer.mayChooseViewer
        spacing: 3

        PlainText {
            text: qsTr("Seen by")
            color: Theme.muted
        }
        Repeater {
            model: 3

            SmallButton {
                required property int index
                readonly property sideRow side: panel.sides[Math.max(0, index - 1)]

                objectName: "viewer" + (index - 1)
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: index === 0 ? qsTr("All") : side.name
                lit: panel.replayer.viewer === index - 1
                onClicked: panel.replayer.viewer = index - 1
            }
        }
    }
    RowLayout {
        Layout.rightMargin: 12
        Layout.bottomMargin: 4
        visible: panel.debriefer.hasChances || panel.hasPlans
        spacing: 3

        PageButton {
            page: "debrief"
            visible: panel.debriefer.hasChances
            text: qsTr("Debrief")
        }
        PageButton {
            page: "plans"
            visible: panel.hasPlans
            text: qsTr("Plans")
            onClicked: panel.debriefer.showsPlans = true
        }
        PageButton {
            page: "record"
            text: qsTr("Notes and dice")
        }
    }
    ScrollColumn {
        id: pages

        Layout.fillWidth: true
        Layout.fillHeight: true

        DebriefPage {
            visible: panel.page === "debrief"
            debriefer: panel.debriefer
        }
        PlansPage {
            visible: panel.page === "plans"
            debriefer: panel.debriefer
            replayer: panel.replayer
        }
        RecordPage {
            visible: panel.page === "record"
            replayer: panel.replayer
            turnShown: panel.turnShown
        }
    }
}
