#include "archive/ClinicalRecord.h"
#include "archive/Copies.h"
#include "archive/DeskCache.h"
#include "archive/MadeSeries.h"
#include "archive/Packing.h"
#include "archive/Transactions.h"
#include "formats/VolWriter.h"
#include "support/TestDatabase.h"

#include <gmock/gmock.h>

#include <QScopeGuard>

#include <future>

namespace retinacast::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

auto failsWith(const std::string& words) {
    return testing::ThrowsMessage<ExplainedError>(AllOf(HasSubstr(words), Not(HasSubstr("s3cret"))));
}

/// Every row of a folder's database, and the keys that it has given out.
std::map<std::string, std::multiset<std::string>> rowsIn(const fs::path& folder) {
    storage::Database database(storage::databaseFile(folder));
    std::map<std::string, std::multiset<std::string>> tables;
    for (const std::string& table :
         database.column<std::string>("SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> 'state'")) {
        for (const storage::Row& row :
             database.run("SELECT * FROM " + table + (table == "sqlite_sequence" ? " WHERE seq > 0" : ""))) {
            std::string text;
            for (const QVariant& value : row.values()) {
                text += (value.isNull() ? "NULL" : value.toString().toStdString()) + '|';
            }
            tables[table].insert(text);
        }
    }
    return tables;
}

class OnServer : public testing::Test {
protected:
    VisitKey gradedVisit(const Patient& patient, unsigned seed) const {
        const VisitKey visit = archive.add(madeScan(seen(patient), seed)).visit;
        archive.save(changeOf(archive, visit, Part::Lines, madeWork("lines of " + patient.name, Author::Person, true)));
        return visit;
    }

    std::string linesOf(VisitKey visit) const { return *archive.work(visit).parts.at(Part::Lines).content; }

    ScratchFolder scratch;
    TestDatabase database;
    Archive archive = Archive::openOrCreate(database.address());
};

TEST(SettingUp, TakesOnlyAnEmptyDatabaseAndOnlyFromItsOwner) {
    const TestDatabase database;
    EXPECT_THAT([&] { Archive::open(database.addressWithoutPassword()); }, failsWith("right password for owner"));
    EXPECT_THAT([&] { Archive::open(database.address()); }, failsWith("no archive yet"));
    EXPECT_THAT([&] { Archive::openOrCreate(database.address("visitor")); },
                failsWith("does not allow this to visitor"));
    database.sql("owner", "CREATE SCHEMA billing; CREATE TABLE billing.patients (name text)");
    EXPECT_THAT([&] { Archive::openOrCreate(database.address()); }, failsWith("another program"));
    EXPECT_THAT(database.sql("owner", "SELECT 1 FROM pg_tables WHERE schemaname = 'public'").rows, IsEmpty());
    database.sql("owner", "DROP SCHEMA billing CASCADE");

    const std::string address = database.address();
    auto other = std::async(std::launch::async, [&] { return Archive::openOrCreate(address); });
    const Archive archive = Archive::openOrCreate(address, "ignored");
    other.get().addPatient(ada);
    EXPECT_EQ(archive.patientCount(), 1);
    EXPECT_EQ(archive.user(), "owner");
    EXPECT_EQ(archive.folder(), database.addressWithoutPassword());
    std::string wrong = address;
    EXPECT_THAT([&] { Archive::open(wrong.insert(wrong.find('@'), "x")); }, failsWith("right password"));

    database.sql("owner", "CREATE OR REPLACE FUNCTION retinacast_format() RETURNS integer LANGUAGE sql AS 'SELECT 99'");
    EXPECT_THAT([&] { Archive::open(address); }, failsWith("use a newer Retinacast"));
    EXPECT_THAT([&] { archive.addPatient(bob); }, failsWith("use a newer Retinacast"));
}

TEST_F(OnServer, OnlyThoseWhomTheOwnerAdmitsCanUseATable) {
    const VisitKey visit = gradedVisit(ada, 1);
    const Archive outsider = Archive::open(database.address("ann"));
    EXPECT_FALSE(outsider.isStaff());
    EXPECT_EQ(outsider.changeCount(), archive.changeCount());
    EXPECT_THAT([&] { outsider.visit(visit); }, failsWith("does not allow this to ann"));
    const std::string rights =
        "SELECT relname FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind IN "
        "('r', 'v') AND has_table_privilege(oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE')";
    EXPECT_THAT(database.sql("ann", rights).rows, IsEmpty());
    EXPECT_THAT(database.sql("ann", "CALL admit('ann')").error, HasSubstr("permission denied"));

    const Archive colleague = Archive::open(database.admit("ann"));
    EXPECT_TRUE(colleague.isStaff());
    EXPECT_THAT(database.sql("ann", rights).rows, testing::Contains("patients"));
    EXPECT_THAT(colleague.backup(scratch / "backup"), IsEmpty());
    EXPECT_EQ(database.sql("owner", "CALL dismiss('ann')").error, "");
    EXPECT_THAT(database.sql("ann", rights).rows, IsEmpty());
    EXPECT_THAT([&] { colleague.work(visit); }, failsWith("does not allow"));
}

