#include "archive/Confirmations.h"
#include "archive/StoredMatches.h"
#include "cohort/ApprovedEyes.h"
#include "formats/Reading.h"
#include "formats/Table.h"
#include "progression/SimulatedAnalysis.h"
#include "support/Folders.h"
#include "support/Program.h"
#include "tasks/Analyse.h"
#include "tasks/Export.h"
#include "tasks/Reports.h"
#include "workflow/Belonging.h"
#include "workflow/FollowedEye.h"
#include "workflow/Models.h"
#include "workflow/Stages.h"

#include <gmock/gmock.h>

#include <fstream>
#include <sstream>

namespace retinacast::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Belonging : public testing::Test {
protected:
    /// Files a picture under the patient's eye, whatever it shows.
    VisitKey file(Fundus faf, Eye eye, int months) const {
        faf.acquisition = simulatedAcquisition(4, eye, months);
        return archive.add(faf).visit;
    }

    static Fundus shotOf(std::uint64_t patient, Eye eye, int months) {
        return FollowedEye{FollowedEye::withOneFocus(drawStargardtEye(patient, eye))}.at(months).fundus;
    }

    VisitKey own(int months, Eye eye = Eye::Left) const { return file(shotOf(4, eye, months), eye, months); }
    PatientKey patient() const { return archive.patients().at(0).key; }

    /// Each from the one before, as in the window.
    const PatientHistory& history() {
        m_last = analysedHistoryOf(archive, patient(), models, {}, m_last ? &*m_last : nullptr);
        return *m_last;
    }

    std::vector<std::pair<VisitKey, std::string_view>> strays() {
        std::vector<std::pair<VisitKey, std::string_view>> found;
        for (const Finding& stray : history().strays) {
            found.emplace_back(stray.visit, nameOf(stray.suspicion));
        }
        return found;
    }

    /// The visit from which the left eye's prognosis starts.
    VisitKey leading() {
        const EyeHistory& eye = *history().find(Eye::Left);
        return eye.visits.at(eye.prognosis.value().visit).record.key;
    }

    void confirm(VisitKey visit, bool belongs = true) const {
        setConfirmed(archive, archive.visit(visit), std::array{*archive.visit(visit).faf}, belongs);
    }

    std::string exported(const char* table) const {
        writeExport(archive, std::array{patient()}, models, {}, scratch / "export");
        std::ostringstream text;
        text << std::ifstream(scratch / "export" / table).rdbuf();
        return text.str();
    }

    Models models{Device::Cpu, {RETINACAST_FIXTURES "/pytorch-ensemble.safetensors"}};
    ScratchFolder scratch;
    Archive archive = Archive::openOrCreate(scratch / "archive", "grader");

private:
    std::optional<PatientHistory> m_last;
};

TEST_F(Belonging, AnotherPatientsOtherEyeSuppliesNothingAndHeadsTheWorklist) {
    own(0, Eye::Right);
    const VisitKey first = own(0);
    const VisitKey foreign = file(shotOf(9, Eye::Right, 12), Eye::Left, 12);
    analyseNewVisits(archive, models);
    EXPECT_THAT(patientsToSurvey(archive), IsEmpty());
    const std::vector<SurveyedVisit> listed = withFindings(archive, archive.worklist(Review::NeedsReview));
    EXPECT_EQ(listed.at(1).record.key, foreign);
    EXPECT_THAT(reasonsOf(listed.at(1)).at(0).text(), HasSubstr("disc on the wrong side"));
    EXPECT_THAT(strays(), ElementsAre(std::pair(foreign, "other-eye")));
    EXPECT_EQ(leading(), first);
    const std::string day = iso8601(*archive.visit(foreign).date);
    EXPECT_THAT(exported("measurements.csv"),
                testing::AllOf(Not(HasSubstr(day)), HasSubstr(iso8601(*archive.visit(first).date))));
    EXPECT_THAT(exported("left-out.csv"), HasSubstr(day));

    for (const VisitKey key : {first, foreign}) {
        StoredVisit stored(archive, key, models);
        stored.save(withAllApproved(stored.analysis()), models);
    }
    EXPECT_EQ(leading(), first);
    EXPECT_THAT(approvedEyesOf(archive, patient(), models, {})[1].visits, ElementsAre(first));

    confirm(foreign);
    EXPECT_EQ(leading(), foreign);
    confirm(foreign, false);
    ASSERT_THAT(patientsToSurvey(archive), ElementsAre(patient()));
    EXPECT_THAT(approvedEyesOf(archive, patient(), models, {})[1].visits, ElementsAre(first));
    EXPECT_EQ(leading(), first);
}

