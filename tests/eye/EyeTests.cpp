#include "base/Message.h"
#include "base/Parallel.h"
#include "base/WholeFile.h"
#include "eye/Scan.h"
#include "image/Quantile.h"
#include "image/Resampling.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

#include <fstream>

namespace retinacast {
namespace {

using namespace std::chrono;
using testing::ElementsAre;
using testing::FloatEq;
using testing::IsNan;

Map rowOf(std::initializer_list<float> values) {
    Map map(1, static_cast<int>(values.size()));
    std::ranges::copy(values, map.values().begin());
    return map;
}

std::vector<float> valuesOf(const Map& map) {
    return {map.values().begin(), map.values().end()};
}

TEST(Message, ArgumentsAreNotExpandedAgain) {
    EXPECT_EQ(Message("%2 then %1, 5% of %3", "%2", 7, 0.123456).text(), "7 then %2, 5% of 0.1235");
}

TEST(Message, AnErrorNamesItsFile) {
    EXPECT_STREQ(InputError("Müller.vol", Message("is cut short.")).what(), "Müller.vol: is cut short.");
}

TEST(Timestamp, IsSpelledWithWhatIsKnown) {
    EXPECT_EQ(iso8601(Timestamp{1930y / 1 / 2, {}, {}}), "1930-01-02");
    EXPECT_EQ(iso8601(Timestamp{2024y / 5 / 6, 7h + 8min + 9s, {}}), "2024-05-06T07:08:09");
    EXPECT_EQ(iso8601(Timestamp{2024y / 5 / 6, 7h, 0min}), "2024-05-06T07:00:00Z");
    EXPECT_EQ(iso8601(Timestamp{2024y / 5 / 6, 7h, -210min}), "2024-05-06T07:00:00-03:30");
}

TEST(Affine, ComposesAndInverts) {
    const Affine first{2, 1, 3, -1, 4, 5};
    const Affine second{0, -1, 10, 1, 0, 20};
    EXPECT_EQ((second * first)({1, 2}), (Point{-2, 27}));
    EXPECT_NEAR(length(first.inverse()({7, 12}) - Point{1, 2}), 0, 1e-12);
}

TEST(Scan, LiesOnItsLocalizerAsItsTracksSay) {
    Scan scan;
    scan.bscans.assign(3, {GreyImage(4, 11), {}});
    scan.tracks = {{{5, 7}, {25, 8}}, {{4, 17}, {24, 18}}, {{3, 27}, {23, 28}}};
    EXPECT_NEAR(length((*enFaceToLocalizer(scan))({5, 2}) - Point{13, 27.5}), 0, 1e-12);
}

TEST(Resampling, EnlargesLinearly) {
    EXPECT_THAT(valuesOf(resized(rowOf({0, 8}), 1, 4)), ElementsAre(0, 2, 6, 8));
}

TEST(Resampling, AveragesAwayStripesWhenShrinking) {
    const Map shrunk = resized(rowOf({0, 8, 0, 8, 0, 8, 0, 8, 0, 8, 0, 8}), 1, 3);
    EXPECT_FLOAT_EQ(shrunk(0, 1), 4);
}

TEST(Resampling, MissingStaysMissingAndIsNeverZero) {
    EXPECT_THAT(valuesOf(resized(rowOf({6, missing}), 1, 4)), ElementsAre(FloatEq(6), FloatEq(6), IsNan(), IsNan()));
    EXPECT_THAT(valuesOf(resampled(rowOf({1, 2}), {1}, {4, 1, -1})), ElementsAre(IsNan(), 1, 2, IsNan()));
}

TEST(Progress, PartsNestAndCancellingThrows) {
    std::stop_source stop;
    double seen = 0;
    const Progress progress([&](double fraction) { seen = fraction; }, stop.get_token());
    progress.part(0.5, 1).part(0.2, 0.6).report(0.5);
    EXPECT_DOUBLE_EQ(seen, 0.7);
    stop.request_stop();
    EXPECT_THROW(parallelFor(8, [](int) {}, progress), Cancelled);
}

TEST(WholeFile, AFailedWriteLeavesTheOldFileAndNothingElse) {
    const test::ScratchFolder folder;
    streamWhole(folder / "a.txt", [](std::ostream& out) { out << "old"; });
    EXPECT_THROW(streamWhole(folder / "a.txt",
                             [](std::ostream& out) {
                                 out << "new";
                                 throw Cancelled();
                             }),
                 Cancelled);
    std::string content;
    std::ifstream(folder / "a.txt") >> content;
    EXPECT_EQ(content, "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
    EXPECT_THROW(streamWhole(folder / "absent" / "a.txt", [](std::ostream&) {}), InputError);
}

TEST(Quantile, InterpolatesOrTakesTheNearestRankAndLeavesOutWhatIsMissing) {
    const std::vector<double> values{10, missing, 1, 4, 2};
    EXPECT_DOUBLE_EQ(quantileOf(values, 0.5), 3);
    EXPECT_DOUBLE_EQ(quantileOf(values, 0.75), 5.5);
    EXPECT_EQ(rankedValue(values, 0.5), 4);
    EXPECT_EQ(rankedValue(values, 0.1), 1);
    EXPECT_EQ(rankedValue(values, 1), 10);
    EXPECT_THAT(rankedValue(Map(1, 2, missing).values(), 0.5), IsNan());
}

} // namespace
} // namespace retinacast
