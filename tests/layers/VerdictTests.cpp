#include "layers/Verdicts.h"

#include <gmock/gmock.h>

namespace retinacast {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Ge;

TEST(Verdicts, NeighboursSettleACloseCallOnlyWhereTheyAgree) {
    const Profile before{-6, -6, -6, 6, -1};
    const Profile after{-8, -8, 7, 2, -9};
    EXPECT_THAT(oddsBetween(before, {1, 7, 1, -1, 2}, after), ElementsAre(-2, 4, 1, 1, 1));
}

TEST(Verdicts, ALoneColumnDoesNotSplitALesion) {
    const Profile presence = presenceOf(oddsAlong({0, 0.01F, 0.01F, 0.8F, 0.01F, 0.01F, 0}));
    EXPECT_THAT(presence, Each(testing::Lt(0.5)));
}

TEST(Verdicts, ASharpEdgeIsSureAndALongHesitationIsNot) {
    EXPECT_THAT(surenessOf({8, 8, 8, 6, 2, 0, -2, -6, -8, -8}), Each(Ge(doubtfulBelow)));
    const Profile hesitant = surenessOf({8, 8, 8, 1, -1, 1, 2, 1, 1, 8, 8, 8});
    EXPECT_THAT(std::span(hesitant).subspan(3, 6), Each(testing::Lt(doubtfulBelow)));
    EXPECT_EQ(hesitant.front(), 1);
}

} // namespace
} // namespace retinacast
