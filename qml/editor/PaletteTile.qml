import QtQuick
import Sandtable

// A terrain type or, with a side, a unit type. A unit can be dragged from here to the table.
Rounded {
    id: tile

    required property DesignScreenModel design
    required property DesignInput table
    required property paletteRow modelData
    property int side: -1
    readonly property int tool: side < 0 ? Tools.Terrain : Tools.Unit
    readonly property bool lit: design.tools.tool === tool && design.tools.type === modelData.type

    function dragUnit(dropped: bool): void {
        if (side >= 0)
            table.dragUnit(mapToItem(null, mouse.mouseX, mouse.mouseY), dropped);
    }

    objectName: modelData.name
    width: 66
    height: side < 0 ? 58 : 70
    radius: 6
    color: hover.hovered || lit ? Theme.hovered : Theme.raised
    border.color: activeFocus ? Theme.text : Theme.accent
    border.width: lit || activeFocus ? 1.5 : 0
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: modelData.name
    Keys.onSpacePressed: design.tools.take(tool, modelData.type)

    Swatch {
        x: 3
        y: 3
        width: 60
        height: 36
        design: tile.design
        type: tile.modelData.type
        side: tile.side
    }
    PlainText {
        x: 2
        y: 39
        width: 62
        height: tile.height - 41
        text: tile.modelData.name.replace(/ ground$/, "")
        color: tile.lit ? Theme.accent : Theme.text
        font.pixelSize: tile.side < 0 ? 11 : 10
        fontSizeMode: Text.Fit
        minimumPixelSize: 8
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        wrapMode: tile.side < 0 ? Text.NoWrap : Text.Wrap
        elide: Text.ElideRight
    }
    // A MouseArea would take itself to be hovered over when its palette is first shown.
    HoverHandler {
        id: hover
    }
    MouseArea {
        id: mouse

        anchors.fill: parent
        preventStealing: tile.side >= 0
        onPressed: tile.design.tools.take(tile.tool, tile.modelData.type)
        onPositionChanged: if (pressed)
            tile.dragUnit(false)
        onReleased: tile.dragUnit(true)
    }
    Tip {
        text: tile.modelData.name + "\n" + tile.modelData.tip
        wanted: hover.hovered && !mouse.pressed
    }
}
