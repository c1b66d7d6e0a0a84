#pragma once

#include "editor/balancer.h"
#include "editor/design_parts.h"
#include "editor/event_editor.h"
#include "editor/inspector.h"
#include "editor/map_picker.h"
#include "editor/surpriser.h"
#include "editor/tools.h"
#include "play/library.h"
#include "play/terrain_tiles.h"
#include "storage/preferences.h"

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
    Q_PROPERTY(sandtable::EventEditor* events READ events CONSTANT)
    Q_PROPERTY(sandtable::DesignParts* parts READ parts CONSTANT)
    Q_PROPERTY(sandtable::Balancer* balancer READ balancer CONSTANT)
    Q_PROPERTY(sandtable::Surpriser* surpriser READ surpriser CONSTANT)
    Q_PROPERTY(sandtable::MapPicker* mapPicker READ mapPicker CONSTANT)
    Q_PROPERTY(sandtable::TerrainTiles* terrain READ terrain CONSTANT)
    Q_PROPERTY(sandtable::Preferences* preferences READ preferences CONSTANT)

public:
    DesignScreenModel(Session& session, Library& library, Preferences& preferences);

    Designer* designer() { return &m_designer; }
    Camera* camera() { return m_designer.camera(); }
    Tools* tools() { return &m_tools; }
    Inspector* inspector() { return &m_inspector; }
    EventEditor* events() { return &m_events; }
    DesignParts* parts() { return &m_parts; }
    Balancer* balancer() { return &m_balancer; }
    Surpriser* surpriser() { return &m_surpriser; }
    MapPicker* mapPicker() { return &m_mapPicker; }
    TerrainTiles* terrain() { return &m_terrain; }
    Preferences* preferences() { return &m_preferences; }

    /// Begins with a copy of a scenario that ships, or with one of the user's own.
    Q_INVOKABLE void adapt(const QString& file);
    Q_INVOKABLE void edit(const QString& file) { m_designer.open(QUrl::fromLocalFile(file)); }
    /// The draft must be playable. It stays open, and is shown again when the game is left.
    Q_INVOKABLE void play(const QString& redPlayer, const QString& bluePlayer);

private:
    void showTerrain();

    Library& m_library;
    Preferences& m_preferences;
    Designer m_designer;
    Tools m_tools{m_designer};
    Inspector m_inspector{m_designer};
    EventEditor m_events{m_designer, m_tools, m_inspector};
    DesignParts m_parts{m_designer};
    Balancer m_balancer;
    Surpriser m_surpriser{m_designer};
    MapPicker m_mapPicker{m_designer};
    TerrainTiles m_terrain{*m_designer.camera()};
};

} // namespace sandtable
