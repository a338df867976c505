#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace retinacast {

/// A digest that is the same on every machine (64-bit FNV-1a). It tells data apart, but withstands no attack.
class Fingerprint {
public:
    Fingerprint& add(std::span<const std::byte> bytes);
    Fingerprint& add(std::string_view text) { return add(std::as_bytes(std::span(text))); }

    template <class Pixels>
        requires requires(Pixels grid) { grid.values(); }
    Fingerprint& add(const Pixels& grid) {
        return add(std::as_bytes(grid.values()));
    }

    std::uint64_t number() const { return m_state; }
    std::string text() const; ///< 16 hexadecimal digits

private:
    std::uint64_t m_state = 0xcbf29ce484222325;
};

} // namespace retinacast
