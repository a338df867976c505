#include "support/Program.h"
#include "support/TestDatabase.h"
#include "ui/ArchiveTest.h"

#include "formats/VolWriter.h"

#include <QLineEdit>
#include <QSettings>

namespace retinacast::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SharedArchive : public ArchiveTest {
protected:
    ~SharedArchive() override {
        stopWork();
        openArchive(folder / "archive"); // since the database goes before the window
        QSettings().remove("archive");
    }

    void signIn(const std::string& password) {
        typeInto("serverPassword", QString::fromStdString(password));
        confirm();
        catchUp();
    }

    /// With the cursor where an edit shows.
    VisitKey openVisitOnServer() {
        openArchive(database.address());
        const VisitKey key = add(tinyScan(adaRight));
        openVisit(key);
        return key;
    }

    void expectSavedOnceTheServerIsBack(VisitKey key) {
        EXPECT_EQ(text("unsaved"), "Not saved");
        EXPECT_THAT(text("bannerText"), testing::AllOf(HasSubstr("Your change is kept"), Not(HasSubstr("s3cret"))));
        const float edited = ezAtCursor(analysis());
        startServer();
        waitUntil([&] { return session().saver().problem().isEmpty(); }, &session().saver(), SIGNAL(finished()));
        settle();
        EXPECT_EQ(text("unsaved"), "");
        EXPECT_EQ(text("bannerText"), "");
        EXPECT_EQ(ezAtCursor(analysis()), edited);
        EXPECT_EQ(ezAtCursor(stored(key).analysis()), edited);
    }

    TestDatabase database;
};

TEST_F(SharedArchive, SigningInRemembersTheAddressAndNeverThePassword) {
    Archive::openOrCreate(database.address()).addPatient(bea);
    database.admit("ann");
    choose("signIn");
    EXPECT_FALSE(canConfirm());
    typeInto("serverAddress", QString::fromStdString(database.address("ann")).replace("s3cret", "s3cret-not"));
    confirm();
    catchUp();
    EXPECT_THAT(text("signInProblem"), testing::AllOf(HasSubstr("right password for ann"), Not(HasSubstr("s3cret"))));
    EXPECT_EQ(the<QLineEdit>("serverUser").text(), "ann");
    EXPECT_FALSE(the<QLineEdit>("serverAddress").text().contains("s3cret"));
    EXPECT_FALSE(archive().isOnServer());

    signIn(TestDatabase::passwordOf("ann"));
    EXPECT_EQ(archive().user(), "ann");
    EXPECT_EQ(archive().patientWithId(bea.id).value().patient, bea);
    EXPECT_THAT(note() + window().windowTitle().toStdString(), Not(HasSubstr("s3cret")));
    const QSettings settings;
    EXPECT_EQ(settings.value("archive/folder").toString().toStdString(), database.addressWithoutPassword("ann"));
    for (const QString& key : settings.allKeys()) {
        EXPECT_FALSE(settings.value(key).toString().contains("s3cret")) << key.toStdString();
    }

    choose("signIn"); // the next person at this desk
    EXPECT_EQ(the<QLineEdit>("serverUser").text(), "ann");
    signIn("");
    EXPECT_THAT(text("signInProblem"), HasSubstr("right password"));
    clickOn("decline");
}

TEST_F(SharedArchive, AnAddressAtTheStartAsksForThePassword) {
    openArchive(database.addressWithoutPassword());
    signIn(TestDatabase::passwordOf("owner"));
    EXPECT_TRUE(archive().isOnServer());
    EXPECT_EQ(text("staysHere"), "");
}

TEST_F(SharedArchive, AnEditOutlastsALostConnectionAndALostAnswer) {
    const VisitKey key = openVisitOnServer();
    const float found = ezAtCursor(analysis());
    killServer();
    nudge();
    settle();
    expectSavedOnceTheServerIsBack(key);
    const float nudged = ezAtCursor(analysis());
    EXPECT_NE(nudged, found);

    // This one is stored without the window's knowing, and then taken back.
    database.withholdAnswersToCommits();
    nudge();
    database.killServerDuringCommit();
    settle();
    session().undoStack().undo();
    settle();
    expectSavedOnceTheServerIsBack(key);
    EXPECT_EQ(ezAtCursor(analysis()), nudged);
    EXPECT_EQ(std::ranges::count(archive().log(), "Corrected the lines.",
                                 [](const LogEntry& entry) { return entry.what.text(); }),
              3);
}

TEST_F(SharedArchive, TheBannerOfALostConnectionSaysWhenItIsBack) {
    openArchive(database.address());
    settle();
    killServer();
    session().noticeArchiveChanges();
    settle();
    EXPECT_THAT(text("bannerText"), HasSubstr("cannot be reached"));
    startServer();
    session().noticeArchiveChanges();
    settle();
    EXPECT_THAT(text("bannerText"), HasSubstr("can be read again"));
}

TEST_F(SharedArchive, TheCommandLineTakesAnAddressAndNeverShowsItsPassword) {
    writeVol(folder / "a.vol", tinyScan(beaLeft));
    const std::string address = database.address();
    const auto run = [](const std::vector<std::filesystem::path>& arguments, int status) {
        const Outcome outcome = runCli(arguments);
        EXPECT_EQ(outcome.status, status) << outcome.errors;
        EXPECT_THAT(outcome.out + outcome.errors, Not(HasSubstr("s3cret")));
        return outcome.out + outcome.errors;
    };
    run({"import", folder / "a.vol", "--archive=" + address}, 0);
    run({"backup", "--archive", address, "--out", folder / "backup"}, 0);
    EXPECT_EQ(Archive::open(folder / "backup").log().front().signature.user, "owner");
    EXPECT_THAT(run({"restore", folder / "backup", "--archive", address}, 1), HasSubstr("holds an archive already"));
    EXPECT_THAT(run({"list", "--archive", address + "?sslmode=disable"}, 1), HasSubstr("TLS"));
    run({"list", "--archive", address, address}, 2);
}

} // namespace
} // namespace retinacast::test
