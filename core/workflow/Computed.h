#pragma once

#include <memory>
#include <stdexcept>

namespace retinacast {

/// The shared, immutable result of one stage. A stale one counts as absent, but for `lastShown`.
template <class T>
class Computed {
public:
    Computed() = default;
    explicit Computed(T value) : m_value(std::make_shared<const T>(std::move(value))) {}

    /// The address changes only when the value does, so a view can tell what to draw again.
    const T* get() const { return m_isStale ? nullptr : m_value.get(); }
    std::shared_ptr<const T> shared() const { return m_isStale ? nullptr : m_value; }
    explicit operator bool() const { return get() != nullptr; }
    const T& operator*() const { return *this ? *m_value : throw std::logic_error("the result is absent or stale"); }
    const T* operator->() const { return &**this; }

    void markStale() { m_isStale = m_value != nullptr; }
    bool isStale() const { return m_isStale; }
    const std::shared_ptr<const T>& lastShown() const { return m_value; }

private:
    std::shared_ptr<const T> m_value;
    bool m_isStale = false;
};

} // namespace retinacast
