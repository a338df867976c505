#include "export/Dicom.h"
#include "export/Tables.h"
#include "formats/DicomFile.h"
#include "formats/Nrrd.h"
#include "formats/Pictures.h"
#include "formats/Table.h"
#include "formats/files/DicomFiles.h"
#include "report/ArchivedPatient.h"
#include "support/Maps.h"
#include "support/Program.h"
#include "tasks/Export.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <format>
#include <random>
#include <sstream>

namespace retinacast {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Json = nlohmann::json;

std::string attributeOf(const fs::path& file, const DcmTagKey& tag) {
    return formats::DicomFile(file).unicode(tag);
}

void expectValid(const fs::path& file, const std::string& kind) {
    const test::Outcome outcome = test::runProgram("dciodvfy", {file});
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr(kind), Not(HasSubstr("Error"))));
    EXPECT_EQ(outcome.status, 0);
}

/// dciodvfy applies the general rules for concatenations, which PS3.3 C.8.17.7 overrides for this class.
void expectValidTomogram(const fs::path& file) {
    std::istringstream findings(test::runProgram("dciodvfy", {file}).errors);
    EXPECT_THAT(findings.str(), HasSubstr("OphthalmicTomographyImage"));
    for (std::string line; std::getline(findings, line);) {
        EXPECT_THAT(line, testing::AnyOf(Not(HasSubstr("Error")), HasSubstr("oncatenation")));
    }
    // With this code nine more attributes are required, which dciodvfy does not check.
    EXPECT_NE(formats::DicomFile(file).root().item(DCM_AcquisitionDeviceTypeCodeSequence).text(DCM_CodeValue),
              "392012008");
    EXPECT_EQ(attributeOf(file, DCM_ConcatenationFrameOffsetNumber), "0");
    EXPECT_EQ(attributeOf(file, DCM_InConcatenationNumber), "1");
    EXPECT_EQ(attributeOf(file, DCM_InConcatenationTotalNumber), "1");
}

/// Lines that differ at every place, with a gap and an ungradable B-scan.
Analysis withRandomLines(const Scan& scan) {
    Segmentation lines;
    lines.layers = lines.confidence = uniformLayers(scan.bscanCount(), scan.ascans(), 1);
    lines.ezPresence = lines.rpePresence = Map(scan.bscanCount(), scan.ascans(), 1);
    lines.ungradable.assign(scan.bscanCount(), false);
    lines.ungradable[1] = true;
    std::mt19937 random(1);
    for (float top = 0; Map& depths : lines.layers) {
        std::ranges::generate(depths.values(),
                              [&] { return top + std::uniform_real_distribution(0.0F, 7.0F)(random); });
        top += 7;
    }
    lines.layers[Boundary::Cs](2, 3) = missing;
    return Analysis(scan).withSegmentation(lines);
}

/// DICOM counts depth from half a row higher, and that sum has only a float's precision.
void expectSameLines(const Scan& read, const Analysis& written) {
    ASSERT_TRUE(read.deviceLayers);
    for (const Boundary boundary : allBoundaries) {
        Map expected =
            transformed(written.segmentation()->layers[boundary], [](float depth) { return depth + 0.5F - 0.5F; });
        std::ranges::fill(expected.row(1), missing);
        const Map& found = (*read.deviceLayers)[boundary];
        ASSERT_EQ(found.rows(), expected.rows());
        EXPECT_TRUE(std::ranges::equal(found.values(), expected.values(), [](float a, float b) {
            return a == b || (std::isnan(a) && std::isnan(b));
        })) << nameOf(boundary);
    }
}

