#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <thread>
#include <vector>

// Everything here stays on the loopback address.
namespace retinacast::test {

/// Takes calls on a port of its own, and says nothing.
class SilentPort {
public:
    SilentPort();
    ~SilentPort();
    SilentPort(const SilentPort&) = delete;
    SilentPort& operator=(const SilentPort&) = delete;

    int number() const { return m_number; }
    int socket() const { return m_socket; }

private:
    int m_socket;
    int m_number = 0;
};

int unusedPort();

/// The addresses on which anything listens at this port, as the kernel lists them: 0100007F is the loopback address.
std::vector<std::string> listenersOn(int port);

/// Passes connections on to a port. After so many bytes, in either direction, it calls `interrupt` and then closes
/// them, so that a server can be killed at a known place in a transfer.
class Relay {
public:
    Relay(int target, std::size_t bytes, std::function<void()> interrupt);

    int port() const { return m_port.number(); }
    bool hasInterrupted() const { return m_hasInterrupted; }

private:
    void pass(const std::stop_token& stop, int target, std::size_t bytes, const std::function<void()>& interrupt);

    SilentPort m_port;
    std::atomic<bool> m_hasInterrupted = false;
    std::jthread m_thread;
};

} // namespace retinacast::test
