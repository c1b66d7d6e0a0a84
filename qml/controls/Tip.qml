import QtQuick
import QtQuick.Controls.Basic
import Sandtable

ToolTip {
    id: tip

    required property bool wanted
    readonly property string clause: RuleBook.clauseIn(text)

    onOpened: Theme.clauseInTip = clause
    onAboutToHide: Theme.clauseInTip = ""
    visible: wanted && text !== ""
    delay: 450
    padding: 9
    margins: 8
    width: Math.min(implicitWidth, 300)
    closePolicy: Popup.NoAutoClose
    background: Backing {}
    contentItem: PlainText {
        text: tip.clause === "" ? tip.text : tip.text + "\n" + qsTr("F1 opens %1").arg(tip.clause)
        font.pixelSize: 12
        wrapMode: Text.Wrap
    }
}
