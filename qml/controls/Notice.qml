import QtQuick
import QtQuick.Layouts
import Sandtable

// A refusal or a message, which goes by itself once there has been time to read it.
Backing {
    id: notice

    // The width that it may take, rule and margins included.
    required property real room
    property string text: ""
    property string rule: ""
    property bool trouble: false

    function show(words: string, clause: string, isTrouble: bool): void {
        text = words;
        rule = clause;
        trouble = isTrouble;
        reading.restart();
    }

    function hide(): void {
        reading.stop();
    }

    objectName: "notice"
    visible: reading.running && text !== ""
    width: row.implicitWidth + 32
    height: row.implicitHeight + 22
    border.color: trouble ? Theme.trouble : Theme.hovered
    onVisibleChanged: Theme.noticeUp = visible

    Timer {
        id: reading

        interval: 3000 + 50 * notice.text.length
    }
    RowLayout {
        id: row

        anchors.centerIn: parent
        spacing: 14

        PlainText {
            Layout.maximumWidth: Math.min(820, notice.room - 140)
            text: notice.text
            font.pixelSize: 14
            wrapMode: Text.Wrap
        }
        ClauseLink {
            text: notice.rule
            font.pixelSize: 13
        }
    }
}
