#include "cohort/EyeExport.h"

#include "export/CsvFile.h"
#include "export/Publication.h"
#include "formats/Json.h"

namespace retinacast {
namespace {

/// One row of eyes.csv. Its names and its rules on identifiers are those of the other exported tables.
class EyeLine {
public:
    EyeLine(const EyeRow& row, const JudgedTable& table, bool deidentified)
        : m_row(row), m_figures(row.figures.value_or(EyeFigures())), m_deidentified(deidentified) {
        addIdentity(table.table.today);
        addEntry(table);
        addMeasured();
        addOutlook();
        addRecord();
    }

    const Json& json() const { return m_json; }

private:
    void addIdentity(std::chrono::sys_days today) {
        const PatientRecord& record = m_row.record();
        PatientHistory coded;
        coded.patient = record;
        m_json["code"] = coded.code();
        if (!m_deidentified) {
            m_json["patient"] = record.patient.id;
            m_json["name"] = record.patient.name;
            m_json["birthDate"] = iso8601OrNull(record.patient.birthDate);
            m_json["ageYears"] = orNull(m_row.ageYears(today));
        }
        m_json["simulated"] = record.simulated;
        m_json["eye"] = nameOf(m_row.eye);
        m_json["upToDate"] = m_row.figures.has_value();
    }

    void addEntry(const JudgedTable& table) {
        const std::optional<Eligibility> found = table.eligibilityOf(m_row);
        if (!m_deidentified) {
            m_json["criteria"] = found ? Json(wordsOn(*table.criteria).text()) : Json();
        }
        m_json["entry"] = found ? Json(nameOf(found->verdict)) : Json();
        m_json["entryReasons"] = found ? Json(reasonCodesOf(*found)) : Json();
        m_json["entryApproved"] = found ? Json(found->approved) : Json();
    }

    void addMeasured() {
        const auto& latest = m_figures.latest;
        const auto& rate = m_figures.rate;
        const auto& ddaf = m_figures.ddaf;
        m_json["measure"] = latest ? Json(nameOf(m_figures.measure)) : Json();
        addDay("date", "day", partOf(latest, &MarkedArea::date));
        addFigure("area", "Mm2", partOf(latest, &MarkedArea::mm2));
        m_json["mm2PerYear"] = rate ? rounded(rate->mm2PerYear.perYear) : Json();
        addRange("mm2PerYear", "", rate ? rate->mm2PerYear.interval : std::nullopt);
        addMarks("rate", partOf(rate, &MeasuredRate::marks));
        m_json["mayHoldAnotherEye"] = latest ? Json(m_figures.doubt.has_value()) : Json();
        m_json["shrinks"] = latest ? Json(m_figures.shrinks) : Json();
        addFigure("toFovea", "Mm", m_figures.toFoveaMm);
        addDay("ddafDate", "ddafDay", ddaf ? std::optional(ddaf->area.date) : std::nullopt);
        addFigure("ddaf", "Mm2", ddaf ? std::optional(ddaf->area.mm2) : std::nullopt);
        m_json["ddafFoci"] = orNull(partOf(ddaf, &EntryLesion::foci));
        m_json["ddafLargestDiameterMm"] = ddaf ? rounded(ddaf->largestDiameterMm) : Json();
    }

    void addOutlook() {
        const auto& outlook = m_figures.outlook;
        const std::optional<FoveaOutlook> fovea = outlook ? outlook->fovea : std::nullopt;
        addPrediction("expectedMm2PerYear", "", partOf(outlook, &Outlook::mm2PerYear));
        addPrediction("in12Months", "Mm2", partOf(outlook, &Outlook::areaMm2));
        addMarks("prognosis", partOf(outlook, &Outlook::marks));
        addPrediction("monthsToFovea", "", partOf(fovea, &FoveaOutlook::months));
        addMarks("monthsToFovea", fovea ? std::optional(outlook->foveaMarks) : std::nullopt);
        m_json["whyNoPrognosis"] = orNull(m_figures.whyWithheld.transform(&Message::text));
    }

