#pragma once

#include "base/Message.h"

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <span>

namespace retinacast::formats {

static_assert(std::endian::native == std::endian::little, "every binary format here is little-endian");

/// A piece of a file. Reading past its end throws InputError.
class Bytes {
public:
    Bytes() = default;
    explicit Bytes(std::string data) : m_data(std::move(data)) {}

    std::size_t size() const { return m_data.size(); }
    std::string_view view() const { return m_data; }
    bool holds(std::size_t offset, std::size_t length) const { return offset <= size() && length <= size() - offset; }
    std::string_view view(std::size_t offset, std::size_t length) const;

    template <class T>
    T at(std::size_t offset) const {
        std::array<char, sizeof(T)> bytes{};
        view(offset, sizeof(T)).copy(bytes.data(), sizeof(T));
        return std::bit_cast<T>(bytes);
    }

    /// For fields that older software leaves out.
    template <class T>
    T atOrZero(std::size_t offset) const {
        return holds(offset, sizeof(T)) ? at<T>(offset) : T{};
    }

    /// As much of a fixed field of Latin-1 text as there is, up to its first NUL, trimmed, in UTF-8.
    std::string text(std::size_t offset, std::size_t length) const;

private:
    std::string m_data;
};

/// A file that is read piece by piece. A piece is checked against the file's length before memory is taken for it.
/// Errors are InputErrors without a file's name, which the caller adds.
class InputFile {
public:
    explicit InputFile(const std::filesystem::path& path);

    std::uint64_t size() const { return m_size; }
    bool holds(std::uint64_t offset, std::uint64_t length) const {
        return offset <= m_size && length <= m_size - offset;
    }
    void require(std::uint64_t offset, std::uint64_t length) const;

    Bytes read(std::uint64_t offset, std::uint64_t length);
    Bytes readUpTo(std::uint64_t offset, std::uint64_t length);

    template <class T>
    void readInto(std::uint64_t offset, std::span<T> values) {
        fill(offset, reinterpret_cast<char*>(values.data()), values.size_bytes());
    }

    template <class T>
    std::vector<T> readValues(std::uint64_t offset, std::uint32_t count) {
        require(offset, std::uint64_t{count} * sizeof(T));
        std::vector<T> values(count);
        readInto(offset, std::span(values));
        return values;
    }

private:
    void fill(std::uint64_t offset, char* target, std::size_t length);

    std::ifstream m_stream;
    std::uint64_t m_size = 0;
};

template <class T>
void writeValues(std::ostream& stream, std::span<T> values) {
    stream.write(reinterpret_cast<const char*>(values.data()), static_cast<std::streamsize>(values.size_bytes()));
}

} // namespace retinacast::formats