TEST(DicomExport, LinesLandOnTheOriginalsFramesHoweverTheyAreStored) {
    for (const test::Stack& stack :
         {test::superiorFirst(), test::inferiorFirst(), test::rightToLeft(test::inferiorFirst())}) {
        const test::ScratchFolder folder;
        const std::vector originals{
            test::saveTomogram(folder / "scan", stack,
                               {.compression = test::Compression::JpegLs,
                                .positions = test::Positions::InPatient,
                                .attributes = {{"StudyInstanceUID", "1.2.3.4"}, {"AccessionNumber", "A-9"}}})};
        const Analysis analysis = withRandomLines(readScan(originals[0]));
        EXPECT_FALSE(writeDicomLines(folder.path(), analysis, originals));
        EXPECT_FALSE(fs::exists(folder / "scan.dcm"));
        expectSameLines(readScan(folder.path()), analysis);
        writeDicomReport(folder / "report.dcm", "%PDF-", "Title", analysis.scan().acquisition, originals);
        for (const char* name : {"lines.dcm", "report.dcm"}) {
            EXPECT_EQ(attributeOf(folder / name, DCM_StudyInstanceUID), "1.2.3.4");
            EXPECT_EQ(attributeOf(folder / name, DCM_AccessionNumber), "A-9");
            EXPECT_EQ(attributeOf(folder / name, DCM_PatientName), "Müller^Test");
        }
    }
}

TEST(DicomExport, AScanThatWasMovedToAnotherPatientStaysOutOfTheFirstOnesStudy) {
    const test::ScratchFolder folder;
    const std::vector originals{test::saveTomogram(folder / "in" / "scan", test::inferiorFirst(),
                                                   {.attributes = {{"StudyInstanceUID", "1.2.3.4"}}})};
    Scan scan = readScan(originals[0]);
    scan.acquisition.patient = {"../x", "O'Brien <b> =1+1 Müller", std::chrono::year(1930) / 1 / 2};
    scan.bscans[4].valid = Mask(scan.rows(), scan.ascans());
    Analysis analysis = withRandomLines(scan);
    fs::create_directory(folder / "out");
    writeDicomLines(folder / "out", analysis, originals);
    writeDicomReport(folder / "report.dcm", "%PDF-", "Title", scan.acquisition, originals);

    const std::string study = attributeOf(folder / "report.dcm", DCM_StudyInstanceUID);
    EXPECT_THAT(study, testing::StartsWith("2.25."));
    EXPECT_EQ(attributeOf(folder / "out/lines.dcm", DCM_StudyInstanceUID), study);
    const Scan read = readScan(folder / "out");
    EXPECT_EQ(read.acquisition.patient,
              (Patient{"../x", "O'Brien <b> ＝1+1 Müller", scan.acquisition.patient.birthDate}));
    EXPECT_EQ(read.acquisition.acquired, scan.acquisition.acquired);
    EXPECT_EQ(read.acquisition.eye, Eye::Right);
    EXPECT_NEAR(read.spacing->betweenUm, test::betweenUm, 0.01);
    EXPECT_FALSE(read.orderAssumed);
    EXPECT_EQ(read.bscan(5).grey, scan.bscan(5).grey);
    EXPECT_TRUE(read.bscan(4).isAbsent());
    Segmentation lines = *analysis.segmentation();
    std::ranges::for_each(lines.layers, [](Map& depths) { std::ranges::fill(depths.row(4), missing); });
    expectSameLines(read, analysis.withSegmentation(lines));
    expectValidTomogram(folder / "out/scan.dcm");
    expectValid(folder / "report.dcm", "EncapsulatedPDF");

    scan.acquisition.patient.id = "a\\b";
    EXPECT_THROW(writeDicomReport(folder / "bad.dcm", "%PDF-", "Title", scan.acquisition, {}), InputError);
    scan.acquisition.patient = {"1", std::string(100, 'x') + "ü", {}};
    writeDicomReport(folder / "long.dcm", "%PDF-", "Title", scan.acquisition, {});
    expectValid(folder / "long.dcm", "EncapsulatedPDF");
}

