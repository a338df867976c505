#include "archive/BothDatabases.h"
#include "archive/Files.h"
#include "archive/Schema.h"
#include "formats/files/HeidelbergFiles.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using storage::Database;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Property;
using testing::SizeIs;
using testing::ThrowsMessage;

class Upkeep : public OnBothDatabases {
protected:
    bool anyFileHolds(const std::string& text) const {
        return std::ranges::any_of(contents(), [&](const auto& file) { return file.second.contains(text); });
    }

    VisitKey gradedVisit(const Patient& patient, unsigned seed) const {
        const VisitKey visit = archive.add(madeScan(seen(patient), seed)).visit;
        archive.save(changeOf(archive, visit, Part::Lines, madeWork("lines of " + patient.name, Author::Person, true)));
        return visit;
    }
};
ON_BOTH_DATABASES(Upkeep);

/// ServerTests.cpp has the counterparts.
class UpkeepOfFolder : public Upkeep {
protected:
    fs::path database = storage::databaseFile(archive.folder());
};
INSTANTIATE_TEST_SUITE_P(, UpkeepOfFolder, testing::Values(Home::Folder), nameOfHome);

TEST_P(Upkeep, DeletingLeavesNoByteOfThePatient) {
    const VisitKey kept = gradedVisit(bob, 1);
    const auto filesOfBob = storedFiles();
    const VisitKey visit = gradedVisit(ada, 2);
    const PatientKey key = archive.visit(visit).patientKey;
    archive.add(madeFaf(seen({ada.id, "Ada Maidenname", {}}), 3), {ada});
    archive.setUngradable(archive.visit(visit), true, "a private remark");
    archive.keepDerived(visit, "cache", "", "a forecast of hers");
    archive.work(visit); // which leaves a copy at the desk
    archive.rename(key, ada, {"A-77", ada.name, ada.birthDate});
    for (int number = 0; number < 30; ++number) { // so that pages split, and leave copies behind
        archive.addPatient({std::to_string(number), "Ada Quenbx " + std::string(200, 'z'), {}});
    }
    const std::size_t entries = archive.log().size();
    const std::vector<std::string> traces{"Quenby",     "quenby",     "uenby",          "A-1",    "a-77",
                                          "1990-02-03", "Maidenname", "private remark", "of hers"};
    ASSERT_TRUE(std::ranges::all_of(traces, [&](const std::string& trace) { return anyFileHolds(trace); }));

    archive.deletePatient(key);
    for (const std::string& trace : traces) {
        EXPECT_FALSE(anyFileHolds(trace)) << trace;
    }
    EXPECT_EQ(storedFiles(), filesOfBob);
    EXPECT_EQ(archive.visit(kept).review, Review::Approved);
    EXPECT_THAT(archive.log(), SizeIs(entries + 1));
    EXPECT_EQ(archive.log().front().what.text(), "Deleted a patient.");
    EXPECT_THAT(archive.verify().problems, IsEmpty());
    archive.keepDerived(visit, "cache", "", "a forecast of hers");
    EXPECT_FALSE(anyFileHolds("of hers"));
    EXPECT_THROW(archive.visit(visit), EditConflict);
}

TEST_P(Upkeep, AMisfiledSeriesKeepsItsOriginalWhenTheWrongPatientIsDeleted) {
    E2eRecords records{e2ePatient(1, "T-1", "Firstly")};
    records.append_range(e2eVolume(inferiorFirst(1)));
    const Patient namesake{"T-1", "Someone Else", {}};
    const PatientKey wrong = archive.addPatient(namesake);
    ImportRequest request{listSeries(save(scratch / "one.e2e", e2eFile(records))).series.front()};
    request.destination.patient = namesake;
    const Imported imported = archive.import(request);
    const PatientKey right = archive.addPatient(bob);
    archive.move(archive.visit(imported.visit), {right, Eye::Right, may6});
    archive.deletePatient(wrong);
    EXPECT_THAT(archive.originals(imported.series), SizeIs(1));
}

TEST_P(Upkeep, AnOriginalOfOnePersonStaysWithWhoeverHasItsSeries) {
    E2eRecords records{e2ePatient(1, "T-1", "Firstly")};
    records.append_range(e2eVolume(inferiorFirst(1)));
    const Imported imported = archive.import({listSeries(save(scratch / "one.e2e", e2eFile(records))).series.front()});
    const PatientKey right = archive.addPatient(bob);
    archive.move(archive.visit(imported.visit), {right, Eye::Right, may6});
    archive.deletePatient(imported.patient);
    EXPECT_THAT(archive.originals(imported.series), SizeIs(1));
    archive.deletePatient(right);
    EXPECT_FALSE(anyFileHolds("Firstly"));
}

