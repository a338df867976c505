#include "cohort/SampleSize.h"

#include "progression/PopulationFit.h"
#include "wording/Wording.h"

#include <QCoreApplication>
#include <QLocale>

#include <boost/math/distributions/normal.hpp>

#include <ranges>

namespace retinacast {
namespace {

struct SampleSize {
    Q_DECLARE_TR_FUNCTIONS(SampleSize)
};

constexpr double mostPatientsPerArm = 1e6;

AreaSeries untreatedAreasOf(const EyeRow& row, Measure measure) {
    AreaSeries areas = row.figures->approvedAreas.at(std::to_underlying(measure));
    for (const Observation& treatment : row.patient->clinical.all(ObservationKind::Treatment, row.eye)) {
        std::erase_if(areas, [&](const DatedArea& each) { return each.date > std::chrono::sys_days(*treatment.date); });
    }
    return areas;
}

} // namespace

int patientsPerArm(const Population& population, const TrialDesign& design) {
    const bool isSound = design.slowing > 0 && design.slowing <= 1 && design.power >= 0.5 && design.power < 1 &&
                         design.months >= 1 && design.visits >= 2;
    if (!isSound) {
        throw InputError(Message("A trial needs a slowing, a duration, two visits and a power from 50 to 99 %."));
    }
    const double visits = design.visits;
    const double stepYears = design.months / 12.0 / (visits - 1);
    const double squaredYears = stepYears * stepYears * visits * (visits * visits - 1) / 12; // about the visits' mean
    const double slopeVariance =
        std::pow(population.spreadMmPerYear, 2) + std::pow(population.errorRootMm, 2) / squaredYears;
    const boost::math::normal normal;
    const double deviations = quantile(normal, 0.975) + quantile(normal, design.power);
    const double patients = 2 * slopeVariance * std::pow(deviations / (design.slowing * population.rootMmPerYear), 2);
    if (!(patients <= mostPatientsPerArm)) {
        throw InputError(Message("Such a trial would need over a million patients in each arm."));
    }
    return std::max(2, static_cast<int>(std::ceil(patients)));
}

Population populationOfEyes(EyeRows rows, Measure measure, const Progress& progress) {
    std::map<PatientKey, PatientAreas> patients;
    for (const EyeRow* row : rows) {
        if (!row->figures) {
            throw InputError(Message("Some of these eyes are out of date. Try again once they are worked out."));
        }
        if (!row->record().simulated) {
            patients[row->record().key].at(row->eye == Eye::Right ? 0 : 1) = untreatedAreasOf(*row, measure);
        }
    }
    return fitPopulation(std::ranges::to<std::vector>(std::views::values(patients)), {}, progress);
}

QStringList sampleSizeText(const Population& population, Measure measure, const TrialDesign& design) {
    const auto percent = [](double share) { return QLocale().toString(100 * share); };
    QStringList sentences{SampleSize::tr("Patients in each of two arms: %L1").arg(patientsPerArm(population, design))};
    sentences << SampleSize::tr("That finds a slowing of %1 % with a power of %2 %, in %3 months with %4 visits.")
                     .arg(percent(design.slowing), percent(design.power))
                     .arg(design.months)
                     .arg(design.visits);
    sentences << (population.isPublished()
                      ? SampleSize::tr("It rests on the published growth of DDAF, and not on this cohort.")
                      : SampleSize::tr("It rests on the approved, untreated %1 of %L2 eyes of %L3 patients. The fewer "
                                       "they are, the rougher it is.")
                            .arg(titleOf(measure))
                            .arg(population.eyes)
                            .arg(population.patients));
    sentences << SampleSize::tr(
                     "√area grows by %1 mm a year, with a spread of %2 between eyes and a grading error of %3 mm.")
                     .arg(decimalText(population.rootMmPerYear, 3), decimalText(population.spreadMmPerYear, 3),
                          decimalText(population.errorRootMm, 3));
    if (!population.isPublished() && population.errorRootMm == Population().errorRootMm) {
        sentences << SampleSize::tr("That error is the published one, since too few eyes have three visits.");
    }
    return sentences << SampleSize::tr("Method: the arms' mean slopes of √area are compared, two-sided at 5 %, by the "
                                       "normal approximation. Each patient gives one eye, and nobody drops out.");
}

} // namespace retinacast
