#include "lesions/Etdrs.h"

#include <gmock/gmock.h>

#include <random>

namespace retinacast {
namespace {

TEST(Etdrs, FieldAreasAreThoseOfAskingEachPixel) {
    std::mt19937 random(3);
    // On a pixel, so that others lie on the diagonals and circles; between pixels; and beside the mask.
    for (const Point fovea : {Point{40, 30}, Point{61.4, 22.7}, Point{-7.5, 40}, Point{110, -3}}) {
        for (const auto& [size, eye] : {std::pair(PixelSize{100, 100}, Eye::Right), {PixelSize{63, 121}, Eye::Left}}) {
            Mask mask(70, 97);
            PerEtdrsField expected{};
            for (int row = 0; row < mask.rows(); ++row) {
                for (int column = 0; column < mask.columns(); ++column) {
                    mask(row, column) = random() % 3 != 0 ? 1 : 0;
                    if (const auto field =
                            etdrsFieldAt({size.xUm * (column - fovea.x), size.yUm * (row - fovea.y)}, eye)) {
                        expected.at(*field) += mask(row, column) * size.areaMm2();
                    }
                }
            }
            EXPECT_GT(std::ranges::max(expected), 1);
            EXPECT_THAT(etdrsAreasMm2(mask, size, fovea, eye), testing::Pointwise(testing::DoubleNear(1e-9), expected));
        }
    }
}

} // namespace
} // namespace retinacast
