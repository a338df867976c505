#include "ui/ArchiveTest.h"

#include "simulation/SimulatedFundus.h"

namespace retinacast::test {
namespace {

constexpr RasterProtocol protocol{.bscans = 25, .ascans = 256};

class Hindsight : public ArchiveTest {
protected:
    static SimulatedEye eye() {
        SimulatedEye drawn = drawStargardtEye(4, Eye::Left);
        drawn.atrophy.foci = {{{0.3, -0.2}, 1.1}};
        drawn.atrophy.islands.clear();
        drawn.atrophy.radialMmPerYear = 0.25;
        return drawn;
    }

    VisitKey addVisit(int months) {
        SimulatedVisit visit = scanEye(eye(), months, protocol);
        addLocalizer(visit.scan, eye(), months, protocol);
        return add(visit.scan);
    }

    double trueAreaMm2(int months) {
        const double widthMm = placementOf(eye()).widthMm;
        const Mask lesion = trueAtrophy(eye(), months, protocol, 200, 200);
        return static_cast<double>(std::ranges::count(lesion.values(), 1)) / 200 / 200 * widthMm * widthMm * 25 / 24;
    }
};

TEST_F(Hindsight, ScoresTheForecastOnceItsFollowUpIsAnalysed) {
    openVisit(addVisit(0));
    choose("forecastStep");
    settle();
    EXPECT_THAT(text("growthRate"), HasSubstr("mm a year"));
    EXPECT_EQ(shown("hindsightHeading"), nullptr);

    const VisitKey later = addVisit(12);
    settle();
    EXPECT_THAT(text("hindsightNote"), HasSubstr("do not both have"));

    StoredVisit(archive(), later, session().models()).complete(session().models());
    session().noticeArchiveChanges();
    settle();
    EXPECT_THAT(text("hindsightNote"), HasSubstr("RPE loss. The two lesions are not both approved."));
    EXPECT_NEAR(std::stod(text("hindsight21")), 2 * trueAreaMm2(0) / (trueAreaMm2(0) + trueAreaMm2(12)), 0.04);
    EXPECT_EQ(text("hindsight22"), "0.00");
    EXPECT_NEAR(std::stod(text("hindsight23")), trueAreaMm2(0) - trueAreaMm2(12), 0.3);
    EXPECT_FALSE(view("enFace").drawing("followUp").lines.empty());

    choose("horizon1");
    EXPECT_EQ(shown("hindsightHeading"), nullptr) << "no visit lies near six months";
    EXPECT_TRUE(view("enFace").drawing("followUp").lines.empty());

    openVisit(later);
    choose("forecastStep");
    choose("horizon2");
    settle();
    EXPECT_EQ(shown("hindsightHeading"), nullptr);
}

} // namespace
} // namespace retinacast::test