TEST(DicomExport, AFileWithAnotherNameOrBirthDateLendsNoStudy) {
    const test::ScratchFolder folder;
    const std::vector originals{
        test::saveTomogram(folder / "scan", test::inferiorFirst(),
                           {.attributes = {{"StudyInstanceUID", "1.2.3.4"}, {"PatientBirthDate", "19800531"}}})};
    Acquisition acquisition = readScan(originals[0]).acquisition;
    const Patient stated = acquisition.patient;
    const auto joinsItsStudy = [&](const Patient& patient) {
        acquisition.patient = patient;
        writeDicomReport(folder / "report.dcm", "%PDF-", "Title", acquisition, originals);
        return attributeOf(folder / "report.dcm", DCM_StudyInstanceUID) == "1.2.3.4";
    };
    EXPECT_TRUE(joinsItsStudy({stated.id, "MÜLLER, Test", {}}));
    EXPECT_FALSE(joinsItsStudy({stated.id, stated.name, std::chrono::year(1930) / 1 / 2}));
    EXPECT_FALSE(joinsItsStudy({stated.id, "Eve Other", stated.birthDate}));
    EXPECT_THAT(attributeOf(folder / "report.dcm", DCM_PatientName), HasSubstr("Eve Other"));
}

TEST(DicomExport, AScanKeepsTheSourceOfItsScaleAndItsMarks) {
    for (const ScaleSource source : {ScaleSource::Device, ScaleSource::Nominal, ScaleSource::User}) {
        const test::ScratchFolder folder;
        Scan scan = readScan(test::saveTomogram(folder / "in" / "scan", test::inferiorFirst()));
        scan.scaleSource = source;
        scan.acquisition.simulated = source == ScaleSource::Nominal;
        scan.orderAssumed = source == ScaleSource::User;
        fs::create_directory(folder / "out");
        writeDicomLines(folder / "out", withRandomLines(scan), {});
        const Scan read = readScan(folder / "out/scan.dcm");
        EXPECT_EQ(read.scaleSource, source);
        EXPECT_EQ(read.orderAssumed, scan.orderAssumed);
        EXPECT_EQ(read.bscan(0).grey, scan.bscan(0).grey);
        EXPECT_EQ(read.acquisition.simulated, scan.acquisition.simulated);
    }
}

TEST(DicomExport, AScanStatesItsTimeZoneAndAnyLossOfItsOriginals) {
    const test::ScratchFolder folder;
    const fs::path written = folder / "scan.dcm";
    for (const auto& [compression, minutes, taken, lossy] :
         {std::tuple(test::Compression::JpegLs, 0, "20240506120000+0000", "00"),
          {test::Compression::JpegBaseline, -210, "20240506120000-0330", "01"}}) {
        const std::vector originals{
            test::saveTomogram(folder / "in" / "scan", test::inferiorFirst(), {.compression = compression})};
        Scan scan = readScan(originals[0]);
        scan.acquisition.patient.id = "another"; // so that the originals cannot be referred to
        scan.acquisition.acquired->utcOffset = std::chrono::minutes(minutes);
        writeDicomLines(folder.path(), withRandomLines(scan), originals);
        EXPECT_EQ(attributeOf(written, DCM_AcquisitionDateTime), taken);
        EXPECT_EQ(readScan(written).acquisition.acquired, scan.acquisition.acquired);
        EXPECT_EQ(attributeOf(written, DCM_LossyImageCompression), lossy);
        expectValidTomogram(written);
    }
    EXPECT_EQ(attributeOf(written, DCM_LossyImageCompressionMethod), "ISO_10918_1");
}

TEST(DicomExport, AnImportedScansObjectsJoinItsStudy) {
    test::ArchivedPatient patient;
    const fs::path file =
        test::saveTomogram(patient.folder / "in" / "scan", test::inferiorFirst(),
                           {.positions = test::Positions::InPatient, .attributes = {{"StudyInstanceUID", "1.2.3.4"}}});
    const Imported imported = patient.archive.import({listSeries(file).series.front()});
    StoredVisit visit(patient.archive, imported.visit, patient.models);
    const Analysis lined = withRandomLines(visit.analysis().scan());
    visit.save(visit.analysis().withSegmentation(*lined.segmentation()), patient.models);
    fs::create_directory(patient.folder / "out");
    writeExport(patient.archive, {{imported.patient}}, patient.models, {false, false, true}, patient.folder / "out");

    const fs::path own = fs::directory_iterator(patient.folder / "out")->path();
    EXPECT_EQ(attributeOf(own / "report.dcm", DCM_StudyInstanceUID), "1.2.3.4");
    expectValid(own / "report.dcm", "EncapsulatedPDF");
    fs::copy(own / "OD-2024-05-06/lines.dcm", file.parent_path());
    expectSameLines(readScan(file.parent_path()), lined);
}

