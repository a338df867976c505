#include "export/Tables.h"

#include "base/WholeFile.h"
#include "export/CsvFile.h"
#include "export/RecordCells.h"
#include "formats/Json.h"

#include <ostream>

namespace retinacast {
namespace {

using std::chrono::sys_days;

class RowMaker {
public:
    RowMaker(const PatientHistory& history, bool deidentified)
        : m_history(history), m_deidentified(deidentified), m_firstDay(history.firstDay().value_or(sys_days())) {}

    Json measurement(const EyeHistory& eye, const Trend& trend, const TrendPoint& point) const {
        const ViewKind kind = kindOf(trend.measure);
        const VisitSummary& visit = eye.visits.at(point.visit);
        const CommonFrame& frame = eye.progression.frame(kind);
        constexpr std::array authors{"automatic", "imported", "corrected"};
        Json row = beginning(eye.eye);
        addDay(row, "date", "day", point.date);
        row["measure"] = nameOf(trend.measure);
        row["areaMm2"] = rounded(point.own.number);
        row["isLowerBound"] = point.own.lowerBound;
        row["estimated"] = point.estimated;
        row["approved"] = point.approved;
        row["source"] = authors.at(std::to_underlying(visit.authors.at(factsOf(trend.measure).part)));
        row["comparedMm2"] = point.compared ? rounded(point.compared->number) : Json();
        row["comparedIsLowerBound"] = point.compared ? Json(point.compared->lowerBound) : Json();
        row["comparedEstimated"] = point.compared ? Json(trend.estimated) : Json();
        row["toFirstRmsUm"] =
            point.compared && point.visit != frame.reference ? rounded(frame.visits[point.visit]->rmsUm) : Json();
        row["fafToOctRmsUm"] = visit.fafToOctRmsUm ? rounded(*visit.fafToOctRmsUm) : Json();
        const auto fields = etdrsAreasOf(*eye.progression.visits[point.visit].of(kind), trend.measure);
        for (std::size_t field = 0; field < etdrsFieldNames.size(); ++field) {
            row[std::string(etdrsFieldNames[field]) + "Mm2"] =
                fields && fields->coverage[field] >= wholeEtdrsField ? rounded(fields->mm2[field]) : Json();
        }
        row["fieldsApproved"] =
            fields ? Json(point.approved && (kind == ViewKind::Oct || visit.isFafsFoveaApproved())) : Json();
        row["darkness"] = darknessOf(visit, trend.measure).transform(rounded).value_or(Json());
        return row;
    }

    Json growth(const EyeHistory& eye, const Trend& trend) const {
        const Growth* growth = trend.growth ? &*trend.growth : nullptr;
        const bool has = growth != nullptr;
        Json row = beginning(eye.eye);
        row["measure"] = nameOf(trend.measure);
        row["visits"] = has ? Json(growth->visits) : Json();
        addDay(row, "from", "fromDay", has ? std::optional(growth->from) : std::nullopt);
        addDay(row, "to", "toDay", has ? std::optional(growth->to) : std::nullopt);
        addRate(row, "mm2PerYear", has ? std::optional(growth->areaMm2) : std::nullopt);
        addRate(row, "rootMmPerYear", has ? growth->rootMm : std::nullopt);
        row["isLowerBound"] = has ? Json(growth->lowerBound) : Json();
        row["shrinks"] = has ? Json(growth->shrinks) : Json();
        row["estimated"] = trend.estimated;
        row["approved"] = trend.isApproved();
        row["sharedMm2"] = rounded(trend.sharedMm2);
        row["whyNoRate"] = has ? Json() : Json(trend.growth.error().text());
        const Prognosis* prognosis =
            eye.prognosis && eye.prognosis->measure == trend.measure ? &*eye.prognosis : nullptr;
        const bool leads = prognosis != nullptr;
        row["in12MonthsMm2"] = leads ? rounded(prognosis->areaMm2After(projectedMonths).expected) : Json();
        row["in12MonthsRate"] = leads ? Json(basisOf(*prognosis)) : Json();
        row["in12MonthsIsLowerBound"] = leads ? Json(prognosis->start.area.lowerBound) : Json();
        row["in12MonthsEstimated"] = leads ? Json(prognosis->estimated) : Json();
        row["methodsDiffer"] = has ? Json(growth->hasSteps) : Json();
        addPrognosis(row, prognosis);
        const bool isWithheld =
            !eye.prognosis && !trend.points.empty() && trend.measure == leadingMeasureOf(eye.progression);
        row["whyNoPrognosis"] = isWithheld ? Json(eye.prognosis.error().text()) : Json();
        return row;
    }

