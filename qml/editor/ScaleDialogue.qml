import QtQuick
import QtQuick.Layouts
import Sandtable

Dialogue {
    id: dialogue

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
        LineField {
            id: distance

            Layout.preferredWidth: 80
            Accessible.name: qsTr("Inches")
            onAccepted: dialogue.apply()
        }
        PlainText {
            Layout.fillWidth: true
            text: qsTr("inches")
        }
        PushButton {
            text: qsTr("Cancel")
            onClicked: dialogue.close()
        }
        PushButton {
            id: done

            primary: true
            enabled: dialogue.inches > 0 && dialogue.inches < 1000
            text: qsTr("Scale it")
            onClicked: dialogue.apply()
        }
    }
}
