pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// One event or chance card. The row is kept when the list changes, so it may become another.
Rounded {
    id: card

    required property sentenceRow row
    required property int index
    required property EventEditor editor
    // The height that can be seen at once.
    required property real room

    component Glyph: AbstractButton {
        id: glyph

        required property string tip

        implicitWidth: 22
        implicitHeight: 24
        hoverEnabled: true
        focusPolicy: Qt.TabFocus
        Accessible.name: tip
        background: Rounded {
            radius: 5
            color: glyph.hovered || glyph.visualFocus ? Theme.hovered : "transparent"
        }
        contentItem: PlainText {
            text: glyph.text
            color: !glyph.enabled ? Theme.line : glyph.hovered ? Theme.text : Theme.muted
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }

        Tip {
            text: glyph.tip
            wanted: glyph.hovered
        }
    }

    function showName(): void {
        if (!name.activeFocus)
            name.text = row.name;
    }

    objectName: "sentence" + (index + 1)
    Layout.fillWidth: true
    implicitHeight: column.implicitHeight + 14
    radius: Theme.radius
    color: row.open ? Theme.backdrop : Theme.raised
    border.color: row.open ? Theme.accent : Theme.trouble
    border.width: row.open || row.troubled ? 1 : 0
    onRowChanged: showName()
    Component.onCompleted: showName()

    MouseArea {
        anchors.fill: parent
        onClicked: card.editor.open(card.index, "")
    }
    ColumnLayout {
        id: column

        x: 8
        y: 6
        width: card.width - 14
        spacing: 3

        RowLayout {
            spacing: 0

            PlainText {
                Layout.fillWidth: true
                Layout.preferredHeight: 24
                visible: !card.row.open
                text: card.row.title
                color: card.row.name === "" ? Theme.muted : Theme.text
                font.weight: Font.DemiBold
                verticalAlignment: Text.AlignVCenter
            }
            LineField {
                id: name

                objectName: "sentenceName"
                Layout.fillWidth: true
                Layout.preferredHeight: 24
                Layout.rightMargin: 4
                visible: card.row.open
                topPadding: 2
                bottomPadding: 2
                font.weight: Font.DemiBold
                placeholderText: card.row.title
                placeholderTextColor: Theme.faint
                Accessible.name: qsTr("Name")
                onTextEdited: card.editor.rename(text)
                onAccepted: focus = false
                onActiveFocusChanged: card.showName()
                Keys.onEscapePressed: focus = false
            }
            Glyph {
                objectName: "moveUp"
                visible: card.row.open && !card.editor.showsCards
                enabled: card.index > 0
                text: "↑"
                tip: qsTr("Move it up. Events are looked at from the top.")
                onClicked: card.editor.move(-1)
            }
            Glyph {
                objectName: "moveDown"
                visible: card.row.open && !card.editor.showsCards
                enabled: card.index + 1 < card.editor.count
                text: "↓"
                tip: qsTr("Move it down")
                onClicked: card.editor.move(1)
            }
            SmallButton {
                objectName: "removeSentence"
                implicitHeight: 24
                horizontalPadding: 6
                visible: card.row.open
                text: qsTr("Delete")
                onClicked: card.editor.remove()
            }
        }
        Repeater {
            model: card.row.clauses

            RowLayout {
                id: clause

                required property phraseRow modelData

                spacing: 0

                PlainText {
                    Layout.preferredWidth: Math.max(40, implicitWidth + 4)
                    Layout.preferredHeight: 22
                    Layout.alignment: Qt.AlignTop
                    visible: text !== "" || clause.modelData.offer
                    text: clause.modelData.lead
                    color: Theme.muted
                    verticalAlignment: Text.AlignVCenter
                }
                Flow {
                    id: words

                    Layout.fillWidth: true
                    Layout.preferredWidth: 100
                    spacing: 3

                    Repeater {
                        model: clause.modelData.words

                        SentenceWord {
                            room: words.width
                            quiet: clause.modelData.offer
                            small: clause.modelData.lead === ""
                            // A word may outlive its card by a moment.
                            inOpenSentence: card !== null && card.row.open
                            lit: card !== null && card.row.open && modelData.key !== "" && card.editor.blank.key === modelData.key
                            onClicked: card.editor.open(card.index, modelData.key)
                        }
                    }
                }
                Glyph {
                    objectName: "removeClause" + clause.modelData.place
                    Layout.alignment: Qt.AlignTop
                    implicitWidth: 16
                    implicitHeight: 22
                    enabled: clause.modelData.removable
                    opacity: enabled ? 1 : 0
                    text: "×"
                    tip: qsTr("Take this out")
                    onClicked: card.editor.removeClause(clause.modelData.place)
                }
            }
        }
        Repeater {
            model: card.row.open && card.editor.blank.key !== "" ? 1 : 0

            BlankPanel {
                editor: card.editor
                room: card.room - 40 - 28 * Array.from(card.row.clauses).length
            }
        }
    }
}
