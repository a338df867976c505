#include "formats/Pictures.h"
#include "support/Folders.h"
#include "support/Program.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;

json jsonIn(const fs::path& file) {
    return json::parse(std::ifstream(file));
}

Point mapped(const json& registration, Point p) {
    const auto m = registration.at("movingToFixed").get<std::array<std::array<double, 3>, 2>>();
    return Affine{m[0][0], m[0][1], m[0][2], m[1][0], m[1][1], m[1][2]}(p);
}

class FafCommands : public testing::Test {
protected:
    static fs::path visit(const char* side = "OD-000m") {
        static const ScratchFolder cohort;
        static const Outcome made = runCli({"simulate", "--seed", "0", "--months", "0", "--ascans", "128", "--bscans",
                                            "25", "--out", cohort / "made"});
        EXPECT_EQ(made.status, 0) << made.errors;
        for (const fs::directory_entry& entry : fs::directory_iterator(cohort / "made")) {
            if (entry.is_directory()) {
                return entry.path() / side;
            }
        }
        return {};
    }

    Outcome run(std::vector<fs::path> arguments) const {
        arguments.insert(arguments.end(), {"--out", out.path()});
        return runCli(arguments);
    }

    Outcome analyze(std::vector<fs::path> arguments) const {
        arguments.insert(arguments.begin(),
                         {"analyze", visit() / "scan.vol", "--layers", visit() / "true-layers.nrrd", "--model",
                          fs::path(RETINACAST_FIXTURES) / "pytorch-ensemble.safetensors"});
        return run(arguments);
    }

    static void expectTrue(const json& registration) {
        ASSERT_EQ(registration.at("status"), "ok");
        const json truth = jsonIn(visit() / "true-registration.json");
        for (const Point p : {Point{150, 200}, Point{600, 250}, Point{400, 620}}) {
            const Point miss = mapped(registration, p) - mapped(truth, p);
            EXPECT_LT(length({miss.x * 46, miss.y * 245}), 40); // µm
        }
    }

    ScratchFolder out;
};

TEST_F(FafCommands, RegisterFindsTheTrueTransformAndTakesItsOwnLandmarksBack) {
    ASSERT_EQ(run({"register", visit() / "scan.vol", visit() / "faf.png"}).status, 0);
    expectTrue(jsonIn(out / "registration.json"));
    const fs::path pairs = out / "proposed-landmarks.csv";
    ASSERT_EQ(run({"register", visit() / "scan.vol", visit() / "faf.png", "--landmarks", pairs}).status, 0);
    EXPECT_EQ(jsonIn(out / "registration.json").at("method"), "landmarks");
    expectTrue(jsonIn(out / "registration.json"));
    EXPECT_TRUE(fs::exists(pairs));
}

