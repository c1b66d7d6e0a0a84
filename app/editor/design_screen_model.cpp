#include "editor/design_screen_model.h"

namespace sandtable {

DesignScreenModel::DesignScreenModel(Session& session, Library& library, Preferences& preferences)
    : m_library(library), m_preferences(preferences), m_balancer(m_designer, session) {
    connect(&m_designer, &Designer::activeChanged, this, &DesignScreenModel::showTerrain);
    connect(&m_designer, &Designer::changed, this, &DesignScreenModel::showTerrain);
    connect(&preferences, &Preferences::styleChanged, this, &DesignScreenModel::showTerrain);
}

void DesignScreenModel::showTerrain() {
    if (m_designer.active()) {
        const design::Draft& draft = m_designer.draft();
        m_terrain.show(View(draft.sharedRules(), draft.state(), std::nullopt), {}, m_preferences.modelled());
    } else {
        m_terrain.clear();
    }
}

void DesignScreenModel::adapt(const QString& file) {
    m_designer.begin(design::Draft::open(Json::parse(m_library.opening(file).value().scenario().source)).value());
}

void DesignScreenModel::play(const QString& redPlayer, const QString& bluePlayer) {
    if (m_designer.draft().playable()) {
        m_library.start(m_designer.draft().sharedRules(), {redPlayer, bluePlayer});
        m_library.session().markTrial();
    }
}

} // namespace sandtable
