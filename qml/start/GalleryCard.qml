import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Sandtable

AbstractButton {
    id: card

    required property galleryEntry row
    required property int pictureHeight
    required property bool modelled
    required property bool armies
    required property bool lit

    // Two facts on one line. The first gives way if there is no room.
    component Facts: RowLayout {
        id: facts

        required property string first
        required property string second

        x: 11
        width: parent.width - 22

        PlainText {
            Layout.fillWidth: true
            text: facts.first
            color: Theme.muted
            font.pixelSize: 12
        }
        PlainText {
            text: facts.second
            color: Theme.muted
            font.pixelSize: 12
        }
    }

    text: row.title
    hoverEnabled: true
    focusPolicy: Qt.NoFocus
    Accessible.name: text
    Accessible.description: `${row.rules}, ${row.length}, ${row.forces}, ${row.table}, ${row.mark} ${row.honour}`
    background: Plate {
        color: card.hovered || card.lit ? Theme.hovered : Theme.raised
    }

    PlainText {
        width: card.width
        height: card.pictureHeight
        text: "⚑"
        color: Theme.faint
        font.pixelSize: 40
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
    CoverPicture {
        objectName: "cover"
        width: card.width
        height: card.pictureHeight
        radius: Theme.radius
        file: card.row.cover
        modelled: card.modelled
        armies: card.armies
    }
    Rounded {
        x: 8
        y: 8
        visible: card.row.mark !== ""
        width: mark.width + 16
        height: 21
        radius: 10
        color: Theme.panel

        PlainText {
            id: mark

            anchors.centerIn: parent
            text: card.row.mark
            font.pixelSize: 11
        }
    }
    Rounded {
        x: card.width - width - 8
        y: card.pictureHeight - height - 8
        visible: card.row.honour !== ""
        width: honour.width + 16
        height: 21
        radius: 10
        color: Theme.accent

        PlainText {
            id: honour

            anchors.centerIn: parent
            text: card.row.honour
            color: Theme.ink
            font.pixelSize: 11
            font.weight: Font.DemiBold
        }
    }
    PlainText {
        x: 11
        y: card.pictureHeight + 7
        width: card.width - 22
        text: card.text
        font.pixelSize: 15
        font.weight: Font.DemiBold
    }
    Facts {
        y: card.pictureHeight + 29
        first: card.row.rules
        second: card.row.table
    }
    Facts {
        y: card.pictureHeight + 46
        first: card.row.length
        second: card.row.forces
    }
    Plate {
        visible: card.lit
        color: "transparent"
        border.color: Theme.accent
        edge: 2
    }
}
