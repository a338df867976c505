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

} // namespace
} // namespace retinacast::test
