#pragma once

#include "game/survey.h"

#include <QObject>
#include <QThreadPool>

namespace sandtable {

/// Keeps one survey up to date off the window's thread. While one is being made, only the latest request waits.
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
    /// A survey that was cleared while it was being made is `Unwanted`.
    enum class Work : std::uint8_t { None, Wanted, Unwanted };

    void startNext();

    Survey m_survey;
    std::function<Survey()> m_waiting;
    Work m_work = Work::None;
    /// Last, so that it waits for its thread before anything else goes.
    QThreadPool m_pool;
};

} // namespace sandtable
