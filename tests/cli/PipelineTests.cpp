#include "forecast/MadeEye.h"
#include "formats/Nrrd.h"
#include "support/Folders.h"
#include "support/Maps.h"
#include "support/Program.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace retinacast {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using test::Outcome;
using test::runCli;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

const fs::path ensembleFile = RETINACAST_FIXTURES "/pytorch-ensemble.safetensors";

json jsonIn(const fs::path& file) {
    return json::parse(std::ifstream(file));
}

std::set<std::string> namesIn(const fs::path& folder) {
    std::set<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        names.insert(entry.path().filename().string());
    }
    return names;
}

/// A right eye with known lines, which takes no segmenting.
class GivenScan : public testing::Test {
protected:
    void SetUp() override {
        test::MadeEye eye;
        eye.scan.acquisition.eye = Eye::Right;
        writeVolume(scan, eye.scan);
        writeLayers(layers, eye.segmentation.layers, eye.scan);
    }

    Outcome analyze(const fs::path& model = ensembleFile) const {
        return runCli({"analyze", "--model", model, scan, "--layers", layers, "--out", out});
    }

    test::ScratchFolder folder;
    fs::path scan = folder / u8"Müller eye.nrrd";
    fs::path layers = folder / "layers.nrrd";
    fs::path out = folder / "out";
};

TEST_F(GivenScan, FeaturesWritesAllMaps) {
    ASSERT_EQ(runCli({"features", scan, "--layers", layers, "--out", out}).status, 0);
    EXPECT_EQ(std::ranges::distance(fs::recursive_directory_iterator(out)), 6 + 52);
    const Map thickness = readMap(out / "ELM-IRPE/thickness.nrrd");
    EXPECT_EQ(thickness(13, 21), 0);
    EXPECT_EQ(thickness(13, 50), 56);
}

TEST_F(GivenScan, AnalyzeWritesArraysThatAgreeWithEachOther) {
    const Outcome outcome = analyze();
    ASSERT_THAT(outcome, testing::FieldsAre(0, "", ""));
    const FloatArray input = readNrrd(out / "forecast-12m/input.nrrd");
    const FloatArray activations = readNrrd(out / "forecast-12m/activations.nrrd");
    const Map probability = readMap(out / "forecast-12m/probability.nrrd");
    EXPECT_THAT(input.header.shape, ElementsAre(2, 128, 128));
    EXPECT_THAT(activations.header.shape, ElementsAre(2, 2, 128, 128));
    EXPECT_FLOAT_EQ(input.values.at(53 * 128 + 42), -2.5F) << "the lesion lies where it does in the fundus view";
    int atrophic = 0;
    for (std::size_t pixel = 0; pixel < 16384; ++pixel) {
        const auto loudest = [&](std::size_t label) {
            return std::max(activations.values[label * 16384 + pixel], activations.values[(2 + label) * 16384 + pixel]);
        };
        ASSERT_NEAR(probability.values()[pixel], 1 / (1 + std::exp(loudest(0) - loudest(1))), 1e-6);
        atrophic += loudest(1) > loudest(0) ? 1 : 0;
    }

    const json result = jsonIn(out / "result.json");
    const json& forecast = result["forecasts"].at(0);
    EXPECT_EQ(result["eye"], "OD");
    EXPECT_EQ(result["headline"], "projection");
    EXPECT_NEAR(result["measurements"]["rpeLossMm2"].get<double>(), 3.14, 0.1);
    EXPECT_NEAR(forecast["areaMm2"].get<double>(), atrophic * 36.0 / 16384, 1e-6);
    EXPECT_NEAR(forecast["contributionsMm2"]["mean"].get<double>() +
                    forecast["contributionsMm2"]["thickness"].get<double>(),
                forecast["areaMm2"].get<double>(), 1e-9);
    EXPECT_NEAR(forecast["growthSharesMm2"]["mean"].get<double>() +
                    forecast["growthSharesMm2"]["thickness"].get<double>(),
                forecast["newAtrophyMm2"].get<double>(), 1e-9);
}

