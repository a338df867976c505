#include "forecast/Ensemble.h"
#include "forecast/Losses.h"
#include "forecast/WinogradConvolution.h"
#include "learning/ConvolutionBlock.h"
#include "learning/ModelFile.h"

#include <gtest/gtest.h>
#include <torch/csrc/autograd/autograd.h>

#include <ranges>

namespace retinacast {
namespace {

/// The model and its answers were saved from PyTorch.
std::shared_ptr<Ensemble> pytorchEnsemble() {
    auto ensemble = std::make_shared<Ensemble>(2, 3);
    ensemble->restore(readModelFile(RETINACAST_FIXTURES "/pytorch-ensemble.safetensors").tensors, {});
    return ensemble;
}

double largestDifference(const at::Tensor& a, const at::Tensor& b) {
    return (a - b).abs().max().item<double>();
}

TEST(Ensemble, HasThePublishedNumberOfParameters) {
    std::int64_t count = 0;
    for (const auto& [name, tensor] : Ensemble(9, 64).stored()) {
        count += name.ends_with("weight") || name.ends_with("bias") ? tensor.numel() : 0;
    }
    EXPECT_EQ(count, 8'322'066);
}

TEST(Ensemble, AnswersAsPyTorchDoes) {
    const auto ensemble = pytorchEnsemble();
    ensemble->eval();
    NamedTensors expected = readModelFile(RETINACAST_FIXTURES "/pytorch-answers.safetensors").tensors;
    const auto frozen = pytorchEnsemble();
    freeze(*frozen);
    freeze(*frozen); // must change nothing more
    frozen->tile();
    const at::Tensor& maps = expected["maps"];
    const at::Tensor tiled =
        at::cat({frozen->alone(maps.narrow(1, 0, 1), 0), frozen->alone(maps.narrow(1, 1, 1), 1)}, 1);
    for (const at::Tensor& activations :
         {ensemble->oneByOne(maps), ensemble->together(maps), frozen->oneByOne(maps), frozen->together(maps), tiled}) {
        EXPECT_LT(largestDifference(activations, expected["activations"]), 1e-4);
        EXPECT_LT(largestDifference(ensembleMargin(activations).sigmoid()[0], expected["probability"]), 1e-4);
    }
}

TEST(Ensemble, AnswersTheSameOnceStoredAndEachMemberWhereverItIsCopied) {
    NamedTensors expected = readModelFile(RETINACAST_FIXTURES "/pytorch-answers.safetensors").tensors;
    Ensemble again(2, 3);
    again.restore(pytorchEnsemble()->stored(), {});
    Ensemble larger(3, 3);
    larger.copyMember(2, again, 0);
    larger.copyMember(0, again, 1);
    larger.eval();
    const at::Tensor answers = larger.together(expected["maps"].index_select(1, at::tensor({1, 1, 0})));
    EXPECT_LT(largestDifference(answers.index_select(1, at::tensor({2, 0})), expected["activations"]), 1e-4);
}

TEST(Ensemble, AWideMemberAnswersAloneAndFrozenAsInAGroup) {
    const at::NoGradGuard noGradients;
    at::manual_seed(2);
    Ensemble ensemble(2, 64);
    const at::Tensor maps = at::randn({1, 2, 128, 80});
    maps.narrow(2, 20, 70).narrow(3, 10, 60).fill_(-1.3); // as in atrophy, where pooling chooses among equals
    for (int round = 0; round < 20; ++round) {
        ensemble.together(maps.narrow(2, 0, 32).narrow(3, 0, 24)); // gives the normalisation statistics to fold
    }
    ensemble.eval();
    const at::Tensor plain = ensemble.together(maps); // a group takes the plain convolution
    EXPECT_GT(plain.std().item<double>(), 0.1);
    EXPECT_LT(largestDifference(ensemble.oneByOne(maps), plain), 1e-4);
    freeze(ensemble);
    ensemble.tile();
    EXPECT_LT(largestDifference(ensemble.alone(maps.narrow(1, 1, 1), 1), plain.narrow(1, 1, 1)), 1e-4);
}

TEST(WinogradConvolution, ItAndItsGradientsAgreeWithThePlainOneInDoublePrecision) {
    at::manual_seed(3);
    for (const auto& [pictures, rows, columns] : {std::tuple(1, 4, 1), {3, 12, 7}, {1, 64, 9}}) {
        const at::Tensor input = at::randn({pictures, 3, rows, columns}).requires_grad_();
        const at::Tensor kernel = (at::randn({2, 3, 5, 5}) / 9).requires_grad_();
        const at::Tensor bias = at::tensor({0.5F, -2.0F}).requires_grad_();
        const at::Tensor exact =
            at::conv2d(input.to(at::kDouble), kernel.to(at::kDouble), bias.to(at::kDouble), 1, at::IntArrayRef{2});
        const at::Tensor found = WinogradConvolution(kernel, bias)(input);
        EXPECT_LT(largestDifference(found, exact), 2e-5) << rows;

        const at::Tensor weights = at::randn(exact.sizes()) / std::sqrt(exact.numel());
        const auto gradientsOf = [&](const at::Tensor& answer) {
            return torch::autograd::grad({(answer * weights).sum()}, {input, kernel, bias});
        };
        for (const auto& [own, plain] : std::views::zip(gradientsOf(found), gradientsOf(exact))) {
            EXPECT_LT(largestDifference(own, plain), 2e-5) << rows;
        }
    }
}

TEST(Ensemble, MembersTrainTogetherAsTheyDoApart) {
    at::manual_seed(1);
    const at::Tensor maps = at::randn({3, 2, 16, 16});
    for (const int width : {3, 24}) { // narrow groups run as one dense convolution, and wide ones do not
        Ensemble apart(2, width);
        Ensemble together(2, width);
        together.restore(apart.stored(), {});
        apart.oneByOne(maps).square().mean().backward();
        together.together(maps).square().mean().backward();
        for (const auto& parameter : apart.named_parameters()) {
            const at::Tensor& wanted = parameter->grad();
            EXPECT_LT(largestDifference(together.named_parameters()[parameter.key()].grad(), wanted),
                      1e-3 * wanted.abs().max().item<double>())
                << parameter.key();
        }
        EXPECT_GT(apart.stored()["members.1.bottleneck.norm.running_mean"].abs().max().item<double>(), 1e-3);
        for (const auto& buffer : apart.named_buffers()) {
            EXPECT_LT(largestDifference(*buffer, together.named_buffers()[buffer.key()]), 1e-4) << buffer.key();
        }
    }
}

TEST(Loss, MatchesValuesWorkedOutByHand) {
    const at::Tensor truth = at::tensor({0.0F, 0.0F, 1.0F, 1.0F, 1.0F, NAN}).view({1, 1, 1, 6});
    const at::Tensor weights = lossWeights(truth);
    EXPECT_TRUE(weights.flatten().equal(at::tensor({6.0F, 15.0F, 15.0F, 6.0F, 6.0F, 0.0F})));

    // Log loss: -(6 ln 0.8 + 15 ln 0.5 + 15 ln 0.5 + 6 ln 0.8 + 6 ln 0.9) / 48. Dice: 2 * 2.2 / (1.99 + 3).
    const at::Tensor margins = at::tensor({0.2F, 0.5F, 0.5F, 0.8F, 0.9F, 0.7F}).logit().view({1, 1, 1, 6});
    EXPECT_NEAR(forecastLoss(margins, truth, weights).item<double>(), 0.502173 + 1 - 0.881764, 1e-5);
    EXPECT_NEAR(forecastLoss(margins.repeat({1, 3, 1, 1}), truth, weights).item<double>(), 0.620409, 1e-5);
}

TEST(Loss, OfTheGrowthCountsOnlyWhatIsKnownOutsideTheBaseline) {
    const at::Tensor baseline = at::tensor({1.0F, 0.0F, 0.0F, 0.0F, NAN, 0.0F}).view({1, 1, 1, 6});
    const at::Tensor truth = at::tensor({1.0F, 1.0F, 1.0F, 0.0F, 1.0F, NAN}).view({1, 1, 1, 6});
    const at::Tensor margin = at::tensor({0.1F, 0.9F, 0.5F, 0.2F, 0.3F, 0.7F}).logit().view({1, 1, 1, 6});
    EXPECT_NEAR(growthLoss(margin, truth, baseline).item<double>(), 1 - (2 * 1.4 + 20) / (1.6 + 2 + 20), 1e-6);
}

TEST(Loss, ASpeckWeighsMostAndAGapDoesNotCountAsRetina) {
    const at::Tensor truth = at::zeros({1, 1, 30, 40});
    truth[0][0][8][7] = 1;
    truth.narrow(3, 20, 20).fill_(1).narrow(2, 20, 10).fill_(NAN);
    const at::Tensor factors = rarityFactors(truth)[0][0];
    EXPECT_NEAR(factors[8][7].item<double>(), 1 + 10 * std::pow(120.0 / 121, 2), 1e-4);
    EXPECT_NEAR(factors[8][20].item<double>(), 1 + 10 * std::pow(5.0 / 11, 2), 1e-4);
    EXPECT_NEAR(factors[19][39].item<double>(), 1, 1e-4);
}

TEST(Loss, TheBorderIsOnePixelOnEitherSide) {
    const at::Tensor truth = at::zeros({1, 1, 12, 12});
    truth.narrow(2, 3, 4).narrow(3, 2, 5).fill_(1);
    EXPECT_EQ((lossWeights(truth) == 15).sum().item<int>(), 6 * 7 - 2 * 3);
}

} // namespace
} // namespace retinacast
