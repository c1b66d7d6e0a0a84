import QtQuick
import Sandtable

// All text goes through this, so that a name in a scenario is never taken for markup.
Text {
    color: Theme.text
    font.pixelSize: 13
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    textFormat: Text.PlainText
    // A name that is written from the right keeps its place in a row or list. A paragraph follows its own direction.
    horizontalAlignment: wrapMode === Text.NoWrap ? Text.AlignLeft : undefined
    elide: wrapMode === Text.NoWrap ? Text.ElideRight : Text.ElideNone
}
