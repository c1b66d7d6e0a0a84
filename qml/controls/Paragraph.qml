import QtQuick
import QtQuick.Layouts

Words {
    Layout.fillWidth: true
    visible: text !== ""
    wrapMode: Text.Wrap
    lineHeight: 1.12
}
