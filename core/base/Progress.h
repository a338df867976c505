#pragma once

#include <exception>
#include <functional>
#include <stop_token>
#include <utility>

namespace retinacast {

/// Thrown out of work that was asked to stop.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// How long work tells how far it is, and learns that it should stop. The default does neither.
class Progress {
public:
    Progress() = default;
    explicit Progress(std::function<void(double)> listener, std::stop_token stop = {})
        : m_listener(std::move(listener)), m_stop(std::move(stop)) {}

    /// Tells the finished fraction, from 0 to 1. Throws Cancelled after a request to stop.
    void report(double fraction) const {
        if (m_stop.stop_requested()) {
            throw Cancelled();
        }
        if (m_listener) {
            m_listener(m_from + fraction * (m_to - m_from));
        }
    }

    /// The progress of a step that spans these fractions of this work.
    Progress part(double from, double to) const {
        Progress step = *this;
        step.m_from = m_from + from * (m_to - m_from);
        step.m_to = m_from + to * (m_to - m_from);
        return step;
    }

private:
    std::function<void(double)> m_listener;
    std::stop_token m_stop;
    double m_from = 0;
    double m_to = 1;
};

} // namespace retinacast