TEST_F(GivenScan, AWithheldForecastLeavesNoEarlierArraysBehind) {
    ASSERT_EQ(analyze().status, 0);
    std::ofstream(out / "notes.txt") << "mine";
    test::MadeEye eye;
    eye.scan.acquisition.eye = Eye::Unknown;
    writeVolume(scan, eye.scan);
    EXPECT_THAT(analyze(), testing::FieldsAre(0, "", HasSubstr("withheld")));
    EXPECT_THAT(namesIn(out),
                ElementsAre("ez-loss.nrrd", "hypertransmission.nrrd", "notes.txt", "outer-retinal-thickness.nrrd",
                            "report.pdf", "result.json", "retinal-thickness.nrrd", "rpe-loss.nrrd"));
    const json forecast = jsonIn(out / "result.json")["forecasts"].at(0);
    EXPECT_EQ(forecast["status"], "withheld");
    EXPECT_TRUE(forecast["areaMm2"].is_null());
}

TEST_F(GivenScan, AHealthyEyeHasTheProjectionsEntriesWithoutFigures) {
    const test::MadeEye eye({.radiusMm = 0});
    writeVolume(scan, eye.scan);
    writeLayers(layers, eye.segmentation.layers, eye.scan);
    ASSERT_EQ(analyze().status, 0);
    const json result = jsonIn(out / "result.json");
    EXPECT_EQ(result["measurements"]["rpeLossMm2"], 0);
    const json& projection = result["projection"];
    EXPECT_TRUE(projection.at("reason").is_string());
    ASSERT_EQ(projection.at("areas").size(), 3U);
    EXPECT_EQ(projection["areas"][0],
              json::parse(R"({"months": 6, "areaMm2": null, "rangeMm2": null, "isLowerBound": false})"));
}

TEST_F(GivenScan, BadInputGetsOneSentenceAndLeavesNothing) {
    const auto expectRefusal = [&](const Outcome& outcome, const std::string& words) {
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.errors, HasSubstr(words));
        EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1) << outcome.errors;
        EXPECT_EQ(namesIn(folder.path()).size(), 2U);
    };
    expectRefusal(analyze(layers), "layers.nrrd: is not a safetensors model file");
    expectRefusal(runCli({"analyze", folder / "absent.vol", "--out", out}), "absent.vol");
    expectRefusal(runCli({"features", scan, "--out", layers}), "layers.nrrd: is not a folder");
    writeVolume(scan, test::MadeEye({}, 2).scan);
    expectRefusal(analyze(), "another scan");
}

TEST(CommandLine, AWrongCallEndsWithTwo) {
    for (const std::vector<fs::path>& call : std::vector<std::vector<fs::path>>{
             {},
             {"analyze", "scan"},
             {"analyze", "scan", "--out", "never-made", "--spacing-um", "nan,11,120"},
             {"train", "cohort.csv", "--out", "never-made", "--slab", "EZ5", "--features", "thickness"}}) {
        EXPECT_EQ(runCli(call).status, 2) << call.size();
    }
    EXPECT_THAT(runCli({"analyze", "--help"}), testing::FieldsAre(0, HasSubstr("--spacing-um"), ""));
}

