#include "formats/Pictures.h"
#include "simulation/SimulatedFundus.h"
#include "support/Folders.h"
#include "support/Program.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <format>
#include <fstream>

namespace retinacast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

GreyImage fafOf(int number) {
    return photographFaf(drawStargardtEye(4, number == 2 ? Eye::Left : Eye::Right), number, {192}).fundus.grey;
}

class ImportTables : public testing::Test {
protected:
    ImportTables() {
        std::filesystem::create_directory(scratch / "study");
        writePng(scratch / "study/4711_2024-05-26_OD_BAF.png", fafOf(1));
        writePng(scratch / "study/4711_2025-03-04_OS_BAF.png", fafOf(2));
        Mask lesion(192, 192);
        std::ranges::fill(lesion.row(90).subspan(101, 7), 1);
        writeMaskPng(scratch / "mask.png", lesion);
    }

    Outcome import(const std::string& table) {
        archive = scratch / std::to_string(++count);
        std::ofstream(scratch / "table.csv", std::ios::binary) << table;
        return runCli({"import", "--table", scratch / "table.csv", "--archive", archive});
    }

    std::vector<std::string> visits() const {
        std::vector<std::string> found;
        const nlohmann::json listed = nlohmann::json::parse(runCli({"list", "--json", "--archive", archive}).out);
        for (const nlohmann::json& patient : listed.at("patients")) {
            for (const nlohmann::json& visit : patient.at("visits")) {
                found.push_back(patient.value("id", "") + ' ' + visit.value("eye", "") + ' ' + visit.value("date", "") +
                                (visit.at("faf").is_null() ? "" : " FAF"));
            }
        }
        return found;
    }

    ScratchFolder scratch;
    std::filesystem::path archive;
    int count = 0;
};

TEST_F(ImportTables, AProposedTableImportsAsItIsAndAnAmbiguousDateIsRefused) {
    writePng(scratch / "study/4712_05-06-2024_OD_BAF.png", fafOf(3));
    ASSERT_EQ(runCli({"import", scratch / "study", "--propose", scratch / "proposed.csv"}).status, 0);
    EXPECT_EQ(runCli({"import", scratch / "study", "--propose", scratch / "proposed.csv"}).status, 1)
        << "it is not overwritten";
    std::ifstream proposed(scratch / "proposed.csv", std::ios::binary);
    const Outcome outcome = import({std::istreambuf_iterator(proposed), {}});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("2024-05-06 or 2024-06-05"));
    EXPECT_THAT(visits(), ElementsAre("4711 OD 2024-05-26 FAF", "4711 OS 2025-03-04 FAF"));
}

TEST_F(ImportTables, ATableAsASpreadsheetSavesItReadsAsTheCleanOneAndAttachesItsMask) {
    const std::string clean = "file,patient,eye,date,kind,pixel_um,mask\n"
                              "study/4711_2024-05-26_OD_BAF.png,S-01,OD,2024-05-26,FAF,50.5,mask.png\n"
                              "study/4711_2025-03-04_OS_BAF.png,S-01,OS,2025-03-04,FAF,50.5,\n";
    const std::string saved =
        "\xEF\xBB\xBFReading centre;;;;;;\r\n;;;;;;\r\nMask;Pixel µm;Kind;Date;Eye;Patient;File\r\n"
        "mask.png;50,5;faf;26.05.2024;right;S-01;study\\4711_2024-05-26_OD_BAF.png\r\n;;;;;;\r\n"
        ";50,5;BAF;04.03.2025;L; S-01 ;study\\4711_2025-03-04_OS_BAF.png\r\n";
    for (const std::string& table : {clean, saved}) {
        const Outcome outcome = import(table);
        EXPECT_EQ(outcome.status, 0) << outcome.errors;
        EXPECT_THAT(visits(), ElementsAre("S-01 OD 2024-05-26 FAF", "S-01 OS 2025-03-04 FAF"));
        EXPECT_EQ(runCli({"import", "--table", scratch / "table.csv", "--archive", archive}).status, 0)
            << "a second time";
        runCli({"export", "--archive", archive, "--out", archive.string() + "-out"});
        const nlohmann::json row =
            nlohmann::json::parse(std::ifstream(archive.string() + "-out/measurements.json")).at("measurements").at(0);
        EXPECT_EQ(row.at("source"), "imported");
        EXPECT_NEAR(row.at("areaMm2").get<double>(), 7 * 0.0505 * 0.0505, 1e-4);
    }
}

TEST_F(ImportTables, AColumnThatIsNotUsedAndARowThatContradictsTheArchiveAreNamed) {
    const std::string header = "file,patient,Laterality,date,kind,Pixel size (µm),Site\n";
    const Outcome first = import(header + "study/4711_2024-05-26_OD_BAF.png,A,OD,2024-05-26,FAF,50,Ulm\n");
    EXPECT_THAT(first.errors, testing::AllOf(HasSubstr("\"Site\""), testing::Not(HasSubstr("no scale"))));
    for (const char* changed :
         {"B,OD,2024-05-26,FAF,50", "A,OS,2024-05-26,FAF,50", "A,OD,2024-05-27,FAF,50", "A,OD,2024-05-26,FAF,51"}) {
        std::ofstream(scratch / "table.csv") << header << "study/4711_2024-05-26_OD_BAF.png," << changed << ",\n";
        const Outcome again = runCli({"import", "--table", scratch / "table.csv", "--archive", archive});
        EXPECT_EQ(again.status, 1) << changed;
        EXPECT_THAT(again.errors, HasSubstr("is series 1 already")) << changed;
    }
}

TEST_F(ImportTables, BScansOfSeveralDaysAreNoRasterAndALeadingZeroSurvives) {
    std::filesystem::create_directory(scratch / "ABCA4");
    for (const int year : {2, 3, 4}) {
        const Scan scan = scanEye(drawStargardtEye(4, Eye::Right), year, {.bscans = 2, .ascans = 256}).scan;
        writePng(scratch / std::format("ABCA4/0471_202{}-05-26_OD_OCT.png", year), scan.bscan(0).grey);
    }
    ASSERT_EQ(runCli({"import", scratch / "ABCA4", "--propose", scratch / "proposed.csv"}).status, 0);
    std::ifstream proposed(scratch / "proposed.csv", std::ios::binary);
    import({std::istreambuf_iterator(proposed), {}});
    EXPECT_THAT(visits(), ElementsAre("0471 OD 2022-05-26", "0471 OD 2023-05-26", "0471 OD 2024-05-26"));
}

TEST_F(ImportTables, ARowThatCannotBeUsedIsNamedAndTheOthersAreImported) {
    const Outcome outcome = import("file,patient,eye,date,kind,mask\n"
                                   "study/4711_2024-05-26_OD_BAF.png,A,OD,2024-05-26,colour,\n"
                                   "absent.png,A,OD,2024-05-26,FAF,\n"
                                   "study/4711_2025-03-04_OS_BAF.png,A,OS,2025-03-04,FAF,mask.png\n");
    EXPECT_THAT(outcome.errors,
                testing::AllOf(HasSubstr("write OCT or FAF"), HasSubstr("absent.png"), HasSubstr("was not attached")));
    EXPECT_THAT(visits(), ElementsAre("A OS 2025-03-04 FAF"));
}

} // namespace
} // namespace retinacast::test
