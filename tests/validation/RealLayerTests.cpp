#include "formats/Reading.h"
#include "image/Pixelwise.h"
#include "image/Resampling.h"
#include "layers/Doubt.h"
#include "simulation/Random.h"
#include "support/Folders.h"
#include "validation/LineErrors.h"
#include "validation/RealScans.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

using enum Boundary;
using testing::Each;
using testing::Le;

/// A real scan, with reference lines in `deviceLayers`.
struct LinedSample {
    std::string name;
    Scan scan;
    std::vector<Boundary> boundaries;
    bool removeOffset = false; ///< its lines follow another convention
};

LinedSample drusenVolume() {
    return {"drusen volume", drusenScan(), {Irpe, Orpe}, true};
}

LinedSample deviceScan(const std::string& name) {
    LinedSample sample{name, readScan(*samplesFolder() / "spectralis-vol" / name), {Ilm, Orpe}};
    Layers& lines = *sample.scan.deviceLayers;
    for (int ascan = 0; ascan < sample.scan.ascans(); ++ascan) {
        if (std::isnan(lines[Orpe](0, ascan))) { // the device leaves Bruch's membrane out around the disc
            lines[Ilm](0, ascan) = missing;
        }
    }
    return sample;
}

template <class Change>
void changeGrey(Scan& scan, Change change) {
    for (BScan& bscan : scan.bscans) {
        bscan.grey = transformed(bscan.grey, [&](std::uint8_t grey) {
            return static_cast<std::uint8_t>(std::clamp(std::lround(change(grey)), 0L, 255L));
        });
    }
}

void darken(Scan& scan) {
    changeGrey(scan, [](double grey) { return 0.7 * 255 * std::pow(grey / 255, 1.3); });
}

void addNoise(Scan& scan) {
    Random random(1);
    changeGrey(scan, [&](double grey) { return grey + random.normal(0, 18); });
}

/// By 140 rows from one end to the other.
void tilt(Scan& scan) {
    const auto shift = [&](int ascan) { return 140 * ascan / scan.ascans() - 50; };
    for (int index = 0; BScan& bscan : scan.bscans) {
        GreyImage grey(scan.rows(), scan.ascans());
        for (int ascan = 0; ascan < scan.ascans(); ++ascan) {
            for (int row = 0; row < scan.rows(); ++row) {
                grey(row, ascan) = grey.contains(row - shift(ascan), ascan) ? bscan.grey(row - shift(ascan), ascan) : 0;
            }
            for (Map& line : *scan.deviceLayers) {
                line(index, ascan) += static_cast<float>(shift(ascan));
            }
        }
        bscan = {grey, {}};
        ++index;
    }
}

void mirror(Scan& scan) {
    for (BScan& bscan : scan.bscans) {
        bscan = {mirroredLeftRight(bscan.grey), {}};
    }
    for (Map& line : *scan.deviceLayers) {
        line = mirroredLeftRight(line);
    }
}

void doubleAscans(Scan& scan) {
    const int ascans = 2 * scan.ascans();
    for (BScan& bscan : scan.bscans) {
        const Map grey = asMap(bscan.grey);
        const auto rounded = [](float value) { return static_cast<std::uint8_t>(std::lround(value)); };
        bscan = {transformed(resized(grey, grey.rows(), ascans), rounded), {}};
    }
    for (Map& line : *scan.deviceLayers) {
        line = resized(line, line.rows(), ascans);
    }
    scan.spacing->lateralUm /= 2;
}

LineErrors errorsOf(const Segmentation& found, const Scan& scan, Boundary boundary) {
    LineErrors errors;
    errors.add(found.layers[boundary].values(), (*scan.deviceLayers)[boundary].values());
    return errors;
}

/// Prints the sample's rows and returns its mean errors.
PerBoundary<double> measure(const LinedSample& sample, const Segmentation& found, const std::string& condition) {
    PerBoundary<double> means{};
    for (const Boundary boundary : sample.boundaries) {
        const LineErrors errors = errorsOf(found, sample.scan, boundary);
        const double offset = sample.removeOffset ? errors.median() : 0;
        errors.print(sample.name + condition + " " + std::string(nameOf(boundary)), offset);
        EXPECT_LT(std::abs(offset), 3.5);
        EXPECT_GT(errors.coverage(), 0.98);
        means[boundary] = errors.meanAbsolute(offset);
    }
    return means;
}

