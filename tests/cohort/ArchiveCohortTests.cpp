#include "cohort/ArchiveCohort.h"
#include "workflow/StoredVisits.h"

namespace retinacast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;

using ArchiveCohorts = StoredVisits;

double shareOf(const auto& map) {
    return std::ranges::fold_left(map.values(), 0.0, std::plus()) / (framePixels * framePixels);
}

double diceOf(const Map& shares, const Mask& truth) {
    Map both = shares;
    std::ranges::transform(shares.values(), truth.values(), both.values().begin(), std::multiplies());
    return 2 * shareOf(both) / (shareOf(shares) + shareOf(truth));
}

TEST_F(ArchiveCohorts, ApprovedVisitsMakeExamplesAndTheRestAreExplained) {
    const StoredVisit first = simulatedVisit(0, true);
    EXPECT_EQ(simulatedVisit(12, false).record().review, Review::Approved);
    archive.add(madeScan(seen(bob), 1));
    std::vector<std::string> causes;
    ArchiveCohort cohort(archive, models(), 45, [&](const InputError& error) { causes.emplace_back(error.what()); });
    EXPECT_EQ(cohort.pairCount(12).pairs, 1);
    EXPECT_EQ(cohort.pairCount(6).pairs, 0);
    for (const Slab slab : {allSlabs.front(), allSlabs.back()}) {
        const std::vector<Example> examples = cohort.examples(12, slab);
        ASSERT_THAT(examples, SizeIs(1));
        const Example& example = examples.front();
        EXPECT_TRUE(example.simulated);
        EXPECT_EQ(example.patient, archive.patient(first.record().patientKey).pseudonym);
        EXPECT_EQ(example.maps.eye, Eye::Left);
        const Mask before = trueAtrophy(eye(), 0, protocol, framePixels, framePixels);
        const Mask after = trueAtrophy(eye(), 12, protocol, framePixels, framePixels);
        EXPECT_GT(diceOf(example.baseline, before), 0.96);
        EXPECT_GT(diceOf(example.outcome, after), 0.96);
        EXPECT_NEAR(std::sqrt(shareOf(example.prognosis) / shareOf(example.baseline)),
                    1 + 0.2 / std::sqrt(first.record().values.at(Measure::Ddaf).number), 0.02);
        EXPECT_GT(diceOf(example.prognosis, after), 0.85);
        EXPECT_NEAR((shareOf(example.outcome) - shareOf(example.baseline)) / (shareOf(after) - shareOf(before)), 1,
                    0.1);
    }
    EXPECT_THAT(causes, ElementsAre("Patient B-2, eye OD, visit of 2024-05-06: It is not approved."));
    EXPECT_THROW(cohort.examples(6, allSlabs.front()), ExplainedError);
    EXPECT_THAT(causes, ElementsAre(testing::_, HasSubstr("no pair"), HasSubstr("no pair")));
}

} // namespace
} // namespace retinacast::test
