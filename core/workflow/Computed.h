#pragma once

#include <memory>

namespace retinacast {

enum class Freshness { Absent, Fresh, Stale };

/// The shared, immutable result of one stage. A stale one may still be shown, as stale, but is never exported.
template <class T>
class Computed {
public:
    Computed() = default;
    explicit Computed(T value) : m_value(std::make_shared<const T>(std::move(value))), m_freshness(Freshness::Fresh) {}

    Freshness freshness() const { return m_freshness; }
    bool isFresh() const { return m_freshness == Freshness::Fresh; }
    bool isStale() const { return m_freshness == Freshness::Stale; }

    /// Null when absent. The address changes only when the value does, so a view can tell what to draw again.
    const T* get() const { return m_value.get(); }
    const std::shared_ptr<const T>& shared() const { return m_value; }
    explicit operator bool() const { return m_value != nullptr; }
    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    void markStale() { m_freshness = m_value ? Freshness::Stale : Freshness::Absent; }

private:
    std::shared_ptr<const T> m_value;
    Freshness m_freshness = Freshness::Absent;
};

} // namespace retinacast
