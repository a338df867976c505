#include "learning/TiledConvolution.h"

#include "base/Parallel.h"

#include <ATen/Version.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace retinacast {
namespace {

using Index = std::int64_t;

constexpr Index lanes = Channels::count;
constexpr Index placesAtOnce = 6; // their sums fill twelve of AVX2's sixteen registers
constexpr Index tileSide = 8;
constexpr Index tilePoints = tileSide * tileSide;

Index piecesOf(Index whole, Index piece) {
    return (whole + piece - 1) / piece;
}

// `Vector` is one of these. No sum runs across a vector, so its width does not change the order of a sum.
using Floats4 [[gnu::vector_size(16)]] = float;
using Floats8 [[gnu::vector_size(32)]] = float;
using Floats16 [[gnu::vector_size(64)]] = float;

template <class Vector>
constexpr Index widthOf = sizeof(Vector) / sizeof(float);

/// Reads or writes a vector at any float's address.
template <class Vector>
struct [[gnu::packed, gnu::may_alias]] InMemory {
    Vector value;

    static const InMemory& at(const float* first) { return *reinterpret_cast<const InMemory*>(first); }
    static InMemory& at(float* first) { return *reinterpret_cast<InMemory*>(first); }
};

template <class Value>
struct PixelArray {
    Value* values;
    Index rows;
    Index columns;
    Index channels;

    Value* at(Index row, Index column) const { return values + (row * columns + column) * channels; }
};

struct ConvolutionRun {
    KernelShape shape;
    bool isWinograd;
    const float* kernel;
    const float* bias;
    float floor;
    PixelArray<const float> input;
    PixelArray<float> output;
};

/// A part of the input, which is zero outside. Only a part that reaches over the edge is copied, into `room`.
PixelArray<const float> windowOn(const PixelArray<const float>& input, Index top, Index left, Index rows, Index columns,
                                 std::vector<float>& room) {
    if (top >= 0 && left >= 0 && top + rows <= input.rows && left + columns <= input.columns) {
        return {input.at(top, left), rows, input.columns, input.channels};
    }
    room.assign(static_cast<std::size_t>(rows * columns * input.channels), 0);
    const PixelArray<float> copy{room.data(), rows, columns, input.channels};
    const Index first = std::max<Index>(left, 0);
    const Index count = (std::min(left + columns, input.columns) - first) * input.channels;
    for (Index row = std::max<Index>(top, 0); row < std::min(top + rows, input.rows); ++row) {
        std::copy_n(input.at(row, first), count, copy.at(row - top, first - left));
    }
    return {room.data(), rows, columns, input.channels};
}

/// Asks for pixels of one row long before they are needed. A layer's pictures do not fit the cache.
template <class Value>
void prefetch(const PixelArray<Value>& pixels, Index row, Index column, Index count) {
    if (row >= 0 && row < pixels.rows && column < pixels.columns) {
        const Value* const end = pixels.at(row, std::min(column + count, pixels.columns));
        for (const Value* next = pixels.at(row, std::max<Index>(column, 0)); next < end; next += lanes) {
            __builtin_prefetch(next, 0, 2);
        }
    }
}

/// Six places' numbers, each in `runs` runs of `length`.
struct Factors {
    const float* numbers;
    Index placeStep;
    Index runs;
    Index runStep;
    Index length;