TEST_F(OnServer, TheDatabaseStampsTheLogAndKeepsIt) {
    gradedVisit(ada, 1);
    database.admit("ann");
    EXPECT_EQ(
        database.sql("ann", R"(INSERT INTO log (number, time, "user", what) VALUES (77, 0, 'owner', '["Hi."]'))").error,
        "");
    const LogEntry entry = archive.log().front();
    EXPECT_EQ(std::tie(entry.number, entry.signature.user), std::tuple(5, "ann"));
    EXPECT_LT(abs(std::chrono::system_clock::now() - entry.signature.time), std::chrono::hours(1));
    for (const char* role : {"ann", "owner"}) {
        for (const char* statement :
             {"DELETE FROM log", "TRUNCATE log", R"(UPDATE log SET "user" = 'x')",
              "UPDATE log SET what = NULL, patient = NULL, visit = NULL, eye = NULL, date = NULL "
              "WHERE patient IS NOT NULL"}) {
            EXPECT_THAT(database.sql(role, statement).error, testing::ContainsRegex("append-only|permission denied"));
        }
    }
    EXPECT_THAT(database.sql("ann", "ALTER TABLE log DISABLE TRIGGER USER").error, HasSubstr("must be owner"));
    EXPECT_THAT(archive.verify().problems, IsEmpty());
    database.sql("owner", "ALTER TABLE log DISABLE TRIGGER USER; DELETE FROM log WHERE number = 2");
    EXPECT_THAT(archive.verify().problems, ElementsAre(testing::Property(&Message::text, HasSubstr("log"))));
}

