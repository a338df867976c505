#include "archive/MadeSeries.h"
#include "base/WholeFile.h"
#include "export/Publication.h"
#include "formats/VolWriter.h"
#include "registration/Margins.h"
#include "simulation/SimulatedFundus.h"
#include "support/Folders.h"
#include "support/Program.h"
#include "tasks/Export.h"
#include "workflow/Models.h"

#include <gmock/gmock.h>

#include <random>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::vector<std::string> namesIn(const fs::path& folder) {
    std::vector<std::string> names;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        names.push_back(entry.path().filename().string());
    }
    return names;
}

void expectAllPrivate(const fs::path& folder) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".lock") {
            EXPECT_EQ(entry.status().permissions() & (fs::perms::group_all | fs::perms::others_all), fs::perms::none)
                << entry.path();
        }
    }
}

void writeName(const fs::path& file) {
    streamWhole(file, [&](std::ostream& stream) {
        expectAllPrivate(file.parent_path());
        stream << "Lovelace";
    });
}

void setWritable(const fs::path& folder, bool writable) {
    const auto change = writable ? fs::perm_options::add : fs::perm_options::remove;
    fs::permissions(folder, fs::perms::owner_write, change);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
        fs::permissions(entry, fs::perms::owner_write, change);
    }
}

TEST(Publishing, FilesAndFoldersArePrivateFromTheStart) {
    const ScratchFolder scratch;
    for (const fs::path& target : {scratch / "new", scratch.path()}) {
        Publication out(target);
        writeName(out / "report.pdf");
        fs::create_directory(out / "maps");
        std::ofstream(out / "maps/mean.nrrd") << "by a library that knows nothing of this";
        out.commit();
    }
    expectAllPrivate(scratch.path());
    EXPECT_THAT(namesIn(scratch.path()), testing::UnorderedElementsAre("new", "maps", "report.pdf"));
}

TEST(Publishing, WhatAKillLeavesIsRemovedByTheNextAndWhatIsUnderWayIsRefused) {
    const ScratchFolder scratch;
    {
        const Publication running(scratch.path());
        writeName(running / "report.pdf");
        EXPECT_THROW(Publication(scratch.path(), Publication::Contents::Deidentified), InputError);
        Publication(scratch.path()).commit();
        EXPECT_TRUE(fs::exists(running / "report.pdf"));
    }
    fs::create_directories(scratch / ".retinacast-partial-0123/files");
    writeName(scratch / ".retinacast-partial-0123/files/report.pdf");
    std::ofstream(scratch / ".retinacast-partial-0123.lock") << "2147483000\nretinacast-cli\n\n";
    Publication(scratch.path(), Publication::Contents::Deidentified).commit();
    EXPECT_THAT(namesIn(scratch.path()), testing::IsEmpty());
}

TEST(Publishing, LetteringIsLeftOutOfAMarginOfAnyGreyAndPlace) {
    const GreyImage plain = photographFaf(drawStargardtEye(4, Eye::Left), 0, {.pixels = 400}).fundus.grey;
    std::minstd_rand random(3);
    for (const auto [paper, noise, frame] : {std::tuple(0, 0, 0), {9, 0, 1}, {24, 0, 0}, {40, 3, 2}, {200, 3, 0}}) {
        for (const auto [top, left] : {std::pair(0, 0), {0, 120}, {70, 0}, {35, 60}}) {
            GreyImage framed(470, 520, 230);
            for (int row = frame; row < framed.rows() - frame; ++row) {
                for (std::uint8_t& grey : framed.row(row).subspan(frame, framed.columns() - 2 * frame)) {
                    grey = paper - noise + random() % (2 * noise + 1);
                }
            }
            for (int row = 0; row < plain.rows(); ++row) {
                std::ranges::copy(plain.row(row), &framed(top + row, left));
            }
            const int letterRow = top == 0 ? 430 : 10;
            const int letterColumn = left == 0 ? 450 : 10;
            for (int row = 0; row < 4; ++row) { // bold strokes, beside the picture and above or below it
                std::ranges::fill(framed.row(200 + row).subspan(letterColumn, 40), 140);
                std::ranges::fill(framed.row(letterRow + row).subspan(200, 40), 140);
            }
            const GreyImage shown = withoutLettering(framed);
            EXPECT_NE(shown(201, letterColumn + 20), 140) << paper << ' ' << left;
            EXPECT_NE(shown(letterRow + 1, 220), 140) << paper << ' ' << top;
            EXPECT_TRUE(
                std::ranges::equal(shown.row(top + 200).subspan(left + 100, 200), plain.row(200).subspan(100, 200)));
        }
    }
}

