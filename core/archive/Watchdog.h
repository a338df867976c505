#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace retinacast::storage {

/// Calls `interrupt` on a thread of its own when something that it watches takes longer than `patience`.
class Watchdog {
public:
    Watchdog(std::chrono::seconds patience, std::function<void()> interrupt)
        : m_patience(patience), m_thread([this, interrupt = std::move(interrupt)](const std::stop_token& stop) {
              std::unique_lock lock(m_guard);
              while (!stop.stop_requested()) {
                  m_sleep.wait_for(lock, stop, std::chrono::seconds(1), [] { return false; });
                  if (m_deadline && std::chrono::steady_clock::now() > *m_deadline) {
                      m_deadline.reset();
                      interrupt();
                  }
              }
          }) {}

    void watch(bool isUnderWay) {
        const std::scoped_lock lock(m_guard);
        m_deadline = isUnderWay ? std::optional(std::chrono::steady_clock::now() + m_patience) : std::nullopt;
    }

private:
    std::chrono::seconds m_patience;
    std::mutex m_guard;
    std::condition_variable_any m_sleep;
    std::optional<std::chrono::steady_clock::time_point> m_deadline;
    std::jthread m_thread;
};

} // namespace retinacast::storage
