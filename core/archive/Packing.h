#pragma once

#include "base/Message.h"
#include "eye/Layers.h"

#include <bit>
#include <cstring>
#include <map>

// The archive's binary form of values: little-endian numbers, and a count before each list. A type joins in with one
// function for both directions, `void fields(auto& io, Either<Type> auto& value)`. These are stored formats: a change
// needs a new version of the archive.
namespace retinacast {

static_assert(std::endian::native == std::endian::little);

template <class T, class Plain>
concept Either = std::same_as<std::remove_const_t<T>, Plain>;

template <class T>
concept PlainNumber = std::is_arithmetic_v<T> || std::is_enum_v<T>;

std::string sha256Of(std::string_view bytes);                ///< 64 hexadecimal digits
std::string sha256OfFile(const std::filesystem::path& file); ///< throws InputError

std::string deflated(std::string_view bytes);
std::string inflated(std::string_view bytes);

/// A JSON array of the pattern and its arguments, so that a stored message can still be translated.
std::string packedMessage(const Message& message);
Message unpackedMessage(const std::string& packed);

void fields(auto& io, Either<Point> auto& point) {
    io(point.x, point.y);
}

void fields(auto& io, Either<Affine> auto& affine) {
    io(affine.a, affine.b, affine.tx, affine.c, affine.d, affine.ty);
}

void fields(auto& io, Either<PixelSize> auto& size) {
    io(size.xUm, size.yUm);
}

void fields(auto& io, Either<Layers> auto& layers) {
    for (auto& map : layers) {
        io(map);
    }
}

class Packer {
public:
    void operator()(const auto&... values) { (put(values), ...); }
    std::string take() { return std::move(m_bytes); }

private:
    template <class T>
    void put(const T& value) {
        if constexpr (PlainNumber<T>) {
            append(std::span(&value, 1));
        } else {
            fields(*this, value);
        }
    }

    void put(const std::string& text) {
        put(static_cast<std::uint64_t>(text.size()));
        m_bytes += text;
    }

    void put(const Message& message) { put(packedMessage(message)); }

    template <class T>
    void put(const std::optional<T>& value) {
        put(value.has_value());
        if (value) {
            put(*value);
        }
    }

    template <class T>
    void put(const std::vector<T>& values) {
        put(static_cast<std::uint64_t>(values.size()));
        for (const T& value : values) {
            put(value);
        }
    }

    template <class T, std::size_t Size>
    void put(const std::array<T, Size>& values) {
        std::apply(*this, values);
    }

    template <class Key, class T>
    void put(const std::map<Key, T>& values) {
        put(static_cast<std::uint64_t>(values.size()));
        for (const auto& [key, value] : values) {
            (*this)(key, value);
        }
    }

    template <PlainNumber T>
    void put(const Grid<T>& grid) {
        (*this)(grid.rows(), grid.columns());
        append(grid.values());
    }

    template <class T>
    void append(std::span<const T> values) {
        m_bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
    }

    std::string m_bytes;
};

/// Throws InputError when the bytes run out.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : m_rest(bytes) {}

    void operator()(auto&... values) { (get(values), ...); }
    bool isAtEnd() const { return m_rest.empty(); }

private:
    template <class T>
    void get(T& value) {
        if constexpr (PlainNumber<T>) {
            const std::string_view bytes = next(sizeof value);
            std::memcpy(&value, bytes.data(), bytes.size());
        } else {
            fields(*this, value);
        }
    }

    void get(std::string& text) { text = next(read<std::uint64_t>()); }

    void get(std::optional<Message>& message) {
        message = read<bool>() ? std::optional(unpackedMessage(read<std::string>())) : std::nullopt;
    }

    void get(std::vector<Message>& messages) {
        messages.clear();
        std::ranges::transform(read<std::vector<std::string>>(), std::back_inserter(messages), unpackedMessage);
    }

    template <class T>
    void get(std::optional<T>& value) {
        value = read<bool>() ? std::optional(read<T>()) : std::nullopt;
    }

    template <class T>
    void get(std::vector<T>& values) {
        values.clear();
        for (auto left = read<std::uint64_t>(); left > 0; --left) {
            values.push_back(read<T>());
        }
    }

    template <class T, std::size_t Size>
    void get(std::array<T, Size>& values) {
        std::apply(*this, values);
    }

    template <class Key, class T>
    void get(std::map<Key, T>& values) {
        values.clear();
        for (auto left = read<std::uint64_t>(); left > 0; --left) {
            get(values[read<Key>()]);
        }
    }

    template <PlainNumber T>
    void get(Grid<T>& grid) {
        const auto rows = read<std::uint32_t>();
        const auto columns = read<std::uint32_t>();
        const std::string_view bytes = next(std::uint64_t{rows} * columns * sizeof(T));
        grid = Grid<T>(static_cast<int>(rows), static_cast<int>(columns));
        std::ranges::copy(bytes, reinterpret_cast<char*>(grid.values().data()));
    }

    template <class T>
    T read() {
        T value{};
        get(value);
        return value;
    }

    std::string_view next(std::uint64_t size);

    std::string_view m_rest;
};

std::string packed(const auto&... values) {
    Packer packer;
    packer(values...);
    return packer.take();
}

void unpack(std::string_view bytes, auto&... values) {
    Unpacker unpacker(bytes);
    unpacker(values...);
}

} // namespace retinacast
