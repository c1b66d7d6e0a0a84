#pragma once

#include "editor/balancer.h"
#include "editor/inspector.h"
#include "editor/map_picker.h"
#include "editor/tools.h"
#include "play/library.h"

namespace sandtable {

/// All that the design screen shows and works with.
class DesignScreenModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the window")
    Q_PROPERTY(sandtable::Designer* designer READ designer CONSTANT)
    Q_PROPERTY(sandtable::Camera* camera READ camera CONSTANT)
    Q_PROPERTY(sandtable::Tools* tools READ tools CONSTANT)
    Q_PROPERTY(sandtable::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(sandtable::Balancer* balancer READ balancer CONSTANT)
    Q_PROPERTY(sandtable::MapPicker* mapPicker READ mapPicker CONSTANT)

public:
    DesignScreenModel(Session& session, Library& library) : m_library(library), m_balancer(m_designer, session) {}

    Designer* designer() { return &m_designer; }
    Camera* camera() { return m_designer.camera(); }
    Tools* tools() { return &m_tools; }
    Inspector* inspector() { return &m_inspector; }
    Balancer* balancer() { return &m_balancer; }
    MapPicker* mapPicker() { return &m_mapPicker; }

    /// Begins with a copy of one of the library's scenarios.
    Q_INVOKABLE void adapt(int scenario);
    /// The draft must be playable. It stays open, and is shown again when the game is left.
    Q_INVOKABLE void play(const QString& redPlayer, const QString& bluePlayer);

private:
    Library& m_library;
    Designer m_designer;
    Tools m_tools{m_designer};
    Inspector m_inspector{m_designer};
    Balancer m_balancer;
    MapPicker m_mapPicker{m_designer};
};

} // namespace sandtable
