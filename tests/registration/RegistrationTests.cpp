#include "Trials.h"
#include "formats/Reading.h"
#include "registration/Junctions.h"
#include "registration/RegistrationFiles.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

#include <fstream>

namespace retinacast::test {
namespace {

using testing::DoubleNear;
using testing::Each;
using testing::HasSubstr;
using testing::Lt;
using testing::Optional;
using testing::ThrowsMessage;

constexpr PixelSize tenMicrons{10, 10};
const std::vector<Point> spread{{100, 120}, {650, 90}, {600, 640}, {140, 560}, {380, 300}, {420, 700}, {60, 330}};

std::vector<Landmark> pairsUnder(const Affine& movingToFixed, std::span<const Point> moving = spread) {
    std::vector<Landmark> pairs;
    for (const Point point : moving) {
        pairs.push_back({movingToFixed(point), point});
    }
    return pairs;
}

std::optional<FitProblem> problemOf(const std::vector<Landmark>& pairs) {
    return fitLandmarks(pairs, tenMicrons, tenMicrons).problem;
}

TEST(LandmarkFit, TwoPairsGiveASimilarityInMicronsNotInPixels) {
    // A turn with cosine 0.96 and sine 0.28, onto pixels of 10 by 100 µm.
    const std::vector<Landmark> pairs{{{5, 2}, {0, 0}}, {{101, 4.8}, {100, 0}}};
    const LandmarkFit fit = fitLandmarks(pairs, {10, 100}, tenMicrons);
    EXPECT_EQ(fit.kind, FitKind::Similarity);
    EXPECT_NEAR(fit.movingToFixed({0, 100}).x, 5 - 28, 1e-9);
    EXPECT_NEAR(fit.movingToFixed({0, 100}).y, 2 + 9.6, 1e-9);
    EXPECT_EQ(fit.problem, FitProblem::TooFew);
}

TEST(LandmarkFit, ResidualsMatchThoseWorkedOutByHand) {
    // An affine spreads one corner's error of 80 µm evenly over the four corners of a square.
    std::vector<Landmark> pairs = pairsUnder({}, {{{0, 0}, {400, 0}, {0, 400}, {400, 400}}});
    pairs[3].fixed.x += 8;
    const LandmarkFit fit = fitLandmarks(pairs, tenMicrons, tenMicrons);
    EXPECT_EQ(fit.kind, FitKind::Affine);
    EXPECT_THAT(fit.residualsUm, Each(DoubleNear(20, 1e-9)));
    EXPECT_NEAR(fit.leaveOneOutUm[3], 80, 1e-9);
    EXPECT_EQ(fit.outlier, std::nullopt);
}

TEST(LandmarkFit, RecoversAnyPlausibleAffineAndBlamesTheSpoiledPair) {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const auto near = [&](double value) { return value + random.uniform(-0.03, 0.03); };
        const Affine truth{near(1), near(0.1), random.uniform(-90, 90), near(-0.1), near(1), random.uniform(-90, 90)};
        std::vector<Landmark> pairs = pairsUnder(truth);
        const LandmarkFit clean = fitLandmarks(pairs, tenMicrons, tenMicrons);
        ASSERT_LT(meanErrorUm(clean.movingToFixed, truth, 768, 768, tenMicrons), 1e-6);
        ASSERT_FALSE(clean.problem || clean.outlier);

        for (Landmark& pair : pairs) {
            pair.fixed = pair.fixed + Point{random.normal(), random.normal()};
        }
        const auto spoiled = static_cast<std::size_t>(random.integer(0, 6));
        pairs[spoiled].moving = pairs[spoiled].moving + unitVector(random.angle()) * random.uniform(25, 200);
        ASSERT_EQ(fitLandmarks(pairs, tenMicrons, tenMicrons).outlier, spoiled) << seed;
    }
}

TEST(LandmarkFit, NamesWhatCannotBeApproved) {
    EXPECT_EQ(problemOf({}), FitProblem::TooFew);
    EXPECT_EQ(problemOf(pairsUnder({}, {{{0, 0}, {200, 105}, {400, 195}, {600, 300}}})), FitProblem::Collinear);
    EXPECT_EQ(problemOf(pairsUnder({}, {{{0, 0}, {90, 0}, {0, 90}, {90, 90}}})), FitProblem::Clustered);
    EXPECT_EQ(problemOf(pairsUnder({-1, 0, 767, 0, 1, 0})), FitProblem::Mirrored);
    EXPECT_EQ(problemOf(pairsUnder({-1, 0, 767, 0, 1, 0}, std::span(spread).first(3))), FitProblem::Mirrored);
    EXPECT_EQ(problemOf(pairsUnder({2, 0, 0, 0, 2, 0})), FitProblem::Scale);
    EXPECT_EQ(problemOf(pairsUnder({1.1, 0, 0, 0, 0.9, 0})), FitProblem::Scale);
    EXPECT_EQ(problemOf(pairsUnder({0, -1, 767, 1, 0, 0})), FitProblem::Turned);
    std::vector<Landmark> stray = pairsUnder({});
    stray[4].moving.x += 80;
    EXPECT_EQ(problemOf(stray), FitProblem::Disagreeing);
    EXPECT_FALSE(registerByLandmarks(stray, tenMicrons, tenMicrons).movingToFixed);
    EXPECT_EQ(fitLandmarks(pairsUnder({2, 0, 0, 0, 2, 0}), {5, 5}, tenMicrons).problem, std::nullopt);
}

TEST(LandmarkFit, StaysInvertibleWhenPointsCoincide) {
    const LandmarkFit fit = fitLandmarks(pairsUnder({0, 0, 5, 0, 0, 7}), tenMicrons, tenMicrons);
    EXPECT_EQ(fit.problem, FitProblem::Clustered);
    EXPECT_DOUBLE_EQ(fit.movingToFixed.determinant(), 1);
}

class LandmarkFile : public testing::Test {
protected:
    std::vector<Landmark> read(const std::string& text) {
        std::ofstream(folder / "pairs.csv", std::ios::binary) << text;
        return readLandmarks(folder / "pairs.csv", moving);
    }

