import QtQuick
import Sandtable

// The name of whatever is chosen in the gallery.
Paragraph {
    maximumLineCount: 2
    elide: Text.ElideRight
    font.pixelSize: 22
    font.weight: Font.DemiBold
}
