#include "formats/Reading.h"
#include "registration/DiscSide.h"
#include "simulation/SimulatedFundus.h"
#include "support/Folders.h"

#include <gtest/gtest.h>

#include <random>

namespace retinacast::test {
namespace {

TEST(DiscSide, TellsMostSimulatedEyesAndNoneWrongly) {
    int told = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Eye side = seed % 2 == 0 ? Eye::Right : Eye::Left;
        const FundusCamera camera{384, seed % 3 == 0 ? 55 : 30, seed < 2};
        const Eye found = eyeFromDiscSide(photographFaf(drawStargardtEye(seed, side), 0, camera).fundus.grey);
        EXPECT_TRUE(found == side || found == Eye::Unknown) << seed;
        told += found == side;
    }
    EXPECT_GE(told, 4);
}

TEST(DiscSide, SaysNothingWithoutVessels) {
    std::minstd_rand random(1);
    const GreyImage flat(300, 300, 90);
    for (const GreyImage& grey : {GreyImage(), GreyImage(300, 300), flat, transformed(flat, [&](std::uint8_t) {
                                      return static_cast<std::uint8_t>(random());
                                  })}) {
        EXPECT_EQ(eyeFromDiscSide(grey), Eye::Unknown);
    }
}

TEST(DiscSide, TellsRealEyesWhoseDiscShows) {
    if (!samplesFolder()) {
        GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
    }
    using enum Eye;
    for (const auto& [name, eye] : {std::pair("real-faf/E0.png", Left),
                                    {"real-faf/F0.png", Right},
                                    {"real-faf/G0.png", Left},
                                    {"real-faf/H0.png", Right},
                                    {"spectralis-vol/line.vol", Right},
                                    {"heidelberg-dicom/blue-reflectance-1.dcm", Right},
                                    {"real-faf/A0.png", Unknown}, // cropped to the macula
                                    {"real-faf/B0.png", Unknown},
                                    {"spectralis-vol/circle-folded.vol", Unknown}}) { // centred on the disc
        EXPECT_EQ(eyeFromDiscSide(readFundus(*samplesFolder() / name).grey), eye) << name;
    }
}

} // namespace
} // namespace retinacast::test
