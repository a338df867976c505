#include "cohort/EyeColumns.h"
#include "cohort/MadeCohort.h"
#include "cohort/SampleSize.h"
#include "support/Folders.h"

#include <gmock/gmock.h>

namespace retinacast::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// One eye on 15 June 2025, which no archive holds.
struct LooseEye {
    std::optional<double> mm2 = 4;
    Marks marks = {};
    int foci = 1;
    double diameterMm = 2.5;
    std::chrono::year_month_day seen = 2025y / 5 / 1;
    std::optional<std::chrono::year_month_day> born = 2004y / 6 / 16;
    std::vector<Observation> record = {};

    EyeRow row() const {
        auto patient = std::make_shared<CohortPatient>();
        patient->record.patient.birthDate = born;
        patient->clinical.observations = record;
        EyeFigures figures;
        if (mm2) {
            figures.latest = {seen, {*mm2, marks}};
            figures.ddaf = {*figures.latest, foci, diameterMm};
        }
        return {patient, Eye::Left, figures};
    }
};

const EyeTable juneTable{{}, {}, {}, 2025y / 6 / 15};

std::string verdictOn(const LooseEye& eye, const std::map<Criterion, EntryLimits>& limits) {
    const Eligibility found = eligibilityOf(eye.row(), {"T", 2020y / 1 / 1, limits}, juneTable);
    return std::format("{} {}", nameOf(found.verdict), reasonCodesOf(found));
}

Observation acuityOf(std::optional<double> logMar, Eye eye = Eye::Left,
                     std::chrono::year_month_day day = 2025y / 6 / 1) {
    return {ObservationKind::Acuity, eye, day, {}, "typed", logMar};
}

TEST(Entry, AnAreaIsBorderlineWithinGradingErrorOfALimit) {
    // Two gradings differ by 1.96 · √2 · 0.05 = 0.1386 mm in the root: 6.874 to 8.404 mm² around 7.62.
    const std::map<Criterion, EntryLimits> limits{{Criterion::Area, {{}, 7.62}}};
    EXPECT_EQ(verdictOn({6.86}, limits), "eligible ");
    EXPECT_EQ(verdictOn({6.89}, limits), "borderline area:grading-error");
    EXPECT_EQ(verdictOn({8.39}, limits), "borderline area:grading-error");
    EXPECT_EQ(verdictOn({8.42}, limits), "not-eligible area:too-high");
    EXPECT_EQ(verdictOn({6.5, {.estimated = true}}, limits), "borderline area:estimated-scale");
    EXPECT_EQ(verdictOn({9.0, {.estimated = true}}, limits), "borderline area:estimated-scale");
    EXPECT_EQ(verdictOn({std::nullopt}, limits), "borderline area:missing");
    EyeRow doubted = LooseEye().row();
    doubted.figures->ddaf->isInDoubt = true;
    EXPECT_EQ(eligibilityOf(doubted, {"T", {}, limits}, juneTable).verdict, Eligible::Borderline);
    // 0.1386 mm in the root is 0.156 mm in a disc's diameter.
    EXPECT_EQ(verdictOn({.diameterMm = 0.45}, {{Criterion::Diameter, {0.3}}}), "borderline diameter:grading-error");
    EXPECT_EQ(verdictOn({.diameterMm = 0.46}, {{Criterion::Diameter, {0.3}}}), "eligible ");
}

TEST(Entry, ALowerBoundOrAnOldAreaDecidesOnlyWhatItCan) {
    const Marks cut{.lowerBound = true};
    const std::map<Criterion, EntryLimits> between{{Criterion::Area, {3, 22}}};
    EXPECT_EQ(verdictOn({10, cut}, between), "borderline area:lower-bound");
    EXPECT_EQ(verdictOn({1, cut}, between), "borderline area:lower-bound");
    EXPECT_EQ(verdictOn({30, cut}, between), "not-eligible area:too-high");
    EXPECT_EQ(verdictOn({10, cut}, {{Criterion::Area, {3}}}), "eligible ");
    EXPECT_EQ(verdictOn({.seen = 2024y / 5 / 1}, between), "borderline area:old");
    EXPECT_EQ(verdictOn({.foci = 3}, {{Criterion::Lesions, {1, 1}}}), "not-eligible lesions:too-high");
    EXPECT_EQ(verdictOn({.marks = cut, .foci = 3}, {{Criterion::Lesions, {1, 1}}}), "borderline lesions:lower-bound");
}