    Index count() const { return runs * length; }
};

/// `weights` is [group of outputs, factor, lane], and `results` [group of outputs, place, lane].
template <class Vector, Index groups>
void multiplyGroups(const Factors& factors, const float* weights, float* results) {
    constexpr Index parts = lanes / widthOf<Vector>;
    constexpr Index perGroup = placesAtOnce * parts;
    const auto [first, placeStep, runs, runStep, length] = factors;
    const Index groupStep = factors.count() * lanes;
    Vector sums[groups * perGroup] = {};
    for (Index run = 0; run < runs; ++run) {
        const float* numbers = first + run * runStep;
        for (Index index = 0; index < length; ++index, weights += lanes) {
#pragma GCC unroll 24
            for (Index sum = 0; sum < groups * perGroup; ++sum) {
                const float* weight = weights + sum / perGroup * groupStep + sum % parts * widthOf<Vector>;
                sums[sum] += numbers[sum % perGroup / parts * placeStep + index] * InMemory<Vector>::at(weight).value;
            }
        }
    }
#pragma GCC unroll 24
    for (Index sum = 0; sum < groups * perGroup; ++sum) {
        InMemory<Vector>::at(results + sum * widthOf<Vector>).value = sums[sum];
    }
}

/// For each place and each output, sums the factors times their weights.
template <class Vector>
void multiply(const Factors& factors, const float* weights, Index outputs, float* results) {
    Index channel = 0;
    if constexpr (widthOf<Vector> == lanes) { // the six sums of one group would wait for each other
        for (; channel + lanes < outputs; channel += 2 * lanes) {
            multiplyGroups<Vector, 2>(factors, weights + channel * factors.count(), results + channel * placesAtOnce);
        }
    }
    for (; channel < outputs; channel += lanes) {
        multiplyGroups<Vector, 1>(factors, weights + channel * factors.count(), results + channel * placesAtOnce);
    }
}

/// Writes the sums of neighbouring pixels, for the group of outputs that starts at `channel`.
void writePixels(const ConvolutionRun& run, const float* sums, Index row, Index column, Index pixels, Index channel) {
    const float* bias = run.bias + channel;
    const float floor = run.floor;
    const Index channels = run.output.channels;
    const auto write = [&](Index count) {
        float* pixel = run.output.at(row, column) + channel;
        for (Index left = std::min(pixels, run.output.columns - column); left > 0; --left) {
#pragma omp simd
            for (Index lane = 0; lane < count; ++lane) {
                const float value = sums[lane] + bias[lane];
                pixel[lane] = value < floor ? floor : value; // which keeps a NaN
            }
            pixel += channels;
            sums += lanes;
        }
    };
    channels - channel >= lanes ? write(lanes) : write(channels - channel); // a constant count is far quicker
}

template <class Vector>
void convolveRow(const ConvolutionRun& run, Index row) {
    const KernelShape& shape = run.shape;
    std::vector<float> room;
    std::vector<Channels> groups(static_cast<std::size_t>(placesAtOnce * piecesOf(shape.outputs, lanes)));
    auto* const sums = reinterpret_cast<float*>(groups.data());
    for (Index first = 0; first < run.output.columns; first += placesAtOnce) {
        const auto window = windowOn(run.input, row * shape.rowStride - shape.rowPadding,
                                     first * shape.columnStride - shape.columnPadding, shape.rows,
                                     (placesAtOnce - 1) * shape.columnStride + shape.columns, room);
        const Index lowest = row * shape.rowStride - shape.rowPadding + shape.rows - 1;
        for (Index next = lowest + 1; next <= lowest + shape.rowStride; ++next) {
            prefetch(run.input, next, first * shape.columnStride, placesAtOnce * shape.columnStride);
        }
        prefetch(run.output, row + 1, first, placesAtOnce);
        multiply<Vector>({window.values, shape.columnStride * window.channels, shape.rows,
                          window.columns * window.channels, shape.columns * shape.inputs},
                         run.kernel, shape.outputs, sums);
        for (Index channel = 0; channel < shape.outputs; channel += lanes) {
            writePixels(run, sums + channel * placesAtOnce, row, first, placesAtOnce, channel);
        }
    }
}

// Winograd's three transforms along one axis, for the points that round least: 0, 1, -1, 2, -2, 1/2, -1/2 and infinity.

/// What a kernel's tap adds to a point.
double shareOfTap(Index point, Index tap, Index taps) {
    constexpr std::array places{0.0, 1.0, -1.0, 2.0, -2.0, 0.5, -0.5};
    constexpr std::array scales{1.0, -2.0 / 9, -2.0 / 9, 1.0 / 90, 1.0 / 90, 32.0 / 45, 32.0 / 45};
    return point < std::ssize(places) ? scales[point] * std::pow(places[point], tap) : tap == taps - 1 ? 1 : 0;
}

template <class Vector>
void pixelsToPoints(const float* pixels, Index pixelStep, float* points, Index pointStep) {
    for (Index lane = 0; lane < lanes; lane += widthOf<Vector>) {
        const auto in = [&](Index pixel) -> auto& { return InMemory<Vector>::at(pixels + pixel * pixelStep + lane); };
        const auto out = [&](Index point) -> auto& { return InMemory<Vector>::at(points + point * pointStep + lane); };
        const auto putPair = [&](Index point, const Vector& even, const Vector& odd) {
            out(point).value = even + odd;
            out(point + 1).value = even - odd;
        };
        const Vector a = in(0).value, b = in(1).value, c = in(2).value, d = in(3).value;
        const Vector e = in(4).value, f = in(5).value, g = in(6).value, h = in(7).value;
        out(0).value = a - g + 5.25F * (e - c);
        putPair(1, c + g - 4.25F * e, b + f - 4.25F * d);
        putPair(3, g + 0.25F * c - 1.25F * e, 0.5F * b - 2.5F * d + 2.0F * f);
        putPair(5, g + 4.0F * c - 5.0F * e, 2.0F * b - 2.5F * d + 0.5F * f);
        out(7).value = h - b + 5.25F * (d - f);
    }
}

template <class Vector, Index count>
void pointsToPixels(const float* points, Index pointStep, float* pixels, Index pixelStep) {
    for (Index lane = 0; lane < lanes; lane += widthOf<Vector>) {
        const auto in = [&](Index point) -> auto& { return InMemory<Vector>::at(points + point * pointStep + lane); };
        const Vector a = in(1).value, b = in(2).value, c = in(3).value, d = in(4).value, e = in(5).value,
                     f = in(6).value;
#pragma GCC unroll 6
        for (Index pixel = 0; pixel < count; ++pixel) {
            const float sign = pixel % 2 == 0 ? 1.0F : -1.0F;
            const auto power = static_cast<float>(1 << pixel);
            Vector sum = a + sign * b + power * (c + sign * d) + 1 / power * (e + sign * f);
            if (pixel == 0 || pixel == count - 1) {
                sum += in(pixel == 0 ? 0 : 7).value;
            }
            InMemory<Vector>::at(pixels + pixel * pixelStep + lane).value = sum;
        }
    }
}

/// Six tiles, counted row by row from `first`. Each gives `side` x `side` pixels.
template <class Vector, Index side>
void convolveTiles(const ConvolutionRun& run, Index first) {
    const Index across = piecesOf(run.output.columns, side);
    const Index count = std::min(placesAtOnce, across * piecesOf(run.output.rows, side) - first);
    const auto cornerOf = [&](Index tile) {
        return std::pair((first + tile) / across * side, (first + tile) % across * side);
    };
    const Index inputs = run.shape.inputs;
    const Index outputs = run.shape.outputs;
    // With a gap, or the points of a tile would compete for one place in the cache.
    const Index pointStep = placesAtOnce * inputs + lanes;
    const Index productStep = placesAtOnce * outputs + lanes;
    thread_local std::vector<Channels> kept;
    kept.resize(std::max(kept.size(), static_cast<std::size_t>(tilePoints * (pointStep + productStep) / lanes)));
    auto* const points = reinterpret_cast<float*>(kept.data()); // [point, tile, input]
    float* const products = points + tilePoints * pointStep;    // [point, group of outputs, tile, lane]
    alignas(Channels) float halfway[tilePoints * lanes];
    alignas(Channels) float sums[side * lanes];
    constexpr Index line = tileSide * lanes;
    std::vector<float> room;

    for (Index tile = 0; tile < count; ++tile) {
        const auto [top, left] = cornerOf(tile);
        const auto window =
            windowOn(run.input, top - run.shape.rowPadding, left - run.shape.columnPadding, tileSide, tileSide, room);
        for (Index channel = 0; channel < inputs; channel += lanes) {
            for (Index row = 0; row < tileSide; ++row) {
                pixelsToPoints<Vector>(window.at(row, 0) + channel, inputs, halfway + row * lanes, line);
            }
            for (Index column = 0; column < tileSide; ++column) {
                pixelsToPoints<Vector>(halfway + column * line, lanes,
                                       points + column * pointStep + tile * inputs + channel, tileSide * pointStep);
            }
        }
    }
    for (Index point = 0; point < tilePoints; ++point) {
        if (const Index tile = point / tileSide, row = point % tileSide; tile < count) {
            const auto [top, left] = cornerOf(tile);
            const auto [nextTop, nextLeft] = cornerOf(tile + placesAtOnce);
            prefetch(run.output, row < side ? top + row : -1, left, side);
            prefetch(run.input, nextTop + row - run.shape.rowPadding, nextLeft + run.shape.columnPadding, side);
        }
        multiply<Vector>({points + point * pointStep, inputs, 1, 0, inputs}, run.kernel + point * outputs * inputs,
                         outputs, products + point * productStep);
    }
    for (Index tile = 0; tile < count; ++tile) {
        const auto [top, left] = cornerOf(tile);
        for (Index channel = 0; channel < outputs; channel += lanes) {
            for (Index column = 0; column < tileSide; ++column) {
                pointsToPixels<Vector, side>(products + column * productStep + channel * placesAtOnce + tile * lanes,
                                             tileSide * productStep, halfway + column * lanes, line);
            }
            for (Index row = 0; row < std::min(side, run.output.rows - top); ++row) {
                pointsToPixels<Vector, side>(halfway + row * line, lanes, sums, lanes);
                writePixels(run, sums, top + row, left, side, channel);
            }
        }
    }
}

template <class Vector>
void convolvePieceWith(const ConvolutionRun& run, Index piece) {
    if (!run.isWinograd) {
        convolveRow<Vector>(run, piece);
    } else if (run.shape.rows == 3) {
        convolveTiles<Vector, 6>(run, piece * placesAtOnce);
    } else {
        convolveTiles<Vector, 4>(run, piece * placesAtOnce);
    }
}

// Flattening compiles all that each of these calls for its own instructions.
#ifdef __x86_64__
[[gnu::target("avx512f"), gnu::flatten]] void convolvePieceWithAvx512(const ConvolutionRun& run, Index piece) {
    convolvePieceWith<Floats16>(run, piece);
}

[[gnu::target("avx2,fma"), gnu::flatten]] void convolvePieceWithAvx2(const ConvolutionRun& run, Index piece) {
    convolvePieceWith<Floats8>(run, piece);
}
#endif

/// With the instructions that LibTorch has chosen for this processor.
void convolvePiece(const ConvolutionRun& run, Index piece) {
#ifdef __x86_64__
    static const std::string instructions = at::get_cpu_capability();
    if (instructions.starts_with("AVX")) {
        (instructions == "AVX512" ? convolvePieceWithAvx512 : convolvePieceWithAvx2)(run, piece);
        return;
    }
#endif
    convolvePieceWith<Floats4>(run, piece);
}

bool suitsWinograd(const KernelShape& shape) {
    return shape.rows == shape.columns && (shape.rows == 3 || shape.rows == 5) && shape.rowStride == 1 &&
           shape.columnStride == 1 && shape.inputs % lanes == 0 && shape.outputs % lanes == 0;
}

/// From [place, output] to [group of outputs, place], with zeros after the last output.
std::vector<Channels> inGroups(std::span<const float> values, Index outputs) {
    const Index places = std::ssize(values) / outputs;
    std::vector<Channels> grouped(static_cast<std::size_t>(piecesOf(outputs, lanes) * places));
    for (Index place = 0; place < places; ++place) {
        for (Index first = 0; first < outputs; first += lanes) {
            std::copy_n(&values[place * outputs + first], std::min(lanes, outputs - first),
                        grouped[first / lanes * places + place].values.begin());
        }
    }
    return grouped;
}

/// From [outer, tap, inner] to [point, outer, inner].
std::vector<Channels> tapsToPoints(const std::vector<Channels>& kernel, Index taps, Index inner) {
    const Index outers = std::ssize(kernel) / taps / inner;
    std::vector<Channels> points(static_cast<std::size_t>(tileSide * outers * inner));
    for (Index point = 0; point < tileSide; ++point) {
        for (Index tap = 0; tap < taps; ++tap) {
            const auto share = static_cast<float>(shareOfTap(point, tap, taps));
            for (Index outer = 0; outer < outers; ++outer) {
                const auto* weights = reinterpret_cast<const float*>(&kernel[(outer * taps + tap) * inner]);
                auto* sums = reinterpret_cast<float*>(&points[(point * outers + outer) * inner]);
#pragma omp simd
                for (Index index = 0; index < inner * lanes; ++index) {
                    sums[index] += share * weights[index];
                }
            }
        }
    }
    return points;
}

} // namespace

