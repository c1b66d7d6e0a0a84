#pragma once

#include <atomic>
#include <memory>

namespace sandtable::ai {

/// A value that is made when first wanted, without a lock. Two threads may both make it, so it must not matter whose
/// is kept.
template <class Value> class Lazy {
public:
    Lazy() = default;
    Lazy(const Lazy&) = delete;
    Lazy& operator=(const Lazy&) = delete;
    ~Lazy() { delete m_value.load(); }

    template <class Make> const Value& get(Make make) const {
        const Value* value = m_value.load(std::memory_order_acquire);
        if (value == nullptr) {
            auto made = std::make_unique<const Value>(make());
            if (m_value.compare_exchange_strong(value, made.get(), std::memory_order_acq_rel)) {
                value = made.release();
            }
        }
        return *value;
    }

private:
    mutable std::atomic<const Value*> m_value = nullptr;
};

} // namespace sandtable::ai
