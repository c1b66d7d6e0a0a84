import QtQuick
import QtQuick.Controls.Basic

ToolTip {
    id: tip

    delay: 450
    padding: 9
    margins: 8
    width: Math.min(implicitWidth, 300)
    closePolicy: Popup.NoAutoClose
    background: Plate {}
    contentItem: Words {
        text: tip.text
        font.pixelSize: 12
        wrapMode: Text.Wrap
    }
}
