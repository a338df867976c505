#include "forecast/Batches.h"
#include "forecast/MadeEye.h"
#include "forecast/Study.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

#include <fstream>
#include <numbers>
#include <numeric>
#include <sstream>

namespace retinacast {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsNan;

const Examples& twelvePatients() {
    static const std::vector<Example> examples = test::madeExamples(12);
    static const Examples all = allOf(examples);
    return all;
}

Recipe smallRecipe(int steps, Preset preset = Preset::Default) {
    return {.preset = preset, .months = 12, .members = {"mean", "thickness"}, .width = 4, .steps = steps};
}

std::string contentsOf(const std::filesystem::path& file) {
    return (std::ostringstream() << std::ifstream(file, std::ios::binary).rdbuf()).str();
}

TEST(Training, LearnsThatTheRimTurnsAtrophicAndCanBeFineTuned) {
    const test::ScratchFolder folder;
    const Evaluation scores = trainEnsemble(smallRecipe(100), twelvePatients(), folder / "m").value();
    const auto growthDice = [&](std::string_view name) {
        return scores.method(name).medians[Score::GrowthDice].median;
    };
    EXPECT_GT(growthDice(ensembleMethod), 0.8);
    EXPECT_NEAR(growthDice(uniformGrowthMethod), 0.5, 0.05);
    EXPECT_EQ(growthDice(noChangeMethod), 0);

    const ModelCard card = Forecaster(folder / "m").card();
    EXPECT_EQ(card.trainedOn, DataOrigin::Simulation);
    EXPECT_EQ(card.trainingSize->patients, 9);
    EXPECT_EQ(card.validation->size.patients, 3);
    EXPECT_EQ(card.validation->medianDice, scores.method(ensembleMethod).medians[Score::Dice].median);
    EXPECT_EQ(card.validation->medianGrowthDice, growthDice(ensembleMethod));
    EXPECT_EQ(card.validation->uniformMedianGrowthDice, growthDice(uniformGrowthMethod));
    EXPECT_THAT(card.json, testing::Not(HasSubstr("\"p1\"")));

    Recipe tuning = smallRecipe(5);
    tuning.members = {"thickness", "mean", std::string(lesionMember)};
    tuning.seed = 2;
    const Evaluation tuned = trainEnsemble(tuning, twelvePatients(), folder / "t", {.startFrom = folder / "m"}).value();
    EXPECT_EQ(Forecaster(folder / "t").card().validation->medianDice,
              tuned.method(withoutLesionMethod).medians[Score::Dice].median);
    EXPECT_GT(tuned.method("mean").medians[Score::Dice].median, 0.8) << "five steps from nothing learn nothing";
    EXPECT_EQ(Forecaster(folder / "t").card().trainingScans, card.trainingScans)
        << "its patients stay out of the scores";
}

TEST(Training, AResumedRunGivesTheSameModel) {
    const test::ScratchFolder folder;
    for (const Preset preset : {Preset::Default, Preset::Paper}) {
        Recipe recipe = smallRecipe(6, preset);
        recipe.heldOutShare = 0;
        trainEnsemble(recipe, twelvePatients(), folder / "unbroken", {.device = Device::Cpu});

        std::stop_source stop;
        std::vector<int> steps;
        TrainingOptions options{.device = Device::Cpu};
        options.afterStep = [&](int step, int, double) {
            steps.push_back(step);
            if (step == 2) {
                stop.request_stop();
            }
        };
        EXPECT_THROW(
            trainEnsemble(recipe, twelvePatients(), folder / "resumed", options, Progress({}, stop.get_token())),
            Cancelled);
        trainEnsemble(recipe, twelvePatients(), folder / "resumed", options);
        EXPECT_THAT(steps, ElementsAre(0, 1, 2, 3, 4, 5));
        EXPECT_TRUE(contentsOf(folder / "resumed") == contentsOf(folder / "unbroken"));
        EXPECT_FALSE(exists(folder / "resumed.checkpoint"));
    }
}

TEST(Training, ThePaperPresetShowsEachEyeOnceAnEpochUnchanged) {
    Recipe recipe = smallRecipe(1, Preset::Paper);
    recipe.steps.reset();
    EXPECT_EQ(stepsOf(recipe, 198), 1500);
    EXPECT_EQ(paperLearningRate(999, 1500), 1e-2);
    EXPECT_EQ(paperLearningRate(1000, 1500), 1e-3);

    double expected = 0;
    for (const Example* example : twelvePatients()) {
        expected += std::reduce(example->outcome.values().begin(), example->outcome.values().end());
    }
    const std::vector<MemberCard> members = describeMembers(recipe.members, twelvePatients());
    const Batch first = batchOf(recipe, members, twelvePatients(), 2);
    const Batch second = batchOf(recipe, members, twelvePatients(), 3);
    EXPECT_EQ(first.eyes, 8);
    EXPECT_EQ(second.eyes, 4);
    EXPECT_THAT(first.heard, testing::Each(1));
    EXPECT_EQ(std::ranges::count(first.truth, 1) + std::ranges::count(second.truth, 1), expected);
}

TEST(Split, NeverPartsAPatient) {
    std::vector<Example> examples(60);
    for (int index = 0; Example& example : examples) {
        example.patient = std::to_string(index % 20);
        example.scanFingerprint = "scan" + std::to_string(index++);
    }
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const Split split = splitByPatient(allOf(examples), 0.25, seed, {"scan43"});
        EXPECT_EQ(sizeOf(split.heldOut).patients, 5);
        EXPECT_EQ(sizeOf(split.training).patients, 15);
        EXPECT_FALSE(std::ranges::contains(split.heldOut, "3", &Example::patient));
    }
    EXPECT_EQ(splitBySeenScans(allOf(examples), {"scan43", "scan4"}).heldOut.size(), 54U);
}

