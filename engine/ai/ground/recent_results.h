#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <utility>

namespace sandtable::ai {

/// The results of a function, kept for as long as they go on being asked for. Threads may share it.
template <class Key, class Value> class RecentResults {
public:
    template <class Make> std::shared_ptr<const Value> get(const Key& key, Make make) {
        std::unique_lock lock(m_guard);
        if (auto old = m_older.extract(key)) {
            m_newer.insert(std::move(old));
        }
        if (const auto found = m_newer.find(key); found != m_newer.end()) {
            return found->second;
        }
        lock.unlock();
        auto made = std::make_shared<const Value>(make());
        lock.lock();
        if (m_newer.size() >= generation) {
            m_older = std::exchange(m_newer, {});
        }
        return m_newer[key] = std::move(made);
    }

private:
    static constexpr std::size_t generation = 600;

    std::mutex m_guard;
    std::map<Key, std::shared_ptr<const Value>> m_newer;
    std::map<Key, std::shared_ptr<const Value>> m_older;
};

} // namespace sandtable::ai