TEST_F(OnServer, FilesOfAnyLengthComeBackWhole) {
    const VisitKey visit = archive.add(madeScan(seen(ada), 1)).visit;
    std::mt19937 random(4);
    for (const std::size_t length : {0, 1, (1 << 20) - 1, 1 << 20, (2 << 20) + 1}) {
        std::string bytes(length, '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
        archive.save(changeOf(archive, visit, Part::Lines, madeWork(bytes)));
        EXPECT_TRUE(linesOf(visit) == bytes) << length;
    }
    EXPECT_THAT(database.sql("owner", "SELECT count(*), max(length(bytes)) FROM chunks").rows,
                ElementsAre("4|1048576"));
}

TEST_F(OnServer, ASnapshotKeepsItsMomentAndItsFilesWhileOthersGoOn) {
    const VisitKey visit = archive.add(madeScan(seen(ada), 1)).visit;
    archive.save(changeOf(archive, visit, Part::Lines, madeWork("draft")));
    const Archive other = Archive::open(database.address());
    VisitChange next = changeOf(other, visit, Part::Lines, madeWork("next"));
    fs::remove_all(database.cacheFolder() / "retinacast");
    storage::Snapshot snapshot(archive);
    other.save(next);
    EXPECT_EQ(snapshot.first<std::string>("SELECT content FROM results"), sha256Of("draft"));
    EXPECT_EQ(*storage::readStored(archive, sha256Of("draft")), "draft");
    EXPECT_FALSE(storage::isSound(other, sha256Of("draft")));
}

TEST_F(OnServer, DamageIsFoundDespiteTheDesksCopyAndMendedByAnImport) {
    writeVol(scratch / "a.vol", madeScan(seen(ada), 1));
    const ImportRequest request{listSeries(scratch / "a.vol").series.front()};
    const SeriesKey series = archive.import(request).series;
    const Scan scan = archive.scan(series);
    for (const auto& [file, bytes] : filesIn(database.cacheFolder())) {
        std::ofstream(database.cacheFolder() / file) << "a damaged copy";
    }
    EXPECT_EQ(archive.scan(series).bscan(2).grey, scan.bscan(2).grey);
    EXPECT_EQ(sha256OfFile(archive.originals(series).at(0)), sha256OfFile(scratch / "a.vol"));

    database.sql("owner", "UPDATE chunks SET bytes = bytes || 'x'");
    EXPECT_THAT(archive.verify().problems, SizeIs(2));
    EXPECT_THAT(archive.backup(scratch / "backup"), SizeIs(2));
    archive.import(request);
    EXPECT_THAT(archive.verify().problems, IsEmpty());
}

TEST_F(OnServer, AnotherDeskForgetsADeletedPatientWhenItNextAsks) {
    const VisitKey visit = gradedVisit(ada, 1);
    const ScratchFolder otherDesk;
    qputenv("XDG_CACHE_HOME", otherDesk.path().string());
    const Archive there = Archive::open(database.admit("ann"));
    there.work(visit);
    ASSERT_THAT(filesIn(otherDesk.path()), ElementsAre(testing::Pair(testing::_, "lines of Ada Quenby")));
    archive.deletePatient(archive.visit(visit).patientKey);
    there.changeCount();
    EXPECT_THAT(filesIn(otherDesk.path()), IsEmpty());
}

TEST(DeskCaches, GiveUpWhatWasUsedLongestAgo) {
    const ScratchFolder folder;
    const std::array caches{storage::DeskCache(folder.path(), "one", 350),
                            storage::DeskCache(folder.path(), "two", 350)};
    const auto placeOf = [&](int file) { return caches.at(file % 2).placeOf(sha256Of(std::to_string(file)), 0); };
    for (int file = 0; file < 6; ++file) {
        caches.at(file % 2).makeRoomFor(placeOf(file), 100);
        std::ofstream(placeOf(file)) << std::string(100, static_cast<char>('0' + file));
        fs::last_write_time(placeOf(file), fs::file_time_type::clock::now() - std::chrono::minutes(9 - file));
        placeOf(0);
    }
    std::multiset<char> kept;
    for (const auto& [file, bytes] : filesIn(folder.path())) {
        kept.insert(bytes.front());
    }
    EXPECT_THAT(kept, ElementsAre('0', '4', '5'));
}

TEST_F(OnServer, AnArchiveMovesToAServerAndBackWhole) {
    Archive::restore(RETINACAST_OLD_ARCHIVE, scratch / "first", "mover");
    const Archive first = Archive::open(scratch / "first", "ann");
    const Imported imported = first.add(madeFaf(seen(bob), 5));
    Work lesion = madeWork("lesion", Author::Person, true);
    lesion.values[Measure::Ddaf].number = 100.0 / 3;
    first.save(changeOf(first, imported.visit, Part::Lesion, lesion));
    first.setProtocol(imported.visit, {0.1 + 0.8, 0.5});
    changeComment(first, imported.patient, "", "O'Brien \\ 山田 ?");
    const Imported deleted = first.add(madeFaf(seen({"Z-9", "", {}}), 6));
    first.deletePatient(deleted.patient);

    const TestDatabase empty;
    EXPECT_THAT([&] { first.backup(database.address()); }, failsWith("holds an archive already"));
    EXPECT_THAT(first.backup(empty.address()), IsEmpty());
    const Archive moved = Archive::open(empty.address());
    EXPECT_THAT(moved.verify().problems, IsEmpty());
    EXPECT_THAT(moved.backup(scratch / "second"), IsEmpty());
    first.backup(scratch / "direct");
    EXPECT_EQ(rowsIn(scratch / "second"), rowsIn(scratch / "direct"));
    EXPECT_TRUE(filesIn(scratch / "second/files") == filesIn(scratch / "first/files"));
    EXPECT_GT(moved.add(madeFaf(seen({"Y-8", "", {}}), 7)).series, deleted.series) << "no key is given out twice";
    EXPECT_THAT(moved.verify().problems, IsEmpty());
}

TEST(Restoring, AnOldBackupGoesStraightToAServerAndACancelledOneLeavesItEmpty) {
    const TestDatabase database;
    const auto before = filesIn(RETINACAST_OLD_ARCHIVE);
    const Progress cancelling([](double) { throw Cancelled(); });
    EXPECT_THROW(Archive::restore(RETINACAST_OLD_ARCHIVE, database.address(), "", cancelling), Cancelled);
    EXPECT_THAT(Archive::restore(RETINACAST_OLD_ARCHIVE, database.address()), IsEmpty());
    const Archive restored = Archive::open(database.address());
    EXPECT_THAT(restored.verify().problems, IsEmpty());
    EXPECT_THAT(restored.work(VisitKey{1}).parts, Not(IsEmpty()));
    EXPECT_EQ(restored.log().front().signature.user, "owner");
    EXPECT_TRUE(filesIn(RETINACAST_OLD_ARCHIVE) == before);
}

TEST(Restoring, BackingUpAnOldArchiveConvertsNeitherItNorItsCopy) {
    const ScratchFolder scratch;
    fs::copy(RETINACAST_OLD_ARCHIVE, scratch / "old", fs::copy_options::recursive);
    const TestDatabase database;
    EXPECT_THAT(backUpArchive(scratch / "old", scratch / "backup"), IsEmpty());
    EXPECT_THAT(backUpArchive(scratch / "old", database.address()), IsEmpty());
    EXPECT_TRUE(filesIn(scratch / "old") == filesIn(RETINACAST_OLD_ARCHIVE));
    EXPECT_EQ(storage::Database(scratch / "backup" / "archive.sqlite").first<int>("PRAGMA user_version"), 1);
    EXPECT_TRUE(filesIn(scratch / "backup" / "files") == filesIn(scratch / "old" / "files"));
    for (const Archive& copy : {Archive::open(scratch / "backup"), Archive::open(database.address())}) {
        EXPECT_THAT(copy.verify().problems, IsEmpty());
        EXPECT_EQ(copy.visit(VisitKey{1}).review, Review::Approved);
    }
}

TEST_F(OnServer, TheCertificateIsCheckedWhateverTheEnvironmentSays) {
    const auto restore = qScopeGuard([] {
        qunsetenv("PGSSLMODE");
        qunsetenv("PGSSLROOTCERT");
    });
    qputenv("PGSSLMODE", "disable");
    qputenv("PGSSLROOTCERT", serverCertificate().string());
    const std::string byNumber = database.address();
    const std::string byName = std::string(byNumber).replace(byNumber.find("127.0.0.1"), 9, "localhost");
    const std::string trusting = "?sslrootcert=" + serverCertificate().string();
    storage::Snapshot checked(Archive::open(byName + trusting));
    EXPECT_EQ(checked.first<bool>("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"), true);
    EXPECT_THAT([&] { Archive::open(byNumber + trusting); }, failsWith("does not match host name"));
    EXPECT_THAT([&] { Archive::open(byName + "?sslmode=verify-full"); }, failsWith("certificate"));
}

TEST_F(OnServer, ConnectionsAreKeptAndMadeAgainAfterARestart) {
    const VisitKey visit = gradedVisit(ada, 1);
    const auto backend = [&] { return storage::Snapshot(archive).first<int>("SELECT pg_backend_pid()"); };
    EXPECT_EQ(backend(), backend());
    const VisitChange change = changeOf(archive, visit, Part::Lines, madeWork("kept"));
    killServer();
    startServer();
    EXPECT_EQ(linesOf(visit), "lines of Ada Quenby");
    killServer();
    EXPECT_THROW(archive.save(change), ConnectionLost);
    startServer();
    archive.save(change);
    EXPECT_EQ(linesOf(visit), "kept");
}

TEST_F(OnServer, ACommitWhoseAnswerWasLostHasAReceipt) {
    const VisitKey visit = gradedVisit(ada, 1);
    const VisitChange change = changeOf(archive, visit, Part::Lines, madeWork("in doubt"));
    database.withholdAnswersToCommits();
    auto saving = std::async(std::launch::async, [&] { archive.save(change); });
    database.killServerDuringCommit();
    try {
        saving.get();
        FAIL();
    } catch (const UnconfirmedChange& doubt) {
        startServer();
        EXPECT_TRUE(archive.hasReceipt(doubt.receipt));
        EXPECT_FALSE(archive.hasReceipt("another"));
        EXPECT_EQ(doubt.saved->record.revision, archive.visit(visit).revision);
    }
    EXPECT_EQ(linesOf(visit), "in doubt");
}

TEST_F(OnServer, NeitherALockNorAHangingServerIsWaitedForForever) {
    const Archive hasty = Archive::open(database.address() + "?timeout=2");
    {
        const storage::Change holding(archive);
        EXPECT_THAT([&] { hasty.addPatient(ada); }, failsWith("kept busy"));
        EXPECT_EQ(hasty.patientCount(), 0);
    }
    freezeServer();
    EXPECT_THROW(hasty.patientCount(), ConnectionLost);
    thawServer();
    EXPECT_EQ(hasty.patientCount(), 0);
}

} // namespace
} // namespace retinacast::test
