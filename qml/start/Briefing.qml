pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

ColumnLayout {
    id: page

    required property briefingRow briefing

    spacing: 9

    Paragraph {
        text: page.briefing.text
        font.pixelSize: 14
    }
    Paragraph {
        Layout.topMargin: 6
        text: page.briefing.houseRules === "" ? "" : qsTr("★ House rules: %1").arg(page.briefing.houseRules)
        color: Theme.accent
        font.weight: Font.DemiBold
    }
    Paragraph {
        Layout.topMargin: -6
        text: page.briefing.houseRules === "" ? "" : page.briefing.houseChanges
        color: Theme.muted
    }
    Heading {
        Layout.topMargin: 6
        text: qsTr("How it is won")
    }
    Paragraph {
        text: page.briefing.victory
        color: Theme.muted
    }
    Repeater {
        model: page.briefing.sides

        RowLayout {
            id: side

            required property sideRow modelData

            visible: modelData.briefing !== ""
            spacing: 10

            Rounded {
                Layout.fillHeight: true
                implicitWidth: 4
                radius: 2
                color: side.modelData.colour
            }
            ColumnLayout {
                spacing: 2

                Paragraph {
                    text: side.modelData.name
                    font.weight: Font.DemiBold
                }
                Paragraph {
                    text: side.modelData.briefing
                    color: Theme.muted
                }
            }
        }
    }
    Heading {
        Layout.topMargin: 6
        visible: page.briefing.plot !== ""
        text: qsTr("What will happen")
    }
    Paragraph {
        text: page.briefing.plot
        color: Theme.muted
    }
    Paragraph {
        Layout.topMargin: 6
        text: qsTr("Rules: %1").arg(page.briefing.credit)
        color: Theme.faint
        font.pixelSize: 11
    }
}
