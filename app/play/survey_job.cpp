#include "play/survey_job.h"

namespace sandtable {

void SurveyJob::request(std::function<Survey()> make) {
    m_waiting = std::move(make);
    if (!m_running) {
        startNext();
    }
}

void SurveyJob::clear() {
    m_waiting = nullptr;
    m_wanted = false;
    if (!m_survey.values.empty()) {
        m_survey = {};
        emit ready();
    }
}

void SurveyJob::startNext() {
    m_running = m_wanted = m_waiting != nullptr;
    if (!m_running) {
        return;
    }
    m_pool.start([this, make = std::exchange(m_waiting, nullptr)] {
        QMetaObject::invokeMethod(this, [this, made = make()] {
            if (m_wanted) {
                m_survey = made;
                emit ready();
            }
            startNext();
        });
    });
}

} // namespace sandtable