    Json thickness(const VisitRecord& visit, const char* measure, const FieldsUm& fields) const {
        const SeriesRecord* scan = visit.find(visit.scan);
        Json row = beginning(visit.eye);
        addDay(row, "date", "day", visit.date);
        row["measure"] = measure;
        row["estimated"] = scan != nullptr && scan->scaleSource == ScaleSource::Nominal;
        row["approved"] = visit.approvals.contains(Part::Lines);
        for (std::size_t field = 0; field < fields.size(); ++field) {
            row[std::string(etdrsFieldNames[field]) + "Um"] =
                fields[field] ? Json(std::round(*fields[field] * 10) / 10) : Json();
        }
        return row;
    }

    Json leftOut(const LeftOutVisit& visit) const {
        Json row = beginning(visit.record.eye);
        addDay(row, "date", "day", visit.record.date ? std::optional<sys_days>(*visit.record.date) : std::nullopt);
        row["reason"] = visit.reason.text();
        return row;
    }

    Json observation(const Observation& entry) const {
        Json row = beginning(entry.eye);
        addRecordCells(row, m_history, entry, m_deidentified);
        return row;
    }

private:
    Json beginning(Eye eye) const {
        Json row{{"code", m_history.code()}};
        if (!m_deidentified) {
            const Patient& patient = m_history.patient.patient;
            row["patient"] = patient.id;
            row["name"] = patient.name;
            row["birthDate"] = iso8601OrNull(patient.birthDate);
        }
        row["simulated"] = m_history.patient.simulated;
        row["eye"] = nameOf(eye);
        return row;
    }

    void addDay(Json& row, const char* dateKey, const char* dayKey, std::optional<sys_days> day) const {
        if (!m_deidentified) {
            row[dateKey] = day ? Json(iso8601(std::chrono::year_month_day(*day))) : Json();
        }
        row[dayKey] = day ? Json((*day - m_firstDay).count()) : Json();
    }

    static const char* basisOf(const Prognosis& prognosis) {
        if (prognosis.hasOwnSpeed()) {
            return "own";
        }
        return prognosis.course.population.isPublished() ? "published" : "centre";
    }

    void addPrognosis(Json& row, const Prognosis* prognosis) const {
        const bool has = prognosis != nullptr;
        const auto add = [&](const std::string& stem, const std::string& unit,
                             const std::optional<Prediction>& figure) {
            const auto cell = [](double value) { return std::isfinite(value) ? rounded(value) : Json(); };
            row[stem + unit] = figure ? cell(figure->expected) : Json();
            row[stem + "Low" + unit] = figure ? cell(figure->interval.low) : Json();
            row[stem + "High" + unit] = figure ? cell(figure->interval.high) : Json();
        };
        for (const int months : prognosisMonths) {
            add("in" + std::to_string(months) + "Months", "Mm2",
                has ? std::optional(prognosis->areaMm2After(months)) : std::nullopt);
        }
        addDay(row, "prognosisFrom", "prognosisFromDay", has ? std::optional(prognosis->start.date) : std::nullopt);
        row["prognosisFromMm2"] = has ? rounded(prognosis->start.area.number) : Json();
        row["prognosisVisits"] = has ? Json(prognosis->visits) : Json();
        row["prognosisFellowVisits"] = has ? Json(prognosis->fellowVisits) : Json();
        row["prognosisApproved"] = has ? Json(prognosis->approved) : Json();
        row["population"] = has ? Json(prognosis->course.population.isPublished() ? "published" : "centre") : Json();
        add("expectedMm2PerYear", "", has ? std::optional(prognosis->mm2PerYear()) : std::nullopt);
        add("expectedRootMmPerYear", "", has ? std::optional(prognosis->rootMmPerYear()) : std::nullopt);
        row["edgeMmPerYear"] = has && prognosis->edgeMmPerYear ? rounded(*prognosis->edgeMmPerYear) : Json();
        row["lastChangeExceedsNoise"] =
            has && prognosis->lastChange ? Json(prognosis->lastChange->exceedsNoise()) : Json();
        const std::optional<FoveaOutlook> fovea = has ? prognosis->fovea : std::nullopt;
        row["toFoveaUm"] = fovea ? Json(std::round(fovea->distanceUm)) : Json();
        add("monthsToFovea", "", fovea.transform([](const FoveaOutlook& each) { return each.months; }));
    }

