import QtQuick
import QtQuick.Layouts
import Sandtable

// Something that can be written out, in one form or two.
RowLayout {
    id: offer

    required property string name
    required property string about
    required property string first
    required property string second

    signal firstPicked
    signal secondPicked

    ColumnLayout {
        spacing: 2

        Paragraph {
            text: offer.name
            font.pixelSize: 15
            font.weight: Font.DemiBold
        }
        Paragraph {
            text: offer.about
            color: Theme.muted
            font.pixelSize: 12
        }
    }
    PushButton {
        Layout.preferredWidth: offer.second === "" ? 96 + 76 + offer.spacing : 96
        text: offer.first
        Accessible.name: offer.name + ", " + text
        onClicked: offer.firstPicked()
    }
    PushButton {
        Layout.preferredWidth: 76
        visible: offer.second !== ""
        text: offer.second
        Accessible.name: offer.name + ", " + text
        onClicked: offer.secondPicked()
    }
}
