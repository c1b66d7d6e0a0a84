pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    // Places in the rule book.
    readonly property list<int> found: Array.from(RuleBook.search(search.text))
    property int shown: 0
    readonly property clauseRow clause: RuleBook.clauseAt(shown)

    function step(by: int): void {
        const next = Math.max(0, Math.min(found.length - 1, Array.from(found).indexOf(shown) + by));
        shown = found[next] ?? shown;
        contents.positionViewAtIndex(next, ListView.Contain);
    }

    function openAt(rule: string): void {
        search.clear();
        shown = RuleBook.placeOf(rule);
        open();
        search.forceActiveFocus();
        contents.positionViewAtIndex(shown, ListView.Center);
    }

    objectName: "rules"
    width: 980
    height: Math.min(680, room.height)

    RowLayout {
        spacing: 20

        ColumnLayout {
            Layout.preferredWidth: 210
            Layout.fillWidth: false

            LineField {
                id: search

                objectName: "search"
                Layout.fillWidth: true
                Accessible.name: placeholderText
                placeholderText: qsTr("Search the rules")
                placeholderTextColor: Theme.faint
                onTextEdited: dialogue.shown = dialogue.found[0] ?? dialogue.shown
                Keys.onDownPressed: dialogue.step(1)
                Keys.onUpPressed: dialogue.step(-1)
            }
            Paragraph {
                visible: dialogue.found.length === 0
                text: qsTr("No clause has those words.")
                color: Theme.muted
            }
            ListView {
                id: contents

                Layout.fillWidth: true
                Layout.fillHeight: true
                clip: true
                boundsBehavior: Flickable.StopAtBounds
                model: dialogue.found
                ScrollBar.vertical: ThinScrollBar {}
                delegate: AbstractButton {
                    id: entry

                    required property int modelData

                    width: contents.width - 12
                    padding: 6
                    Accessible.name: text
                    text: RuleBook.clauseAt(modelData).title
                    onClicked: dialogue.shown = modelData
                    background: Rounded {
                        radius: 5
                        color: entry.modelData === dialogue.shown ? Theme.hovered : entry.hovered ? Theme.raised : "transparent"
                    }
                    contentItem: PlainText {
                        text: entry.text
                    }
                }
            }
        }
        ColumnLayout {
            spacing: 12

            Paragraph {
                text: dialogue.clause.title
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
                    text: dialogue.clause.richText
                    textFormat: Text.RichText
                    Accessible.name: dialogue.clause.plain
                    onLinkActivated: rule => dialogue.openAt(rule)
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
                    onClicked: dialogue.close()
                }
            }
        }
    }
}
