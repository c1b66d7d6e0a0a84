import QtQuick
import QtQuick.Layouts
import Sandtable

Sheet {
    id: sheet

    required property Tools tools
    readonly property real inches: Number(distance.text.replace(",", "."))

    function ask(inchesNow: real): void {
        distance.text = inchesNow.toFixed(1);
        open();
        distance.forceActiveFocus();
        distance.selectAll();
    }
    function apply(): void {
        if (done.enabled) {
            close();
            tools.scalePicture(inches);
        }
    }

    title: qsTr("How far apart are they on the table?")
    width: 440

    RowLayout {
        Blank {
            id: distance

            Layout.preferredWidth: 80
            Accessible.name: qsTr("Inches")
            onAccepted: sheet.apply()
        }
        Words {
            Layout.fillWidth: true
            text: qsTr("inches")
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
        PushButton {
            id: done

            primary: true
            enabled: sheet.inches > 0 && sheet.inches < 1000
            text: qsTr("Scale it")
            onClicked: sheet.apply()
        }
    }
}