    static std::optional<double> darknessOf(const VisitSummary& visit, Measure measure) {
        if (!visit.faf || (measure != Measure::Ddaf && measure != Measure::Qdaf)) {
            return std::nullopt;
        }
        return (measure == Measure::Ddaf ? visit.faf->ddaf : visit.faf->qdaf).darkness;
    }

    static void addRate(Json& row, const std::string& key, const std::optional<Rate>& rate) {
        row[key] = rate ? rounded(rate->perYear) : Json();
        row[key + "Low"] = rate && rate->interval ? rounded(rate->interval->low) : Json();
        row[key + "High"] = rate && rate->interval ? rounded(rate->interval->high) : Json();
    }

    const PatientHistory& m_history;
    bool m_deidentified;
    sys_days m_firstDay;
};

/// An eye with one DDAF of no pixels.
EyeHistory blankEye() {
    EyeHistory eye;
    eye.visits.emplace_back().authors[Part::Lesion] = Author::Program;
    eye.visits.back().faf = FafMeasurements();
    eye.progression.visits.emplace_back().faf = std::make_shared<View>();
    return eye;
}

} // namespace

struct MeasurementTables::Rows {
    Json measurements = Json::array();
    Json growth = Json::array();
    Json thickness = Json::array();
    Json leftOut = Json::array();
    Json record = Json::array();
};

MeasurementTables::MeasurementTables(bool deidentified)
    : m_deidentified(deidentified), m_rows(std::make_unique<Rows>()) {}

MeasurementTables::~MeasurementTables() = default;

void MeasurementTables::add(const PatientHistory& history) {
    const RowMaker rows(history, m_deidentified);
    const auto addThickness = [&](const VisitRecord& visit, const std::optional<Thickness>& thickness) {
        if (thickness) {
            m_rows->thickness.push_back(rows.thickness(visit, "retina", thickness->retinaUm));
            m_rows->thickness.push_back(rows.thickness(visit, "outerRetina", thickness->outerRetinaUm));
        }
    };
    for (const EyeHistory& eye : history.eyes) {
        for (const Trend& trend : eye.progression.trends) {
            for (const TrendPoint& point : trend.points) {
                m_rows->measurements.push_back(rows.measurement(eye, trend, point));
            }
            if (!trend.points.empty()) {
                m_rows->growth.push_back(rows.growth(eye, trend));
            }
        }
        for (const VisitSummary& visit : eye.visits) {
            addThickness(visit.record, visit.thickness);
            if (visit.whyScanIsWithheld) {
                m_rows->leftOut.push_back(rows.leftOut({visit.record, *visit.whyScanIsWithheld, {}}));
            }
        }
    }
    for (const LeftOutVisit& visit : history.leftOut) {
        m_rows->leftOut.push_back(rows.leftOut(visit));
        addThickness(visit.record, visit.thickness);
    }
    for (const Observation& entry : history.record.observations) {
        if (isExported(entry, m_deidentified)) {
            m_rows->record.push_back(rows.observation(entry));
        }
    }
}

void MeasurementTables::write(const std::filesystem::path& folder) const {
    const PatientHistory nobody;
    const RowMaker blank(nobody, m_deidentified);
    writeCsv(folder / "measurements.csv", m_rows->measurements, blank.measurement(blankEye(), {}, {}));
    writeCsv(folder / "growth.csv", m_rows->growth, blank.growth({}, {}));
    writeCsv(folder / "thickness.csv", m_rows->thickness, blank.thickness({}, "", {}));
    writeCsv(folder / "left-out.csv", m_rows->leftOut, blank.leftOut({{}, Message("%1"), {}}));
    writeCsv(folder / "record.csv", m_rows->record, blank.observation({}));
    const Json all{
        {"version", RETINACAST_VERSION}, {"deidentified", m_deidentified}, {"measurements", m_rows->measurements},
        {"growth", m_rows->growth},      {"thickness", m_rows->thickness}, {"leftOut", m_rows->leftOut},
        {"record", m_rows->record}};
    streamWhole(folder / "measurements.json", [&](std::ostream& stream) { stream << textOf(all); });
}

std::string csvCell(std::string_view text) {
    // A spreadsheet set to semicolons or tabs would also begin a cell after one of those.
    std::string cell;
    bool beginsCell = true;
    for (const char letter : text) {
        if (beginsCell && std::string_view("=+-@").contains(letter)) {
            cell += '\'';
        }
        cell.append(letter == '"' ? 2 : 1, letter);
        beginsCell = std::string_view(";\t\r\n").contains(letter) || (beginsCell && (letter == ' ' || letter == '"'));
    }
    return cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace retinacast
