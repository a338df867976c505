#include "archive/FetchedObjects.h"
#include "archive/Trials.h"
#include "pacs/PacsTest.h"
#include "pacs/Retrieval.h"

#include <dcmtk/config/osconfig.h>
#include <dcmtk/dcmdata/dcuid.h>

namespace retinacast::test {
namespace {

class PacsFetching : public PacsTest, public testing::WithParamInterface<RetrieveBy> {
protected:
    PacsServer server() const {
        PacsServer chosen = pacs.server();
        chosen.method = GetParam();
        return chosen;
    }
};

INSTANTIATE_TEST_SUITE_P(, PacsFetching, testing::Values(RetrieveBy::Get, RetrieveBy::Move),
                         [](const auto& info) { return info.param == RetrieveBy::Get ? "Get" : "Move"; });

TEST_P(PacsFetching, TakesOnlyWhatIsNewAndOfUse) {
    const MadeStudy knee{folder / "made", "1.2.3.3", "20250301"};
    pacs.take({first.scan(1, 2, Compression::Jpeg2000), first.infrared(2),
               first.faf(3, {{"SOPClassUID", UID_RawDataStorage}, {"SeriesInstanceUID", "1.2.3.1.2"}}),
               first.faf(4, {{"SOPClassUID", UID_EncapsulatedPDFStorage}, {"Modality", "DOC"}}),
               first.faf(5, {{"Rows", "0"}}), knee.faf(1, {{"SOPClassUID", UID_MRImageStorage}, {"Modality", "MR"}}),
               knee.faf(2, {{"SOPClassUID", UID_SecondaryCaptureImageStorage}, {"Modality", "OT"}})});
    std::filesystem::path temporary;
    {
        const Fetched fetched = fetch(server());
        EXPECT_FALSE(fetched.failure);
        EXPECT_EQ(fetched.objects, 3);
        ASSERT_THAT(fetched.listing.warnings, SizeIs(1));
        EXPECT_THAT(fetched.listing.warnings.front().text(), testing::StartsWith("PACS/"));
        temporary = fetched.listing.series.at(0).source.parent_path().parent_path().parent_path();
        EXPECT_EQ(status(temporary).permissions(), std::filesystem::perms::owner_all);
    }
    EXPECT_FALSE(exists(temporary));
    EXPECT_THAT(listenersOn(pacs.receiverPort), IsEmpty());
    EXPECT_THAT(contents(), ElementsAre("P-1 2024-05-06 OCT 7 with localizer"));
    EXPECT_EQ(fetch(server()).objects, 0);

    pacs.take({first.faf(6, {{"SeriesInstanceUID", "1.2.3.1.2"}}), second.faf(1)});
    EXPECT_EQ(fetch(server()).objects, 2);
    pacs.take({first.scan(7)});
    fetch(server());
    EXPECT_THAT(contents(), UnorderedElementsAre("P-1 2024-05-06 OCT 7 with localizer", "P-1 2024-05-06 OCT 7",
                                                 "P-1 2024-05-06 FAF", "P-1 2025-01-07 FAF"));

    const std::vector<std::string> uids{"1.2.3.1.1.1", "1.2.3.1.5.1"};
    EXPECT_THAT(fetchedAmong(archive, uids), SizeIs(2));
    archive.deletePatient(archive.patientWithId("P-1")->key);
    EXPECT_THAT(fetchedAmong(archive, uids), IsEmpty());
}

TEST_P(PacsFetching, ASecondRunCompletesWhatAKilledServerLeft) {
    pacs.take(first.scanInFrames(1));
    pacs.take({second.scan(1, 2), second.infrared(2), second.faf(3)});
    // The latest study's three objects come first. The server dies after two of them, and then among the B-scans.
    for (const double end : {0.25, 0.55}) {
        const Fetched fetched =
            fetch(server(), Progress([&](double fraction) { fraction > end ? pacs.kill() : void(); }));
        EXPECT_GE(fetched.objects, 2);
        EXPECT_THAT(fetched.failure.value().text(), HasSubstr("try again"));
        EXPECT_THAT(contents(), testing::IsSubsetOf({"P-1 2025-01-07 OCT 7 with localizer", "P-1 2025-01-07 FAF"}));
        pacs.restart();
    }
    EXPECT_EQ(fetch(server()).objects, 7);
    EXPECT_THAT(contents(), UnorderedElementsAre("P-1 2025-01-07 OCT 7 with localizer", "P-1 2025-01-07 FAF",
                                                 "P-1 2024-05-06 OCT 7"));
}

TEST_P(PacsFetching, AnObjectThatWasCutOffIsFetchedAgain) {
    pacs.take({savePhotograph(folder / "large", GreyImage(1000, 1000, 9),
                              {.attributes = {{"PatientID", "P-1"}, {"StudyInstanceUID", "1.2.9"}}})});
    const bool moves = GetParam() == RetrieveBy::Move;
    const Relay relay(moves ? pacs.receiverPort : pacs.port, 500'000, [&] { pacs.kill(); });
    PacsServer relayed = server();
    moves ? pacs.restart(Orthanc::knowingUsAt(relay.port())) : void(relayed.port = relay.port());
    EXPECT_THAT(fetch(relayed).failure.value().text(), HasSubstr("try again"));
    EXPECT_TRUE(relay.hasInterrupted());
    EXPECT_THAT(contents(), IsEmpty());
    pacs.restart();
    EXPECT_FALSE(fetch(server()).failure);
    EXPECT_THAT(contents(), ElementsAre("P-1 2024-05-06 IR"));
}

TEST_P(PacsFetching, KeepsNothingThatWasNotAskedForOrIsTooLarge) {
    MadeStudy intruder = first; // with the same study's UID
    intruder.id = "P-2";
    const MadeStudy::More sameSeries{{"SeriesInstanceUID", "1.2.3.1.1"}};
    const std::filesystem::path large =
        savePhotograph(folder / "large", GreyImage(1500, 1500, 9),
                       {.attributes = {{"PatientID", "P-3"}, {"StudyInstanceUID", "1.2.9"}}});
    pacs.take({first.faf(1), first.faf(2, sameSeries), intruder.faf(3), large});
    const auto files = [&] { return std::distance(std::filesystem::directory_iterator(folder / "in"), {}); };
    const auto order = [&](const PacsServer& from, const char* id, const char* study, const char* series,
                           const char* uid) {
        remove_all(folder / "in");
        create_directories(folder / "in");
        return retrieve(from, std::vector<PacsOrder>{{id, study, {series, "OP", false, {uid}}, folder / "in"}});
    };
    PacsDelivery delivery = order(server(), "P-1", "1.2.3.1", "1.2.3.1.1", "1.2.3.1.1.1");
    EXPECT_THAT(delivery.arrived, testing::IsSubsetOf({"1.2.3.1.1.1"})); // a server may stop at the refused one
    EXPECT_EQ(files(), std::ssize(delivery.arrived));

    delivery = order(server(), "P-1", "1.2.3.1", "1.2.3.1.3", "1.2.3.1.3.1");
    EXPECT_THAT(delivery.failure.value().text(), HasSubstr("of another patient"));
    EXPECT_EQ(files(), 0);

    PacsServer strict = server();
    strict.mostObjectBytes = 1 << 20;
    delivery = order(strict, "P-3", "1.2.9", "1.2.3.200.1", localizerUid);
    EXPECT_THAT(delivery.failure.value().text(), HasSubstr("more than 1 MiB"));
    EXPECT_EQ(files(), 0);
    EXPECT_FALSE(order(server(), "P-3", "1.2.9", "1.2.3.200.1", localizerUid).failure);
}

TEST_P(PacsFetching, CancellingLeavesNoPortOpenAndNothingImported) {
    pacs.take(first.scanInFrames(1));
    std::stop_source stop;
    std::vector<std::string> listeners;
    const auto watch = [&](double fraction) {
        if (fraction > 0.3 && stop.request_stop()) {
            listeners = listenersOn(pacs.receiverPort);
        }
    };
    EXPECT_THROW(fetch(server(), Progress(watch, stop.get_token())), Cancelled);
    EXPECT_EQ(listeners, std::vector<std::string>(GetParam() == RetrieveBy::Move ? 1 : 0, "0100007F"));
    EXPECT_THAT(listenersOn(pacs.receiverPort), IsEmpty());
    EXPECT_THAT(contents(), IsEmpty());
    EXPECT_EQ(fetch(server()).objects, 7);
}

using PacsChoice = PacsTest;

TEST_F(PacsChoice, MovesWhenTheServerAcceptsAGetAndThenRefusesIt) {
    pacs.take({first.faf(1)});
    pacs.restart(Orthanc::knowingUsAt(unusedPort(), {{"AllowGet", false}}));
    EXPECT_THAT(
        fetch(pacs.server()).failure.value().text(),
        HasSubstr(std::format("the AE title RETINACAST with this computer's address and port {}.", pacs.receiverPort)));
    pacs.restart(Orthanc::knowingUsAt(pacs.receiverPort, {{"AllowGet", false}}));
    PacsServer server = pacs.server();
    const SilentPort taken;
    server.receiverPort = taken.number();
    EXPECT_THAT(fetch(server).failure.value().text(), HasSubstr("is in use"));
    server.method = RetrieveBy::Get;
    EXPECT_THAT(fetch(server).failure.value().text(), HasSubstr("AE title RETINACAST may do this"));
    EXPECT_FALSE(fetch(pacs.server()).failure);
    EXPECT_THAT(contents(), ElementsAre("P-1 2024-05-06 FAF"));
}

TEST_F(PacsChoice, AnObjectThatTheServerLostHoldsBackOnlyWhatNeedsIt) {
    pacs.take({first.infrared(2)});
    const std::filesystem::path lost = pacs.stored(UID_OphthalmicPhotography8BitImageStorage).at(0);
    pacs.take({first.scan(1, 2), first.faf(3), first.scan(4)});
    pacs.restart({{"StorageAccessOnFind", "Never"}});
    rename(lost, folder / "aside");
    expectOneSentence(command("fetch"), "Only a part was fetched");
    EXPECT_THAT(contents(), UnorderedElementsAre("P-1 2024-05-06 FAF", "P-1 2024-05-06 OCT 7"));
    rename(folder / "aside", lost);
    EXPECT_EQ(command("fetch").status, 0);
    EXPECT_THAT(contents(), UnorderedElementsAre("P-1 2024-05-06 FAF", "P-1 2024-05-06 OCT 7",
                                                 "P-1 2024-05-06 OCT 7 with localizer"));
}

TEST_F(PacsChoice, ASeriesThatCannotBeImportedFailsTheCommand) {
    // Only decoding shows that it has fewer rows.
    pacs.take({savePhotograph(folder / "short", GreyImage(64, 80, 9),
                              {.compression = Compression::Jpeg2000,
                               .attributes = {{"PatientID", "P-1"}, {"StudyInstanceUID", "1.2.9"}, {"Rows", "300"}}})});
    const Outcome outcome = command("fetch");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, AllOf(HasSubstr("damaged"), HasSubstr("not imported")));
    EXPECT_THAT(contents(), IsEmpty());
}

TEST(PacsMasking, AGraderIsRefusedBeforeAnyCall) {
    const ScratchFolder folder;
    addTrial(Archive::openOrCreate(folder / "archive", "lead"), {"T", {"ann", "ben"}, "cy", {Measure::Ddaf}});
    const Archive masked = Archive::open(folder / "archive", "ann");
    const SilentPort silent;
    const PacsServer server{.title = "A", .host = "127.0.0.1", .port = silent.number(), .timeoutSeconds = 1};
    for (const FetchWhat what : {FetchWhat::New, FetchWhat::All}) {
        EXPECT_THAT(failureOf([&] { fetchStudies(server, std::vector<PacsStudy>(1), masked, what); }),
                    HasSubstr("ann grades in the trial T"));
    }
}

TEST_F(PacsChoice, AnotherNameUnderTheIdentifierNeedsAnAnswer) {
    archive.addPatient({"P-1", "Jo Doe", 1970y / 1 / 2});
    pacs.take({first.faf(1)});
    expectOneSentence(command("fetch"), "--file-under");
    EXPECT_THAT(contents(), IsEmpty());
    EXPECT_EQ(command("fetch", {"--patient", "P-1", "--file-under", "Q-9"}).status, 0);
    EXPECT_THAT(contents(), ElementsAre("Q-9 2024-05-06 FAF"));
}

} // namespace
} // namespace retinacast::test