TEST(ExampleFile, KeepsMissingValues) {
    const test::ScratchFolder folder;
    Example example = *twelvePatients()[1];
    example.maps.maps[Feature::Max](3, 4) = missing;
    example.maps.frame = {5.8, 4.4};
    writeExampleFile(folder / "e", recipeJson(smallRecipe(7)), {&example});
    const ExampleFile read = readExampleFile(folder / "e");
    EXPECT_EQ(recipeJson(parseRecipe(read.note, {})), recipeJson(smallRecipe(7)));
    const Example& copy = read.examples.at(0);
    EXPECT_THAT(copy.maps.maps[Feature::Max](3, 4), IsNan());
    EXPECT_EQ(copy.maps.maps[Feature::Mean], example.maps.maps[Feature::Mean]);
    EXPECT_EQ(copy.maps.eye, Eye::Right);
    EXPECT_EQ(copy.maps.frame.scanHeightMm, 4.4);
    EXPECT_EQ(copy.outcome, example.outcome);
    EXPECT_THROW(readExampleFile(RETINACAST_FIXTURES "/pytorch-ensemble.safetensors"), InputError);
}

TEST(Scores, MatchValuesWorkedOutByHand) {
    Example example;
    example.maps.known = Mask(128, 128);
    example.baseline = example.outcome = Map(128, 128);
    Map probability(128, 128, 1);
    std::ranges::fill(example.maps.known.row(0).first(5), 1);
    std::ranges::copy(std::array{1, 0, 0, 0, 0}, example.baseline.values().begin());
    std::ranges::copy(std::array{1, 1, 1, 0, 0}, example.outcome.values().begin());
    std::ranges::copy(std::array{1.0F, 0.8F, 0.4F, 0.6F, 0.6F}, probability.values().begin());
    const PerScore<double> scores = scoresOf(probability, example);
    EXPECT_NEAR(scores[Score::SoftDice], 4.4 / (2.52 + 3), 1e-6);
    EXPECT_DOUBLE_EQ(scores[Score::Dice], 4.0 / 7);
    EXPECT_DOUBLE_EQ(scores[Score::GrowthDice], 2.0 / 5);
    EXPECT_DOUBLE_EQ(scores[Score::Accuracy], 2.0 / 5);
    EXPECT_DOUBLE_EQ(scores[Score::AreaErrorMm2], 36.0 / (128 * 128));

    example.outcome = Map(128, 128);
    EXPECT_THAT(scoresOf(Map(128, 128), example)[Score::Dice], IsNan()) << "an eye without atrophy is no success";
}

TEST(Shapes, UniformGrowthMovesTheEdgeByAPartOfAPixel) {
    const auto radiusMm = [](const Map& map) {
        return std::sqrt(std::reduce(map.values().begin(), map.values().end()) / std::numbers::pi) * 6 / 128;
    };
    const Map lesion = test::mapOf({{2, 3}, 1});
    for (const double distanceMm : {0.03, 0.055, 0.11}) {
        EXPECT_NEAR(radiusMm(grownUniformly(lesion, {46.875, 46.875}, distanceMm)) - radiusMm(lesion), distanceMm,
                    0.008);
    }
    const Map tall = grownUniformly(lesion, {50, 25}, 0.5);
    EXPECT_GT(tall(64 + 21 + 17, 42), 0.5F);
    EXPECT_LT(tall(64, 42 + 21 + 13), 0.5F);
}

