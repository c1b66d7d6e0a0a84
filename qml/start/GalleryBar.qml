pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

// The gallery's shelves, and its filters. Those take a line of their own when the shelves need the room.
GridLayout {
    id: bar

    required property Gallery gallery
    // Not its parent's width, since a layout misses a change of columns that comes while it is being laid out.
    required property real room
    readonly property string shelf: gallery.shelf

    // The keys are to go on to the cards.
    signal searched

    function searchFor(letters: string): void {
        field.forceActiveFocus();
        gallery.search += letters;
    }

    Layout.fillHeight: false
    columns: room < tabs.implicitWidth + 400 ? 1 : 2
    rowSpacing: 8

    Row {
        id: tabs

        spacing: 18

        Repeater {
            id: shelves

            model: bar.gallery.shelves

            AbstractButton {
                id: tab

                required property shelfRow row
                readonly property bool lit: row.id === bar.shelf

                height: 32
                enabled: shelves.count > 1
                text: row.title
                hoverEnabled: true
                focusPolicy: Qt.TabFocus
                Accessible.name: text
                Keys.onReturnPressed: clicked()
                onClicked: bar.gallery.shelf = row.id
                background: Rectangle {
                    y: tab.height - 2
                    height: 2
                    visible: tab.enabled && (tab.lit || tab.visualFocus)
                    color: tab.visualFocus ? Theme.text : Theme.accent
                }
                contentItem: Row {
                    spacing: 6

                    PlainText {
                        y: 4
                        text: tab.text
                        color: tab.lit || tab.hovered ? Theme.text : Theme.muted
                        font.pixelSize: 18
                        font.weight: Font.DemiBold
                    }
                    PlainText {
                        y: 9
                        text: tab.row.matches
                        color: Theme.muted
                    }
                }
            }
        }
    }
    RowLayout {
        spacing: 6

        Item {
            Layout.fillWidth: true
            visible: bar.columns === 2
        }
        LineField {
            id: field

            objectName: "search"
            Layout.fillWidth: true
            Layout.minimumWidth: 110
            Layout.preferredWidth: 190
            Layout.maximumWidth: bar.columns === 2 ? 190 : Infinity
            Accessible.name: placeholderText
            placeholderText: qsTr("Search names and rules")
            placeholderTextColor: Theme.muted
            text: bar.gallery.search
            onTextEdited: bar.gallery.search = text
            onAccepted: bar.searched()
            Keys.onDownPressed: bar.searched()
            Keys.onEscapePressed: {
                bar.gallery.search = "";
                bar.searched();
            }

            Hotkey {
                keys: ["Ctrl+F"]
                onPressed: bar.searchFor("")
            }
        }
        Repeater {
            model: bar.gallery.filters

            PushButton {
                id: filter

                required property filterRow row
                required property int index

                objectName: "filter " + row.title
                Layout.fillWidth: true
                Layout.minimumWidth: Math.min(90, Math.ceil(implicitWidth))
                Layout.maximumWidth: Math.ceil(implicitWidth)
                implicitHeight: 28
                horizontalPadding: 10
                text: (row.chosen || row.title) + " ▾"
                lit: row.chosen !== ""
                onClicked: menu.open()

                OnDemand {
                    id: menu

                    DropMenu {
                        y: filter.height + 4

                        MenuEntry {
                            text: qsTr("Any")
                            note: filter.lit ? "" : "✓"
                            onTriggered: bar.gallery.setFilter(filter.index, "")
                        }
                        Repeater {
                            model: filter.row.choices

                            MenuEntry {
                                required property string modelData

                                objectName: "choice " + modelData
                                text: modelData
                                note: modelData === filter.row.chosen ? "✓" : ""
                                onTriggered: bar.gallery.setFilter(filter.index, modelData)
                            }
                        }
                    }
                }
            }
        }
    }
}
