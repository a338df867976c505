#include "formats/Table.h"
#include "trial/MadeTrial.h"
#include "trial/Sitting.h"
#include "workflow/Models.h"

namespace retinacast::test {
namespace {

class RealCases : public MadeTrial {
protected:
    RealCases() : MadeTrial(false) {}
};

TEST_F(RealCases, TakingOutTheLetteringLeavesTheProposalAsItIs) {
    if (!samplesFolder()) {
        GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
    }
    const Models models;
    trial = beginTrial(lead, {"T", {"ann", "ben"}, "cy", {Measure::Ddaf}}, models);
    for (const TableRow& row : readTable(*samplesFolder() / "real-faf/pictures.csv", {"file", "pixel_um"})) {
        Fundus faf = readFundus(row.path("file"), {.pixelUm = row.number("pixel_um")});
        faf.acquisition = seen({row.path("file").stem().string(), "", {}});
        faf.modality = Modality::Faf;
        enrol(lead, trial, {lead.add(faf).patient});
        const Sitting sitting(as("ann"), tasksAtDesk(as("ann")).back().key, models);
        const double atDesk = sitting.valuesOf(sitting.visit().analysis()).at(Measure::Ddaf).number;
        const Analysis usual = Analysis::ofFafAlone(faf).withFafCompleted(models);
        EXPECT_DOUBLE_EQ(atDesk, usual.fafAnalysis()->measurements()->ddaf.areaMm2) << row.path("file");
    }
}

} // namespace
} // namespace retinacast::test
