pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Sandtable

// The tip of its parent. Few are ever shown, so each is made only when it is first wanted.
Item {
    id: tip

    required property bool wanted
    property string text: ""
    readonly property bool due: wanted && text !== ""
    property ToolTip popup
    readonly property Component pattern: ToolTip {
        id: shown

        readonly property string clause: RuleBook.clauseIn(text)

        onOpened: Theme.clauseInTip = clause
        onAboutToHide: Theme.clauseInTip = ""
        text: tip.text
        scale: Theme.zoom
        transformOrigin: Popup.TopLeft
        delay: 450
        padding: 9
        margins: 8
        width: Math.min(implicitWidth, 300)
        closePolicy: Popup.NoAutoClose
        background: Backing {}
        contentItem: PlainText {
            text: shown.clause === "" ? shown.text : shown.text + "\n" + qsTr("F1 opens %1").arg(shown.clause)
            font.pixelSize: 12
            wrapMode: Text.Wrap
        }
    }

    visible: false
    onDueChanged: {
        if (!popup)
            popup = pattern.createObject(parent) as ToolTip;
        popup.visible = due;
    }
}
