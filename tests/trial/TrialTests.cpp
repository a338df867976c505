#include "trial/MadeTrial.h"

namespace retinacast::test {
namespace {

using namespace std::chrono_literals;

class Trials : public MadeTrial, public testing::WithParamInterface<bool> {
protected:
    Trials() : MadeTrial(GetParam()) {}
};

INSTANTIATE_TEST_SUITE_P(In, Trials, testing::Bool(),
                         [](const auto& test) { return test.param ? "Server" : "Folder"; });

TEST_P(Trials, ReadingsGiveTheirMeanOrAnAdjudicationThatAChangeReopens) {
    addFaf(ada);
    begin();
    sign("ann", verdictOf(4.0));
    EXPECT_FALSE(resultOf(theCase(), Measure::Ddaf));
    sign("ben", verdictOf(4.42)); // 9.98 % of their mean, but 10.5 % of the first
    EXPECT_DOUBLE_EQ(resultOf(theCase(), Measure::Ddaf).value().number, 4.21);
    EXPECT_TRUE(tasksAtDesk(as("cy")).empty());

    EXPECT_THAT([&] { sign("ben", verdictOf(4.43, " ")); }, ThrowsMessage<InputError>(HasSubstr("give the reason")));
    sign("ben", verdictOf(4.43, "missed a focus"));
    EXPECT_EQ(theCase().state, CaseState::Disputed);
    EXPECT_FALSE(resultOf(theCase(), Measure::Ddaf));
    const Archive cy = as("cy");
    const OpenedTask seen = openTask(cy, theCase().key);
    ASSERT_EQ(seen.disputed.size(), 2);
    EXPECT_EQ(*seen.disputed[0].second.content, "an outline of 4");
    EXPECT_EQ(seen.disputed[1].first.values.at(Measure::Ddaf).number, 4.43);
    EXPECT_EQ(seen.disputed[1].first.grader, "");
    sign("cy", verdictOf(4.43));
    EXPECT_EQ(resultOf(theCase(), Measure::Ddaf).value().number, 4.43);
    EXPECT_EQ(standingOf(theCase()).text(), "Adjudicated: the reading of ben");

    const OpenedTask before = openTask(cy, theCase().key);
    sign("ann", verdictOf(3.5, "took in the disc"));
    EXPECT_FALSE(resultOf(theCase(), Measure::Ddaf));
    EXPECT_EQ(tasksAtDesk(cy).at(0).state, TaskState::Begun);
    EXPECT_THROW(signReading(cy, before, verdictOf(4, "has not seen the change")), EditConflict);
    sign("cy", verdictOf(3.9, "a reading changed"));
    EXPECT_EQ(standingOf(theCase()).text(), "Adjudicated: a third outline");

    std::vector<double> all;
    for (const TrialReading& reading : theCase().readings) {
        all.push_back(reading.values.at(Measure::Ddaf).number);
        EXPECT_EQ(signatureOf(reading).text().contains("unverified"), !GetParam());
    }
    EXPECT_THAT(all, testing::ElementsAre(4.0, 4.42, 4.43, 4.43, 3.5, 3.9));
    EXPECT_THAT(signatureOf(theCase().readings[2]).text(),
                testing::ContainsRegex("by ben.* at 2.* UTC.*independently.*DDAF 4.43 mm.*change: missed a focus"));
    EXPECT_EQ(lead.log().front().what.text(), "Signed a reading of case 1 of a trial.");
    EXPECT_EQ(lead.log().front().signature.user, "cy");
    EXPECT_TRUE(lead.verify().problems.empty());
}

TEST_P(Trials, UngradableIsAnOutcomeAndBothLimitsMustBePassed) {
    addFaf(ada);
    begin({"T1", {"ann", "ben"}, "cy", {Measure::Ddaf}, 10, 0.15});
    Verdict blurred{madeWork("any"), {}, {}, {}};
    blurred.work.values.clear();
    EXPECT_THROW(sign("ann", blurred), InputError);
    blurred.ungradable = "out of focus";
    sign("ann", blurred);
    sign("ben", verdictOf(0.1));
    EXPECT_EQ(theCase().state, CaseState::Disputed);
    sign("ann", verdictOf(0.2, "readable after all"));
    EXPECT_DOUBLE_EQ(resultOf(theCase(), Measure::Ddaf).value().number, 0.15);
    blurred.reason = "no";
    sign("ann", blurred);
    sign("ben", blurred);
    EXPECT_EQ(standingOf(theCase()).text(), "Ungradable");
    EXPECT_FALSE(resultOf(theCase(), Measure::Ddaf));
}

TEST_P(Trials, ADraftIsKeptCountsForNothingAndOverwritesNoOtherDesks) {
    addFaf(ada);
    begin();
    const Archive ann = as("ann");
    const OpenedTask here = openTask(ann, theCase().key);
    const OpenedTask there = openTask(ann, theCase().key);
    saveDraft(ann, here, madeWork("first stroke"));
    const int files = lead.verify().files;
    saveDraft(ann, here, madeWork("second stroke"));
    EXPECT_EQ(lead.verify().files, files);
    EXPECT_THROW(saveDraft(ann, there, madeWork("elsewhere")), EditConflict);
    EXPECT_EQ(*openTask(ann, theCase().key).ownWork.value().content, "second stroke");
    EXPECT_TRUE(theCase().readings.empty());
    EXPECT_FALSE(openTask(as("ben"), theCase().key).ownWork);

    sign("ann", verdictOf(2));
    EXPECT_EQ(tasksAtDesk(ann).at(0).state, TaskState::Signed);
    saveDraft(ann, openTask(ann, theCase().key), madeWork("third stroke"));
    EXPECT_EQ(tasksAtDesk(ann).at(0).state, TaskState::ChangedSinceSigned);
    EXPECT_EQ(theCase().countingReading(0)->values.at(Measure::Ddaf).number, 2);
}

TEST_P(Trials, AGraderGetsPixelsWithoutTheirCaptionAndNothingElseUntilItCloses) {
    Fundus faf = madeFaf(seen(ada, Eye::Left), 1);
    faf.grey = noise(140, 120, 1);
    std::ranges::fill(faf.grey.values().subspan(120 * 120), 0);
    for (int row = 126; row < 134; ++row) {
        std::ranges::fill(faf.grey.row(row).subspan(10, 6), 255); // a letter of the name
    }
    const Imported added = lead.add(faf);
    const Archive ann = as("ann"); // opened before she was made a grader
    begin();
    const Fundus shown = std::get<Fundus>(openTask(ann, theCase().key).series);
    EXPECT_EQ(shown.acquisition, (Acquisition{{}, Eye::Left, {}}));
    EXPECT_EQ(shown.pixelSize, faf.pixelSize);
    EXPECT_EQ(shown.grey(130, 12), 0);
    EXPECT_TRUE(std::ranges::equal(shown.grey.row(50).subspan(10, 100), faf.grey.row(50).subspan(10, 100)))
        << "only a thin frame goes with the caption";

    EXPECT_TRUE(worksAtDesk(ann));
    EXPECT_FALSE(worksAtDesk(lead));
    EXPECT_THROW(ann.patients(), ArchiveFailure);
    EXPECT_THROW(ann.log(), ArchiveFailure);
    EXPECT_THROW(ann.work(added.visit), ArchiveFailure);
    EXPECT_THROW(ann.picture(added.series), ArchiveFailure);
    EXPECT_THROW(resultsOf(ann, trial.key), ArchiveFailure);
    EXPECT_THROW(closeTrial(ann, trial.key), ArchiveFailure);
    EXPECT_THROW(ann.backup(scratch / "copy"), ArchiveFailure);
    EXPECT_THROW(Archive::restore(placeFor("ann"), scratch / "copy", "ann"), ArchiveFailure);
    EXPECT_FALSE(std::filesystem::exists(scratch / "copy"));

    const OpenedTask opened = openTask(ann, theCase().key);
    closeTrial(lead, trial.key);
    EXPECT_THROW(signReading(ann, opened, verdictOf(1)), EditConflict);
    EXPECT_THROW(enrol(lead, trial, {}), InputError);
    EXPECT_EQ(worksAtDesk(ann), GetParam());
}

TEST_P(Trials, ARescaledOrMovedPictureLosesItsResultAndNobodyIsDeletedBeforeTheEnd) {
    const Imported added = addFaf(ada);
    begin();
    sign("ann", verdictOf(2));
    sign("ben", verdictOf(2.1));
    lead.setPixelSize(lead.visit(added.visit), added.series, {13, 13});
    EXPECT_EQ(theCase().state, CaseState::Withdrawn);
    EXPECT_FALSE(resultOf(theCase(), Measure::Ddaf));
    EXPECT_TRUE(resultsOf(lead, trial.key).agreements.at(0).rootsMm.empty());
    EXPECT_EQ(enrol(lead, trial, {}).newCases, 1);
    EXPECT_EQ(enrol(lead, trial, {}).newCases, 0);
    ASSERT_EQ(tasksAtDesk(as("ann")).size(), 1);
    EXPECT_EQ(std::get<Fundus>(openTask(as("ann"), theCase(1).key).series).pixelSize, (PixelSize{13, 13}));

    const PatientKey other = lead.addPatient(bob);
    lead.move(lead.visit(added.visit), {other, Eye::Left, may6});
    EXPECT_EQ(theCase(1).state, CaseState::Withdrawn);
    for (const PatientKey patient : {added.patient, other}) {
        EXPECT_THAT([&] { lead.deletePatient(patient); }, ThrowsMessage<InputError>(HasSubstr("in the trial T1")));
    }
    closeTrial(lead, trial.key);
    lead.deletePatient(added.patient);
    EXPECT_TRUE(casesOf(lead, trial.key).empty());
    EXPECT_EQ(trialsOf(lead).at(0).patients, 0);
    EXPECT_EQ(lead.verify().files, 1);
    EXPECT_TRUE(lead.verify().problems.empty());
}

TEST_P(Trials, ClosingFreezesWhichCasesCount) {
    const Imported added = addFaf(ada);
    const PixelSize first = *lead.picture(added.series).pixelSize;
    begin();
    lead.setPixelSize(lead.visit(added.visit), added.series, {13, 13});
    enrol(lead, trial, {});
    sign("ann", verdictOf(2), 1);
    sign("ben", verdictOf(2.1), 1);
    closeTrial(lead, trial.key);
    lead.setPixelSize(lead.visit(added.visit), added.series, first);
    EXPECT_EQ(theCase(0).state, CaseState::Withdrawn);
    EXPECT_EQ(theCase(1).state, CaseState::Agreed);
}

TEST_P(Trials, EachPatientGetsOnePairOfGradersAndABadPlanIsRefused) {
    placeFor("dee");
    for (const char* id : {"1", "2", "3"}) {
        addFaf({id, "", {}});
    }
    for (const TrialPlan& plan : std::vector<TrialPlan>{{"", {"ann", "ben"}, "cy", {Measure::Ddaf}},
                                                        {"T", {"ann"}, "cy", {Measure::Ddaf}},
                                                        {"T", {"ann", "ann"}, "cy", {Measure::Ddaf}},
                                                        {"T", {"ann", "ben"}, "ben", {Measure::Ddaf}},
                                                        {"T", {"ann", "owner"}, "cy", {Measure::Ddaf}},
                                                        {"T", {"ann", "ben"}, "cy", {Measure::CentralThickness}},
                                                        {"T", {"ann", "ben"}, "cy", {Measure::Ddaf}, -1}}) {
        EXPECT_THROW(addTrial(lead, plan), InputError);
    }
    Fundus undated = madeFaf(seen({"1", "", {}}, Eye::Right, {}), 9);
    lead.add(undated);
    begin({"T", {"ann", "ben", "dee"}, "cy", {Measure::Ddaf}});
    EXPECT_EQ(enrol(lead, trial, {}).leftOut.size(), 1);
    for (const char* grader : {"ann", "ben", "dee"}) {
        EXPECT_EQ(tasksAtDesk(as(grader)).size(), 2);
    }
    EXPECT_THROW(openTask(as("dee"), theCase(0).key), EditConflict);
    EXPECT_EQ(resultsOf(lead, trial.key).agreements.size(), 3);
}

// The expected figures are Pingouin's, as agreement.py prints them.
TEST_P(Trials, AgreementOfSignedReadingsEqualsPingouinsAndSurvivesABackup) {
    const std::array ann{0.52, 1.10, 2.31, 3.05, 4.40, 6.62, 7.93, 8.41, 1.27, 2.96};
    const std::array ben{0.61, 1.02, 2.05, 2.99, 4.31, 6.10, 7.12, 8.05, 1.30, 2.58};
    for (const char* id : {"1", "2", "3", "4", "=5"}) {
        addFaf({id, "", {}}, 2025y / 6 / 1); // the later one first
        addFaf({id, "", {}});
    }
    begin();
    for (std::size_t index = 0; index < ann.size(); ++index) {
        sign("ann", verdictOf(ann.at(index)), index);
        sign("ben", verdictOf(ben.at(index)), index);
    }
    lead.backup(scratch / "copy");
    const Archive copy = Archive::open(scratch / "copy", "owner");
    const MeasureAgreement found = resultsOf(copy, trial.key).agreements.at(0);
    EXPECT_NEAR(found.onRoots.value().bias, 0.052041035, 1e-8);
    EXPECT_NEAR(found.onRoots->icc.value().value, 0.994214085, 1e-8);
    EXPECT_LE(found.onRoots->icc->low, 0.957921050);
    EXPECT_DOUBLE_EQ(found.dice.at(0), 2 * 52.0 / (52 + 61));
    EXPECT_EQ(sentencesOn(found).at(1).text(),
              "Change of the root (eyes: 5). Bias 0.03 mm, limits of agreement -0.166 to 0.227 mm, repeatability 0.186 "
              "mm. ICC 0.833 (95 % interval 0.119 to 0.981).");
    EXPECT_EQ(*openTask(Archive::open(scratch / "copy", "ben"), theCase().key).ownWork->content, "an outline of 0.61");

    exportTrial(copy, trial.key, scratch / "tables");
    const auto tables = filesIn(scratch / "tables");
    EXPECT_THAT(tables.at("trial-agreement.csv"),
                HasSubstr("ddaf,ann,ben,change,5,0.0304,-0.1662,0.2270,0.1857,0.8328,0.1192,0.9810,,,false,false"));
    EXPECT_THAT(
        tables.at("trial-results.csv"),
        testing::ContainsRegex("'=5,,M.*,OS,2024-05-06,ddaf,agreed,[^,]*,1.2850,false,.*,ann,1.2700,ben,1.3000,,"));
    EXPECT_THAT(tables.at("trial-results.csv"), HasSubstr("disputed,Awaits adjudication,,,"));
    EXPECT_EQ(std::ranges::count(tables.at("trial-readings.csv"), '\n'), 21);
}

} // namespace
} // namespace retinacast::test