TEST_F(FafCommands, RegisterFailsWithoutATransformForTheOtherEye) {
    const Outcome outcome = run({"register", visit() / "faf.png", visit("OS-000m") / "faf.png"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("different eyes"));
    EXPECT_EQ(jsonIn(out / "registration.json").at("status"), "failed");
    EXPECT_TRUE(jsonIn(out / "registration.json").at("movingToFixed").is_null());
}

TEST_F(FafCommands, RegisterNamesThePictureWithoutAScale) {
    writePng(out / "bare.png", readPicture(visit() / "faf.png"));
    const Outcome outcome = run({"register", visit() / "faf.png", out / "bare.png"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, testing::AllOf(HasSubstr("bare.png"), HasSubstr("no scale")));
    EXPECT_FALSE(fs::exists(out / "registration.json"));
}

TEST_F(FafCommands, AnalyzeMeasuresAGivenMaskAndMarksWhatIsNotApproved) {
    const Outcome outcome = analyze({"--faf", visit() / "faf.png", "--faf-mask", visit() / "true-faf-atrophy.png"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    const json faf = jsonIn(out / "result.json").at("faf");
    expectTrue(faf.at("registration"));
    const auto pixels = std::ranges::count(readMask(visit() / "true-faf-atrophy.png").values(), 1);
    ASSERT_GT(pixels, 0);
    EXPECT_NEAR(faf.at("lesion").at("ddaf").at("areaMm2"), static_cast<double>(pixels) * std::pow(8.85 / 768, 2), 1e-3);
    EXPECT_THAT(outcome.errors, HasSubstr("not been approved"));
    EXPECT_THAT(textOfPdf(out / "report.pdf"), testing::AllOf(HasSubstr("DDAF"), HasSubstr("not approved")));
    EXPECT_TRUE(fs::exists(out / "faf-ddaf.nrrd"));

    ASSERT_EQ(analyze({}).status, 0);
    EXPECT_FALSE(fs::exists(out / "faf-ddaf.nrrd")); // or it would pass for a result of this run
    EXPECT_EQ(analyze({"--faf", visit("OS-000m") / "faf.png"}).status, 1);
    EXPECT_EQ(analyze({"--faf-mask", visit() / "true-faf-atrophy.png"}).status, 2);
}

TEST_F(FafCommands, GradeGivesWhatAnalyzeGivesAndAMaskOfThatArea) {
    ASSERT_EQ(analyze({"--faf", visit() / "faf.png"}).status, 0);
    const Outcome outcome = run({"grade", visit() / "faf.png"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_THAT(outcome.out, testing::AllOf(HasSubstr("DDAF"), HasSubstr("simulated")));
    const json lesion = jsonIn(out / "lesion.json");
    const double areaMm2 = lesion.at("ddaf").at("areaMm2");
    EXPECT_EQ(areaMm2, jsonIn(out / "result.json").at("faf").at("lesion").at("ddaf").at("areaMm2"));
    const auto mm2Of = [](const GreyImage& mask, int grey) {
        return static_cast<double>(std::ranges::count(mask.values(), grey)) * std::pow(8.85 / 768, 2);
    };
    EXPECT_NEAR(mm2Of(readPicture(out / "faf-grades.png"), 255), areaMm2, 1e-3);
    EXPECT_NEAR(areaMm2 / mm2Of(readMask(visit() / "true-faf-atrophy.png"), 1), 1, 0.1);
    EXPECT_EQ(lesion.at("thresholds"), json({{"ddaf", 0}, {"qdaf", 0}}));
    EXPECT_EQ(lesion.at("foveaSource"), "picture");
    EXPECT_TRUE(lesion.at("ddaf").at("etdrsMm2").is_object());

    ASSERT_EQ(run({"grade", visit() / "faf.png", "--faf-thresholds", "100,10"}).status, 0);
    EXPECT_EQ(jsonIn(out / "lesion.json").at("thresholds"), json({{"ddaf", 1}, {"qdaf", 0.1}}));
    EXPECT_EQ(run({"grade", visit() / "faf.png", "--faf-thresholds", "0.9,0.5"}).status, 2);
    EXPECT_EQ(run({"grade", visit() / "faf.png", "--faf-thresholds", "50,90"}).status, 2);
}

TEST_F(FafCommands, GradeGivesAReasonAndLeavesNoOldMaskForAPictureThatIsTooDark) {
    ASSERT_EQ(run({"grade", visit() / "faf.png"}).status, 0);
    const auto darkened = [](int grey) { return static_cast<std::uint8_t>(10 + grey / 64); };
    writePng(out / "dark.png", transformed(readPicture(visit() / "faf.png"), darkened));
    const Outcome unscaled = run({"grade", out / "dark.png"});
    EXPECT_EQ(unscaled.status, 1);
    EXPECT_THAT(unscaled.errors, testing::AllOf(HasSubstr("dark.png"), HasSubstr("--pixel-um")));
    const Outcome outcome = run({"grade", out / "dark.png", "--pixel-um", "11.5"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.errors, HasSubstr("too dark"));
    const json lesion = jsonIn(out / "lesion.json");
    EXPECT_EQ(lesion.at("status"), "withheld");
    EXPECT_FALSE(lesion.contains("ddaf"));
    EXPECT_FALSE(fs::exists(out / "faf-grades.png"));
}

TEST_F(FafCommands, ATrainedModelIsUsedWhereItIsNamed) {
    const fs::path model = out / "own.safetensors";
    const Outcome trained =
        runCli({"train-faf", "--from", bundledModels() / "faf.safetensors", "--steps", "1", "--out", model});
    ASSERT_EQ(trained.status, 0) << trained.errors;
    ASSERT_EQ(run({"grade", visit() / "faf.png"}).status, 0);
    const json bundled = jsonIn(out / "lesion.json").at("model");
    ASSERT_EQ(run({"grade", visit() / "faf.png", "--faf-model", model}).status, 0);
    EXPECT_NE(jsonIn(out / "lesion.json").at("model"), bundled);
    const Outcome wrong = run({"grade", visit() / "faf.png", "--faf-model", bundledModels() / "layers.safetensors"});
    EXPECT_THAT(wrong.errors, HasSubstr("layers.safetensors: is not a FAF model"));

    ASSERT_EQ(runCli({"import", visit() / "faf.png", "--archive", out / "archive"}).status, 0);
    EXPECT_THAT(runCli({"train-faf", "--archive", out / "archive", "--out", model}).errors,
                HasSubstr("no FAF with an approved"));
}

} // namespace
} // namespace retinacast::test
