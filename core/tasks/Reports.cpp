#include "tasks/Reports.h"

#include "archive/StoredMatches.h"
#include "archive/StoredPopulation.h"
#include "export/Publication.h"
#include "report/ScanReport.h"
#include "tasks/Analyse.h"
#include "tasks/Export.h"
#include "workflow/Belonging.h"

namespace retinacast {
namespace fs = std::filesystem;
namespace {

class ReportFolder {
public:
    ReportFolder(const fs::path& folder, const PatientReportOptions& options)
        : m_options(options),
          m_out(folder, options.deidentified ? Publication::Contents::Deidentified : Publication::Contents::Any) {}

    void add(const std::shared_ptr<const PatientHistory>& history, const PatientReportOptions& options,
             const std::optional<fs::path>& fileName) {
        writePdf(m_out / fileName.value_or(fileStemOf(*history, m_options.deidentified) += ".pdf"),
                 PatientReport(history, options).pdf());
        m_patients.push_back(history->patient.key);
    }

    void commit(const Archive& archive) {
        m_out.commit();
        for (const PatientKey patient : m_patients) {
            archive.note(m_options.deidentified ? Message("Wrote a de-identified report.") : Message("Wrote a report."),
                         patient);
        }
    }

private:
    const PatientReportOptions& m_options;
    Publication m_out;
    std::vector<PatientKey> m_patients;
};

} // namespace

void publishReport(const Archive& archive, const std::shared_ptr<const PatientHistory>& history,
                   const PatientReportOptions& options, const fs::path& file) {
    ReportFolder reports(fs::absolute(file).parent_path(), options);
    reports.add(history, options, file.filename());
    reports.commit(archive);
}

std::vector<Message> publishReports(const Archive& archive, std::span<const PatientKey> patients, const Models& models,
                                    const PatientReportOptions& options, const fs::path& folder,
                                    const std::optional<fs::path>& fileName, const Progress& progress) {
    ReportFolder reports(folder, options);
    std::vector<Message> warnings;
    const double each = 1 / static_cast<double>(patients.size());
    for (double from = 0; const PatientKey patient : patients) {
        const auto history = std::make_shared<const PatientHistory>(
            analysedHistoryOf(archive, patient, models, progress.part(from, from + each)));
        from += each;
        warnings.append_range(warningsOn(*history));
        if (history->eyes.empty() && patients.size() > 1) {
            const Message none("%1 has no measured visit, and gets no report.", history->patient.patient.id);
            warnings.push_back(none);
        } else {
            reports.add(history, withCommentOf(*history, options), fileName);
        }
    }
    reports.commit(archive);
    return warnings;
}

void publishScanReport(const Archive& archive, const VisitRecord& visit, const Analysis& analysis, const Models& models,
                       Paper paper, const fs::path& file, const Progress& progress) {
    Prognosed prognosis = prognosisOfNothing();
    if (standsAlone(visit)) {
        prognosis = lonePrognosisOf(analysis, populationOf(archive));
    } else {
        const PatientHistory history = historyOf(archive, visit.patientKey, models, progress);
        keepMatches(archive, history.unstoredMatches);
        if (const Finding* stray = leftOutStrayOf(history, visit.key)) {
            prognosis = std::unexpected(stray->words); // the page's figures may not be this eye's
        } else if (const EyeHistory* eye = history.find(visit.eye)) {
            prognosis = eye->prognosis;
        }
    }
    Publication out(fs::absolute(file).parent_path());
    writeReport(analysis, prognosis, out / file.filename(), paper);
    out.commit();
    archive.note(Message("Wrote a report."), visit.patientKey);
}

} // namespace retinacast
