#include "support/player.h"

#include "editor/design_screen_model.h"

#include <QPointingDevice>
#include <QWheelEvent>

namespace sandtable::test {

/// Under Wayland every scroll comes from one device, which Qt takes for a touchpad.
class UnderWayland : public Player {
protected:
    void scroll(QPoint pixels, QPoint angle, Qt::ScrollPhase phase) {
        const QPoint at = window().geometry().center() - window().position();
        QWheelEvent event(at, window().mapToGlobal(at), pixels, angle, Qt::NoButton, Qt::NoModifier, phase, false,
                          Qt::MouseEventNotSynthesized, &m_seat);
        QCoreApplication::sendEvent(&window(), &event);
    }

    void expectTheWheelToZoomAndFingersToPan(const Camera& camera) {
        const double whole = camera.scale();
        scroll({}, {0, 360}, Qt::NoScrollPhase);
        EXPECT_NEAR(camera.scale() / whole, 1.728, 0.001);

        // XWayland gives fingers no phase, and fingers may happen on a whole notch.
        for (const auto& [angle, phase] : {std::pair(120, Qt::ScrollUpdate), {-26, Qt::NoScrollPhase}}) {
            const double scale = camera.scale();
            const QPointF corner = camera.toInches({});
            scroll({0, angle / 2}, {0, angle}, phase);
            EXPECT_EQ(camera.scale(), scale);
            EXPECT_NEAR((corner - camera.toInches({})).y() * scale, angle / 2.0, 0.01);
        }
    }

    const std::string battle = scenarioText({red("a", "rifle", {{10, 90}}), blue("b", "rifle", {{90, 10}})});

private:
    QPointingDevice m_seat{"seat",
                           99,
                           QInputDevice::DeviceType::TouchPad,
                           QPointingDevice::PointerType::Finger,
                           QInputDevice::Capability::Position,
                           1,
                           3};
};

TEST_F(UnderWayland, TheWheelZoomsAndFingersPanInPlay) {
    play(battle);
    expectTheWheelToZoomAndFingersToPan(*playScreen().camera());
}

TEST_F(UnderWayland, TheWheelZoomsAndFingersPanInTheDesigner) {
    designScreen().designer()->begin(design::Draft::open(Json::parse(battle)).value());
    settle();
    expectTheWheelToZoomAndFingersToPan(*designScreen().camera());
}

} // namespace sandtable::test