/// Returns the mean errors on the unchanged sample.
PerBoundary<double> expectRobust(const LinedSample& sample, const Segmentation& found) {
    const PerBoundary<double> plain = measure(sample, found, "");
    const std::vector<std::pair<std::string, void (*)(Scan&)>> changes{{", darker", darken},
                                                                       {", noisier", addNoise},
                                                                       {", tilted", tilt},
                                                                       {", mirrored", mirror},
                                                                       {", wider", doubleAscans}};
    for (const auto& [condition, change] : changes) {
        LinedSample changed = sample;
        change(changed.scan);
        const PerBoundary<double> means = measure(changed, bundledSegmenter().segment(changed.scan), condition);
        for (const Boundary boundary : sample.boundaries) {
            EXPECT_LE(means[boundary], plain[boundary] + 0.3) << nameOf(boundary) << condition;
        }
    }
    return plain;
}

using RealLayers = WithRealScans;

TEST_F(RealLayers, AgreeWithAnExpertOnDrusenAndFindNoAtrophy) {
    const LinedSample sample = drusenVolume();
    const Segmentation found = bundledSegmenter().segment(sample.scan);
    const double offset = errorsOf(found, sample.scan, Orpe).median();
    double worst = 0;
    for (int bscan = 0; bscan < sample.scan.bscanCount(); ++bscan) {
        LineErrors errors;
        errors.add(found.layers[Orpe].row(bscan), (*sample.scan.deviceLayers)[Orpe].row(bscan));
        worst = std::max(worst, errors.meanAbsolute(offset));
    }
    const auto lostMm2 = [&](const Map& presence) {
        const auto lost = std::ranges::count_if(presence.values(), [](float value) { return value < 0.5F; });
        return static_cast<double>(lost) * sample.scan.spacing->enFace().areaMm2();
    };
    std::printf("worst B-scan's ORPE %.2f; RPE loss %.3f mm², EZ loss %.3f mm²; %zu B-scans doubtful\n", worst,
                lostMm2(found.rpePresence), lostMm2(found.ezPresence), rankByDoubt(found).size());
    EXPECT_LE(worst, 3);
    EXPECT_LT(lostMm2(found.rpePresence), 0.05);
    // Where the pit is deepest in the pictures; model-labelled.
    ASSERT_TRUE(found.fovea);
    EXPECT_NEAR(found.fovea->x, 251, 9);
    EXPECT_NEAR(found.fovea->y, 24, 1);
    const PerBoundary<double> means = expectRobust(sample, found);
    EXPECT_LE(means[Orpe], 1.2);
    EXPECT_LE(means[Irpe], 1.32);
}

TEST_F(RealLayers, AgreeWithTheDeviceOnALine) {
    const LinedSample sample = deviceScan("line.vol");
    EXPECT_THAT(expectRobust(sample, bundledSegmenter().segment(sample.scan)), Each(Le(1.0)));
}

TEST_F(RealLayers, AgreeWithTheDeviceOnACircle) {
    const LinedSample sample = deviceScan("circle.vol");
    const Segmentation found = bundledSegmenter().segment(sample.scan);
    EXPECT_FALSE(found.fovea);
    EXPECT_THAT(expectRobust(sample, found), Each(Le(1.0)));
}

TEST_F(RealLayers, AreNotSureOfARetinaFoldedUpsideDown) {
    const Segmentation found = bundledSegmenter().segment(deviceScan("circle-folded.vol").scan);
    EXPECT_EQ(rankByDoubt(found).size(), 1U);
    const std::span<const float> confidence = found.confidence[Orpe].row(0);
    EXPECT_LT(std::ranges::max(confidence.first(140)), doubtfulBelow);
    EXPECT_LT(std::ranges::max(confidence.last(80)), doubtfulBelow);
}

} // namespace
} // namespace retinacast::test