TEST(Entry, AgeAcuityAndVariantsComeFromTheRecord) {
    const std::map<Criterion, EntryLimits> age{{Criterion::Age, {12, 20}}};
    EXPECT_EQ(verdictOn({}, age), "eligible "); // 21 tomorrow
    EXPECT_EQ(verdictOn({.born = 2004y / 6 / 15}, age), "not-eligible age:too-high");
    EXPECT_EQ(verdictOn({.born = std::nullopt}, age), "borderline age:missing");

    const std::map<Criterion, EntryLimits> acuity{{Criterion::Acuity, {{}, limitIn(Criterion::Acuity, "20/200")}}};
    EXPECT_EQ(verdictOn({.record = {acuityOf(0.9)}}, acuity), "eligible ");
    EXPECT_EQ(verdictOn({.record = {acuityOf(0.96)}}, acuity), "borderline acuity:grading-error");
    EXPECT_EQ(verdictOn({.record = {acuityOf(std::nullopt)}}, acuity), "not-eligible acuity:too-high");
    EXPECT_EQ(verdictOn({.record = {acuityOf(0.3, Eye::Right)}}, acuity), "borderline acuity:missing");
    EXPECT_EQ(verdictOn({.record = {acuityOf(0.3, Eye::Left, 2020y / 1 / 1)}}, acuity), "borderline acuity:old");

    const LooseEye oneVariant{.record = {{.kind = ObservationKind::Variant, .text = "c.5882G>A"}}};
    EXPECT_EQ(verdictOn(oneVariant, {{Criterion::Variants, {1}}}), "eligible ");
    EXPECT_EQ(verdictOn(oneVariant, {{Criterion::Variants, {2}}}), "borderline variants:lower-bound");
    EXPECT_EQ(verdictOn({30}, {{Criterion::Area, {3, 22}}, {Criterion::Variants, {1}}}), "not-eligible area:too-high");
}

TEST(Entry, NoSureVerdictContradictsTheMeasuredArea) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> mm2(0, 25);
    for (int round = 0; round < 2000; ++round) {
        const double area = mm2(random);
        const auto [least, most] = std::minmax({mm2(random), mm2(random)});
        const Marks marks{random() % 3 == 0, random() % 3 == 0};
        const std::string verdict = verdictOn({area, marks}, {{Criterion::Area, {least, most}}});
        const bool isWithin = area >= least && area <= most;
        ASSERT_FALSE(verdict.starts_with(isWithin ? "not" : "eligible")) << area << ' ' << least << ' ' << most;
        ASSERT_EQ(verdict.starts_with("borderline"), verdict.contains(':') && !verdict.contains("too-"));
    }
}

TEST(Entry, CriteriaAreSavedChangedLoggedAndGuarded) {
    const ScratchFolder folder;
    const Archive archive = Archive::openOrCreate(folder / "archive");
    const EntryCriteria first{
        "O'Hara; <b>", 2023y / 3 / 4, {{Criterion::Area, {{}, 7.62}}, {Criterion::Age, {12, 20}}}};
    EntryCriteria amended = first;
    amended.date = 2024y / 1 / 2;
    amended.limits[Criterion::Age].most = 25;
    changeCriteria(archive, {}, first);
    EXPECT_THROW(changeCriteria(archive, {}, amended), InputError);
    changeCriteria(archive, first, amended);
    EXPECT_THAT(archive.log().front().what.text(),
                testing::ContainsRegex("2023-03-04.*12 to 20.*2024-01-02.*12 to 25"));
    EXPECT_THROW(changeCriteria(archive, first, {}), EditConflict);
    for (const EntryLimits limits : {EntryLimits{20, 12}, EntryLimits{12.5}, EntryLimits{{}, 300}, EntryLimits{}}) {
        EXPECT_THROW(changeCriteria(archive, amended, EntryCriteria{"T", first.date, {{Criterion::Age, limits}}}),
                     InputError);
    }
    EXPECT_THAT(entryCriteriaOf(Archive::open(archive.folder())), ElementsAre(amended));
    changeCriteria(archive, amended, {});
    EXPECT_THAT(entryCriteriaOf(archive), testing::IsEmpty());

    EXPECT_EQ(limitIn(Criterion::Area, " 7,62 "), 7.62);
    EXPECT_THROW(limitIn(Criterion::Area, "nan"), InputError);
    EXPECT_THROW(limitIn(Criterion::Acuity, "0.5"), InputError);
    EXPECT_THROW(limitIn(Criterion::Acuity, "LP"), InputError);
}

TEST(EyeSorting, MissingIsLastBothWaysAndNeverZero) {
    std::vector<EyeRow> rows;
    for (const std::optional<double> mm2 : std::vector<std::optional<double>>{std::nullopt, 10, 0, 9}) {
        rows.push_back(LooseEye{mm2}.row());
    }
    const std::vector<EyeColumn> columns = eyeColumns();
    const EyeColumn& area = *std::ranges::find(columns, "area", &EyeColumn::name);
    std::vector<const EyeRow*> shown{rows.data(), &rows[1], &rows[2], &rows[3]};
    sortRows(shown, area, {juneTable}, false);
    EXPECT_THAT(shown, ElementsAre(&rows[2], &rows[3], &rows[1], rows.data()));
    sortRows(shown, area, {juneTable}, true);
    EXPECT_THAT(shown, ElementsAre(&rows[1], &rows[3], &rows[2], rows.data()));
    EXPECT_TRUE(area.cellOf(rows[0], {juneTable}).text.isEmpty());
}

