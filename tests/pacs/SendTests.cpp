#include "export/DicomResults.h"
#include "formats/DicomFile.h"
#include "pacs/PacsTest.h"
#include "report/ArchivedPatient.h"
#include "tasks/Send.h"

#include <dcmtk/dcmdata/dcuid.h>

#include <QJsonArray>
#include <QRegularExpression>

namespace retinacast::test {
namespace {

/// As dsrdump prints it, after it and dciodvfy have found nothing wrong.
std::string checkedTreeOf(const std::filesystem::path& file) {
    const Outcome findings = runProgram("dciodvfy", {file});
    EXPECT_THAT(findings.errors, AllOf(HasSubstr("EnhancedSR"), Not(HasSubstr("Error"))));
    const Outcome dump = runProgram("dsrdump", {"+Pc", "+Pl", "+Pt", file});
    EXPECT_EQ(dump.status, 0);
    const bool isUtf8 = formats::DicomFile(file).root().text(DCM_SpecificCharacterSet) == "ISO_IR 192";
    EXPECT_EQ(dump.errors,
              isUtf8 ? "W: The VR checker does not support this Specific Character Set: ISO_IR 192\n" : "");
    return dump.out;
}

/// From its tracking identifier to the next group.
std::string groupIn(const std::string& tree, const std::string& tracked) {
    const std::size_t from = tree.find("=\"" + tracked);
    return from == std::string::npos ? "" : tree.substr(from, tree.find("Measurement Group", from) - from);
}

double numberIn(const std::string& group, const std::string& code) {
    const QRegularExpression number(QString::fromStdString("NUM:\\(" + code + R"(,[^=]*="([0-9.]+)\")"));
    const QRegularExpressionMatch match = number.match(QString::fromStdString(group));
    return match.hasMatch() ? match.captured(1).toDouble() : std::nan("");
}

std::vector<std::string> logOf(const Archive& archive) {
    std::vector<std::string> lines;
    std::ranges::transform(archive.log(), std::back_inserter(lines),
                           [](const LogEntry& entry) { return entry.what.text(); });
    return lines;
}

using PacsRoundTrip = PacsTest;

TEST_F(PacsRoundTrip, APatientIsFoundFetchedBothWaysAnalysedAndReportedIntoTheLatestStudy) {
    const MadeStudy knee{folder / "made", "1.2.3.3", "20250301"};
    const MadeStudy namesake{folder / "made", "1.2.3.4", "20250401", "P-10"};
    pacs.take({first.simulatedVisit(0).back()}); // the FAF alone, since two scans this coarse cannot be matched
    pacs.take(second.simulatedVisit(8));
    pacs.take({knee.faf(1, {{"SOPClassUID", UID_MRImageStorage}, {"Modality", "MR"}}), namesake.faf(1)});
    EXPECT_EQ(runCli({"pacs", "find", "--server", pacs.address(), "--patient", "P-1"}).out,
              "P-1  Zoë Müller  born 1980-05-31\n"
              "  2025-03-01  1.2.3.3  MR  Netzhaut, jährlich\n"
              "  2025-01-07  1.2.3.2  OP, OPT  Netzhaut, jährlich\n"
              "  2024-05-06  1.2.3.1  OP  Netzhaut, jährlich\n");
    EXPECT_EQ(command("fetch", {"--study", second.uid, "--method", "move", "--port", std::to_string(pacs.receiverPort)})
                  .status,
              0);
    EXPECT_THAT(contents(), SizeIs(2));
    EXPECT_EQ(command("fetch").status, 0);
    EXPECT_THAT(contents(), UnorderedElementsAre("P-1 2024-05-06 FAF", "P-1 2025-01-07 OCT 25", "P-1 2025-01-07 FAF"));

    const Outcome sent = command("send");
    ASSERT_EQ(sent.status, 0) << sent.errors;
    EXPECT_THAT(sent.errors, HasSubstr("not approved"));
    EXPECT_EQ(logOf(archive).front(), "Sent the report to " + pacs.address() + ", into the study of 2025-01-07.");
    const std::filesystem::path report = pacs.stored(UID_EncapsulatedPDFStorage).at(0);
    const std::filesystem::path measurements = pacs.stored(UID_EnhancedSRStorage).at(0);
    for (const std::filesystem::path& file : {report, measurements}) {
        EXPECT_EQ(formats::DicomFile(file).root().text(DCM_SpecificCharacterSet), "ISO_IR 100");
        std::vector<std::string> values;
        for (const DcmTagKey& tag :
             {DCM_PatientID, DCM_PatientName, DCM_PatientBirthDate, DCM_PatientSex, DCM_StudyInstanceUID, DCM_StudyDate,
              DCM_StudyTime, DCM_StudyID, DCM_AccessionNumber, DCM_StudyDescription}) {
            values.push_back(formats::DicomFile(file).unicode(tag));
        }
        EXPECT_THAT(values, ElementsAre("P-1", "Müller^Zoë", "19800531", "F", "1.2.3.2", "20250107", "091500", "S7",
                                        "A20250107", "Netzhaut, jährlich"));
    }
    EXPECT_THAT(runProgram("dciodvfy", {report}).errors, AllOf(HasSubstr("EncapsulatedPDF"), Not(HasSubstr("Error"))));
    const std::string pdf = formats::DicomFile(report).root().bytes(DCM_EncapsulatedDocument, 1 << 26);
    EXPECT_THAT(textOfPdf(save(folder / "report.pdf", pdf)), HasSubstr("Zoë Müller"));

    const std::string tree = checkedTreeOf(measurements);
    const Values latest = archive.visits(archive.patientWithId("P-1")->key).back().values;
    EXPECT_NEAR(numberIn(groupIn(tree, "OD DDAF"), "ddaf"), latest.at(Measure::Ddaf).number, 1e-4);
    EXPECT_NEAR(numberIn(groupIn(tree, "OD DDAF"), "ddaf"), trueAreaMm2(eyeWithSmallLesion(), 8), 0.4);
    EXPECT_NEAR(numberIn(groupIn(tree, "OD EZ loss"), "ezLoss"), latest.at(Measure::EzLoss).number, 1e-4);
    EXPECT_THAT(groupIn(tree, "OD RPE loss"),
                AllOf(HasSubstr("2025-01-07"), HasSubstr("24028007"), HasSubstr("Not approved")));

    EXPECT_THAT(command("send").out, HasSubstr("has this report already"));
    EXPECT_EQ(command("fetch").out, "There is no new scan or picture.\n");
    EXPECT_THAT(pacs.stored(UID_EncapsulatedPDFStorage), SizeIs(1));
    EXPECT_THAT(pacs.stored(UID_EnhancedSRStorage), SizeIs(1));
}

class PacsSending : public PacsTest {
protected:
    PacsSending() {
        first.name = "Wałęsa^Józef";
        pacs.take({first.faf(1)});
        ours.add({.scan = false, .approved = true});
    }

