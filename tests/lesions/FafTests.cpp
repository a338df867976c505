#include "base/Message.h"
#include "image/Pixelwise.h"
#include "lesions/FafMeasurements.h"
#include "simulation/SimulatedFundus.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

using std::numbers::pi;
using testing::DoubleNear;
using testing::HasSubstr;
using testing::Optional;
using testing::ThrowsMessage;

/// 8 mm wide and 7.2 mm high, on pixels that are not square.
class FafShapes : public testing::Test {
protected:
    void disk(Point fromFoveaMm, double radiusMm, Grade grade) {
        const Point centre = fovea + toMicrons(size).inverse()(fromFoveaMm * 1000);
        paintStroke(grades, centre, centre, radiusMm * 1000, size, grade);
    }
    FafMeasurements measured(Eye eye = Eye::Right) const {
        return measureFaf(knownIn(faf.grey), size, grades, fovea, eye);
    }

    PixelSize size{10, 18};
    Picture faf{Map(400, 800, 100), size};
    Grades grades{400, 800};
    Point fovea{380.3, 210.6};
};

TEST_F(FafShapes, ARingAndItsSatelliteMeasureAsGeometrySays) {
    disk({}, 1.2, Grade::Ddaf);
    disk({}, 0.4, Grade::None);
    disk({2.2, 0}, 0.3, Grade::Ddaf);
    disk({-2, -2}, 0.04, Grade::Ddaf); // too small for a focus
    disk({0, 2.2}, 0.5, Grade::Qdaf);
    const FafMeasurements found = measured();
    const double ddafMm2 = pi * (1.44 - 0.16 + 0.09 + 0.0016);
    EXPECT_NEAR(found.ddaf.areaMm2, ddafMm2, 0.01 * ddafMm2);
    EXPECT_NEAR(found.ddaf.rootAreaMm(), std::sqrt(ddafMm2), 0.01);
    EXPECT_NEAR(found.qdaf.areaMm2, pi / 4, 0.01 * pi / 4);
    EXPECT_NEAR(found.daf.areaMm2, found.ddaf.areaMm2 + found.qdaf.areaMm2, 1e-6);
    EXPECT_EQ(found.ddaf.foci, 2);
    EXPECT_EQ(found.daf.foci, 3);
    EXPECT_THAT(found.ddaf.foveaDistanceMm, Optional(DoubleNear(0.4, 0.01)));
    EXPECT_EQ(found.fovea, FovealState::Spared);
    EXPECT_FALSE(found.ddaf.lowerBound);
    EXPECT_NEAR((*found.ddaf.fieldsMm2)[0], pi * (0.25 - 0.16), 0.005);
    EXPECT_NEAR((*found.ddaf.fieldsMm2)[1], pi * (1.44 - 0.25) / 4, 0.01);
    EXPECT_NEAR((*found.qdaf.fieldsMm2)[7], pi / 4, 0.01);
}

TEST_F(FafShapes, NasalIsToTheRightInARightEye) {
    disk({2.2, 0}, 0.3, Grade::Ddaf);
    ASSERT_EQ(etdrsFieldNames[6], "outerNasal");
    EXPECT_NEAR((*measured(Eye::Right).ddaf.fieldsMm2)[6], pi * 0.09, 0.003);
    EXPECT_NEAR((*measured(Eye::Left).ddaf.fieldsMm2)[8], pi * 0.09, 0.003);
    EXPECT_FALSE(measured(Eye::Unknown).ddaf.fieldsMm2);
    EXPECT_EQ(measured().fovea, FovealState::Clear);
    disk({0.1, 0}, 0.2, Grade::Ddaf);
    EXPECT_EQ(measured().fovea, FovealState::Involved);
    EXPECT_EQ(measured().ddaf.foveaDistanceMm, 0);
    EXPECT_FALSE(measureFaf(knownIn(faf.grey), size, grades, std::nullopt, Eye::Right).fovea);
}

TEST_F(FafShapes, WhatThePictureDoesNotShowIsNotCounted) {
    fovea = {399.5, 199.5};
    for (int row = 200; row < 400; ++row) {
        std::ranges::fill(faf.grey.row(row), missing);
    }
    disk({0, 0}, 1, Grade::Ddaf);
    fovea.y -= 0.01;
    const FafMeasurements found = measured();
    EXPECT_NEAR(found.ddaf.areaMm2, pi / 2, 0.01);
    EXPECT_TRUE(found.ddaf.lowerBound);
    EXPECT_THAT(*found.fieldCoverage,
                testing::Pointwise(DoubleNear(0.01), PerEtdrsField{0.5, 1, 0.5, 0, 0.5, 1, 0.5, 0, 0.5}));
}

