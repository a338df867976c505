#include "base/WholeFile.h"
#include "export/Publication.h"
#include "export/Tables.h"
#include "trial/TrialWords.h"

#include <format>
#include <ostream>

namespace retinacast {
namespace {

template <class T>
std::string trialCell(const T& value) {
    if constexpr (requires { value.has_value(); }) {
        return value ? trialCell(*value) : std::string();
    } else if constexpr (std::convertible_to<T, std::string_view>) {
        return csvCell(value);
    } else if constexpr (std::floating_point<T>) {
        return std::format("{:.4f}", std::round(value * 1e4) / 1e4 + 0.0);
    } else if constexpr (std::is_enum_v<T>) {
        return std::string(nameOf(value));
    } else {
        return std::format("{}", value);
    }
}

void writeRow(std::ostream& table, const auto& first, const auto&... rest) {
    table << trialCell(first);
    ((table << ',' << trialCell(rest)), ...);
    table << "\r\n";
}

std::optional<double> areaIn(const TrialReading* reading, Measure measure) {
    return reading != nullptr && reading->values.contains(measure) ? std::optional(reading->values.at(measure).number)
                                                                   : std::nullopt;
}

std::vector<Measure> measuresOf(const TrialResults& results, const TrialCase& read) {
    std::vector<Measure> measures = results.trial.plan.measures;
    std::erase_if(measures, [&](Measure measure) { return factsOf(measure).part != read.part; });
    return measures;
}

void writeResults(std::ostream& table, const TrialResults& results) {
    table
        << "patient,birthDate,case,eye,date,measure,state,outcome,areaMm2,isLowerBound,estimated,simulated,firstGrader,"
           "firstMm2,secondGrader,secondMm2,adjudicatedMm2,namesVerified\r\n";
    for (const TrialCase& read : results.cases) {
        for (const Measure measure : measuresOf(results, read)) {
            const std::optional<Value> result = resultOf(read, measure);
            writeRow(table, read.patient.id, read.patient.birthDate, caseCode(read.code, read.key), read.eye, read.date,
                     measure, read.state, standingOf(read).text(),
                     result.transform([](Value value) { return value.number; }),
                     result.transform([](Value value) { return value.lowerBound; }), read.isEstimated, read.isSimulated,
                     read.graders[0], areaIn(read.countingReading(0), measure), read.graders[1],
                     areaIn(read.countingReading(1), measure), areaIn(read.countingReading(2), measure),
                     !read.readings.empty() && std::ranges::all_of(read.readings, &TrialReading::isVerified));
        }
    }
}

void writeReadings(std::ostream& table, const TrialResults& results) {
    table << "case,reading,counts,measure,areaMm2,isLowerBound,ungradable,corrected,signedBy,nameVerified,signedAt,"
             "meaning,reasonForChange,outlineSha256,modelSha256,version\r\n";
    const FrozenSettings& frozen = results.trial.plan.frozen;
    for (const TrialCase& read : results.cases) {
        for (const TrialReading& reading : read.readings) {
            for (const Measure measure : measuresOf(results, read)) {
                const std::optional<double> area = areaIn(&reading, measure);
                writeRow(table, caseCode(read.code, read.key), std::to_underlying(reading.key),
                         read.state != CaseState::Withdrawn &&
                             std::ranges::contains(read.counting, std::optional(reading.key)),
                         measure, area, area.transform([&](double) { return reading.values.at(measure).lowerBound; }),
                         reading.ungradable, reading.author != Author::Program, reading.grader, reading.isVerified,
                         std::format("{:%FT%TZ}", reading.signedAt.value()),
                         meaningOf(reading.isAdjudication, reading.values.empty()).text(), reading.reason, reading.hash,
                         read.part == Part::Lesion ? frozen.fafModel : frozen.layerModel, reading.version);
            }
        }
    }
}

void writeAgreement(std::ostream& table, const TrialResults& results) {
    table << "measure,firstGrader,secondGrader,of,pairs,biasMm,lowLimitMm,highLimitMm,repeatabilityMm,icc,iccLow,"
             "iccHigh,meanDice,bothUnchanged,estimated,simulated\r\n";
    const auto field = [](const auto& whole, auto member) {
        return whole ? std::optional((*whole).*member) : std::nullopt;
    };
    for (const MeasureAgreement& each : results.agreements) {
        for (const bool ofRoots : {true, false}) {
            const std::optional<Agreement>& figures = ofRoots ? each.onRoots : each.onChanges;
            const std::optional<Icc> icc = figures ? figures->icc : std::nullopt;
            writeRow(table, each.measure, each.graders[0], each.graders[1], ofRoots ? "root" : "change",
                     (ofRoots ? each.rootsMm : each.changesMm).size(), field(figures, &Agreement::bias),
                     field(figures, &Agreement::lowLimit), field(figures, &Agreement::highLimit),
                     field(figures, &Agreement::repeatability), field(icc, &Icc::value), field(icc, &Icc::low),
                     field(icc, &Icc::high), ofRoots ? each.meanDice() : std::nullopt,
                     ofRoots ? std::optional(each.untouched) : std::nullopt, each.isEstimated, each.isSimulated);
        }
    }
}

} // namespace

void exportTrial(const Archive& archive, TrialKey trial, const std::filesystem::path& folder) {
    const TrialResults results = resultsOf(archive, trial);
    Publication publication(folder);
    for (const auto& [name, write] : {std::pair("trial-results.csv", &writeResults),
                                      {"trial-readings.csv", &writeReadings},
                                      {"trial-agreement.csv", &writeAgreement}}) {
        streamWhole(publication / name, [&](std::ostream& table) {
            table << "\xEF\xBB\xBF"; // so that a spreadsheet reads it as UTF-8
            write(table, results);
        });
    }
    archive.note(Message("Exported the results of the trial %1.", results.trial.plan.name), {});
    publication.commit();
}

} // namespace retinacast
