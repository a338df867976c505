#include "pacs/Relay.h"

#include <array>
#include <format>
#include <fstream>
#include <sstream>
#include <utility>

#include <netinet/in.h>
#include <poll.h>
#include <unistd.h>

namespace retinacast::test {
namespace {

sockaddr_in loopbackAt(int port) {
    return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
}

int connectedTo(int port) {
    const int line = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const sockaddr_in address = loopbackAt(port);
    // A failure shows as a closed line.
    std::ignore = connect(line, reinterpret_cast<const sockaddr*>(&address), sizeof address);
    return line;
}

} // namespace

SilentPort::SilentPort() : m_socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address = loopbackAt(0);
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    if (bind(m_socket, any, size) != 0 || listen(m_socket, 8) != 0 || getsockname(m_socket, any, &size) != 0) {
        throw std::runtime_error("no port is free");
    }
    m_number = ntohs(address.sin_port);
}

SilentPort::~SilentPort() {
    close(m_socket);
}

int unusedPort() {
    return SilentPort().number();
}

std::vector<std::string> listenersOn(int port) {
    std::vector<std::string> addresses;
    for (const char* name : {"/proc/net/tcp", "/proc/net/tcp6"}) {
        std::ifstream table(name);
        for (std::string line, number, local, remote, state; std::getline(table, line);) {
            std::istringstream(line) >> number >> local >> remote >> state;
            if (state == "0A" && local.ends_with(std::format(":{:04X}", port))) {
                addresses.push_back(local.substr(0, local.find(':')));
            }
        }
    }
    return addresses;
}

Relay::Relay(int target, std::size_t bytes, std::function<void()> interrupt)
    : m_thread([=, this, interrupt = std::move(interrupt)](const std::stop_token& stop) {
          pass(stop, target, bytes, interrupt);
      }) {}

void Relay::pass(const std::stop_token& stop, int target, std::size_t bytes, const std::function<void()>& interrupt) {
    std::vector<pollfd> ends; // in pairs
    std::array<char, 4096> buffer{};
    std::size_t passed = 0;
    while (!stop.stop_requested() && passed < bytes) {
        if (pollfd calls{m_port.socket(), POLLIN, 0}; poll(&calls, 1, 0) > 0) {
            ends.push_back({accept4(calls.fd, nullptr, nullptr, SOCK_CLOEXEC), POLLIN, 0});
            ends.push_back({connectedTo(target), POLLIN, 0});
        }
        poll(ends.data(), ends.size(), 2);
        for (std::size_t from = 0; from < ends.size(); ++from) {
            if (ends[from].fd < 0 || ends[from].revents == 0) {
                continue;
            }
            if (const ssize_t count = read(ends[from].fd, buffer.data(), buffer.size()); count > 0) {
                passed += static_cast<std::size_t>(count);
                send(ends[from ^ 1].fd, buffer.data(), static_cast<std::size_t>(count), MSG_NOSIGNAL);
            } else {
                close(std::exchange(ends[from].fd, -1));
                close(std::exchange(ends[from ^ 1].fd, -1));
            }
        }
    }
    if (passed >= bytes) {
        m_hasInterrupted = true;
        interrupt();
    }
    shutdown(m_port.socket(), SHUT_RDWR);
    for (const pollfd& end : ends) {
        close(end.fd);
    }
}

} // namespace retinacast::test
