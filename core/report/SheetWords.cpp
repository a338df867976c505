#include "report/SheetWords.h"

#include "wording/PrognosisWording.h"
#include "wording/RecordWording.h"

#include <QCoreApplication>

#include <ranges>

namespace retinacast {
namespace {

struct SheetWords {
    Q_DECLARE_TR_FUNCTIONS(SheetWords)
};

QString unnamedTreatmentText(const Observation& treatment, const Calendar& calendar) {
    const QString first = calendar(*treatment.date);
    return treatment.until ? SheetWords::tr("Treatment, %1 to %2").arg(first, calendar(*treatment.until))
                           : SheetWords::tr("Treatment, since %1").arg(first);
}

} // namespace

std::vector<std::pair<int, Observation>> numberedTreatments(const PatientHistory& history, Eye eye) {
    std::vector<std::pair<int, Observation>> numbered;
    for (int number = 1; const Observation& treatment : history.record.all(ObservationKind::Treatment)) {
        if (treatment.eye == eye || treatment.eye == Eye::Unknown) {
            numbered.emplace_back(number, treatment);
        }
        ++number;
    }
    return numbered;
}

QStringList treatmentLines(const PatientHistory& history, const EyeHistory& eye, Measure measure,
                           const Calendar& calendar) {
    QStringList lines;
    for (const auto& [number, treatment] : numberedTreatments(history, eye.eye)) {
        lines << QStringLiteral("[%1] %2: %3")
                     .arg(QString::number(number),
                          calendar.tellsDates() ? treatmentText(treatment) : unnamedTreatmentText(treatment, calendar),
                          growthAroundText(eye.progression.trend(measure),
                                           growthAround(eye.progression, measure, *treatment.date)));
    }
    return lines;
}

QString acuityLine(const PatientHistory& history, Eye eye, const Calendar& calendar) {
    const std::optional<Observation> acuity = history.record.latestAcuity(eye);
    return acuity ? SheetWords::tr("Acuity %1, %2").arg(acuityText(*acuity), calendar(*acuity->date)) : QString();
}

QStringList eyeWarningsOn(const EyeHistory& eye, const Calendar& calendar) {
    return warningsOn(eye, calendar) + limitsOn(eye, leadingMeasureOf(eye.progression), calendar);
}

QStringList allWarningsOn(const PatientHistory& history, const EyeHistory& eye, const Calendar& calendar) {
    std::vector<LeftOutVisit> leftOut = history.leftOut;
    std::ranges::stable_sort(leftOut, std::greater(), [](const LeftOutVisit& visit) { return visit.record.date; });
    QStringList warnings = eyeWarningsOn(eye, calendar);
    for (const LeftOutVisit& visit : leftOut) {
        const EyeHistory* own = history.find(visit.record.eye);
        if (&eye == (own != nullptr ? own : &history.eyes.front())) {
            warnings << SheetWords::tr("Left out: %1").arg(leftOutText(visit, calendar));
        }
    }
    return warnings;
}

QString smallPrintOn(const EyeHistory& eye, Measure measure, const Calendar& calendar) {
    if (measure != leadingMeasureOf(eye.progression)) {
        return remarksOn(eye, measure, calendar).join(u' ');
    }
    return eye.prognosis ? basisText(*eye.prognosis, calendar) : QString();
}

QString sheetAbbreviations() {
    return SheetWords::tr(
        "FAF: fundus autofluorescence. DDAF: definitely decreased autofluorescence, which is atrophy. OCT: optical "
        "coherence tomography, of which a B-scan is one section. EZ: ellipsoid zone of the photoreceptors. RPE: "
        "retinal "
        "pigment epithelium. ETDRS: the Early Treatment Diabetic Retinopathy Study's grid, with circles 1, 3 and 6 mm "
        "across, drawn as on the pictures. logMAR: logarithm of the minimum angle of resolution; higher is worse.");
}

QString appendixAbbreviations() {
    return SheetWords::tr(
        "QDAF: questionably decreased autofluorescence. ILM: inner limiting membrane. ELM: external limiting membrane. "
        "IRPE and ORPE: the inner and outer side of the RPE. CS: the border of choroid and sclera. √area: the square "
        "root of the area. A Shapley share is the part of a forecast that one feature accounts for.");
}

} // namespace retinacast
