#include "export/Tables.h"
#include "formats/Table.h"
#include "support/Folders.h"
#include "support/Program.h"
#include "tasks/ImportRecords.h"

#include <gmock/gmock.h>

#include <fstream>

namespace retinacast {
namespace {

using namespace std::chrono_literals;

class RecordTable : public testing::Test {
protected:
    ImportedRecords import(const std::string& text) const {
        std::ofstream(folder / "table.csv", std::ios::binary) << text;
        return importRecords(archive, folder / "table.csv");
    }

    std::vector<std::string> entries() const {
        std::vector<std::string> all;
        for (const Observation& entry : clinicalRecordOf(archive, key).observations) {
            all.push_back(wordsOn(entry).text());
        }
        return all;
    }

    /// Both files, as text.
    std::string exported(bool deidentified, std::optional<std::chrono::year_month_day> firstVisit) const {
        PatientHistory history;
        history.patient = archive.patient(key);
        history.patient.pseudonym = std::string(32, 'a');
        history.record = clinicalRecordOf(archive, key);
        history.asStored.emplace_back().date = firstVisit;
        MeasurementTables tables(deidentified);
        tables.add(history);
        tables.write(folder.path());
        std::stringstream text;
        text << std::ifstream(folder / "record.csv").rdbuf() << std::ifstream(folder / "measurements.json").rdbuf();
        return text.str();
    }

    const std::string clean = "patient,eye,date,acuity,logMAR,variant 1,variant 2,onset,treatment,until,note\n"
                              "007,,,,,c.5882G>A,c.5882G>A,12,,,\n"
                              "007,OD,2023-03-14,20/40,0.3,,,,,,\n"
                              "007,OS,2023-03-14,,-0.1,,,,,,\"- Erika; =glare\nat night\"\n"
                              "007,OU,2023-04-03,,,,,,Gildeuretinol,2024-01-15,\n";

    test::ScratchFolder folder;
    Archive archive = Archive::openOrCreate(folder / "archive");
    PatientKey key = archive.addPatient({"007", "Erika", 2001y / 5 / 31});
};

TEST_F(RecordTable, ReadsEachColumnAndAddsNothingTwice) {
    EXPECT_EQ(import(clean).added, 6);
    EXPECT_THAT(entries(), testing::ElementsAre("variant c.5882G>A (homozygous)", "age at onset 12",
                                                "2023-03-14, OD, acuity 20/40", "2023-03-14, OS, acuity -0.1 logMAR",
                                                "2023-03-14, OS, note: - Erika; =glare\nat night",
                                                "2023-04-03 to 2024-01-15, treatment Gildeuretinol"));
    const std::int64_t changes = archive.changeCount();
    EXPECT_EQ(import(clean).known, 6);

    const ImportedRecords respelled = import("\xEF\xBB\xBFVisits;;\r\nPatient;Date;VA OD;LogMAR OS;Treatment;IOP\r\n"
                                             "=\"007\";14.03.2023;6/12;-0,10;n/a;15\r\n;;;\r\n"
                                             "007;03.04.2023;;;gildeuretinol;\r\n");
    EXPECT_EQ(respelled.known, 3);
    EXPECT_EQ(respelled.warnings.at(0).text(), "The column \"IOP\" was not imported.");

    exported(false, 2023y / 3 / 14);
    const ImportedRecords again = importRecords(archive, folder / "record.csv");
    EXPECT_EQ(again.known, 6);
    EXPECT_TRUE(again.warnings.empty());
    EXPECT_EQ(archive.changeCount(), changes);
}

TEST_F(RecordTable, ATreatmentThatHasEndedSinceGetsItsLastDay) {
    import("patient,date,treatment\n007,2023-04-03,A\n");
    import("patient,date,treatment,end\n007,2023-04-03,A,2023-06-01\n");
    EXPECT_THAT(entries(), testing::ElementsAre("2023-04-03 to 2023-06-01, treatment A"));
}

TEST_F(RecordTable, OneBadRowNamesItsCauseAndStopsAll) {
    const std::vector<std::pair<const char*, const char*>> bad{
        {"7,OD,2023-03-15,6/6", "line 3: The archive has no patient with the identifier 7"},
        {"007,OD,2023-03-15,0.5", "line 3: The acuity \"0.5\" needs its scale"},
        {"007,OD,2023-03-15,12-Jun", "looks like a date"},
        {"007,OD,03/04/2023,6/6", "day or the month first"},
        {"007,,2023-03-15,6/6", "right or the left eye"},
        {"007,OD,2023-03-15,6/6,35", "disagree"},
        {"007,OD,2023-03-15,6/6,,2001-05-30", "another date of birth"}};
    for (const auto& [row, cause] : bad) {
        EXPECT_THAT(
            [&] { import("patient,eye,date,acuity,letters,birth date\n007,OS,2023-03-14,6/9\n" + std::string(row)); },
            testing::ThrowsMessage<InputError>(testing::HasSubstr(cause)));
    }
    EXPECT_THROW(import("patient,onset\n007,12\n007,14\n"), InputError);
    EXPECT_THAT(entries(), testing::IsEmpty());
}

TEST_F(RecordTable, DeidentifiedItHasDaysAndNumbersOnly) {
    import(clean);
    EXPECT_THAT(exported(false, {}),
                testing::AllOf(testing::HasSubstr("\"'- Erika; '=glare"), testing::HasSubstr("2024-01-15")));
    for (const auto& [firstVisit, day] : {std::pair(std::optional(2023y / 3 / 24), -10), {std::nullopt, 0}}) {
        EXPECT_THAT(exported(true, firstVisit),
                    testing::Not(testing::ContainsRegex("Erika|007|5882|Gildeu|glare|20[0-9][0-9]")));
        const std::vector<TableRow> rows = readTable(folder / "record.csv", {"kind"});
        ASSERT_EQ(rows.size(), 4);
        EXPECT_EQ(rows[0].number("onset"), 12);
        EXPECT_EQ(rows[1].integer("day"), day);
        EXPECT_EQ(rows[2].number("logMar"), -0.1);
        EXPECT_EQ(rows[3].text("eye"), "OU");
        EXPECT_EQ(rows[3].integer("untilDay"), day + 307);
    }
}

TEST_F(RecordTable, TheCommandLineImportsAndPrintsIt) {
    std::ofstream(folder / "table.csv") << clean;
    const auto importing = [&] {
        return test::runCli({"import-records", folder / "table.csv", "--archive", archive.folder()});
    };
    EXPECT_EQ(importing().out, "Entries added: 6. Already there: 0.\n");
    EXPECT_THAT(test::runCli({"record", "--patient", "007", "--archive", archive.folder()}).out,
                testing::HasSubstr("2023-03-14, OD, acuity 20/40 (logMAR 0.30)\n"));
    std::ofstream(folder / "table.csv") << "patient,weight\n007,60\n";
    EXPECT_EQ(importing().status, 1);
}

} // namespace
} // namespace retinacast