TEST(Shapes, HolesAndSatellitesAreCounted) {
    const auto maskOf = [](std::string_view picture) {
        Mask mask(3, 9);
        std::ranges::transform(picture, mask.values().begin(), [](char pixel) { return pixel == '#'; });
        return mask;
    };
    const Mask truth = maskOf("#####.#.#"
                              "#.#.#...#"
                              "#####....");
    const Mask forecast = maskOf("#####...#"
                                 "#.###...."
                                 "#####....");
    EXPECT_THAT(holesKept(truth, forecast, 1), testing::FieldsAre(1, 2));
    EXPECT_THAT(satellitesKept(truth, forecast, 1), testing::FieldsAre(1, 2));
    EXPECT_THAT(satellitesKept(truth, forecast, 2), testing::FieldsAre(1, 1));
}

// The answers are those of scipy.stats.wilcoxon 1.18.
TEST(Statistics, TheSignedRankTestAgreesWithSciPy) {
    const auto expect = [](std::vector<double> differences, double statistic, double p) {
        const SignedRankTest test = signedRankTest(std::move(differences));
        EXPECT_EQ(test.statistic, statistic);
        EXPECT_NEAR(test.p, p, 1e-9 * p);
    };
    const auto series = [](int count, auto term) {
        std::vector<double> values(count);
        std::ranges::generate(values, [&, index = 0]() mutable { return term(index++); });
        return values;
    };
    const auto untied = [](int i) { return i % 3 == 0 ? -i - 1 : i + 1; };
    expect({1.5, -0.5, 2.5, 3.5, -4.5, 5.5, 6.5, 7.5}, 6, 0.109375);
    expect({1, 1, -1, 2, 0, 3, 3, -2, 4, 5}, 6.5, 0.0703125);
    expect(series(20, [](int i) { return (7 * i * i + 3 * i) % 11 - 3; }), 41, 0.15729920705028516);
    expect(series(70, [](int i) { return (7 * i * i + 3 * i) % 13 - 4; }), 328.5, 1.3365064609423045e-05);
    expect(series(50, untied), 425, 0.03996834652842374);
    expect(series(51, untied), 425, 0.02568873999366418);
    EXPECT_THAT(signedRankTest({0, 0, missing}).p, IsNan());
}

TEST(Statistics, IntervalsComeFromPatientsNotFromTheirVisits) {
    Groups once;
    Groups repeated;
    for (int patient = 0; patient <= 40; ++patient) {
        once.push_back({1.0 * patient, missing});
        repeated.emplace_back(9, patient);
    }
    const Estimate estimate = bootstrapMedian(once);
    EXPECT_EQ(estimate.median, 20);
    EXPECT_NEAR(estimate.low, 14, 1); // 1.96 times the square root of 41 / 4 ranks from the middle
    EXPECT_NEAR(estimate.high, 26, 1);
    EXPECT_EQ(bootstrapMedian(repeated).low, estimate.low);
    EXPECT_THAT(bootstrapMedian({{1}, {2}}).low, IsNan());
}

TEST(Study, ComparesWhatThePaperComparedAndTrainsNothingTwice) {
    const test::ScratchFolder folder;
    const StudyPlan plan{{.width = 1, .steps = 2}, {6}, {Slab::ElmIrpe, Slab::Ez5}};
    const auto examples = [](int, Slab) { return test::madeExamples(3); };
    int steps = 0;
    TrainingOptions options;
    options.afterStep = [&](int, int, double) { ++steps; };
    const Study study = runStudy(plan, examples, folder.path(), options);
    EXPECT_EQ(scoresCsv(runStudy(plan, examples, folder.path(), options)), scoresCsv(study));
    EXPECT_EQ(steps, 4 * 2);
    std::set<std::string> pairs;
    for (const StudyTest& test : study.tests) {
        pairs.insert(test.first + ' ' + test.second);
    }
    EXPECT_THAT(pairs, ElementsAre("ELM-IRPE-all ELM-IRPE-mean", "ELM-IRPE-all EZ5-all", "EZ5-all EZ5-mean"));
    EXPECT_THAT(testsCsv(study), HasSubstr(",simulation\n"));
}

} // namespace
} // namespace retinacast
