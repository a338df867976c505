#include "learning/ConvolutionBlock.h"
#include "learning/UNet.h"

#include <gtest/gtest.h>

#include <random>

namespace retinacast {
namespace {

TEST(TiledConvolution, AgreesWithLibTorchInDoublePrecisionOnAnyShape) {
    const at::NoGradGuard noGradients;
    at::manual_seed(4);
    std::mt19937 random(4);
    const auto oneOf = [&](std::initializer_list<std::int64_t> values) {
        return values.begin()[random() % values.size()];
    };
    for (int round = 0; round < 200; ++round) {
        const bool isWinograd = round % 2 == 0;
        const auto channels = [&] { return isWinograd ? oneOf({16, 32, 48}) : oneOf({1, 3, 16, 21}); };
        const std::int64_t rows = isWinograd ? oneOf({3, 5}) : oneOf({1, 3, 4, 6});
        const std::int64_t columns = isWinograd ? rows : oneOf({1, 3, 5});
        const std::array stride{isWinograd ? 1 : oneOf({1, 2}), isWinograd ? 1 : oneOf({1, 2})};
        const std::array padding{rows / 2, columns / 2};
        const at::Tensor plain = at::randn({channels(), channels(), rows, columns});
        const at::Tensor kernel = plain / std::sqrt(plain[0].numel());
        const at::Tensor bias = at::randn(kernel.size(0));
        const at::Tensor input =
            at::randn({oneOf({1, 2}), kernel.size(1), oneOf({1, 2, 7, 24}), oneOf({1, 5, 12, 37})});
        const auto sequel = static_cast<Sequel>(random() % 3);

        const at::Tensor sums =
            at::conv2d(input.to(at::kDouble), kernel.to(at::kDouble), bias.to(at::kDouble), stride, padding);
        const at::Tensor found =
            applied(tiledFrom(kernel, bias, at::IntArrayRef(stride), at::IntArrayRef(padding), sequel), input);
        ASSERT_EQ(found.sizes(), sums.sizes());
        EXPECT_LT((found - (sequel == Sequel::None ? sums : sums.relu())).abs().max().item<double>(),
                  isWinograd ? 1e-4 : 1e-5)
            << kernel.sizes() << " on " << input.sizes();
    }
}

TEST(TiledConvolution, KeepsEqualPixelsEqualBeforePooling) {
    at::manual_seed(5);
    const TiledConvolution convolution =
        tiledFrom(at::randn({16, 32, 5, 5}), at::randn(16), 1, 2, Sequel::ReluAndPooling);
    const at::Tensor inside =
        applied(convolution, at::randn({1, 32, 1, 1}).expand({1, 32, 15, 23})).slice(2, 2, -2).slice(3, 2, -2);
    EXPECT_GT(inside.max().item<float>(), 1);
    EXPECT_TRUE(inside.amax({2, 3}).equal(inside.amin({2, 3})));
}

TEST(TiledConvolution, DoesNotTurnANanIntoZero) {
    for (const std::int64_t channels : {3, 16}) {
        const TiledConvolution convolution =
            tiledFrom(at::ones({channels, channels, 3, 3}), at::zeros(channels), 1, 1, Sequel::Relu);
        EXPECT_TRUE(applied(convolution, at::full({1, channels, 2, 3}, NAN)).isnan().all().item<bool>());
    }
}

TEST(TiledConvolution, LeavesAUNetItsAnswer) {
    const at::NoGradGuard noGradients;
    at::manual_seed(6);
    UNet network(torch::nn::Conv2dOptions(2, 16, {6, 3}).stride({2, 1}).padding({2, 1}),
                 std::array<std::int64_t, 2>{32, 24}, 32, 5);
    const at::Tensor pictures = at::randn({2, 2, 54, 41});
    for (int round = 0; round < 20; ++round) {
        network.logitsOf(pictures); // gives the normalisation statistics to fold
    }
    network.eval();
    const at::Tensor wanted = network.logitsOf(pictures);
    freeze(network);
    network.tile();
    EXPECT_GT(wanted.std().item<double>(), 0.1);
    EXPECT_LT((network.logitsOf(pictures) - wanted).abs().max().item<double>(), 1e-4);
}

} // namespace
} // namespace retinacast