    ScratchFolder folder;
    Picture moving{Map(300, 400), tenMicrons};
    std::vector<Landmark> pairs{{{1.5, -2.25}, {30, 40.125}}, {{500, 6}, {399, 8}}};
};

TEST_F(LandmarkFile, ReadsBackWhatItWrote) {
    writeLandmarks(folder / "out.csv", pairs);
    EXPECT_EQ(readLandmarks(folder / "out.csv", moving), pairs);
}

TEST_F(LandmarkFile, ReadsASpreadsheetsVersion) {
    EXPECT_EQ(read("\xEF\xBB\xBFVisit 1;;;;\r\n\r\nNo;Moving X;Moving Y;Fixed X;Fixed Y\r\n1;30;40,1250;1,5;-2,25\r\n"
                   ";;;;\r\n2;399;8;500;6\r\n3;399;8;500;6\r\n"),
              pairs);
}

TEST_F(LandmarkFile, NamesTheCauseOfARefusal) {
    const std::string header = "fixed_x,fixed_y,moving_x,moving_y\n";
    EXPECT_THAT([&] { read(header); }, ThrowsMessage<InputError>(HasSubstr("no landmarks")));
    EXPECT_THAT([&] { read(header + "1,2,3,300\n"); }, ThrowsMessage<InputError>(HasSubstr("400 × 300")));
    EXPECT_THAT([&] { read(header + "1,2,3,\n"); }, ThrowsMessage<InputError>(HasSubstr("moving_y")));
}

TEST(Picture, LeavesOutTheCaptionAndTheCornersButNotTheLesion) {
    const SimulatedFaf faf = photographFaf(drawStargardtEye(3, Eye::Left), 0, {384, 55, true});
    const Picture picture = pictureOf(faf.fundus);
    int wrong = 0;
    for (int row = 0; row < picture.grey.rows(); ++row) {
        for (int column = 0; column < picture.grey.columns(); ++column) {
            const double outside = length({column - 191.5, row - 191.5}) - 191.5;
            wrong += std::abs(outside) > 8 && std::isnan(picture.grey(row, column)) != (outside > 0) ? 1 : 0;
        }
    }
    EXPECT_EQ(wrong, 0);
}

TEST(Picture, LeavesOutABlackStripThatCompressionHasSpeckled) {
    Fundus fundus;
    fundus.pixelSize = {26, 26};
    fundus.grey = GreyImage(336, 324);
    for (int row = 0; row < 333; ++row) {
        for (int column = 0; column < 324; ++column) {
            const int speckle = (column + 5 * row) % 24 < 8 ? 4 + column % 9 : 0;
            fundus.grey(row, column) = static_cast<std::uint8_t>(speckle + (row < 328 ? 9 : 0)); // dim, but retina
        }
    }
    const Map grey = pictureOf(fundus).grey;
    EXPECT_EQ(std::ranges::count_if(grey.values(), [](float each) { return !std::isnan(each); }), 328 * 324);
    EXPECT_FALSE(std::isnan(grey(327, 0)));
}

TEST(Picture, NeedsABelievableScale) {
    Fundus fundus;
    fundus.grey = GreyImage(768, 768, 90);
    EXPECT_THAT([&] { pictureOf(fundus); }, ThrowsMessage<InputError>(HasSubstr("no scale")));
    fundus.pixelSize = {118.2, 118.2};
    EXPECT_THAT([&] { pictureOf(fundus); }, ThrowsMessage<InputError>(HasSubstr("Check the pixel size")));
}

TEST(Vessels, FindsABranchingButNotTheEdgeOfALesion) {
    const Point fork{130, 170};
    Picture picture{Map(300, 400), tenMicrons};
    for (int row = 0; row < 300; ++row) {
        for (int column = 0; column < 400; ++column) {
            double distance = 1e9;
            for (const Point end : {Point{0, 190}, Point{200, 20}, Point{220, 290}}) {
                distance = std::min(distance, VesselSegment{fork, end}.distanceMm(pixelAt(row, column)));
            }
            const bool inLesion = length(pixelAt(row, column) - Point{310, 140}) < 60;
            picture.grey(row, column) = static_cast<float>(inLesion ? 10 : 150 - 70 * bell(distance, 3));
        }
    }
    const Vessels vessels = findVessels(picture);
    const std::vector<Point> branchings = findBranchings(vessels);
    ASSERT_EQ(branchings.size(), 1);
    EXPECT_LT(distanceUm(branchings[0], fork, tenMicrons), 25);
    for (const VesselPoint& point : vessels.centreLines) {
        ASSERT_LT(vessels.fromPicture.inverse()(point.position).x, 235);
    }
}

TEST(Registration, SimulatedFafPicturesFindTheirScanAndStrangersDoNot) {
    for (const std::uint64_t seed : {1, 2, 3}) {
        const Trial trial = runTrial(seed, {.ascans = 256});
        EXPECT_THAT(trial.localizerErrorUm, Optional(Lt(60))) << seed;
        EXPECT_THAT(trial.mapErrorUm, Optional(Lt(100))) << seed;
        EXPECT_FALSE(trial.strangerAccepted) << seed;
    }
}

TEST(Registration, ALaterWideFafFindsTheFirstVisitAndProposesLandmarksThatCanBeApproved) {
    const SimulatedEye eye = drawStargardtEye(5, Eye::Right);
    const SimulatedFaf first = photographFaf(eye, 0);
    const SimulatedFaf later = photographFaf(eye, 24, {1536, 55, true});
    const PixelSize size = *first.fundus.pixelSize;
    const Affine truth = first.pixelsToMm.inverse() * later.pixelsToMm;
    const Registration found = registerPictures(pictureOf(first.fundus), pictureOf(later.fundus));
    ASSERT_TRUE(found.ok());
    EXPECT_LT(meanErrorUm(*found.movingToFixed, truth, 768, 768, size), 30);
    EXPECT_GE(found.landmarks.size(), 6);
    EXPECT_LE(found.landmarks.size(), 12);
    EXPECT_THAT(residualsUm(found.landmarks, truth, size), Each(Lt(60)));
    EXPECT_TRUE(registerByLandmarks(found.landmarks, size, *later.fundus.pixelSize).ok());
}

TEST(Registration, FailsOnAMirrorImageAWrongScaleAndABlankPicture) {
    const Picture picture = pictureOf(photographFaf(drawStargardtEye(6, Eye::Right), 0).fundus);
    EXPECT_FALSE(registerPictures(picture, {mirroredLeftRight(picture.grey), picture.pixelSize}).ok());
    EXPECT_FALSE(registerPictures(picture, {picture.grey, {6, 6}}).ok());
    for (const Map& blank : {Map(200, 200, 80), Map(200, 200, missing), Map(1, 1, 80)}) {
        EXPECT_FALSE(registerPictures(picture, {blank, tenMicrons}).ok());
        EXPECT_FALSE(registerPictures({blank, tenMicrons}, picture).ok());
    }
}

TEST(Registration, KnowsWhenFilesAreOfAnotherEye) {
    const Acquisition right = simulatedAcquisition(1, Eye::Right, 0);
    EXPECT_FALSE(mismatchOf(right, simulatedAcquisition(1, Eye::Right, 12)));
    EXPECT_FALSE(mismatchOf(right, {}));
    EXPECT_TRUE(mismatchOf(right, simulatedAcquisition(1, Eye::Left, 0)));
    EXPECT_TRUE(mismatchOf(right, simulatedAcquisition(2, Eye::Right, 0)));
}

class RealPictures : public testing::Test {
protected:
    void SetUp() override {
        if (!samplesFolder()) {
            GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
        }
    }

