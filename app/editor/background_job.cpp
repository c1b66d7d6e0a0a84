#include "editor/background_job.h"

namespace sandtable {

void BackgroundJob::post(const std::shared_ptr<std::atomic<bool>>& work, std::function<void()> then) {
    QMetaObject::invokeMethod(this, [this, work, then = std::move(then)] {
        if (work == m_wanted) {
            then();
        }
    });
}

void BackgroundJob::run(std::function<Delivery(const OnProgress&)> work) {
    cancel();
    m_wanted = std::make_shared<std::atomic<bool>>(true);
    m_progress = 0;
    m_pool.start([this, wanted = m_wanted, work = std::move(work)] {
        Delivery deliver;
        try {
            deliver = work([&](double share) {
                post(wanted, [this, share] {
                    m_progress = share;
                    emit progressed();
                });
                return wanted->load();
            });
        } catch (const std::exception& error) {
            deliver = [this, why = QString::fromUtf8(error.what())] { emit failed(why); };
        }
        post(wanted, [this, deliver] {
            cancel();
            deliver();
        });
    });
    emit progressed();
    emit runningChanged();
}

void BackgroundJob::hurry() {
    if (m_wanted) {
        *m_wanted = false;
    }
}

void BackgroundJob::cancel() {
    if (m_wanted) {
        *std::exchange(m_wanted, nullptr) = false;
        emit runningChanged();
    }
}

} // namespace sandtable
