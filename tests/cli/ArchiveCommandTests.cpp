#include "archive/MadeSeries.h"
#include "formats/Pictures.h"
#include "formats/VolWriter.h"
#include "support/Folders.h"
#include "support/Program.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class ArchiveCommands : public testing::Test {
protected:
    Outcome run(std::vector<fs::path> arguments, int status = 0) const {
        arguments.insert(arguments.end(), {"--archive", archive});
        Outcome outcome = runCli(arguments);
        EXPECT_EQ(outcome.status, status) << arguments.front() << ": " << outcome.errors;
        return outcome;
    }

    nlohmann::json patients() const { return nlohmann::json::parse(run({"list", "--json"}).out).at("patients"); }

    fs::path scanFile(const char* name, const Patient& patient, unsigned seed) const {
        writeVol(scratch / name, madeScan(seen(patient), seed));
        return scratch / name;
    }

    ScratchFolder scratch;
    fs::path archive = scratch / "archive";
};

TEST_F(ArchiveCommands, AScanThatComesAgainInTheOtherOrderJoinsItsVisit) {
    fs::create_directory(scratch / "stack");
    for (const unsigned number : {1, 2, 3}) {
        writePng(scratch / "stack" / std::format("{}.png", number), noise(96, 128, number));
    }
    const auto importWith = [&](std::vector<fs::path> facts) {
        facts.insert(facts.begin(), {"import", scratch / "stack", "--patient", "X", "--spacing-um", "4,12,240"});
        return run(facts).out;
    };
    importWith({"--eye", "OS", "--date", "2022-06-20", "--first-scan", "inferior"});
    EXPECT_EQ(importWith({"--first-scan", "superior"}), "Imported series 2: X OS 2022-06-20\n");
    ASSERT_EQ(patients()[0].at("visits").size(), 1);
    EXPECT_EQ(patients()[0]["visits"][0].at("scan"), 2);
}

TEST_F(ArchiveCommands, ImportGoesOnPastABadFileAndNeverGuessesAnIdentity) {
    const fs::path first = scanFile("first.vol", ada, 1);
    const fs::path other = scanFile("other.vol", {ada.id, "", bob.birthDate}, 2);
    const Outcome mixed = run({"import", scratch / "absent.vol", first, other}, 1);
    EXPECT_EQ(mixed.out, "Imported series 1: A-1 OD 2024-05-06\n");
    EXPECT_THAT(mixed.errors, testing::AllOf(HasSubstr("absent.vol: does not exist"), HasSubstr("--patient A-1")));
    EXPECT_THAT(run({"import", first, other, "--patient", "A-1"}, 1).errors, HasSubstr("several patients"));
    run({"import", other, "--patient", "../x", "--name", "O'Brien <b> =1+1 Müller"});
    EXPECT_THAT(run({"import", first, other}).out, Not(HasSubstr("Imported")));

    const nlohmann::json listed = patients();
    ASSERT_EQ(listed.size(), 2);
    EXPECT_EQ(listed[1].at("id"), "../x");
    EXPECT_EQ(listed[1].at("name"), "O'Brien <b> =1+1 Müller");
    ASSERT_EQ(listed[0].at("series").size(), 1);
    EXPECT_EQ(listed[0]["series"][0].at("kind"), "oct");
    EXPECT_EQ(listed[0]["series"][0].at("eye"), "OD");
    EXPECT_THAT(listed[0]["series"][0].at("acquired").get<std::string>(), testing::StartsWith("2024-05-06"));
}

TEST_F(ArchiveCommands, TheGrowthFiguresStayPublishedWithoutEnoughPatients) {
    run({"import", scanFile("a.vol", {"A-1", "", {}}, 1)});
    EXPECT_THAT(run({"population", "--refit"}, 1).errors, HasSubstr("needs 20 patients"));
    run({"population", "--refit", "--published"}, 2);
    EXPECT_THAT(run({"population"}).out, testing::AllOf(HasSubstr("published"), HasSubstr("0.200 mm a year")));
}

TEST_F(ArchiveCommands, TextFromAFileCannotSteerTheTerminal) {
    const fs::path file = scanFile("\x1B[2J.vol", {"A\x1B[2J\u009Bö", "", {}}, 1);
    EXPECT_EQ(run({"import", file}).out, "Imported series 1: A [2J ö OD 2024-05-06\n");
    const Outcome refused = run({"import", scratch / "\x1B[2Ja.vol", scratch / "\x1B[2Jb.vol"}, 1);
    EXPECT_THAT(refused.errors, testing::AllOf(HasSubstr(" [2Ja.vol"), Not(HasSubstr("\x1B"))));
    EXPECT_THAT(runCli({"segment", file, "--eye", "OS", "--out", scratch / "out"}).errors,
                HasSubstr(" [2J.vol: is of"));
}

TEST_F(ArchiveCommands, ABarePictureIsMendedAnalysedBackedUpAndDeleted) {
    writePng(scratch / "picture.png", noise(96, 96, 1));
    EXPECT_THAT(run({"import", scratch / "picture.png"}, 1).errors, HasSubstr("--patient ID"));
    EXPECT_THAT(run({"import", scratch / "picture.png", "--patient", "P-7"}).errors, HasSubstr("`choose 1`"));
    run({"move", "1", "--eye", "os", "--date", "03/04/2024"}, 2);
    run({"move", "1", "--eye", "os", "--date", "2024-04-03"});
    run({"choose", "1"});
    run({"scale", "1", "--pixel-um", "60"});
    EXPECT_EQ(run({"batch"}).out, "Analysed P-7 OS 2024-04-03\n");
    EXPECT_THAT(run({"list", "--worklist"}).out,
                testing::AllOf(testing::StartsWith("P-7  OS"), Not(HasSubstr("not been checked"))));
    EXPECT_EQ(patients()[0]["visits"][0].at("checked"), true);
    run({"confirm", "1"});
    EXPECT_EQ(nlohmann::json::parse(run({"list", "--worklist", "--json"}).out)["worklist"][0].at("checked"), false);
    EXPECT_EQ(run({"list", "--worklist", "--search", "nobody"}).out, "");
    EXPECT_THAT(run({"log", "--patient", "P-7"}).out, HasSubstr("P-7 OS 2024-04-03: Had the lesion proposed."));

    run({"backup", "--out", scratch / "backup"});
    EXPECT_THAT(run({"delete", "--patient", "P-7"}, 1).errors, HasSubstr("--yes"));
    run({"delete", "--patient", "P-7", "--yes"});
    EXPECT_TRUE(patients().empty());
    archive = scratch / "restored";
    run({"restore", scratch / "backup"});
    run({"originals", "1", "--out", scratch / "copies"});
    EXPECT_EQ(readPicture(scratch / "copies/picture.png"), noise(96, 96, 1));
    run({"verify"});
    fs::remove(archive / "files" / filesIn(archive / "files").begin()->first);
    EXPECT_THAT(run({"verify"}, 1).errors, testing::ContainsRegex("ID P-7, .*missing or damaged"));
}

} // namespace
} // namespace retinacast::test