TEST(LargestDiameter, IsThatOfOnePartInItsOwnPixels) {
    Mask mask(60, 80);
    for (int row = 10; row <= 40; ++row) {
        std::ranges::fill(mask.row(row).subspan(5, 21), 1);
    }
    mask(59, 79) = 1;
    EXPECT_NEAR(largestDiameterMmOf(mask, {20, 10}), 0.51, 1e-4); // 400 µm by 300 between the centres
    EXPECT_EQ(largestDiameterMmOf(Mask(4, 4), {20, 10}), 0);
}

TEST(TrialSize, AgreesWithFiguresWorkedOutByHand) {
    const Population readersChange{.errorRootMm = 0.084};
    EXPECT_EQ(patientsPerArm(readersChange, {.slowing = 0.25}), 124);
    EXPECT_EQ(patientsPerArm(readersChange, {.slowing = 0.357}), 61);
    // Two visits a year apart: 2 · (1.960 + 1.282)² · (0.1² + 2 · 0.05²) / (0.5 · 0.3)² = 14.01.
    EXPECT_EQ(patientsPerArm({.rootMmPerYear = 0.3, .spreadMmPerYear = 0.1}, {0.5, 12, 2, 0.9}), 15);
    EXPECT_THROW(patientsPerArm({}, {.slowing = 0}), InputError);
    EXPECT_THROW(patientsPerArm({}, {.visits = 1}), InputError);
}

TEST(TrialSize, SimulatedTrialsOfThatSizeHaveThatPower) {
    const int patients = patientsPerArm({.errorRootMm = 0.084}, {0.4, 18, 4, 0.8});
    std::mt19937 random(3);
    std::normal_distribution<double> normal;
    int found = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        double difference = 0;
        double variance = 0;
        for (const double rate : {0.2, 0.12}) {
            double sum = 0;
            double squares = 0;
            for (int patient = 0; patient < patients; ++patient) {
                double slope = rate + 0.13 * normal(random);
                for (const double years : {-0.75, -0.25, 0.25, 0.75}) {
                    slope += years * 0.084 * normal(random) / 1.25;
                }
                sum += slope;
                squares += slope * slope;
            }
            difference = sum / patients - difference;
            variance += (squares - sum * sum / patients) / (patients - 1) / patients;
        }
        found += std::abs(difference) > 1.98 * std::sqrt(variance) ? 1 : 0;
    }
    EXPECT_NEAR(found, 800, 40);
}

TEST(TrialSize, ComesFromUntreatedEyesOfRealPatientsOrIsRefused) {
    std::mt19937 random(5);
    std::vector<EyeRow> rows;
    std::vector<std::shared_ptr<CohortPatient>> patients;
    for (int number = 0; number < 200; ++number) {
        patients.push_back(std::make_shared<CohortPatient>());
        patients.back()->record.key = PatientKey{number};
        rows.push_back({patients.back(), Eye::Right, madeFigures(Eye::Right, random)});
    }
    patients[0]->record.simulated = true;
    patients[1]->clinical.observations = {{ObservationKind::Treatment, Eye::Unknown, daysAgo(700), {}, "Drug"}};
    patients[2]->clinical.observations = {{ObservationKind::Treatment, Eye::Left, daysAgo(700), {}, "Drug"}};
    std::vector<const EyeRow*> shown;
    std::ranges::transform(rows, std::back_inserter(shown), [](const EyeRow& row) { return &row; });
    const Population fitted = populationOfEyes(shown, Measure::Ddaf);
    EXPECT_EQ(fitted.patients, 198);
    EXPECT_NEAR(fitted.errorRootMm, 0.084, 0.008);
    EXPECT_NEAR(patientsPerArm(fitted, {}), 124, 35); // two standard errors for 200 patients
    EXPECT_THAT(sampleSizeText(fitted, Measure::Ddaf, {}).join(u' ').toStdString(), HasSubstr("198 patients"));
    EXPECT_THROW(populationOfEyes(std::span(shown).first(21), Measure::Ddaf), InputError);
    EXPECT_THROW(populationOfEyes(shown, Measure::RpeLoss), InputError);
    rows[9].figures.reset();
    EXPECT_THROW(populationOfEyes(shown, Measure::Ddaf), InputError);
}

} // namespace
} // namespace retinacast::test