TEST(CsvCell, KeepsTextFromBeingRun) {
    EXPECT_EQ(csvCell("O'Brien <b> Müller-Lüdenscheid"), "O'Brien <b> Müller-Lüdenscheid");
    EXPECT_EQ(csvCell("=1+1"), "'=1+1");
    EXPECT_EQ(csvCell(" @SUM(A1)"), " '@SUM(A1)");
    EXPECT_EQ(csvCell("a;-1"), "\"a;'-1\"");
    EXPECT_EQ(csvCell("Smith, \"Jo\""), "\"Smith, \"\"Jo\"\"\"");
}

TEST(Export, WritesEverythingInsideItsFolderAndHidesThePatientOnRequest) {
    test::ArchivedPatient patient({"../x", "=1+1, Müller", std::chrono::year(1980) / 5 / 31});
    const VisitKey first = patient.add({.months = 0, .approved = true});
    patient.add({.months = 12, .scan = false, .nominal = true});
    const VisitRecord visit = patient.archive.visit(first);
    const fs::path out = patient.folder / "out";
    fs::create_directory(out);
    EXPECT_TRUE(writeExport(patient.archive, {{patient.key}}, patient.models, {true, true, true}, out).empty());

    const std::vector<TableRow> rows = readTable(out / "measurements.csv", {"code", "areaMm2"});
    ASSERT_EQ(rows.size(), 6);
    EXPECT_EQ(rows[0].text("patient") + rows[0].text("name"), "../x'=1+1, Müller");
    EXPECT_EQ(rows[0].text("measure") + rows[0].text("approved") + rows[0].text("estimated"), "ddaftruefalse");
    EXPECT_EQ(rows[1].text("day") + rows[1].text("approved") + rows[1].text("estimated"), "365falsetrue");
    EXPECT_NEAR(rows[0].number("areaMm2"), visit.values.at(Measure::Ddaf).number, 1e-4);
    EXPECT_NEAR(rows[5].number("areaMm2"), visit.values.at(Measure::RpeLoss).number, 1e-4);
    EXPECT_NEAR(rows[5].number("innerNasalMm2"), rows[0].number("innerNasalMm2"), 0.05);
    const Json json = Json::parse(test::load(out / "measurements.json"));
    EXPECT_EQ(json["measurements"][0]["name"], "=1+1, Müller");
    EXPECT_TRUE(json["growth"][3]["mm2PerYear"].is_null());

    const std::string code = rows[0].text("code");
    const fs::path own = out / (code + "-___x");
    const fs::path folder = own / ("OD-" + iso8601(*visit.date));
    const Scan scan = readScan(folder / "scan.dcm");
    EXPECT_EQ(readLayers(folder / "layers.nrrd", scan)[Boundary::Ez](20, 30),
              (*scan.deviceLayers)[Boundary::Ez](20, 30));
    EXPECT_NEAR(std::ranges::count(readPicture(folder / "rpe-loss.png").values(), 255) *
                    scan.spacing->enFace().areaMm2(),
                visit.values.at(Measure::RpeLoss).number, 1e-4);
    EXPECT_EQ(readPicture(folder / "maps/ELM-IRPE/mean.png").rows(),
              readMap(folder / "maps/ELM-IRPE/mean.nrrd").rows());
    expectValid(own / "report.dcm", "EncapsulatedPDF");
    EXPECT_THAT(test::load(own / "report.dcm"), AllOf(HasSubstr("%PDF-1."), HasSubstr("%%EOF")));

    const fs::path hidden = patient.folder / "hidden";
    fs::create_directory(hidden);
    writeExport(patient.archive, {{patient.key}}, patient.models, {true, true, false, {.deidentified = true}}, hidden);
    EXPECT_TRUE(fs::exists(hidden / code / "OD-day-00365/faf-grades.nrrd"));
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(hidden)) {
        const std::string all =
            entry.path().lexically_relative(hidden).string() + (entry.is_directory() ? "" : test::load(entry));
        for (const char* telling : {"Müller", "../x", "___x", "1980-", "2022-", "2023-"}) {
            EXPECT_FALSE(all.contains(telling)) << entry << " has " << telling;
        }
    }
    EXPECT_THROW(writeExport(patient.archive, {}, patient.models, {true, true, true, {.deidentified = true}}, hidden),
                 InputError);
}