TEST(Pipeline, FromASimulatedCohortToModelsScoresAndAReport) {
    const test::ScratchFolder folder;
    const fs::path cohort = folder / "cohort/cohort.csv";
    const fs::path model = folder / "models/forecast-6m.safetensors";
    ASSERT_EQ(runCli({"simulate", "--patients", "2", "--months", "0,6", "--scans", "first", "--bscans", "25",
                      "--ascans", "256", "--out", folder / "cohort"})
                  .status,
              0);
    std::ofstream(cohort, std::ios::app) << "late,OD,2020-01-01,,absent.png,\n";

    const Outcome training = runCli({"train", cohort, "--months", "6", "--width", "2", "--steps", "3", "--features",
                                     "mean,thickness", "--out", folder / "models"});
    ASSERT_EQ(training.status, 0) << training.errors;
    EXPECT_THAT(training.errors, AllOf(HasSubstr("line 10"), HasSubstr("absent.png")));
    EXPECT_THAT(training.out, HasSubstr("2 simulated eyes"));
    EXPECT_THAT(namesIn(folder / "models"), ElementsAre("forecast-6m.safetensors"));

    ASSERT_EQ(runCli({"evaluate", cohort, "--model", model, "--out", folder / "scores"}).status, 0);
    const json scores = jsonIn(folder / "scores/evaluation.json");
    EXPECT_EQ(scores["patients"], 1) << "the other was trained on";
    EXPECT_EQ(scores["testedOn"], "simulation");
    EXPECT_LT(scores["methods"]["prognosis"]["absoluteAreaErrorMm2"]["median"].get<double>(), 1);
    EXPECT_EQ(scores["ensembleAgainst"]["prognosis"]["absoluteAreaErrorMm2"]["patients"], 1);

    ASSERT_EQ(runCli({"study", cohort, "--months", "6", "--slabs", "EZ5", "--width", "1", "--steps", "1", "--out",
                      folder / "study"})
                  .status,
              0);
    EXPECT_THAT(namesIn(folder / "study"), ElementsAre("models", "scores.csv", "study.pdf", "tests.csv"));
    EXPECT_THAT(test::textOfPdf(folder / "study/study.pdf"),
                AllOf(HasSubstr("simulated"), HasSubstr("mean alone"), HasSubstr("Prognosis")));

    ASSERT_EQ(runCli({"train", cohort, "--months", "6", "--width", "2", "--steps", "3", "--features", "mean,thickness",
                      "--pack", "--out", folder / "jobs"})
                  .status,
              0);
    const Outcome elsewhere =
        test::runProgram(RETINACAST_TRAIN, {folder / "jobs/job-forecast-6m.safetensors", folder / "m"});
    ASSERT_EQ(elsewhere.status, 0) << elsewhere.errors;
    EXPECT_THAT(training.out, testing::EndsWith(elsewhere.out)) << "the same job gives the same scores";
    EXPECT_EQ(file_size(folder / "m"), file_size(model));

    EXPECT_THAT(runCli({"train", cohort, "--months", "24", "--out", folder / "models"}),
                testing::FieldsAre(1, "", HasSubstr("follow-up 24 months later")));
}

void expectBothForecastsAndAReport(const fs::path& out) {
    const json result = jsonIn(out / "result.json");
    ASSERT_EQ(result["forecasts"].size(), 2U);
    for (const json& forecast : result["forecasts"]) {
        ASSERT_EQ(forecast["status"], "ok") << forecast["reason"];
        EXPECT_EQ(forecast["trainedOn"], "simulation");
    }
    EXPECT_THAT(test::textOfPdf(out / "report.pdf"), AllOf(HasSubstr("In 6 months"), HasSubstr("In 12 months")));
}

TEST(BundledModels, ForecastASimulatedLesionThatGrows) {
    const test::ScratchFolder folder;
    ASSERT_EQ(runCli({"simulate", "--seed", "16", "--months", "0", "--out", folder / "patient"}).status, 0);
    const fs::path scan = folder / "patient" / *namesIn(folder / "patient").begin() / "OD-000m/scan.vol";
    ASSERT_EQ(runCli({"analyze", scan, "--out", folder / "out"}).status, 0);
    ASSERT_NO_FATAL_FAILURE(expectBothForecastsAndAReport(folder / "out"));
    const json result = jsonIn(folder / "out/result.json");
    const auto measuredMm2 = result["measurements"]["rpeLossMm2"].get<double>();
    EXPECT_TRUE(result["simulated"].get<bool>());
    EXPECT_GT(result["forecasts"][1]["areaMm2"].get<double>(), measuredMm2);
    EXPECT_LT(result["forecasts"][1]["areaMm2"].get<double>(), result["measurements"]["ezLossMm2"].get<double>());
}

TEST(BundledModels, FindNoAtrophyInARealEyeWithoutAny) {
    if (!test::samplesFolder()) {
        GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
    }
    const test::ScratchFolder out;
    ASSERT_EQ(runCli({"analyze", *test::samplesFolder() / "spectralis-volume/scans", "--spacing-um",
                      "3.872,11.182,89.5", "--eye", "OD", "--out", out.path()})
                  .status,
              0);
    ASSERT_NO_FATAL_FAILURE(expectBothForecastsAndAReport(out.path()));
    EXPECT_LE(jsonIn(out / "result.json")["forecasts"][1]["areaMm2"].get<double>(), 0.1);
}

} // namespace
} // namespace retinacast
