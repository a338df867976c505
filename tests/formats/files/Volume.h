#pragma once

#include "image/Geometry.h"
#include "image/Grid.h"

#include <cstring>
#include <filesystem>
#include <string>

// One small, asymmetric volume that the tests write in every format. The writers in this folder follow the formats'
// layouts on their own and share no code with the readers.
namespace retinacast::test {

inline constexpr int bscanCount = 7, rowCount = 48, ascanCount = 80, spikeColumn = 20;
inline constexpr double axialUm = 3.87167, lateralUm = 11.3, betweenUm = 121;
inline constexpr int localizerRows = 100, localizerColumns = 120;
inline constexpr double localizerUm = 20;
inline constexpr Point firstAScanMm{1.0, 0.4}; ///< of the superior B-scan, from the localizer's top-left corner

/// B-scan 0 is superior.
inline std::uint8_t greyAt(int bscan, int row, int ascan, int seed = 0) {
    return static_cast<std::uint8_t>((seed + 29 * bscan + 2 * row + ascan) % 250);
}

inline float ilmAt(int bscan, int ascan) {
    return static_cast<float>(ascan == spikeColumn ? 30 + bscan : 10 + bscan);
}

struct StoredBScan {
    GreyImage grey;
    std::vector<float> ilm;
    Point startMm;
    Point endMm;
};

using Stack = std::vector<StoredBScan>;

Stack superiorFirst(int seed = 0);
Stack inferiorFirst(int seed = 0);
Stack rightToLeft(Stack stack);

/// The same volume, recorded as vertical B-scans that run upward, from right to left.
Stack verticalStack();

/// Each track turned about the middle of the first.
Stack starOf(Stack stack);

GreyImage fundusPicture(int seed = 0);

/// The bytes of a file that grows as fields are put into it.
struct Buffer : std::string {
    template <class... Values>
    Buffer& put(std::size_t offset, const Values&... values) {
        (putBytes(offset, bytesOf(values)), ...);
        return *this;
    }

    template <class... Values>
    Buffer& add(const Values&... values) {
        return put(size(), values...);
    }

    Buffer& padTo(std::size_t length) {
        resize(std::max(size(), length));
        return *this;
    }

private:
    template <class T>
    static std::string_view bytesOf(const T& value) {
        if constexpr (std::is_convertible_v<T, std::string_view>) {
            return value;
        } else if constexpr (std::ranges::range<T>) {
            return {reinterpret_cast<const char*>(value.data()), std::span(value).size_bytes()};
        } else {
            return {reinterpret_cast<const char*>(&value), sizeof value};
        }
    }

    void putBytes(std::size_t& offset, std::string_view bytes) {
        padTo(offset + bytes.size()).replace(offset, bytes.size(), bytes);
        offset += bytes.size();
    }
};

/// Makes the file's folder too, and returns `file`.
std::filesystem::path save(const std::filesystem::path& file, std::string_view bytes);
std::string load(const std::filesystem::path& file);

} // namespace retinacast::test
