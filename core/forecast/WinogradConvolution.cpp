#include "forecast/WinogradConvolution.h"

#include <ATen/autocast_mode.h>
#include <ATen/ops/arange.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/conv2d.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/tensor.h>

namespace retinacast {
namespace {

constexpr std::int64_t tileRows = 4;
constexpr std::int64_t kernelRows = 5;
constexpr std::int64_t points = tileRows + kernelRows - 1;

/// [point, power]: evaluates a polynomial at the points that round least, the last of which is infinity.
at::Tensor evaluation(std::int64_t powers) {
    const at::Tensor exponents = at::arange(powers, at::kDouble).unsqueeze(0);
    const at::Tensor finite = at::tensor({1.0, -1.0, 0.0, 2.0, -2.0, 0.5, -0.5}).unsqueeze(1).pow(exponents);
    return at::cat({finite, exponents.eq(powers - 1).to(at::kDouble)});
}

} // namespace

WinogradConvolution::WinogradConvolution(const at::Tensor& kernel, at::Tensor bias)
    : m_bias(std::move(bias)), m_toPoints(evaluation(points).inverse().t().to(at::kFloat).contiguous()),
      m_toRows(evaluation(tileRows).t().to(at::kFloat).contiguous()) {
    const at::Tensor atPoints = kernel.to(at::kDouble).transpose(2, 3).matmul(evaluation(kernelRows).t());
    for (const at::Tensor& row : atPoints.to(at::kFloat).unbind(3)) {
        m_kernels.push_back(row.unsqueeze(2).contiguous(at::MemoryFormat::ChannelsLast));
    }
}

bool WinogradConvolution::suits(const at::Tensor& input) {
    constexpr std::int64_t fewestChannels = 64; // with fewer, the transforms cost more than the convolutions save
    constexpr std::int64_t fewestRows = 64;
    // In bfloat16, the transforms would round away too much.
    return input.is_cpu() && !at::autocast::is_autocast_enabled(at::kCPU) && input.size(1) >= fewestChannels &&
           input.size(2) >= fewestRows && input.size(2) % tileRows == 0;
}

at::Tensor WinogradConvolution::operator()(const at::Tensor& input) const {
    std::vector<at::Tensor> pictures = input.permute({0, 2, 3, 1}).unbind();
    for (at::Tensor& picture : pictures) {
        picture = convolved(picture);
    }
    return (pictures.size() == 1 ? pictures.front().unsqueeze(0) : at::stack(pictures)).permute({0, 3, 1, 2});
}

at::Tensor WinogradConvolution::convolved(const at::Tensor& picture) const {
    const std::int64_t rows = picture.size(0);
    const std::int64_t columns = picture.size(1);
    const at::Tensor padded = at::constant_pad_nd(picture.flatten(1), {0, 0, 2, 2});
    const at::Tensor tiles = m_toPoints.matmul(padded.unfold(0, points, tileRows).transpose(1, 2));
    std::vector<at::Tensor> atPoints = tiles.unbind(1);
    for (std::size_t point = 0; point < atPoints.size(); ++point) {
        const at::Tensor lines = atPoints[point].view({rows / tileRows, 1, columns, -1}).permute({0, 3, 1, 2});
        const at::Tensor bias = point == 0 ? m_bias : at::Tensor(); // the first point goes into each row once
        atPoints[point] =
            at::conv2d(lines, m_kernels[point], bias, 1, at::IntArrayRef{0, 2}).permute({0, 2, 3, 1}).flatten(1);
    }
    return m_toRows.matmul(at::stack(atPoints, 1)).view({rows, columns, -1});
}

} // namespace retinacast