    static Fundus sample(const char* name) { return readFundus(*samplesFolder() / name, {.pixelUm = 11.82}); }
};

TEST_F(RealPictures, TheLocalizerPairAgreesWithItsLandmarks) {
    const Picture moving = pictureOf(sample("fundus-pair/moving.png"));
    const Registration found = registerPictures(pictureOf(sample("fundus-pair/fixed.png")), moving);
    ASSERT_TRUE(found.ok());
    const std::vector<double> errors = residualsUm(
        readLandmarks(*samplesFolder() / "fundus-pair/landmarks.csv", moving), *found.movingToFixed, moving.pixelSize);
    EXPECT_LT(std::ranges::fold_left(errors, 0.0, std::plus()) / static_cast<double>(errors.size()), 40);
}

TEST_F(RealPictures, OnlyPicturesOfOneEyeRegister) {
    const Picture blue = pictureOf(sample("heidelberg-dicom/blue-reflectance-1.dcm"));
    const Picture localizer = pictureOf(sample("heidelberg-dicom/localizer.dcm"));
    const Picture healthy = pictureOf(sample("fundus-pair/fixed.png"));
    EXPECT_TRUE(registerPictures(blue, pictureOf(sample("heidelberg-dicom/blue-reflectance-2.dcm"))).ok());
    EXPECT_FALSE(registerPictures(blue, healthy).ok());
    EXPECT_FALSE(registerPictures(healthy, localizer).ok());
    EXPECT_FALSE(registerPictures(localizer, blue).ok());
}

TEST_F(RealPictures, ComeBackFromKnownWarps) {
    std::uint64_t seed = 0;
    double worstUm = 0;
    for (const char* name : {"fundus-pair/fixed.png", "fundus-pair/moving.png", "heidelberg-dicom/localizer.dcm",
                             "heidelberg-dicom/blue-reflectance-1.dcm"}) {
        for (int repeat = 0; repeat < 3; ++repeat) {
            const std::optional<double> errorUm = warpTrialErrorUm(sample(name), ++seed);
            EXPECT_THAT(errorUm, Optional(Lt(30))) << name << ", seed " << seed;
            worstUm = std::max(worstUm, errorUm.value_or(0));
        }
    }
    RecordProperty("worstUm", std::to_string(worstUm));
}

} // namespace
} // namespace retinacast::test
