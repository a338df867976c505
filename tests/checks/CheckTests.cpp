#include "progression/MadeVisits.h"
#include "workflow/Checks.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::StartsWith;

std::vector<std::string> checked(const std::vector<VisitViews>& visits) {
    EyeHistory eye;
    eye.progression = madeProgression(visits);
    for (std::size_t index = 0; index < visits.size(); ++index) {
        eye.visits.emplace_back().record.key = static_cast<VisitKey>(index);
    }
    std::vector<std::string> lines;
    for (const Finding& finding : checksOf(eye, {})) {
        lines.push_back(std::to_string(std::to_underlying(finding.visit)) + ": " + finding.words.text());
    }
    return lines;
}

/// A visit a year, whose lesions are 2 mm wide: each row of their heights is 0.1 mm².
std::vector<VisitViews> yearly(const std::vector<int>& heights) {
    std::vector<VisitViews> visits;
    visits.reserve(heights.size());
    for (int day = 0; const int height : heights) {
        visits.push_back(MadeView{.day = std::exchange(day, day + 365), .height = height}.faf());
    }
    return visits;
}

TEST(Checks, BlameOnlyTheVisitThatIsOutOfLine) {
    EXPECT_THAT(checked(yearly({20, 25, 31, 37})), IsEmpty());
    EXPECT_THAT(checked(yearly({20, 19, 21, 20})), IsEmpty());
    EXPECT_THAT(checked(yearly({20, 25, 10, 37})), ElementsAre("2: DDAF has shrunk by 1.5 mm² since 2021-03-02."));
    EXPECT_THAT(checked(yearly({10, 12, 55, 17})), ElementsAre(StartsWith("2: DDAF has jumped by 4.3 mm²")));
    EXPECT_THAT(checked(yearly({20, 31, 25, 37})),
                ElementsAre(StartsWith("1: DDAF would grow steadily if this visit and that of 2022-03-02"),
                            StartsWith("2: DDAF would grow steadily if this visit and that of 2021-03-02")));
}

TEST(Checks, FindAFocusThatIsGoneAlthoughTheAreaGrew) {
    std::vector<VisitViews> visits = yearly({20, 25});
    View first = *visits[0].faf;
    Mask mask = first.lesions[Measure::Ddaf].mask.unpacked();
    for (int pixel = 0; pixel < 16; ++pixel) {
        mask(10 + pixel / 4, 45 + pixel % 4) = 1;
    }
    first.lesions[Measure::Ddaf].mask = mask;
    visits[0].faf = std::make_shared<View>(first);
    EXPECT_THAT(checked(visits), ElementsAre("1: 0.08 mm² that were DDAF on 2020-03-02 are not outlined here."));
}

TEST(Checks, TakeNoChangeOfMethodForAJump) {
    std::vector<VisitViews> visits = yearly({10, 55});
    View second = *visits[1].faf;
    second.method = "another model";
    visits[1].faf = std::make_shared<View>(second);
    EXPECT_THAT(checked(visits), IsEmpty());
}

TEST(Checks, CompareTheFafWithTheOct) {
    const auto both = [](int fafHeight, int octHeight) {
        return VisitViews{MadeView{.height = fafHeight}.faf().faf, MadeView{.height = octHeight}.oct().oct, Affine()};
    };
    EXPECT_THAT(checked({both(30, 25)}), IsEmpty());
    EXPECT_THAT(checked({both(40, 10)}), ElementsAre("0: FAF and OCT disagree: 4 mm² of DDAF, but 1 mm² of RPE loss."));
    EXPECT_THAT(checked({both(5, 50)}), ElementsAre(StartsWith("0: FAF and OCT disagree")));
}

} // namespace
} // namespace retinacast::test
