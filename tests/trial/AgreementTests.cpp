#include "trial/Agreement.h"

#include <gtest/gtest.h>

#include <random>

// The expected figures are Pingouin's and SciPy's, as agreement.py prints them.
namespace retinacast::test {
namespace {

void expectFigures(const std::vector<GradedPair>& pairs, const Agreement& expected) {
    const Agreement found = agreementOf(pairs).value();
    EXPECT_NEAR(found.bias, expected.bias, 1e-8);
    EXPECT_NEAR(found.lowLimit, expected.lowLimit, 1e-8);
    EXPECT_NEAR(found.highLimit, expected.highLimit, 1e-8);
    EXPECT_NEAR(found.repeatability, expected.repeatability, 1e-8);
    EXPECT_NEAR(found.icc.value().value, expected.icc->value, 1e-8);
    EXPECT_NEAR(found.icc->low, expected.icc->low, 1e-8);
    EXPECT_NEAR(found.icc->high, expected.icc->high, 1e-8);
}

TEST(Agreement, EqualsPingouinsWithALargeAndWithASmallBias) {
    expectFigures({{9, 8, 1}, {6, 2, 2}, {8, 8, 3}, {7, 6, 4}, {10, 9, 5}, {6, 7, 6}},
                  {1, -2.279707304, 4.279707304, 3.578454042, Icc{0.647887324, -0.060069500, 0.939148567}});
    std::vector<GradedPair> roots{{0.52, 0.61, 1}, {2.31, 2.05, 2}, {4.40, 4.31, 3}, {7.93, 7.12, 4}, {1.27, 1.30, 5}};
    for (GradedPair& pair : roots) {
        pair = {std::sqrt(pair.first), std::sqrt(pair.second), pair.patient};
    }
    expectFigures(roots,
                  {0.036839088, -0.124240918, 0.197919095, 0.161154959, Icc{0.994580464, 0.960642969, 0.999419861}});
}

TEST(Agreement, GivesNoFigureThatItsPairsCannotBear) {
    EXPECT_FALSE(agreementOf(std::vector<GradedPair>{{1, 2, 1}, {3, 5, 2}}));
    const Agreement same = agreementOf(std::vector<GradedPair>{{1, 1, 1}, {2, 2, 2}, {4, 4, 3}}).value();
    EXPECT_EQ(same.repeatability, 0);
    EXPECT_FALSE(same.icc);
    EXPECT_FALSE(agreementOf(std::vector<GradedPair>{{0, 0, 1}, {0, 0, 2}, {0, 0, 3}})->icc);
    const Agreement shifted = agreementOf(std::vector<GradedPair>{{1, 2, 1}, {2, 3, 2}, {4, 5, 3}}).value();
    EXPECT_NEAR(shifted.icc.value().value, 14.0 / 17, 1e-12) << "a steady bias is disagreement";

    std::mt19937 random(7);
    for (int round = 0; round < 2000; ++round) {
        std::vector<GradedPair> pairs(3 + random() % 3);
        for (int patient = 0; GradedPair& pair : pairs) {
            pair = {static_cast<double>(random() % 4), static_cast<double>(random() % 7), ++patient};
        }
        if (const std::optional<Icc> icc = agreementOf(pairs)->icc) {
            ASSERT_TRUE(-1 <= icc->low && icc->low <= icc->value && icc->value <= icc->high && icc->high <= 1)
                << round << ": " << icc->low << ' ' << icc->value << ' ' << icc->high;
        }
    }
}

TEST(Agreement, MoreVisitsOfTheSamePatientsDoNotPassForMorePatients) {
    std::mt19937 random(3);
    std::normal_distribution<double> normal;
    std::vector<GradedPair> visits;
    std::vector<GradedPair> strangers;
    for (int patient = 0; patient < 12; ++patient) {
        const double truth = 2 + 0.6 * normal(random);
        const double error = 0.2 * normal(random);
        for (int visit = 0; visit < 8; ++visit) {
            visits.push_back({truth + error + 0.02 * normal(random), truth, patient});
            strangers.push_back({visits.back().first, truth, std::ssize(visits)});
        }
    }
    const Icc clustered = agreementOf(visits)->icc.value();
    const Icc independent = agreementOf(strangers)->icc.value();
    EXPECT_EQ(clustered.value, independent.value);
    EXPECT_GT(clustered.high - clustered.low, 1.5 * (independent.high - independent.low));
}

TEST(Agreement, DiceEqualsSciPys) {
    Mask first(20, 30);
    Mask second(20, 30);
    EXPECT_FALSE(diceBetween(first, second));
    for (int row = 0; row < 8; ++row) {
        std::ranges::fill(first.row(row + 2).subspan(3, row < 7 ? 11 : 0), 1);
        std::ranges::fill(second.row(row + 4).subspan(6, 9), 1);
    }
    EXPECT_NEAR(diceBetween(first, second).value(), 0.536912752, 1e-8);
    EXPECT_EQ(diceBetween(first, Mask(20, 30)), 0);
}

} // namespace
} // namespace retinacast::test
