#include "base/Message.h"
#include "learning/ConvolutionBlock.h"
#include "learning/ModelFile.h"
#include "support/Folders.h"

#include <gmock/gmock.h>
#include <torch/nn/modules/linear.h>

#include <fstream>

namespace retinacast {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

void writeRaw(const std::filesystem::path& file, const std::string& header, const std::string& body) {
    std::string length(8, '\0');
    length[0] = static_cast<char>(header.size());
    std::ofstream(file, std::ios::binary) << length << header << body;
}

// 1.0 and -2.0 in float16.
const std::string twoHalves("\x00\x3c\x00\xc0", 4);

std::string headerWith(const std::string& entry) {
    return R"({"__metadata__":{"card":"{}"},"w":{)" + entry + "}}";
}

TEST(ModelFile, ReadsBytesLaidOutByHand) {
    const test::ScratchFolder folder;
    writeRaw(folder / "m", headerWith(R"("dtype":"F16","shape":[1,2],"data_offsets":[0,4])"), twoHalves);
    const ModelFile model = readModelFile(folder / "m");
    EXPECT_EQ(model.card, "{}");
    EXPECT_TRUE(model.tensors.at("w").to(at::kFloat).equal(at::tensor({1.0F, -2.0F}).view({1, 2})));
}

TEST(ModelFile, RefusesDamageByName) {
    const test::ScratchFolder folder;
    const auto refuses = [&](const std::string& header, const std::string& body, const char* cause) {
        writeRaw(folder / "m", header, body);
        EXPECT_THAT([&] { readModelFile(folder / "m"); }, ThrowsMessage<InputError>(HasSubstr(cause))) << header;
    };
    refuses("[1,", "", "not a safetensors");
    refuses("{}", "", "no card");
    refuses(headerWith(R"("dtype":"F16","shape":[4],"data_offsets":[0,8])"), twoHalves, "cut short");
    refuses(headerWith(R"("dtype":"F16","shape":[-1,-2],"data_offsets":[0,4])"), twoHalves, "damaged");
    refuses(headerWith(R"("dtype":"F16","shape":[9999999999,99999999999],"data_offsets":[0,4])"), twoHalves, "damaged");
    refuses(headerWith(R"("dtype":"U8","shape":[4],"data_offsets":[0,4])"), twoHalves, "float32 or float16");
    refuses(headerWith(R"("dtype":"F16","shape":[1],"data_offsets":[0,2])"), std::string("\x00\x7e", 2), "not finite");
}

TEST(ModelFile, CarriesANetworkAndRefusesAnother) {
    const test::ScratchFolder folder;
    const torch::nn::Linear saved(3, 2);
    writeModelFile(folder / "m", {R"({"by":"Müller"})", copiesOf(stateOf(*saved))});
    const ModelFile model = readModelFile(folder / "m");
    EXPECT_EQ(model.card, R"({"by":"Müller"})");
    torch::nn::Linear loaded(3, 2);
    loadTensors(stateOf(*loaded), model.tensors, "m");
    EXPECT_TRUE(loaded->weight.equal(saved->weight));
    torch::nn::Linear other(2, 3);
    EXPECT_THROW(loadTensors(stateOf(*other), model.tensors, "m"), InputError);
}

TEST(ModelFile, NoticesAnyChangedByteOfItsNumbers) {
    const test::ScratchFolder folder;
    for (int place = 1; place <= 12; ++place) {
        writeModelFile(folder / "m", {"{}", {{"a", at::tensor({0.3F, -1.7F})}, {"b", at::tensor({2.1F})}}});
        std::fstream(folder / "m", std::ios::in | std::ios::out | std::ios::binary).seekp(-place, std::ios::end)
            << '\0';
        EXPECT_THAT([&] { readModelFile(folder / "m"); }, ThrowsMessage<InputError>(HasSubstr("checksum"))) << place;
    }
}

TEST(ModelFile, WithoutAChecksumIsStillRefusedWhereItIsBlank) {
    const test::ScratchFolder folder;
    writeRaw(folder / "m",
             R"({"__metadata__":{"card":"{}"},"conv.weight":{"dtype":"F16","shape":[2],"data_offsets":[0,4]}})",
             std::string(4, '\0'));
    EXPECT_THAT([&] { readModelFile(folder / "m"); }, ThrowsMessage<InputError>(HasSubstr("damaged at conv.weight")));
}

TEST(Freezing, ABlockWithoutBiasKeepsItsStridePaddingAndNormalisation) {
    const at::NoGradGuard noGradients;
    torch::nn::Module network;
    const auto block = network.register_module(
        "block", std::make_shared<ConvolutionBlock>(
                     torch::nn::Conv2dOptions(1, 1, {1, 3}).stride({1, 2}).padding({0, 1}).bias(false)));
    block->conv->weight.copy_(at::tensor({1.0F, 2.0F, -1.0F}).view({1, 1, 1, 3}));
    block->norm->running_mean.fill_(3);
    block->norm->running_var.fill_(4);
    block->norm->weight.fill_(6);
    block->norm->bias.fill_(1);
    freeze(network);

    // The convolution gives -2, 7 and 18; the normalisation is 6 (x - 3) / 2 + 1.
    const at::Tensor answer = block->forward(at::tensor({1.0F, 4.0F, 3.0F, 3.0F, 7.5F}).view({1, 1, 1, 5}));
    EXPECT_TRUE(answer.flatten().allclose(at::tensor({0.0F, 13.0F, 46.0F}), 1e-5)) << answer;
}

} // namespace
} // namespace retinacast
