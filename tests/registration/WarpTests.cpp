#include "registration/Picture.h"

#include <gtest/gtest.h>

#include <random>

namespace retinacast {
namespace {

/// Flat, but for a block, a hole and single pixels, each of which a skipped tile would lose.
Map patchyMap(std::mt19937& random) {
    Map map(90, 130, 0.25F);
    for (int row = 20; row < 70; ++row) {
        std::ranges::fill(map.row(row).subspan(30, 45), 1);
    }
    for (int speck = 0; speck < 8; ++speck) {
        map.values()[random() % map.values().size()] = speck % 2 == 0 ? missing : 7;
    }
    return map;
}

TEST(Warping, AFlatMapWarpsAsOneThatIsNowhereQuiteFlat) {
    std::mt19937 random(5);
    const auto between = [&](double least, double most) { return std::uniform_real_distribution(least, most)(random); };
    for (int trial = 0; trial < 30; ++trial) {
        const Map flat = patchyMap(random);
        Map rough = flat;
        for (float& value : rough.values()) {
            value += static_cast<float>(between(-1e-5, 1e-5));
        }
        const Affine toTarget{between(0.6, 3),    between(-0.4, 0.4), between(-20, 20),
                              between(-0.4, 0.4), between(0.6, 3),    between(-20, 20)};
        const Map quick = warped(flat, toTarget, 150, 171);
        const Map sampled = warped(rough, toTarget, 150, 171);
        const auto areAlike = [](float one, float other) {
            return std::isnan(one) ? std::isnan(other) : std::abs(one - other) < 1e-4F;
        };
        EXPECT_TRUE(std::ranges::equal(quick.values(), sampled.values(), areAlike)) << trial;
    }
}

} // namespace
} // namespace retinacast