TEST(Export, AFafsFieldsAreApprovedOnlyWithTheScansFovea) {
    test::ArchivedPatient patient;
    patient.add({.approved = true});
    PatientHistory history = *patient.history();
    const auto approvalsOfDdaf = [&] {
        MeasurementTables tables(false);
        tables.add(history);
        tables.write(patient.folder.path());
        const std::vector<TableRow> rows = readTable(patient.folder / "measurements.csv", {"code"});
        return rows.at(0).text("approved") + " " + rows.at(0).text("fieldsApproved");
    };
    EXPECT_EQ(approvalsOfDdaf(), "true true");
    history.eyes.front().visits.front().record.approvals.erase(Part::Lines);
    EXPECT_EQ(approvalsOfDdaf(), "true false");
}

/// The slope of the simulator's own RPE loss, wherever it lies, by least squares over evenly spaced visits.
double trueGrowthOf(const SimulatedEye& eye, const std::vector<double>& years) {
    constexpr double stepMm = 0.03;
    double product = 0;
    double spread = 0;
    for (const double time : years) {
        double mm2 = 0;
        for (int row = -140; row < 140; ++row) {
            for (int column = -140; column < 140; ++column) {
                mm2 += eye.atrophy.distancesAt({column * stepMm, row * stepMm}, time).rpeMm < 0 ? stepMm * stepMm : 0;
            }
        }
        product += (time - years.back() / 2) * mm2;
        spread += std::pow(time - years.back() / 2, 2);
    }
    return product / spread;
}

class ArchiveOutput : public testing::Test {
protected:
    void SetUp() override { patient.add({.scan = false}); }

    test::Outcome run(std::vector<fs::path> arguments, const fs::path& out) const {
        arguments.insert(arguments.end(), {"--archive", patient.archive.folder(), "--out", patient.folder / out});
        return test::runCli(arguments);
    }

    test::ArchivedPatient patient;
};

TEST_F(ArchiveOutput, DeidentifiedFilesNeverJoinIdentifiedOnes) {
    for (const char* command : {"report", "export"}) {
        EXPECT_EQ(run({command}, command).status, 0);
        EXPECT_THAT(run({"report", "--deidentify"}, command).errors, HasSubstr("identifies a patient"));
        EXPECT_THAT(run({"export", "--deidentify"}, command).errors, HasSubstr("identifies a patient"));
    }
    for (const char* command : {"export", "report", "export"}) {
        EXPECT_EQ(run({command, "--deidentify"}, "hidden").status, 0);
    }
}

TEST_F(ArchiveOutput, AReportHasItsAppendixUnlessItIsBrief) {
    ASSERT_EQ(run({"report"}, "whole.pdf").status, 0);
    ASSERT_EQ(run({"report", "--brief"}, "brief.pdf").status, 0);
    EXPECT_THAT(test::textOfPdf(patient.folder / "whole.pdf"), HasSubstr("Appendix: "));
    EXPECT_THAT(test::textOfPdf(patient.folder / "brief.pdf"), HasSubstr("Page 1 of 1"));
}

TEST_F(ArchiveOutput, IsItsOwnersAlone) {
    const fs::path existing = patient.folder / "existing";
    fs::create_directory(existing);
    fs::permissions(existing, fs::perms::all);
    ASSERT_EQ(run({"export", "--what", "tables,arrays"}, "existing").status, 0);
    ASSERT_EQ(run({"report"}, "existing/report.pdf").status, 0);
    ASSERT_EQ(run({"report"}, "existing/new").status, 0);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(existing)) {
        EXPECT_EQ(entry.status().permissions() & (fs::perms::group_all | fs::perms::others_all), fs::perms::none)
            << entry;
    }
    EXPECT_EQ(fs::status(existing).permissions() & fs::perms::all, fs::perms::all);
}