TEST_P(Upkeep, AFileOfTwoPatientsGoesWithEitherAndTheOthersSeriesStays) {
    E2eRecords records{e2ePatient(1, "T-1", "Firstly"), e2ePatient(2, "T-2", "Secondly")};
    records.append_range(e2eVolume(inferiorFirst(1)));
    records.append_range(e2eVolume(inferiorFirst(2), {.key = {.patient = 2, .visit = 2, .series = 2}}));
    const Listing listing = listSeries(save(scratch / "two.e2e", e2eFile(records)));
    const Imported first = archive.import({listing.series.front()});
    const PatientKey second = archive.addPatient(listing.series.back().acquisition.patient); // not imported from it
    ASSERT_TRUE(anyFileHolds("Secondly"));
    archive.deletePatient(second);
    EXPECT_FALSE(anyFileHolds("Secondly"));
    EXPECT_EQ(archive.scan(first.series).bscan(1).grey, loadScan(listing.series.front()).bscan(1).grey);
    EXPECT_THAT(archive.originals(first.series), IsEmpty());
    EXPECT_THAT(sentencesIn(archive.log(first.patient)), Contains(HasSubstr("Removed an original file")));
}

TEST_P(Upkeep, TheLogIsAppendOnly) {
    gradedVisit(ada, 1);
    EXPECT_THAT(sentencesIn(archive.log()), ElementsAre(HasSubstr("Approved the lines"), "Corrected the lines.",
                                                        "Imported a scan as series 1.", "Added the patient."));
    const LogEntry entry = archive.log({}, {1, 1}).at(0);
    EXPECT_EQ(std::tie(entry.signature.user, entry.patient, entry.eye, entry.date),
              std::tuple("grader", ada, Eye::Right, may6));
    EXPECT_LT(abs(std::chrono::system_clock::now() - entry.signature.time), std::chrono::hours(1));
    Database direct(archive);
    EXPECT_THROW(direct.run("DELETE FROM log"), ArchiveFailure);
    EXPECT_THROW(direct.run("UPDATE log SET \"user\" = 'other'"), ArchiveFailure);
    EXPECT_THROW(direct.run("UPDATE log SET what = NULL, patient = NULL, visit = NULL, eye = NULL, date = NULL"),
                 ArchiveFailure);
}

TEST_P(UpkeepOfFolder, VerifyFindsEachDamagedOrMissingFile) {
    const VisitKey visit = gradedVisit(ada, 1);
    for (auto [name, bytes] : filesIn(archive.folder() / "files")) {
        const fs::path file = archive.folder() / "files" / name;
        const auto namesIt = ElementsAre(Property(&Message::text, HasSubstr(name.filename().string())));
        bytes.back() ^= 1;
        save(file, bytes);
        EXPECT_THAT(archive.verify().problems, namesIt);
        EXPECT_THROW((archive.work(visit), archive.scan(*archive.visit(visit).scan)), ExplainedError);
        const test::ScratchFolder copies;
        EXPECT_THAT(archive.backup(copies / "backup"), namesIt);
        EXPECT_THAT(Archive::restore(copies / "backup", copies / "restored"), namesIt);
        EXPECT_THAT(Archive::open(copies / "restored").verify().problems, namesIt) << "all else is there";
        fs::remove(file);
        EXPECT_THAT(archive.verify().problems, namesIt);
        bytes.back() ^= 1;
        save(file, bytes);
    }
    EXPECT_EQ(archive.verify().files, 2);
    Database(database).run("UPDATE visits SET scan = 99");
    EXPECT_THAT(archive.verify().problems, SizeIs(1));
}

TEST_P(UpkeepOfFolder, ADamagedDatabaseIsRefusedAndItsFilesAreKept) {
    gradedVisit(ada, 1);
    const std::string whole = load(database);
    for (const std::string& rest : {std::string(), whole.substr(0, whole.size() / 2), std::string(5000, 'x')}) {
        save(database, rest);
        const auto before = contents();
        EXPECT_THAT([&] { Archive::openOrCreate(archive.folder()); },
                    ThrowsMessage<ExplainedError>(HasSubstr("damaged")));
        EXPECT_TRUE(contents() == before);
    }
}

