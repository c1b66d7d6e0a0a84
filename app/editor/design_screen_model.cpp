#include "editor/design_screen_model.h"

namespace sandtable {

void DesignScreenModel::adapt(int scenario) {
    m_designer.begin(design::Draft::open(Json::parse(m_library.opening(scenario).scenario().source)).value());
}

void DesignScreenModel::play(const QString& redPlayer, const QString& bluePlayer) {
    if (m_designer.draft().playable()) {
        m_library.start(m_designer.draft().sharedRules(), {redPlayer, bluePlayer});
        m_library.session().markTrial();
    }
}

} // namespace sandtable
