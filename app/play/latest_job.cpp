#include "play/latest_job.h"

#include <utility>

namespace sandtable {

namespace {
int jobsAtWork = 0;
} // namespace

LatestJob::~LatestJob() { jobsAtWork -= m_work == Work::None ? 0 : 1; }

bool LatestJob::anyBusy() { return jobsAtWork > 0; }

void LatestJob::queue(std::function<Delivery()> work) {
    m_waiting = std::move(work);
    if (m_work == Work::None) {
        ++jobsAtWork;
        startNext();
    }
}

void LatestJob::cancel() {
    m_waiting = nullptr;
    if (m_work == Work::Wanted) {
        m_work = Work::Unwanted;
    }
}

void LatestJob::startNext() {
    m_work = m_waiting ? Work::Wanted : Work::None;
    if (m_work == Work::None) {
        --jobsAtWork;
        return;
    }
    m_pool.start([this, work = std::exchange(m_waiting, nullptr)] {
        QMetaObject::invokeMethod(this, [this, deliver = work()] {
            if (m_work == Work::Wanted) {
                deliver();
            }
            startNext();
        });
    });
}

} // namespace sandtable
