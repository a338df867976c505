#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace retinacast {

struct KernelShape {
    std::int64_t outputs = 0;
    std::int64_t inputs = 0;
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    std::int64_t rowStride = 1;
    std::int64_t columnStride = 1;
    std::int64_t rowPadding = 0;
    std::int64_t columnPadding = 0;

    std::int64_t rowsFrom(std::int64_t inputRows) const { return (inputRows + 2 * rowPadding - rows) / rowStride + 1; }
    std::int64_t columnsFrom(std::int64_t inputColumns) const {
        return (inputColumns + 2 * columnPadding - columns) / columnStride + 1;
    }
};

/// What a network does with a convolution's answer.
enum class Sequel {
    None,
    Relu,
    ReluAndPooling ///< which chooses among equal pixels by their order, so that these must stay equal to the last bit
};

/// As many channels as the widest vector register holds.
struct alignas(64) Channels {
    static constexpr int count = 16;
    std::array<float, count> values;
};

/// A convolution with fixed weights, with its bias and ReLU, for the CPU. It works on all cores, in pieces that stay in
/// the cache. Where the shape allows, it takes Winograd's minimal filtering on tiles of 8 x 8 pixels (Lavin and Gray,
/// 2016), which needs a fifth of the multiplications for a 3 x 3 kernel and under a sixth for a 5 x 5 one.
class TiledConvolution {
public:
    /// `kernel` is [row, column, input, output].
    TiledConvolution(const KernelShape& shape, std::span<const float> kernel, std::span<const float> bias,
                     Sequel sequel);

    const KernelShape& shape() const { return m_shape; }

    /// Both are [row, column, channel], and the size is the input's.
    void apply(const float* input, std::int64_t rows, std::int64_t columns, float* output) const;

private:
    KernelShape m_shape;
    bool m_isWinograd;
    float m_floor;
    std::vector<Channels> m_kernel; ///< [group of outputs, row, column, input]; for Winograd, [point, group, input]
    std::vector<Channels> m_bias;
};

} // namespace retinacast