    Message send(const PacsServer& server, const QString& comment = "Stable.") const {
        return sendReport(server, studyForReport(server, ours.patient), ours.archive, ours.history(),
                          {.comment = comment, .appendix = false});
    }

    ArchivedPatient ours{{"P-1", "Józef Wałęsa", 1980y / 5 / 31}};
};

TEST_F(PacsSending, ASecondRunCompletesWhatAKilledServerLeftAndOnlyAChangeIsANewObject) {
    const auto counts = [&] {
        return std::pair(pacs.stored(UID_EncapsulatedPDFStorage).size(), pacs.stored(UID_EnhancedSRStorage).size());
    };
    {
        const Relay relay(pacs.port, 20'000, [&] { pacs.kill(); });
        PacsServer relayed = pacs.server();
        relayed.port = relay.port();
        EXPECT_THAT(failureOf([&] { send(relayed); }),
                    AllOf(HasSubstr("Sending the report failed"), HasSubstr("try again")));
        EXPECT_TRUE(relay.hasInterrupted());
        EXPECT_THAT(logOf(ours.archive).front(), HasSubstr("failed"));
    }
    const std::filesystem::path script = save(folder / "no-sr.lua", R"(
        function ReceivedInstanceFilter(dicom, origin, info)
            return dicom.Modality ~= 'SR' or error('refused')
        end)");
    pacs.restart({{"LuaScripts", QJsonArray{QString::fromStdString(script)}}});
    EXPECT_THAT(failureOf([&] { send(pacs.server()); }), HasSubstr("The PDF has arrived, but"));
    EXPECT_EQ(counts(), std::pair(1UZ, 0UZ));
    pacs.restart();
    EXPECT_THAT(send(pacs.server()).text(), HasSubstr("Sent the report"));
    EXPECT_EQ(counts(), std::pair(1UZ, 1UZ));
    // The server's answer, in Latin-1, lacks two of the letters.
    EXPECT_THAT(formats::DicomFile(pacs.stored(UID_EnhancedSRStorage).at(0)).unicode(DCM_PatientName),
                HasSubstr("Wałęsa"));

    send(pacs.server(), "Stable,");
    send(pacs.server()); // or the one between would stay the newest
    EXPECT_THAT(send(pacs.server()).text(), HasSubstr("has this report already"));
    EXPECT_EQ(counts(), std::pair(3UZ, 1UZ));
    std::map<std::string, bool> endsInComma;
    for (const std::filesystem::path& file : pacs.stored(UID_EncapsulatedPDFStorage)) {
        const formats::DicomFile report(file);
        const std::string pdf = report.root().bytes(DCM_EncapsulatedDocument, 1 << 26);
        endsInComma[report.root().text(DCM_InstanceNumber)] = textOfPdf(save(folder / "pdf", pdf)).contains("Stable,");
    }
    EXPECT_EQ(endsInComma, (std::map<std::string, bool>{{"1", false}, {"2", true}, {"3", false}}));
    ours.add({.months = 12, .scan = false});
    send(pacs.server());
    EXPECT_EQ(counts(), std::pair(4UZ, 2UZ));
}

TEST_F(PacsSending, RefusesAnotherPersonAndWhatCannotBeLogged) {
    for (const Patient& other : {Patient{"P-1", "Anna Wałęsa", 1980y / 5 / 31}, Patient{"P-1", "山田", 1980y / 5 / 31},
                                 Patient{"P-1", "Józef Wałęsa", 1980y / 5 / 30}}) {
        EXPECT_THAT(failureOf([&] { studyForReport(pacs.server(), other); }), HasSubstr("Nothing was sent"));
    }
    EXPECT_THAT(failureOf([&] { studyForReport(pacs.server(), {"P*", {}, {}}); }), HasSubstr("has no study"));
    const PacsStudy study = studyForReport(pacs.server(), ours.patient);
    const auto history = ours.history();
    EXPECT_THROW(sendReport(pacs.server(), study, ours.archive, history, {.deidentified = true}), InputError);
    EXPECT_THROW(sendReport(pacs.server(), study, ours.archive.readOnly(), history, {}), InputError);
    ours.archive.setUngradable(history->asStored.front(), true);
    EXPECT_THROW(sendReport(pacs.server(), study, ours.archive, history, {.appendix = false}), EditConflict);
    EXPECT_THAT(pacs.stored(UID_EncapsulatedPDFStorage), IsEmpty());
}

TEST(PacsMeasurements, SayWhatIsABoundAnEstimateInDoubtOrNotApproved) {
    const ScratchFolder folder;
    PatientHistory history;
    const auto add = [&](Eye side, Measure measure, const TrendPoint& point) {
        EyeHistory& eye = history.eyes.emplace_back();
        eye.eye = side;
        Trend& trend = eye.progression.trends.emplace_back();
        trend.measure = measure;
        trend.points.emplace_back().own = {9.9};
        trend.points.push_back(point);
    };
    const auto written = [&] {
        StudyAttributes study{{"PatientID", "7"}, {"PatientName", "A^B"}, {"StudyInstanceUID", "1.2.3"}};
        for (const char* keyword : {"PatientBirthDate", "PatientSex", "StudyDate", "StudyTime", "StudyID",
                                    "AccessionNumber", "ReferringPhysicianName"}) {
            study[keyword];
        }
        return writeMeasurementsInto(study, history, folder / "sr") ? checkedTreeOf(folder / "sr") : "";
    };
    EXPECT_EQ(written(), "");
    add(Eye::Left, Measure::Ddaf, {.date = 2024y / 5 / 6, .own = {1.25}, .approved = true});
    EXPECT_THAT(written(), AllOf(HasSubstr("TID 1500"), HasSubstr("FINAL"), HasSubstr("UNVERIFIED")));

    VisitSummary& visit = history.eyes.front().visits.emplace_back();
    visit.record.eye = Eye::Left;
    visit.record.date = 2024y / 5 / 6;
    visit.record.scan = visit.record.series.emplace_back().key;
    visit.thickness = {{201.0, std::nullopt, 303.0, 304.0, 305.0, 306.0, 307.0, 308.0, 309.0}, {}};
    const std::string thickness = groupIn(written(), "OS Retinal");
    EXPECT_EQ(numberIn(thickness, "57109-1"), 201);
    EXPECT_THAT(thickness,
                AllOf(Not(HasSubstr("57110-9")), HasSubstr(R"x(Inner Nasal Subfield Thickness")="303.0" (um,)x"),
                      HasSubstr(R"x(57117-4,LN,"Macular Grid.Outer Temporal Subfield Thickness")="309.0")x")));

    history.eyes.front().progression.frames.at(std::to_underlying(ViewKind::Faf)).scaleConflicts = {{0, 1.3}};
    EXPECT_THAT(written(), HasSubstr("Estimated"));
    history.eyes.front().progression.frames = {};

    const auto warnsOfAnotherEye = [&] {
        return std::ranges::any_of(cautionsOnSending(history, {}),
                                   [](const Message& caution) { return caution.text().contains("another eye"); });
    };
    EXPECT_FALSE(warnsOfAnotherEye());
    history.eyes.front().doubts = {{{}, Suspicion::DiscSide, Message("It may be mirrored."), visit.record.scan}};
    const std::string doubted = written();
    EXPECT_THAT(groupIn(doubted, "OS Retinal"), HasSubstr("It may be mirrored."));
    EXPECT_THAT(groupIn(doubted, "OS DDAF"), Not(HasSubstr("mirrored")));
    EXPECT_TRUE(warnsOfAnotherEye());
    history.strays = std::exchange(history.eyes.front().doubts, {});
    history.strays.front().isLeftOut = true;
    EXPECT_TRUE(warnsOfAnotherEye());

    add(Eye::Right, Measure::EzLoss, {.date = 2023y / 2 / 1, .own = {31.5, true}, .estimated = true});
    const std::string tree = written();
    EXPECT_THAT(tree, HasSubstr("PRELIMINARY"));
    const std::string left = groupIn(tree, "OS DDAF");
    EXPECT_EQ(numberIn(left, "ddaf"), 1.25);
    EXPECT_THAT(left, AllOf(HasSubstr("(7771000,SCT"), HasSubstr("(mm2,UCUM"), HasSubstr("(approved,"),
                            Not(HasSubstr("Estimated"))));
    const std::string right = groupIn(tree, "OD EZ loss");
    EXPECT_TRUE(std::isnan(numberIn(right, "ezLoss")));
    EXPECT_EQ(numberIn(right, "ezLoss-min"), 31.5);
    EXPECT_THAT(right, AllOf(HasSubstr("(24028007,SCT"), HasSubstr("2023-02-01"), HasSubstr("(unapproved,"),
                             HasSubstr("Estimated")));
}

} // namespace
} // namespace retinacast::test