TEST_F(FafShapes, ALesionBesideWhatIsTooDarkToJudgeIsALowerBoundUnlessAPersonDrewThrough) {
    disk({}, 0.5, Grade::Ddaf);
    const auto isBoundWith = [&](retinacast::Run unseen) {
        return measureFaf(judgedIn(faf, grades, {unseen}), size, grades, fovea, Eye::Right).ddaf.lowerBound;
    };
    EXPECT_FALSE(isBoundWith({210, 440, 100}));
    EXPECT_TRUE(isBoundWith({210, 400, 100}));
    EXPECT_FALSE(isBoundWith({210, 370, 20}));
}

TEST_F(FafShapes, PolygonsAndStrokesHaveTheirAreas) {
    paintPolygon(grades, {{{100.2, 50.3}, {400.2, 80.3}, {150.2, 250.3}}}, Grade::Ddaf);
    const double triangleMm2 = (300 * 200 - 50 * 30) / 2.0 * size.areaMm2();
    paintStroke(grades, {500, 100}, {680, 100 + 2400.0 / 18}, 200, size, Grade::Qdaf); // 3 mm long
    EXPECT_NEAR(measured().ddaf.areaMm2, triangleMm2, 0.01 * triangleMm2);
    EXPECT_NEAR(measured().qdaf.areaMm2, 3 * 0.4 + pi * 0.04, 0.013);
    paintPolygon(grades, {{{-1e6, -1e6}, {1e6, -1e6}, {0, 1e6}}}, Grade::None);
    EXPECT_EQ(grades, Grades(400, 800));
}

TEST_F(FafShapes, AMaskKeepsItsAreaAndPlaceInAnyFrame) {
    disk({0.4, -0.3}, 0.9, Grade::Ddaf);
    disk({0.4, -0.3}, 0.3, Grade::Qdaf);
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        Random random(seed);
        const PixelSize frame{random.logUniform(8, 40), random.logUniform(8, 240)};
        const Point turn = unitVector(random.angle());
        const Affine fafToFrame = toMicrons(frame).inverse() * Affine{turn.x, -turn.y, 2000, turn.y, turn.x, 2000} *
                                  toMicrons(size) * Affine{1, 0, -fovea.x, 0, 1, -fovea.y};
        const Map carried = carriedGrades(knownIn(faf.grey), grades, Grade::Ddaf, fafToFrame,
                                          static_cast<int>(4000 / frame.yUm), static_cast<int>(4000 / frame.xUm));
        const double areaMm2 = std::ranges::fold_left(carried.values(), 0.0, std::plus()) * frame.areaMm2();
        EXPECT_NEAR(areaMm2, pi * 0.72, 0.01 * pi * 0.72) << seed;
        EXPECT_EQ(nearestValue(carried, fafToFrame(fovea + Point{100, -300.0 / 18}), missing), 1) << seed;
    }
    EXPECT_TRUE(std::isnan(carriedGrades(knownIn(faf.grey), grades, Grade::Ddaf, {1, 0, 5, 0, 1, 0}, 9, 9)(4, 2)));
}

TEST_F(FafShapes, MasksAreReadHoweverTheyWereSaved) {
    disk({1, 0.5}, 1, Grade::Qdaf);
    EXPECT_EQ(gradesOfPicture(pictureOfGrades(grades), 400, 800), grades);
    disk({1, 0.5}, 0.5, Grade::Ddaf);
    const auto savedAs = [&](std::array<int, 3> greys) {
        const auto grey = [&](Grade grade) { return static_cast<std::uint8_t>(greys[std::to_underlying(grade)]); };
        return gradesOfPicture(transformed(grades, grey), 400, 800);
    };
    EXPECT_EQ(savedAs({0, 128, 255}), grades);
    EXPECT_EQ(savedAs({0, 1, 2}), grades);
    const Grades ddaf = transformed(grades, [](Grade grade) { return grade == Grade::Ddaf ? grade : Grade::None; });
    EXPECT_EQ(savedAs({0, 0, 1}), ddaf);
    EXPECT_EQ(savedAs({255, 255, 0}), ddaf);
    EXPECT_EQ(savedAs({0, 0, 0}), Grades(400, 800));
    EXPECT_THAT([&] { gradesOfPicture(GreyImage(200, 400), 400, 800); },
                ThrowsMessage<InputError>(HasSubstr("400 × 200")));
    const GreyImage photograph = photographFaf(drawStargardtEye(1, Eye::Left), 0, {200}).fundus.grey;
    EXPECT_THAT([&] { gradesOfPicture(photograph, 200, 200); }, ThrowsMessage<InputError>(HasSubstr("no mask")));
}

} // namespace
} // namespace retinacast::test
