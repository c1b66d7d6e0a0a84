pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// One setting: its control, what it means as it stands, and whose it is. The card is kept when the page is turned, so
// it may become a setting of any kind.
Rounded {
    id: card

    required property settingRow row
    required property RuleSheet sheet
    // Its page has room to say what every choice would mean.
    property bool roomy: false
    readonly property entryRow entry: row.entry
    readonly property int kind: entry.kind
    readonly property list<choiceRow> choices: entry.choices
    readonly property bool isHeading: kind === EntryKind.Heading
    readonly property bool hasButtons: kind === EntryKind.SomeOf || (kind === EntryKind.OneOf && Array.from(choices).length <= 4)
    // Buttons with more than a word on them go under the label.
    readonly property bool stacked: hasButtons && Array.from(choices).map(choice => choice.label).join("").length > 24
    readonly property bool spelledOut: roomy && stacked && row.choiceSentences.length > 0

    Layout.fillWidth: true
    Layout.leftMargin: row.subordinate ? 24 : 0
    Layout.topMargin: isHeading ? 10 : 0
    implicitHeight: isHeading ? 16 : column.implicitHeight + 18
    radius: Theme.radius
    color: isHeading ? "transparent" : Theme.panel
    border.color: row.refusal !== "" ? Theme.trouble : "transparent"

    Heading {
        visible: card.isHeading
        text: card.entry.label
    }
    Rectangle {
        y: 8
        width: 3
        height: card.height - 16
        visible: card.row.changed
        color: Theme.accent
    }
    ColumnLayout {
        id: column

        x: 14
        y: 8
        width: card.width - 26
        visible: !card.isHeading
        spacing: 4

        RowLayout {
            Layout.minimumHeight: 22
            spacing: 8

            PlainText {
                Layout.fillWidth: true
                Layout.maximumWidth: Math.ceil(implicitWidth)
                text: card.entry.label
                font.pixelSize: 14
                font.weight: Font.DemiBold

                HoverHandler {
                    id: onLabel
                }
                Tip {
                    text: card.entry.tip
                    wanted: onLabel.hovered
                }
            }
            ClauseLink {
                text: card.row.clause
            }
            PlainText {
                Layout.fillWidth: true
                Layout.preferredWidth: 0
                text: card.row.changed ? qsTr("★ Yours") : card.row.whose
                color: card.row.changed ? Theme.accent : Theme.muted
                font.pixelSize: 11
            }
            Row {
                spacing: 3

                ChoiceButtons {
                    row: card.row
                    sheet: card.sheet
                    shown: card.hasButtons && !card.stacked
                }
                Repeater {
                    model: card.kind === EntryKind.Flag ? [false, true] : []

                    SmallButton {
                        required property bool modelData

                        objectName: card.entry.key + " " + text
                        horizontalPadding: 10
                        text: modelData ? qsTr("Yes") : qsTr("No")
                        lit: card.entry.ticked === modelData
                        onClicked: card.sheet.tick(card.entry.key, modelData)
                    }
                }
                Repeater {
                    model: card.kind === EntryKind.OneOf && !card.hasButtons ? 1 : 0

                    DropDown {
                        objectName: card.entry.key
                        width: 190
                        Accessible.name: card.entry.label
                        entry: card.entry
                        onPicked: card.sheet.choose(card.entry.key, lastPicked)
                    }
                }
                Repeater {
                    model: card.kind === EntryKind.Number || card.kind === EntryKind.Text ? 1 : 0

                    SettingField {
                        row: card.row
                        sheet: card.sheet
                    }
                }
            }
        }
        // Down the side, each has its sentence beside it.
        GridLayout {
            visible: card.spelledOut
            flow: GridLayout.TopToBottom
            rows: Math.max(1, Array.from(card.choices).length)
            rowSpacing: 8
            columnSpacing: 12

            ChoiceButtons {
                row: card.row
                sheet: card.sheet
                shown: card.spelledOut
            }
            Repeater {
                model: card.spelledOut ? card.row.choiceSentences : []

                Paragraph {
                    required property string modelData

                    text: modelData
                    color: text === card.row.sentence ? Theme.text : Theme.muted
                }
            }
        }
        Flow {
            Layout.fillWidth: true
            visible: card.stacked && !card.spelledOut
            spacing: 3

            ChoiceButtons {
                row: card.row
                sheet: card.sheet
                shown: card.stacked && !card.spelledOut
            }
        }
        Paragraph {
            text: card.spelledOut ? "" : card.row.sentence
            color: card.row.changed ? Theme.text : Theme.muted
        }
        Paragraph {
            text: card.row.refusal === "" ? "" : qsTr("Not changed. %1").arg(card.row.refusal)
            color: Theme.trouble
        }
        RowLayout {
            visible: card.row.changed && card.row.usually !== ""

            Paragraph {
                text: qsTr("Usually: %1").arg(card.row.usually)
                color: Theme.muted
                font.pixelSize: 12
            }
            SmallButton {
                objectName: card.entry.key + " back"
                implicitHeight: 24
                text: qsTr("Put back")
                onClicked: {
                    card.forceActiveFocus();
                    card.sheet.putBack(card.entry.key);
                }
            }
        }
    }
}