TiledConvolution::TiledConvolution(const KernelShape& shape, std::span<const float> kernel, std::span<const float> bias,
                                   Sequel sequel)
    : m_shape(shape), m_isWinograd(sequel != Sequel::ReluAndPooling && suitsWinograd(shape)),
      m_floor(sequel == Sequel::None ? -std::numeric_limits<float>::infinity() : 0),
      m_kernel(inGroups(kernel, shape.outputs)), m_bias(inGroups(bias, shape.outputs)) {
    if (m_isWinograd) {
        m_kernel = tapsToPoints(tapsToPoints(m_kernel, shape.columns, shape.inputs), shape.rows, shape.inputs);
    }
}

void TiledConvolution::apply(const float* input, std::int64_t rows, std::int64_t columns, float* output) const {
    const ConvolutionRun run{m_shape,
                             m_isWinograd,
                             reinterpret_cast<const float*>(m_kernel.data()),
                             reinterpret_cast<const float*>(m_bias.data()),
                             m_floor,
                             {input, rows, columns, m_shape.inputs},
                             {output, m_shape.rowsFrom(rows), m_shape.columnsFrom(columns), m_shape.outputs}};
    const Index side = tileSide + 1 - m_shape.rows;
    const Index pieces =
        m_isWinograd ? piecesOf(piecesOf(run.output.rows, side) * piecesOf(run.output.columns, side), placesAtOnce)
                     : run.output.rows;
    parallelFor(static_cast<int>(pieces), [&](int piece) { convolvePiece(run, piece); });
}

} // namespace retinacast
