#pragma once

#include "formats/Reading.h"
#include "formats/files/Volume.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

namespace retinacast::test {

using namespace std::chrono_literals;
using std::filesystem::path;
using testing::HasSubstr;

inline constexpr auto visitDate = 2024y / 5 / 6;
inline const Patient testPatient{"T-1", "Test Müller", 2005y / 3 / 4};

/// The largest difference from a B-scan of the test volume.
inline int greyError(const BScan& bscan, int index, int seed = 0) {
    int worst = bscan.grey.rows() == rowCount && bscan.grey.columns() == ascanCount ? 0 : 255;
    for (int row = 0; row < bscan.grey.rows(); ++row) {
        for (int ascan = 0; ascan < bscan.grey.columns(); ++ascan) {
            worst = std::max(worst, std::abs(bscan.grey(row, ascan) - greyAt(index, row, ascan, seed)));
        }
    }
    return worst;
}

inline int greyError(const Scan& scan, int seed = 0) {
    int worst = scan.bscanCount() == bscanCount ? 0 : 255;
    for (int index = 0; index < scan.bscanCount(); ++index) {
        worst = std::max(worst, greyError(scan.bscan(index), index, seed));
    }
    return worst;
}

inline bool hasTestIlm(const Scan& scan) {
    Map expected(bscanCount, ascanCount);
    for (int bscan = 0; bscan < bscanCount; ++bscan) {
        for (int ascan = 0; ascan < ascanCount; ++ascan) {
            expected(bscan, ascan) = ilmAt(bscan, ascan);
        }
    }
    return scan.deviceLayers && (*scan.deviceLayers)[Boundary::Ilm] == expected;
}

/// Whether the test volume's B-scan `absent` is a gap, and the others are in their places.
inline bool hasGapAt(const Scan& scan, int absent) {
    bool right = scan.bscanCount() == bscanCount;
    for (int index = 0; right && index < bscanCount; ++index) {
        right = index == absent ? scan.bscan(index).isAbsent() : greyError(scan.bscan(index), index) <= 1;
    }
    return right;
}

inline void expectSpacing(const std::optional<ScanSpacing>& spacing, const ScanSpacing& expected) {
    ASSERT_TRUE(spacing);
    EXPECT_NEAR(spacing->axialUm, expected.axialUm, 1e-3);
    EXPECT_NEAR(spacing->lateralUm, expected.lateralUm, 1e-3);
    EXPECT_NEAR(spacing->betweenUm, expected.betweenUm, 1e-2);
}

inline std::string joined(const FileWarnings& warnings) {
    std::string text;
    for (const FileWarning& warning : warnings) {
        text += warning.text() + "\n";
    }
    return text;
}

/// What the InputError that `work` throws says.
inline std::string refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        return error.what();
    }
    return "no refusal";
}

inline std::string refusalOfScan(const path& file, const ReadOptions& options = {}) {
    return refusalOf([&] { readScan(file, options); });
}

/// Skips a test without the public samples.
class OnSamples : public testing::Test {
protected:
    void SetUp() override {
        if (!samplesFolder()) {
            GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
        }
    }
};

class InFolder : public testing::Test {
protected:
    /// Reads a file with these bytes and no extension.
    Scan scanOf(std::string_view bytes, const ReadOptions& options = {}) {
        return readScan(save(folder / "file", bytes), options, &warnings);
    }
    Listing listingOf(std::string_view bytes) { return listSeries(save(folder / "file", bytes)); }

    ScratchFolder folder;
    FileWarnings warnings;
};

} // namespace retinacast::test