    void addRecord() {
        const ClinicalRecord& record = m_row.patient->clinical;
        const std::optional<Observation> acuity = record.latestAcuity(m_row.eye);
        addDay("acuityDate", "acuityDay", acuity ? acuity->date : std::nullopt);
        m_json["acuity"] = acuity ? Json(acuity->text) : Json();
        m_json["logMar"] = acuity && acuity->number ? rounded(*acuity->number) : Json();
        const std::vector<Observation> treatments = record.all(ObservationKind::Treatment, m_row.eye);
        addDay("treatedFrom", "treatedFromDay", treatments.empty() ? std::nullopt : treatments.front().date);
        if (!m_deidentified) {
            for (const ObservationKind kind : {ObservationKind::Treatment, ObservationKind::Variant}) {
                std::string texts;
                for (const Observation& entry : record.all(kind, m_row.eye)) {
                    texts += (texts.empty() ? "" : "; ") + entry.text;
                }
                m_json[std::string(nameOf(kind)) + 's'] = texts;
            }
        }
        const auto [toReview, approved, ungradable] = m_row.visits();
        m_json["visitsToReview"] = toReview;
        m_json["visitsApproved"] = approved;
        m_json["visitsUngradable"] = ungradable;
    }

    template <class Whole, class T>
    static std::optional<T> partOf(const std::optional<Whole>& whole, T Whole::* part) {
        return whole ? std::optional(*whole.*part) : std::nullopt;
    }

    static Json finite(double value) { return std::isfinite(value) ? rounded(value) : Json(); }

    void addDay(const char* dateKey, const char* dayKey, std::optional<std::chrono::sys_days> day) {
        if (!m_deidentified) {
            m_json[dateKey] = day ? Json(iso8601(std::chrono::year_month_day(*day))) : Json();
        }
        m_json[dayKey] = day && m_figures.firstDay ? Json((*day - *m_figures.firstDay).count()) : Json();
    }

    void addMarks(const std::string& stem, const std::optional<Marks>& marks) {
        m_json[stem + "IsLowerBound"] = orNull(partOf(marks, &Marks::lowerBound));
        m_json[stem + "Estimated"] = orNull(partOf(marks, &Marks::estimated));
        m_json[stem + "Approved"] = orNull(partOf(marks, &Marks::approved));
    }

    void addFigure(const std::string& stem, const std::string& unit, const std::optional<MarkedFigure>& figure) {
        m_json[stem + unit] = figure ? rounded(figure->number) : Json();
        addMarks(stem, partOf(figure, &MarkedFigure::marks));
    }

    void addRange(const std::string& stem, const std::string& unit, const std::optional<Range>& range) {
        m_json[stem + "Low" + unit] = range ? finite(range->low) : Json();
        m_json[stem + "High" + unit] = range ? finite(range->high) : Json();
    }

    void addPrediction(const std::string& stem, const std::string& unit, const std::optional<Prediction>& figure) {
        m_json[stem + unit] = figure ? finite(figure->expected) : Json();
        addRange(stem, unit, partOf(figure, &Prediction::interval));
    }

    const EyeRow& m_row;
    EyeFigures m_figures;
    bool m_deidentified;
    Json m_json;
};

Json eyeLinesOf(EyeRows shown, const JudgedTable& table, bool deidentified) {
    std::vector<const EyeRow*> rows(shown.begin(), shown.end());
    if (deidentified) { // by the code, since the keys of a study that was imported at once follow its folders' names
        std::ranges::sort(rows, {}, [](const EyeRow* row) { return std::tie(row->record().pseudonym, row->eye); });
    }
    Json lines = Json::array();
    for (const EyeRow* row : rows) {
        lines.push_back(EyeLine(*row, table, deidentified).json());
    }
    return lines;
}

} // namespace

std::string eyesJson(EyeRows rows, const JudgedTable& table, bool deidentified) {
    return textOf(eyeLinesOf(rows, table, deidentified));
}

void exportEyes(const Archive& archive, EyeRows rows, const JudgedTable& table, bool deidentified,
                const std::filesystem::path& folder) {
    Publication out(folder, deidentified ? Publication::Contents::Deidentified : Publication::Contents::Any);
    auto nobody = std::make_shared<CohortPatient>();
    nobody->visits[Eye::Unknown] = {};
    const EyeRow blank{nobody};
    writeCsv(out / "eyes.csv", eyeLinesOf(rows, table, deidentified), EyeLine(blank, table, deidentified).json());
    out.commit();
    std::set<PatientKey> patients;
    for (const EyeRow* row : rows) {
        patients.insert(row->record().key);
    }
    noteForEach(archive, deidentified ? Message("Exported de-identified data.") : Message("Exported data."), patients);
}

} // namespace retinacast
