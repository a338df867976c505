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
    begin(exampleAnalysis());
    Q_EMIT session().warned({"The file is odd."});
    settle();
    EXPECT_EQ(text("bannerText"),
              "The file is odd.\nThe GPU has too little free memory, so the networks run on the CPU.");
    EXPECT_NE(session().segmentation(), nullptr);
}

} // namespace
} // namespace retinacast::test