TEST_F(ArchiveOutput, AReportIsLoggedOnceItIsInPlace) {
    fs::create_directories(patient.folder / "out/taken.pdf");
    EXPECT_EQ(run({"report"}, "out/taken.pdf").status, 1);
    EXPECT_THAT(patient.archive.log().front().what.text(), Not(HasSubstr("report")));
    EXPECT_EQ(run({"report", "--deidentify"}, "out/free.pdf").status, 0);
    EXPECT_EQ(patient.archive.log().front().what.text(), "Wrote a de-identified report.");
}

TEST(Commands, ASimulatedPatientGoesFromImportToAReportWithTheTrueGrowth) {
    constexpr int seed = 3; // the first whose patient has atrophy
    const test::ScratchFolder folder;
    const auto run = [&](std::vector<fs::path> arguments) {
        arguments.insert(arguments.end(), {"--archive", folder / "archive"});
        return test::runCli(arguments);
    };
    ASSERT_EQ(test::runCli({"simulate", "--seed", std::to_string(seed), "--months", "0,8,16,24", "--ascans", "256",
                            "--out", folder / "files"})
                  .status,
              0);
    std::vector<fs::path> importing{"import"};
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder / "files")) {
        if (entry.path().filename() == "scan.vol" || entry.path().filename() == "faf.png") {
            importing.push_back(entry);
        }
    }
    ASSERT_EQ(run(importing).status, 0);
    const std::string identifier = std::format("SIM-{}-1", seed);
    const test::Outcome reported = run({"report", "--patient", identifier, "--out", folder / "report.pdf"});
    ASSERT_EQ(reported.status, 0) << reported.errors;
    ASSERT_EQ(run({"export", "--out", folder / "export"}).status, 0);

    ASSERT_EQ(run({"report", "--patient", identifier, "--language", "de", "--out", folder / "bericht.pdf"}).status, 0);
    EXPECT_THAT(test::textOfPdf(folder / "bericht.pdf"), testing::ContainsRegex("Wachstum, mm²/Jahr.* [0-9],[0-9]"));

    const std::string text = test::textOfPdf(folder / "report.pdf");
    int compared = 0;
    for (const TableRow& row : readTable(folder / "export/growth.csv", {"measure"})) {
        if (row.text("measure") == "ddaf" || row.text("measure") == "rpeLoss") {
            const double truth =
                trueGrowthOf(drawStargardtEye(patientSeedOf(seed, 0), row.eye("eye")), {0, 2 / 3.0, 4 / 3.0, 2});
            EXPECT_NEAR(row.number("mm2PerYear"), truth, 0.1 * truth) << row.text("measure");
            EXPECT_EQ(row.integer("visits"), 4);
            // The table rounds too, so a figure that ends in 50 may be printed either way.
            const auto printed = [&](double rounding) {
                return HasSubstr(std::format("{:.2f}* (", row.number("mm2PerYear") + rounding));
            };
            EXPECT_THAT(text, testing::AnyOf(printed(-5e-5), printed(5e-5)));
            RecordProperty(row.text("eye") + row.text("measure"),
                           std::format("{} of {:.4f}", row.text("mm2PerYear"), truth));
            ++compared;
        }
    }
    EXPECT_EQ(compared, 4);

    const test::Outcome unknown = run({"report", "--patient", "nobody", "--out", folder / "none"});
    EXPECT_EQ(unknown.status, 1);
    EXPECT_THAT(unknown.errors, HasSubstr("no patient with the identifier nobody"));
    EXPECT_EQ(run({"report", "--deidentify", "--comment", "Hello", "--out", folder / "none"}).status, 2);
    EXPECT_EQ(run({"export", "--deidentify", "--what", "DICOM", "--out", folder / "none"}).status, 2);
    EXPECT_FALSE(fs::exists(folder / "none"));
    fs::create_directory(folder / "export/P0123456789ab-old");
    EXPECT_THAT(run({"export", "--deidentify", "--out", folder / "export"}).errors, HasSubstr("an earlier export"));
}

} // namespace
} // namespace retinacast
