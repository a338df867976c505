#include "base/Message.h"
#include "features/FeatureMaps.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>

namespace retinacast {
namespace {

using enum Feature;
using testing::Each;
using testing::IsNan;

Scan blankScan(int bscans, int rows, int ascans, double axialUm) {
    Scan scan;
    scan.bscans.assign(bscans, {GreyImage(rows, ascans), {}});
    scan.spacing = ScanSpacing{axialUm, 10, 100};
    return scan;
}

/// One A-scan whose ELM-IRPE slab holds exactly these values.
SlabMaps mapsOfColumn(const std::vector<int>& greys, const std::vector<int>& invalidRows = {}) {
    const int size = static_cast<int>(greys.size());
    Scan scan = blankScan(1, size + 2, 1, 4);
    std::ranges::copy(greys, scan.bscans[0].grey.values().begin() + 1);
    scan.bscans[0].valid = Mask(size + 2, 1, 1);
    for (const int row : invalidRows) {
        scan.bscans[0].valid(row + 1, 0) = 0;
    }
    Segmentation segmentation;
    segmentation.layers = uniformLayers(1, 1, static_cast<float>(size + 1));
    segmentation.layers[Boundary::Elm](0, 0) = 1;
    return featureMaps(scan, segmentation)[Slab::ElmIrpe];
}

/// Slabs that are collapsed, missing, constant and partly outside the picture.
struct AwkwardScan {
    Scan scan = blankScan(2, 60, 5, 2.6);
    Segmentation segmentation;

    AwkwardScan() {
        constexpr float n = missing;
        constexpr std::array<std::array<float, 6>, 10> depths{{{3, 10.2F, 16.5F, 25.49F, 31, 55.5F},
                                                               {3, 12, 12, 12, 12.4F, 40},
                                                               {3, n, 15, 22, 29, n},
                                                               {-9, -4, 2.5F, 8, 20, 70},
                                                               {3, 9.7F, 20, 20, 27.5F, 41},
                                                               {3, 50, 56, 58.6F, 61, 66},
                                                               {3, 11, n, 24, 30, 33},
                                                               {3, 14.5F, 15.5F, 17.5F, 20.5F, 24.5F},
                                                               {3, 10, 17, 25, 31, 50},
                                                               {n, n, n, n, n, n}}};
        segmentation.layers = uniformLayers(2, 5);
        for (int index = 0; index < 10; ++index) {
            const int k = index / 5;
            const int c = index % 5;
            for (int r = 0; r < 60; ++r) {
                scan.bscans[k].grey(r, c) = index == 8 ? 40 : (7 * r * r + 31 * c * r + 53 * k + c) % 23 * 11;
            }
            for (int boundary = 0; boundary < boundaryCount; ++boundary) {
                segmentation.layers.at(boundary)(k, c) = depths[index][boundary];
            }
        }
    }
};

TEST(FeatureMaps, AMeanMapAloneIsTheSameToTheLastBit) {
    AwkwardScan awkward;
    for (const bool isUngradable : {false, true}) {
        awkward.segmentation.ungradable = {isUngradable, false};
        const FeatureMaps maps = featureMaps(awkward.scan, awkward.segmentation);
        for (const Slab slab : allSlabs) {
            const Map alone = meanMapOf(awkward.scan, awkward.segmentation, slab);
            EXPECT_TRUE(std::ranges::equal(std::as_bytes(alone.values()), std::as_bytes(maps[slab][Mean].values())));
        }
    }
}

// expected-maps.txt holds the answers of an independent NumPy implementation for this scan.
TEST(FeatureMaps, AllFiftyTwoAgreeWithNumPy) {
    const AwkwardScan awkward;
    const FeatureMaps maps = featureMaps(awkward.scan, awkward.segmentation);
    std::ifstream expected(RETINACAST_FIXTURES "/expected-maps.txt");
    int count = 0;
    for (std::string slab, feature, word; expected >> slab >> feature; ++count) {
        for (const float value : maps[slabNamed(slab).value()][featureNamed(feature).value()].values()) {
            expected >> word;
            const float wanted = std::stof(word);
            const float tolerance = std::isnan(wanted) ? 0 : 1e-5F * (1 + std::abs(wanted));
            EXPECT_THAT(value, testing::NanSensitiveFloatNear(wanted, tolerance)) << slab << ' ' << feature;
        }
    }
    EXPECT_EQ(count, 52);
    EXPECT_TRUE(maps[Slab::Ez5][Thickness].empty());
    EXPECT_TRUE(maps[Slab::OrpeCs][Thickness].empty());
}

TEST(FeatureMaps, InvalidPixelsAreLeftOut) {
    // 10, 10, 20, 60 remain: the deviations are -15, -15, -5 and 35.
    const SlabMaps maps = mapsOfColumn({10, 0, 60, 20, 10}, {1});
    EXPECT_FLOAT_EQ(maps[Mean](0, 0), 25);
    EXPECT_FLOAT_EQ(maps[Std](0, 0), std::sqrt(1700.0F / 3));
    EXPECT_FLOAT_EQ(maps[Min](0, 0), 10);
    EXPECT_FLOAT_EQ(maps[Max](0, 0), 60);
    EXPECT_FLOAT_EQ(maps[Median](0, 0), 15);
    EXPECT_FLOAT_EQ(maps[Skewness](0, 0), 9000 / std::pow(425.0F, 1.5F));
    EXPECT_FLOAT_EQ(maps[Kurtosis](0, 0), 400625.0F / (425 * 425));
    EXPECT_FLOAT_EQ(maps[Entropy](0, 0), 1.5F);
    EXPECT_FLOAT_EQ(maps[Thickness](0, 0), 20);
}

TEST(FeatureMaps, ASlabWithoutAValidPixelIsMissing) {
    for (const Map& map : mapsOfColumn({10, 20}, {0, 1})) {
        EXPECT_THAT(map(0, 0), IsNan());
    }
}

TEST(FeatureMaps, TheMedianIsThatOfTheSortedValues) {
    std::mt19937 random(1);
    for (int round = 0; round < 300; ++round) {
        std::vector<int> greys(1 + random() % 12);
        std::ranges::generate(greys, [&] { return round % 2 == 0 ? random() % 256 : random() % 2 * 255; });
        const float median = mapsOfColumn(greys)[Median](0, 0);
        std::ranges::sort(greys);
        EXPECT_EQ(2 * median, greys[greys.size() / 2] + greys[(greys.size() - 1) / 2]);
    }
}

TEST(FeatureMaps, AnUpdateTouchesOnlyItsBScans) {
    AwkwardScan awkward;
    FeatureMaps maps = featureMaps(awkward.scan, awkward.segmentation);
    const float before = maps[Slab::ElmEz][Mean](0, 0);
    awkward.segmentation.ungradable = {true, true};
    updateFeatureMaps(maps, awkward.scan, awkward.segmentation, std::array{1});
    EXPECT_EQ(maps[Slab::ElmEz][Mean](0, 0), before);
    EXPECT_THAT(maps[Slab::ElmEz][Mean].row(1), Each(IsNan()));
}

TEST(FeatureMaps, NeedAScale) {
    AwkwardScan awkward;
    awkward.scan.spacing.reset();
    EXPECT_THROW(featureMaps(awkward.scan, awkward.segmentation), InputError);
}

} // namespace
} // namespace retinacast
