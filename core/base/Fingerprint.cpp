#include "base/Fingerprint.h"

#include <format>

namespace retinacast {

Fingerprint& Fingerprint::add(std::span<const std::byte> bytes) {
    for (const std::byte byte : bytes) {
        m_state = (m_state ^ std::to_integer<std::uint64_t>(byte)) * 0x100000001b3;
    }
    return *this;
}

std::string Fingerprint::text() const {
    return std::format("{:016x}", m_state);
}

} // namespace retinacast
