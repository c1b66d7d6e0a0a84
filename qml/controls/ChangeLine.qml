import QtQuick
import QtQuick.Layouts
import Sandtable

// One way in which house rules differ from their rule set.
ColumnLayout {
    id: line

    required property changeRow change

    spacing: 1

    Paragraph {
        text: qsTr("%1: %2").arg(line.change.label).arg(line.change.now)
        font.weight: Font.DemiBold
    }
    Paragraph {
        text: line.change.usually === "" ? "" : qsTr("Usually: %1").arg(line.change.usually)
        color: Theme.muted
        font.pixelSize: 12
    }
}
