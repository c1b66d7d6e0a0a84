import QtQuick
import Sandtable

PlainText {
    color: Theme.muted
    font.pixelSize: 11
    font.weight: Font.DemiBold
    font.letterSpacing: 0.8
    font.capitalization: Font.AllUppercase
}
