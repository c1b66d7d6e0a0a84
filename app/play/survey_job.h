#pragma once

#include "game/survey.h"
#include "play/latest_job.h"

namespace sandtable {

/// Keeps one survey up to date off the window's thread.
class SurveyJob : public QObject {
    Q_OBJECT

public:
    const Survey& survey() const { return m_survey; }
    /// `make` must own all that it uses.
    void request(std::function<Survey()> make);
    void clear();

signals:
    void ready();

private:
    Survey m_survey;
    LatestJob m_job;
};

} // namespace sandtable