TEST_F(Belonging, OfTwoThatDoNotMatchNeitherIsBlamedUntilAThirdDecides) {
    const SimulatedFaf other = FollowedEye().unmatchableAt(0);
    const VisitKey first = file(other.fundus, Eye::Left, 0);
    const VisitKey second = own(12);
    EXPECT_THAT(strays(), ElementsAre(std::pair(first, "contested"), std::pair(second, "contested")));
    EXPECT_THAT(history().leftOut, IsEmpty());
    EXPECT_THAT(history().eyes.at(0).prognosis.error().text(), HasSubstr("may not all be of one eye"));
    EXPECT_FALSE(history().prognosisAt(second));

    const VisitKey third = own(24);
    EXPECT_THAT(strays(), ElementsAre(std::pair(first, "unmatched")));
    EXPECT_EQ(history().leftOut.at(0).record.key, first);
    EXPECT_EQ(leading(), third);

    replaceLandmarks(archive, *archive.visit(first).faf, *archive.visit(second).faf, {},
                     trueLandmarks(other, FollowedEye().at(12)));
    EXPECT_THAT(strays(), IsEmpty());
    EXPECT_EQ(history().eyes.at(0).progression.trend(Measure::Ddaf).growth->visits, 3);
}

TEST_F(Belonging, TheFellowEyesFafLeavesTheScanOfItsVisitInPlace) {
    own(0);
    own(0, Eye::Right);
    const SimulatedEye eye = FollowedEye().eye;
    SimulatedVisit scanned = scanEye(eye, 12, smallRaster);
    addLocalizer(scanned.scan, eye, 12, smallRaster);
    archive.add(scanned.scan);
    const VisitKey mixed = file(shotOf(4, Eye::Right, 12), Eye::Left, 12);
    StoredVisit stored(archive, mixed, models, StoredVisit::Purpose::Measuring);
    stored.save(stored.analysis().withSegmentation(scanned.truth, Author::File), models);

    EXPECT_THAT(strays(), ElementsAre(std::pair(mixed, "fellow-eye")));
    const EyeHistory left = *history().find(Eye::Left);
    EXPECT_EQ(left.progression.trend(Measure::Ddaf).points.size(), 1);
    EXPECT_EQ(left.progression.trend(Measure::RpeLoss).points.size(), 1);
    EXPECT_FALSE(left.latestScan.value().faf());

    const VisitRecord visit = archive.visit(mixed);
    archive.move(visit, *visit.faf, {patient(), Eye::Right, visit.date});
    EXPECT_THAT(strays(), IsEmpty());
    EXPECT_EQ(history().find(Eye::Right)->progression.trend(Measure::Ddaf).growth->visits, 2);
}

TEST_F(Belonging, AnotherPatientsScanSuppliesNothingAndLeavesTheFafOfItsVisitInPlace) {
    const auto fileScan = [&](std::uint64_t patient, int months) {
        const SimulatedEye eye = FollowedEye::withOneFocus(drawStargardtEye(patient, Eye::Left));
        SimulatedVisit scanned = scanEye(eye, months, smallRaster);
        addLocalizer(scanned.scan, eye, months, smallRaster);
        scanned.scan.acquisition = simulatedAcquisition(4, Eye::Left, months);
        const VisitKey key = archive.add(scanned.scan).visit;
        StoredVisit stored(archive, key, models, StoredVisit::Purpose::Measuring);
        stored.save(stored.analysis().withSegmentation(scanned.truth, Author::File), models);
        return key;
    };
    own(0);
    const VisitKey first = fileScan(4, 0);
    own(12);
    const VisitKey mixed = fileScan(9, 12);
    EXPECT_THAT(strays(), ElementsAre(std::pair(mixed, "unmatched")));
    EXPECT_EQ(history().strays.at(0).series, archive.visit(mixed).scan);
    const EyeHistory left = *history().find(Eye::Left);
    EXPECT_EQ(left.progression.trend(Measure::Ddaf).growth.value().visits, 2);
    EXPECT_EQ(left.progression.trend(Measure::RpeLoss).points.size(), 1);
    EXPECT_EQ(left.visits.at(left.latestScanVisit).record.key, first);

    const StoredVisit stored(archive, mixed, models, StoredVisit::Purpose::Measuring);
    publishScanReport(archive, stored.record(), stored.analysis(), models, Paper::A4, scratch / "scan.pdf", {});
    EXPECT_THAT(textOfPdf(scratch / "scan.pdf"), HasSubstr("The OCT does not match"));
}