TEST(Publishing, AReadOnlyArchiveIsListedReportedAndExportedUntouched) {
    const ScratchFolder scratch;
    fs::copy(bundledModels() / "../../tests/archive/version-1", scratch / "old", fs::copy_options::recursive);
    const SimulatedEye eye = drawStargardtEye(4, Eye::Left);
    const Archive unanalysed = Archive::openOrCreate(scratch / "new");
    unanalysed.add(scanEye(eye, 0, {.bscans = 5, .ascans = 128}).scan);
    unanalysed.add(photographFaf(eye, 0, {.pixels = 256}).fundus);
    for (const std::string name : {"old", "new"}) {
        const std::string archive = scratch / name;
        const std::string out = scratch / ("from-" + name);
        const auto before = filesIn(archive);
        setWritable(archive, false);
        EXPECT_EQ(runCli({"list", "--archive", archive}).status, 0);
        EXPECT_EQ(runCli({"report", "--archive", archive, "--out", out}).status, 0);
        EXPECT_EQ(runCli({"export", "--archive", archive, "--what", "tables,arrays", "--out", out}).status, 0);
        EXPECT_THAT(filesIn(out),
                    testing::Contains(testing::Key(testing::Property(&fs::path::filename, "faf-grades.nrrd"))));
        EXPECT_THAT(runCli({"batch", "--archive", archive}).errors, HasSubstr("read-only"));
        EXPECT_EQ(runCli({"backup", "--archive", archive, "--out", out + "-backup"}).status, 0);
        EXPECT_THAT([&] { Archive::open(archive).addPatient(bob); },
                    testing::ThrowsMessage<ArchiveFailure>(HasSubstr("read-only")));
        setWritable(archive, true);
        EXPECT_TRUE(filesIn(archive) == before);
    }
}

TEST(Publishing, AnIdentifierThatDicomCannotHoldLeavesOutThatPatientAlone) {
    const ScratchFolder scratch;
    const Archive archive = Archive::openOrCreate(scratch / "archive");
    Fundus faf = photographFaf(drawStargardtEye(4, Eye::Left), 0, {.pixels = 256}).fundus;
    for (const char* identifier : {"A\\1", "B-2"}) {
        faf.acquisition.patient.id = identifier;
        archive.add(faf);
    }
    const std::vector<Message> warnings =
        writeExport(archive, allPatientsOf(archive), Models(Device::Cpu), {.dicom = true}, scratch / "out");
    ASSERT_EQ(warnings.size(), 1U);
    EXPECT_THAT(warnings.front().text(), HasSubstr("Patient A\\1 is left out of the DICOM export."));
    EXPECT_THAT(filesIn(scratch / "out"),
                testing::Contains(testing::Key(testing::Property(&fs::path::filename, "report.dcm"))).Times(1));
}

TEST(Publishing, ASeriesIsRepairedAtAnyScaleAndItsLostOriginalIsNamedInTheExport) {
    const ScratchFolder scratch;
    const std::string folder = scratch / "archive";
    writeVol(scratch / "a.vol", scanEye(drawStargardtEye(4, Eye::Left), 0, {.bscans = 5, .ascans = 128}).scan);
    runCli({"import", scratch / "a.vol", "--spacing-um", "3.9,44,1400", "--archive", folder});
    const Archive archive = Archive::open(folder);
    const VisitRecord visit = archive.visits(archive.patients().at(0).key).at(0);
    EXPECT_EQ(runCli({"originals", "1", "--archive", folder, "--out", scratch / "originals"}).status, 0);
    EXPECT_THAT(archive.log(visit.patientKey).at(0).what.text(), HasSubstr("original files"));

    fs::remove(archive.originals(*visit.scan).at(0));
    const Outcome exported =
        runCli({"export", "--archive", folder, "--what", "tables,dicom", "--out", scratch / "out"});
    EXPECT_THAT(exported.errors, HasSubstr("left out of the DICOM export"));
    EXPECT_TRUE(fs::exists(scratch / "out"));

    fs::remove_all(scratch / "archive/files");
    EXPECT_EQ(runCli({"import", scratch / "a.vol", "--archive", folder}).status, 0);
    EXPECT_EQ(archive.scan(*visit.scan).spacing, (ScanSpacing{3.9, 44, 1400}));
}

TEST(Publishing, DeidentifiedFilesNeverJoinTheResultsOfOneScan) {
    const ScratchFolder scratch;
    writeName(scratch / "result.json");
    EXPECT_THROW(Publication(scratch.path(), Publication::Contents::Deidentified), InputError);
}

TEST(Publishing, ImportingTheOriginalAgainRepairsAnyOfItsStoredFiles) {
    const ScratchFolder scratch;
    const std::string folder = scratch / "archive";
    runCli({"simulate", "--patients", "1", "--months", "0", "--bscans", "5", "--ascans", "128", "--out",
            scratch / "scans"});
    const std::vector<fs::path> import{"import", scratch / "scans", "--archive", folder};
    runCli(import);
    const auto sound = filesIn(scratch / "archive/files");
    ASSERT_GE(sound.size(), 4U);
    for (bool isRemoved = false; const auto& [name, bytes] : sound) {
        isRemoved = !isRemoved;
        isRemoved ? (void)fs::remove(scratch / "archive/files" / name)
                  : fs::resize_file(scratch / "archive/files" / name, 9);
    }
    const Outcome backup = runCli({"backup", "--archive", folder, "--out", scratch / "backup"});
    EXPECT_EQ(backup.status, 1);
    EXPECT_THAT(backup.errors, HasSubstr(sound.begin()->first.filename().string()));
    runCli(import);
    EXPECT_TRUE(filesIn(scratch / "archive/files") == sound);
}

} // namespace
} // namespace retinacast::test
