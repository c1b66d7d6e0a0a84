pragma Singleton
import QtQuick

QtObject {
    readonly property color backdrop: "#17191c"
    readonly property color panel: "#1f2226"
    readonly property color raised: "#2b2f35"
    readonly property color hovered: "#383d45"
    readonly property color line: "#353a41"
    readonly property color text: "#ece8de"
    readonly property color muted: "#a0a5ad"
    readonly property color faint: "#6d737c"
    readonly property color accent: "#f0c25a"
    readonly property color ink: "#1f2226"
    readonly property color link: "#86b4e6"
    readonly property color trouble: "#ff8f7d"
    readonly property int radius: 7

    // The size of text. Each screen and popup is scaled by it, so all else is written for the normal size.
    property real zoom: 1

    // The clause that the tip on show names. A tip cannot be clicked, so F1 opens it.
    property string clauseInTip: ""

    // A notice lies over the line of hints, which makes way for it.
    property bool noticeUp: false

    // Every clause number on screen opens the rules at that clause.
    signal clauseWanted(string rule)
    signal quitWanted

    // The `textureSize` at which an item that paints itself stays sharp. QML has no type for a whole-numbered size.
    function sharp(width: real, height: real): var {
        return zoom === 1 ? Qt.size(0, 0) : Qt.size(Math.round(width * zoom), Math.round(height * zoom));
    }
}
