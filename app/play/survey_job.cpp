#include "play/survey_job.h"

namespace sandtable {

void SurveyJob::request(std::function<Survey()> make) {
    m_waiting = std::move(make);
    if (m_work == Work::None) {
        startNext();
    }
}

void SurveyJob::clear() {
    m_waiting = nullptr;
    if (m_work == Work::Wanted) {
        m_work = Work::Unwanted;
    }
    if (!m_survey.values.empty()) {
        m_survey = {};
        emit ready();
    }
}

void SurveyJob::startNext() {
    m_work = m_waiting ? Work::Wanted : Work::None;
    if (m_work == Work::None) {
        return;
    }
    m_pool.start([this, make = std::exchange(m_waiting, nullptr)] {
        QMetaObject::invokeMethod(this, [this, made = make()] {
            if (m_work == Work::Wanted) {
                m_survey = made;
                emit ready();
            }
            startNext();
        });
    });
}

} // namespace sandtable
