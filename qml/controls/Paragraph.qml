import QtQuick
import QtQuick.Layouts

PlainText {
    Layout.fillWidth: true
    visible: text !== ""
    wrapMode: Text.Wrap
    lineHeight: 1.12
}
