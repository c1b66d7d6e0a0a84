import QtQuick
import QtQuick.Templates as T

// A dialogue or menu that is made when it is first opened, so that its screen comes up sooner.
Item {
    id: holder

    default property Component pattern
    property T.Popup popup

    function open(): void {
        if (!popup)
            popup = pattern.createObject(holder) as T.Popup;
        popup.open();
    }
    function close(): void {
        if (popup)
            popup.close();
    }

    anchors.fill: parent
}