TEST_P(Upkeep, ABackupRestoresEverythingAndOverwritesNothing) {
    const VisitKey visit = gradedVisit(ada, 1);
    archive.backup(scratch / "O'Brien's backup");
    const auto backup = filesIn(scratch / "O'Brien's backup");
    archive.deletePatient(archive.visit(visit).patientKey);
    EXPECT_THROW(archive.backup(scratch / "O'Brien's backup"), ExplainedError);
    EXPECT_THROW(archive.backup(archive.folder() / "inside"), ExplainedError);
    EXPECT_THROW(Archive::restore(scratch / "O'Brien's backup", archive.folder()), ExplainedError);

    EXPECT_TRUE(Archive::restore(scratch / "O'Brien's backup", scratch / "restored/").empty());
    const Archive restored = Archive::open(scratch / "restored");
    EXPECT_EQ(*restored.work(visit).parts.at(Part::Lines).content, "lines of Ada Quenby");
    EXPECT_EQ(restored.visit(visit).approvals.at(Part::Lines).user, "grader");
    EXPECT_THAT(restored.patients("quen"), SizeIs(1));
    EXPECT_THAT(restored.verify().problems, IsEmpty());
    EXPECT_TRUE(filesIn(scratch / "O'Brien's backup") == backup);
}

TEST_P(UpkeepOfFolder, ANewerArchiveIsRefusedUntouched) {
    const VisitKey visit = gradedVisit(ada, 1);
    std::vector<storage::Migration> future = storage::migrations();
    future.push_back({"ALTER TABLE patients ADD COLUMN sex TEXT"});
    {
        Database direct(database);
        storage::migrate(direct, future);
        EXPECT_EQ(direct.first<std::string>("SELECT name FROM patients WHERE sex IS NULL"), ada.name);
    }
    const auto before = filesIn(scratch.path());
    const auto refused = ThrowsMessage<ExplainedError>(HasSubstr("use a newer Retinacast"));
    EXPECT_THAT([&] { Archive::openOrCreate(archive.folder()); }, refused);
    EXPECT_THAT([&] { Archive::restore(archive.folder(), scratch / "restored"); }, refused);
    EXPECT_THAT([&] { archive.visit(visit); }, refused); // by a program that had it open
    EXPECT_THAT([&] { archive.addPatient(bob); }, refused);
    EXPECT_TRUE(filesIn(scratch.path()) == before);
}

TEST_P(UpkeepOfFolder, AMigrationThatFailsChangesNothing) {
    gradedVisit(ada, 1);
    const std::string before = load(database);
    std::vector<storage::Migration> future = storage::migrations();
    future.push_back({"UPDATE patients SET name = 'changed'"});
    future.push_back({"UPDATE nothing SET at_all = 1"});
    {
        Database direct(database);
        EXPECT_THROW(storage::migrate(direct, future), ArchiveFailure);
    }
    EXPECT_TRUE(load(database) == before);
}

TEST_P(UpkeepOfFolder, NothingIsMadeWhereAnArchiveHasGone) {
    const VisitChange change = changeOf(archive, gradedVisit(ada, 1), Part::Lines, madeWork("more"));
    fs::rename(archive.folder(), scratch / "elsewhere");
    EXPECT_THROW(archive.save(change), ArchiveFailure);
    EXPECT_THROW(archive.add(madeScan(seen(ada), 2)), ArchiveFailure);
    archive.keepDerived(change.visit, "cache", "", "");
    EXPECT_FALSE(fs::exists(archive.folder()));
}

TEST_P(UpkeepOfFolder, OtherFoldersAreLeftAlone) {
    EXPECT_THROW(Archive::open(scratch / "absent"), ExplainedError);
    EXPECT_THROW(Archive::openOrCreate(scratch.path()), ExplainedError);
    EXPECT_THAT(filesIn(scratch.path()), SizeIs(1));
    fs::create_directory(scratch / "foreign");
    Database(scratch / "foreign/archive.sqlite").run("CREATE TABLE notes (text)");
    EXPECT_THAT([&] { Archive::open(scratch / "foreign"); },
                ThrowsMessage<ExplainedError>(HasSubstr("another program")));
}

} // namespace
} // namespace retinacast::test
