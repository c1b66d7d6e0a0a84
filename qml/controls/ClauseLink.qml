import QtQuick
import Sandtable

PlainText {
    id: link

    // Empty for the rules as a whole.
    property string clause: text

    visible: text !== ""
    color: Theme.link
    font.pixelSize: 11
    font.underline: area.containsMouse
    Accessible.role: Accessible.Link
    Accessible.name: clause === "" ? text : qsTr("Rule %1").arg(clause)
    Accessible.onPressAction: Theme.clauseWanted(clause)

    MouseArea {
        id: area

        anchors.fill: parent
        anchors.margins: -4
        hoverEnabled: true
        cursorShape: Qt.PointingHandCursor
        onClicked: Theme.clauseWanted(link.clause)
    }
}
