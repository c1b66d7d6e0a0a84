import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

    required property Exporter exporter
    required property bool hasGame
    // It is of the campaign in hand, and not of a table.
    required property bool ofACampaign
    property url file: ""
    property string path: ""
    property bool copied: false

    title: ofACampaign ? qsTr("The war diary") : qsTr("Write up or print")
    width: 720
    onClosed: {
        path = "";
        copied = false;
    }

    ExportOffer {
        visible: dialogue.hasGame
        name: qsTr("Battle report")
        about: qsTr("The story, with pictures and your notes from the replay; then every turn")
        first: qsTr("Web page")
        second: qsTr("PDF")
        onFirstPicked: dialogue.exporter.report(false)
        onSecondPicked: dialogue.exporter.report(true)
    }
    ExportOffer {
        visible: dialogue.hasGame
        name: qsTr("For a blog")
        about: qsTr("The story as bare text, in a folder with its pictures or on the clipboard")
        first: qsTr("Folder")
        second: qsTr("Copy")
        onFirstPicked: dialogue.exporter.blog()
        onSecondPicked: dialogue.exporter.copyText()
    }
    ExportOffer {
        visible: dialogue.hasGame
        name: qsTr("Animation")
        about: qsTr("The whole battle as one moving picture")
        first: qsTr("GIF")
        second: ""
        onFirstPicked: dialogue.exporter.animation()
    }
    ExportOffer {
        visible: !dialogue.ofACampaign
        name: qsTr("Scenario pack")
        about: qsTr("For a real table: a ruled map, rosters, the rules on one page, and trays to cut out")
        first: qsTr("A4")
        second: qsTr("Letter")
        onFirstPicked: dialogue.exporter.pack(false)
        onSecondPicked: dialogue.exporter.pack(true)
    }
    ExportOffer {
        visible: !dialogue.ofACampaign
        name: qsTr("Picture of the table")
        about: qsTr("As it stands now")
        first: qsTr("PNG")
        second: qsTr("SVG")
        onFirstPicked: dialogue.exporter.picture(false)
        onSecondPicked: dialogue.exporter.picture(true)
    }
    ExportOffer {
        visible: dialogue.ofACampaign
        name: qsTr("To read or print")
        about: qsTr("The map, each battle’s story and pictures, who came back, and the roll of honour")
        first: qsTr("Web page")
        second: qsTr("PDF")
        onFirstPicked: dialogue.exporter.diary(false)
        onSecondPicked: dialogue.exporter.diary(true)
    }
    ExportOffer {
        visible: dialogue.ofACampaign
        name: qsTr("For a blog")
        about: qsTr("The same as bare text, in a folder with its pictures")
        first: qsTr("Folder")
        second: ""
        onFirstPicked: dialogue.exporter.diaryForABlog()
    }
    ExportOffer {
        visible: dialogue.ofACampaign
        name: qsTr("The campaign as it stands")
        about: qsTr("One file, to go on with on another computer. This one keeps it anyway")
        first: qsTr("Save a copy")
        second: ""
        onFirstPicked: dialogue.exporter.campaignCopy()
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