TEST_F(Belonging, AFreshHistoryTracesNoPictureForTheSideOfItsDisc) {
    const VisitKey only = own(0);
    const VesselPicture& picture = *history().eyes.at(0).progression.visits.at(0).faf->vesselPicture;
    const auto untraceable = []() -> Picture { throw std::logic_error("traced"); };
    const DiscSides sides = keptDiscSides(archive);
    EXPECT_EQ(sides(only, ViewKind::Faf, {untraceable, {}, picture.fingerprint(), {}}), Eye::Left);
    EXPECT_THROW(sides(only, ViewKind::Faf, {untraceable, {}, "of another picture", {}}), std::logic_error);
}

TEST_F(Belonging, ADeidentifiedExportGoesByTheCodes) {
    for (std::uint64_t number = 1; number <= 8; ++number) {
        Fundus unscaled;
        unscaled.grey = {16, 16, static_cast<std::uint8_t>(number)};
        unscaled.acquisition = simulatedAcquisition(number, Eye::Left, 0);
        archive.add(unscaled);
    }
    ExportOptions options;
    options.report.deidentified = true;
    writeExport(archive, allPatientsOf(archive), models, options, scratch / "coded");
    std::vector<std::string> codes;
    for (const TableRow& row : readTable(scratch / "coded/left-out.csv", {"code"})) {
        codes.push_back(row.text("code"));
    }
    EXPECT_EQ(codes.size(), 8);
    EXPECT_TRUE(std::ranges::is_sorted(codes));
}

TEST_F(Belonging, TheDiscAloneOnlyRaisesADoubt) {
    const VisitKey only = file(shotOf(4, Eye::Right, 0), Eye::Left, 0);
    EXPECT_THAT(strays(), ElementsAre(std::pair(only, "disc-side")));
    EXPECT_EQ(leading(), only);
    EXPECT_THAT(warningsOn(history()).at(0).text(), HasSubstr("or mirrored"));
}

class RealBelonging : public Belonging {
protected:
    void SetUp() override {
        if (!samplesFolder()) {
            GTEST_SKIP() << "RETINACAST_SAMPLES is not set";
        }
    }

    VisitKey real(const std::string& name, Eye eye, int months) const {
        for (const TableRow& row : readTable(*samplesFolder() / "real-faf/pictures.csv", {"file", "pixel_um"})) {
            if (row.path("file").stem() == name) {
                Fundus faf = readFundus(row.path("file"), {.pixelUm = row.number("pixel_um")});
                faf.modality = Modality::Faf;
                return file(faf, eye, months);
            }
        }
        throw std::invalid_argument(name);
    }
};

TEST_F(RealBelonging, CroppedSeriesBelongUntilTheirLastVisitsAreSwapped) {
    std::vector<VisitKey> last(2);
    for (int visit = 0; const int months : {0, 3, 6, 11}) {
        const std::string number = std::to_string(visit++);
        last = {real("A" + number, Eye::Right, months), real("B" + number, Eye::Left, months)};
    }
    EXPECT_THAT(strays(), IsEmpty());
    for (const SurveyedVisit& visit : withFindings(archive, archive.visits(patient()))) {
        for (const Finding& finding : visit.findings) {
            std::cout << nameOf(visit.record.eye) << ' ' << iso8601(*visit.record.date) << ": " << finding.words.text()
                      << '\n';
        }
    }
    archive.move(archive.visit(last[0]), {patient(), Eye::Left, std::chrono::year(2040) / 1 / 1});
    archive.move(archive.visit(last[1]), {patient(), Eye::Right, std::chrono::year(2040) / 1 / 1});
    EXPECT_THAT(strays(), ElementsAre(std::pair(last[1], "fellow-eye"), std::pair(last[0], "fellow-eye")));
}

TEST_F(RealBelonging, WholePicturesBelongAndAnotherPatientsDoNot) {
    real("E0", Eye::Left, 0);
    real("E1", Eye::Left, 12);
    real("H0", Eye::Right, 0);
    EXPECT_THAT(strays(), IsEmpty());
    const VisitKey sameSide = real("G0", Eye::Left, 24);
    const VisitKey otherSide = real("F0", Eye::Left, 36);
    EXPECT_THAT(strays(), ElementsAre(std::pair(otherSide, "other-eye"), std::pair(sameSide, "unmatched")));
    EXPECT_EQ(history().find(Eye::Left)->visits.size(), 2);
}

} // namespace
} // namespace retinacast::test
