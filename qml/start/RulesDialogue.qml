pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property RulesInForce inForce
    // Places in the rule book. The rules in force come before the first.
    readonly property int inForcePlace: -1
    readonly property list<int> found: (search.text === "" && inForce.name !== "" ? [inForcePlace] : []).concat(Array.from(RuleBook.search(search.text)))
    property int shown: 0
    readonly property clauseRow clause: RuleBook.clauseAt(shown)
    readonly property bool showsInForce: visible && shown === inForcePlace
    readonly property list<changeRow> changes: visible && inForce.changedClauses.length > 0 ? Array.from(inForce.changesTo(clause.rule)) : []

    function step(by: int): void {
        const next = Math.max(0, Math.min(found.length - 1, Array.from(found).indexOf(shown) + by));
        shown = found[next] ?? shown;
        contents.positionViewAtIndex(next, ListView.Contain);
    }

    function openAtPlace(place: int): void {
        search.clear();
        shown = place;
        open();
        search.forceActiveFocus();
        contents.positionViewAtIndex(Array.from(found).indexOf(shown), ListView.Center);
    }
    function openAt(rule: string): void {
        inForce.look();
        openAtPlace(RuleBook.placeOf(rule));
    }
    // House rules are what a player most needs to be told.
    function openAtStart(failingThose: string): void {
        inForce.look();
        openAtPlace(inForce.notable ? inForcePlace : RuleBook.placeOf(failingThose));
    }
    function titleOf(place: int): string {
        if (place === inForcePlace)
            return qsTr("The rules in force");
        const row = RuleBook.clauseAt(place);
        return row.title + (Array.from(inForce.changedClauses).includes(row.rule) ? " ★" : "");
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
                    text: dialogue.titleOf(modelData)
                    onClicked: dialogue.shown = modelData
                    background: Rounded {
                        radius: 5
                        color: entry.modelData === dialogue.shown ? Theme.hovered : entry.hovered ? Theme.raised : "transparent"
                    }
                    contentItem: PlainText {
                        text: entry.text
                        color: text.endsWith("★") ? Theme.accent : Theme.text
                    }
                }
            }
        }
        ColumnLayout {
            spacing: 12

            Paragraph {
                text: dialogue.showsInForce ? dialogue.inForce.name : dialogue.clause.title
                maximumLineCount: 2
                elide: Text.ElideRight
                font.pixelSize: 21
                font.weight: Font.DemiBold
                onTextChanged: page.contentY = 0
            }
            ScrollColumn {
                id: page

                Layout.fillWidth: true
                Layout.fillHeight: true

                Rounded {
                    Layout.fillWidth: true
                    Layout.bottomMargin: 8
                    visible: changeList.count > 0
                    implicitHeight: changed.implicitHeight + 20
                    radius: Theme.radius
                    color: Theme.raised
                    border.color: Theme.accent

                    ColumnLayout {
                        id: changed

                        x: 12
                        y: 10
                        width: parent.width - 24
                        spacing: 8

                        Heading {
                            text: qsTr("★ The players’ own changes, which are not the author’s")
                            color: Theme.accent
                        }
                        Repeater {
                            id: changeList

                            model: dialogue.changes

                            ChangeLine {
                                required property changeRow modelData

                                change: modelData
                            }
                        }
                    }
                }
                // The one place with markup: this text is the program's own manual, or has had its names escaped.
                Paragraph {
                    text: dialogue.showsInForce ? dialogue.inForce.richText() : dialogue.clause.richText
                    textFormat: Text.RichText
                    Accessible.name: dialogue.showsInForce ? dialogue.inForce.name : dialogue.clause.plain
                    onLinkActivated: rule => dialogue.openAt(rule)
                    lineHeight: 1
                    font.pixelSize: 14
                }
            }
            RowLayout {
                Paragraph {
                    text: qsTr("[A] the rules’ author · [B] Morschauser’s book, as reported · [H] a Sandtable house ruling · ★ the players’ change")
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
