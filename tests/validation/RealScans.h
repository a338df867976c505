#pragma once

#include "eye/Scan.h"
#include "support/Folders.h"

#include <gtest/gtest.h>

namespace retinacast::test {

class WithRealScans : public testing::Test {
    void SetUp() override {
        if (!samplesFolder()) {
            GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
        }
    }
};

/// A real volume with drusen and no atrophy. Its `deviceLayers` are an expert's IRPE and ORPE.
Scan drusenScan();

} // namespace retinacast::test
