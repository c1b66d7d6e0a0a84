pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Sandtable

// Is shown for as long as its job runs.
Item {
    id: wait

    required property BackgroundJob job
    required property string title
    required property string about
    // The words for hurrying it, if it can be hurried.
    property string hurry: ""

    Connections {
        target: wait.job

        function onRunningChanged(): void {
            if (wait.job.running)
                waiting.open();
            else
                waiting.close();
        }
    }
    OnDemand {
        id: waiting

        Dialogue {
            title: wait.title
            width: 440
            closePolicy: Dialogue.CloseOnEscape
            onClosed: wait.job.cancel()

            Paragraph {
                text: wait.about
                color: Theme.muted
            }
            Rounded {
                Layout.fillWidth: true
                implicitHeight: 8
                radius: 4
                color: Theme.raised

                Rounded {
                    width: parent.width * wait.job.progress
                    height: 8
                    radius: 4
                    color: Theme.accent
                }
            }
            RowLayout {
                Layout.alignment: Qt.AlignRight

                PushButton {
                    text: qsTr("Cancel")
                    onClicked: wait.job.cancel()
                }
                PushButton {
                    visible: wait.hurry !== ""
                    text: wait.hurry
                    onClicked: wait.job.hurry()
                }
            }
        }
    }
}
