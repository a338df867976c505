#include "support/FailingGpu.h"
#include "ui/WindowTest.h"

namespace retinacast::test {
namespace {

/// The GPU comes first, so that the window is the one that listens.
class OnAGpu : protected FailingGpu, public WindowTest {};

TEST_F(OnAGpu, AFailureIsToldInTheBannerAndTheAnalysisGoesOn) {
    ASSERT_EQ(nameOf(Device::Automatic), "GPU");
    session().models().segmenter();
    failOnce(gpuFailures().front());
    show(exampleAnalysis());
    EXPECT_EQ(text("bannerText"), "The GPU has too little free memory, so the networks run on the CPU.");
    EXPECT_NE(session().segmentation(), nullptr);
}

} // namespace
} // namespace retinacast::test
