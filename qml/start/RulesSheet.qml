pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

Sheet {
    id: sheet

    required property var clauses
    property int shown: 0

    function openAt(rule: string): void {
        shown = Math.max(0, clauses.findIndex(clause => clause.rule === rule));
        open();
        contents.positionViewAtIndex(shown, ListView.Center);
    }

    objectName: "rules"
    width: 980
    height: Math.min(680, parent ? parent.height - 48 : 0)

    RowLayout {
        spacing: 20

        ListView {
            id: contents

            Layout.preferredWidth: 210
            Layout.fillHeight: true
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            model: sheet.clauses
            ScrollBar.vertical: Scroller {}
            delegate: AbstractButton {
                id: entry

                required property var modelData
                required property int index

                width: contents.width - 12
                padding: 6
                text: modelData.title
                onClicked: sheet.shown = index
                background: Rectangle {
                    radius: 5
                    color: entry.index === sheet.shown ? Theme.hovered : entry.hovered ? Theme.raised : "transparent"
                }
                contentItem: Words {
                    text: entry.text
                }
            }
        }
        ColumnLayout {
            spacing: 12

            Paragraph {
                text: sheet.clauses[sheet.shown].title
                font.pixelSize: 21
                font.weight: Font.DemiBold
                onTextChanged: page.contentY = 0
            }
            ScrollColumn {
                id: page

                Layout.fillWidth: true
                Layout.fillHeight: true

                // The one place with markup: this text is the program's own manual.
                Paragraph {
                    text: sheet.clauses[sheet.shown].text
                    textFormat: Text.RichText
                    lineHeight: 1
                    font.pixelSize: 14
                }
            }
            RowLayout {
                Paragraph {
                    text: qsTr("[A] the rules’ author · [B] Morschauser’s book, as reported · [H] a Sandtable house ruling")
                    color: Theme.muted
                    font.pixelSize: 12
                }
                PushButton {
                    text: qsTr("Close")
                    onClicked: sheet.close()
                }
            }
        }
    }
}
