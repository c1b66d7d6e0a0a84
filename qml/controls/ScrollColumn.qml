import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts

// A column that scrolls if it is given less height than it needs.
Flickable {
    id: view

    default property alias content: column.data
    property alias spacing: column.spacing

    implicitHeight: column.implicitHeight
    contentHeight: column.implicitHeight
    clip: true
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: Scroller {}

    Component.onCompleted: column.parent = contentItem

    ColumnLayout {
        id: column

        width: view.width - 12
    }
}
