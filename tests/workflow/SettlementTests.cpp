#include "formats/Reading.h"
#include "simulation/SimulatedFundus.h"
#include "tasks/Analyse.h"

#include <gmock/gmock.h>

namespace retinacast {
namespace {

/// The lesion lies above the fovea, so that a wrong order shows.
class Settling : public testing::Test {
protected:
    Settling() {
        eye.atrophy.foci = {{{0.1, -1.0}, 0.45}};
        eye.atrophy.islands.clear();
        scan = scanEye(eye, 0, raster).scan;
        faf = photographFaf(eye, 0, {512}).fundus;
    }

    StoredVisit completed(bool withFaf = true) const {
        const VisitKey key = archive.add(scan).visit;
        if (withFaf) {
            archive.add(faf);
        }
        StoredVisit visit(archive, key, models, StoredVisit::Purpose::Measuring);
        visit.complete(models);
        return visit;
    }

    static constexpr RasterProtocol raster{.bscans = 49, .ascans = 256};
    SimulatedEye eye = drawStargardtEye(4, Eye::Left);
    Scan scan;
    Fundus faf;
    Archive archive = Archive::inMemory();
    Models models{Device::Cpu, {RETINACAST_FIXTURES "/pytorch-ensemble.safetensors"}};
};

TEST_F(Settling, AFafWithANominalScaleOrNoneTakesThatOfItsScan) {
    addLocalizer(scan, eye, 0, raster);
    const double trueUm = faf.pixelSize->xUm;
    for (const ScaleSource source : {ScaleSource::Nominal, ScaleSource::Unknown}) {
        archive = Archive::inMemory();
        faf.scaleSource = source;
        faf.pixelSize =
            source == ScaleSource::Nominal ? std::optional(PixelSize{0.88 * trueUm, 0.88 * trueUm}) : std::nullopt;
        const StoredVisit visit = completed();
        EXPECT_NEAR(visit.analysis().faf()->pixelSize.value().xUm / trueUm, 1, 0.025);
        EXPECT_EQ(visit.record().find(visit.record().faf)->scaleSource, scan.scaleSource);
        EXPECT_TRUE(visit.record().values.contains(Measure::Ddaf));
    }
}

TEST_F(Settling, AStrangersFafKeepsItsNominalScale) {
    faf.grey = photographFaf(drawStargardtEye(5, Eye::Left), 0, {512}).fundus.grey;
    faf.scaleSource = ScaleSource::Nominal;
    const StoredVisit visit = completed();
    EXPECT_EQ(visit.analysis().faf()->pixelSize, faf.pixelSize);
    EXPECT_EQ(visit.analysis().faf()->scaleSource, ScaleSource::Nominal);
}

TEST_F(Settling, AnAssumedOrderLeavesSuperiorAndInferiorEmptyUntilTheFafSettlesIt) {
    reverseBScans(scan);
    scan.orderAssumed = true;
    const StoredVisit alone = completed(false);
    EXPECT_FALSE(alone.analysis().thickness()->retinaUm[1] || alone.analysis().thickness()->retinaUm[3]);
    EXPECT_TRUE(alone.analysis().thickness()->retinaUm[2]);
    EXPECT_EQ(etdrsAreasOf(*alone.views().oct, Measure::RpeLoss)->coverage[3], 0);

    const EtdrsAreas settled = etdrsAreasOf(*completed().views().oct, Measure::RpeLoss).value();
    EXPECT_GT(settled.coverage[1], 0.9);
    EXPECT_GT(settled.mm2[1], 0.3);
    EXPECT_LT(settled.mm2[3], 0.02);
}

} // namespace
} // namespace retinacast
