#include "play/survey_job.h"

namespace sandtable {

void SurveyJob::request(std::function<Survey()> make) {
    m_job.request(std::move(make), [this](const Survey& made) {
        m_survey = made;
        emit ready();
    });
}

void SurveyJob::clear() {
    m_job.cancel();
    if (!m_survey.values.empty()) {
        m_survey = {};
        emit ready();
    }
}

} // namespace sandtable
