pragma ComponentBehavior: Bound
import QtQuick
import Sandtable

// A campaign's battles on the country that they are fought over. With a designer, cards and arrows can be dragged.
Item {
    id: map

    required property Theatre theatre
    required property bool modelled
    property CampaignDesigner designer: null
    readonly property real cardWidth: Math.round(Math.min(width / 6.2, height / 2.45, 220))
    readonly property size card: Qt.size(cardWidth, Math.round(cardWidth * 0.68))
    readonly property size whole: Qt.size(width, height)

    // With no colour, it is the card that is held.
    function hold(battle: int, colour: color, at: point): void {
        roads.held = battle;
        roads.heldColour = colour;
        roads.pointer = at;
    }
    function dropCard(): void {
        roads.held = -1;
        designer.moveBattle(Qt.point(100 * roads.pointer.x / width, 100 * roads.pointer.y / height));
    }
    function dropArrow(branch: int): void {
        const from = roads.held;
        const at = mapToItem(endings, roads.pointer);
        const ending = Array.from(endings.children).indexOf(endings.childAt(at.x, at.y));
        const battle = theatre.battleAt(roads.pointer, whole, card);
        roads.held = -1;
        if (ending >= 0)
            designer.link(branch, cards.count + ending);
        else if (battle >= 0 && battle !== from)
            designer.link(branch, battle);
    }

    component Ending: Rounded {
        id: ending

        required property int branch
        required property string text

        objectName: "ending " + branch
        width: words.width + 24
        height: 30
        radius: 15

        PlainText {
            id: words

            anchors.centerIn: parent
            text: "⚑ " + ending.text
            color: Colours.letteringOn(ending.color)
            font.weight: Font.DemiBold
        }
    }

    objectName: "theatre"
    clip: true

    TheatreGround {
        anchors.fill: parent
        theatre: map.theatre
    }
    TheatreRoads {
        id: roads

        anchors.fill: parent
        textureSize: Theme.sharp(width, height)
        theatre: map.theatre
        card: map.card
    }
    Repeater {
        id: cards

        model: map.theatre.battles

        BattleCard {
            id: battle

            required property int index
            readonly property bool moving: roads.held === index && roads.heldColour.a === 0
            readonly property rect place: map.theatre.cardFor(row.at, map.whole, map.card)

            x: Math.round(moving ? roads.pointer.x - width / 2 : place.x)
            y: Math.round(moving ? roads.pointer.y - height / 2 : place.y)
            width: map.card.width
            height: map.card.height
            number: index
            theatre: map.theatre
            modelled: map.modelled
            editable: map.designer !== null
            onDragged: map.hold(index, battle.heldColour, battle.mapToItem(map, battle.pointer))
            onDropped: battle.heldBranch < 0 ? map.dropCard() : map.dropArrow(battle.heldBranch)
        }
    }
    Row {
        id: endings

        readonly property sideRow red: map.theatre.sides[0] ?? endings.nobody
        readonly property sideRow blue: map.theatre.sides[1] ?? endings.nobody
        property sideRow nobody

        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.margins: 8
        visible: roads.held >= 0 && roads.heldColour.a > 0
        spacing: 6

        Ending {
            branch: 0
            color: endings.red.colour
            text: qsTr("%1 wins").arg(Names.brief(endings.red.name))
        }
        Ending {
            branch: 1
            color: endings.blue.colour
            text: qsTr("%1 wins").arg(Names.brief(endings.blue.name))
        }
        Ending {
            branch: 2
            color: Theme.faint
            text: qsTr("Drawn")
        }
    }
}
