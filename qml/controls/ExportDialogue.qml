import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property Exporter exporter
    required property bool hasGame
    property url file: ""
    property string path: ""
    property bool copied: false

    component Offer: RowLayout {
        id: offer

        required property string name
        required property string about
        required property string first
        required property string second

        signal firstPicked
        signal secondPicked

        ColumnLayout {
            spacing: 2

            Paragraph {
                text: offer.name
                font.pixelSize: 15
                font.weight: Font.DemiBold
            }
            Paragraph {
                text: offer.about
                color: Theme.muted
                font.pixelSize: 12
            }
        }
        PushButton {
            Layout.preferredWidth: offer.second === "" ? 96 + 76 + offer.spacing : 96
            text: offer.first
            Accessible.name: offer.name + ", " + text
            onClicked: offer.firstPicked()
        }
        PushButton {
            Layout.preferredWidth: 76
            visible: offer.second !== ""
            text: offer.second
            Accessible.name: offer.name + ", " + text
            onClicked: offer.secondPicked()
        }
    }

    title: qsTr("Write up or print")
    width: 720
    onClosed: {
        path = "";
        copied = false;
    }

    Offer {
        visible: dialogue.hasGame
        name: qsTr("Battle report")
        about: qsTr("The story, with pictures and your notes from the replay; then every turn")
        first: qsTr("Web page")
        second: qsTr("PDF")
        onFirstPicked: dialogue.exporter.report(false)
        onSecondPicked: dialogue.exporter.report(true)
    }
    Offer {
        visible: dialogue.hasGame
        name: qsTr("For a blog")
        about: qsTr("The story as bare text, in a folder with its pictures or on the clipboard")
        first: qsTr("Folder")
        second: qsTr("Copy")
        onFirstPicked: dialogue.exporter.blog()
        onSecondPicked: dialogue.exporter.copyText()
    }
    Offer {
        visible: dialogue.hasGame
        name: qsTr("Animation")
        about: qsTr("The whole battle as one moving picture")
        first: qsTr("GIF")
        second: ""
        onFirstPicked: dialogue.exporter.animation()
    }
    Offer {
        name: qsTr("Scenario pack")
        about: qsTr("For a real table: a ruled map, rosters, the rules on one page, and trays to cut out")
        first: qsTr("A4")
        second: qsTr("Letter")
        onFirstPicked: dialogue.exporter.pack(false)
        onSecondPicked: dialogue.exporter.pack(true)
    }
    Offer {
        name: qsTr("Picture of the table")
        about: qsTr("As it stands now")
        first: qsTr("PNG")
        second: qsTr("SVG")
        onFirstPicked: dialogue.exporter.picture(false)
        onSecondPicked: dialogue.exporter.picture(true)
    }
    Divider {}
    RowLayout {
        PlainText {
            Layout.fillWidth: true
            text: dialogue.exporter.writing ? qsTr("Writing it up…") : dialogue.copied ? qsTr("The text is on the clipboard, with a line where each of the folder’s pictures goes") : dialogue.path === "" ? "" : qsTr("Saved as %1").arg(dialogue.path)
            font.pixelSize: 12
            wrapMode: Text.Wrap
        }
        PushButton {
            visible: dialogue.path !== "" && !dialogue.exporter.writing
            primary: true
            text: qsTr("Open it")
            onClicked: Qt.openUrlExternally(dialogue.file)
        }
        PushButton {
            text: qsTr("Close")
            onClicked: dialogue.close()
        }
    }
    Connections {
        target: dialogue.exporter

        function onMade(file: url, path: string): void {
            dialogue.file = file;
            dialogue.path = path;
            dialogue.copied = false;
            dialogue.open();
        }
        function onCopied(): void {
            dialogue.path = "";
            dialogue.copied = true;
        }
        function onWritingChanged(): void {
            if (dialogue.exporter.writing)
                dialogue.open();
        }
    }
}
