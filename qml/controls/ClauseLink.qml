import QtQuick
import Sandtable

PlainText {
    id: link

    visible: text !== ""
    color: Theme.link
    font.pixelSize: 11
    font.underline: area.containsMouse
    Accessible.role: Accessible.Link
    Accessible.name: qsTr("Rule %1").arg(text)
    Accessible.onPressAction: Theme.clauseWanted(text)

    MouseArea {
        id: area

        anchors.fill: parent
        anchors.margins: -4
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: Theme.clauseWanted(link.text)
    }
}
