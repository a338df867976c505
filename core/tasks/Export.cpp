#include "tasks/Export.h"

#include "base/WholeFile.h"
#include "export/Arrays.h"
#include "export/Dicom.h"
#include "export/Publication.h"
#include "export/ResultFiles.h"
#include "export/Tables.h"
#include "tasks/Analyse.h"
#include "workflow/Belonging.h"
#include "workflow/FafResults.h"

#include <QRegularExpression>

#include <format>
#include <ranges>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

std::string visitName(const VisitRecord& visit) {
    return std::format("{}-{}", nameOf(visit.eye), visit.date ? iso8601(*visit.date) : "undated");
}

/// Tables are replaced. A patient's folder would keep files that are outdated, or that identify them.
void refuseToMix(const fs::path& folder) {
    static const QRegularExpression patientFolder(QStringLiteral(R"(^P[0-9a-f]{12}(-|$))"));
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, absent)) {
        if (entry.is_directory() &&
            QString::fromStdU16String(entry.path().filename().u16string()).contains(patientFolder)) {
            throw InputError(folder, Message("holds patients' folders from an earlier export; name another folder."));
        }
    }
}

class PatientExport {
public:
    PatientExport(const Archive& archive, std::shared_ptr<const PatientHistory> history, const ExportOptions& options,
                  const fs::path& folder, std::vector<Message>& warnings)
        : m_archive(archive), m_history(std::move(history)), m_options(options),
          m_folder(folder / fileStemOf(*m_history, options.report.deidentified)), m_warnings(warnings) {}

    void write(const Models& models, const Progress& progress) {
        (void)models.forecasters(); // a bad model file is no fault of a visit
        std::vector<const VisitRecord*> visits;
        for (const EyeHistory& eye : m_history->eyes) {
            for (const VisitSummary& visit : eye.visits) {
                visits.push_back(&visit.record);
            }
        }
        for (double done = 0; const VisitRecord* visit : visits) {
            progress.report(done++ / static_cast<double>(visits.size()));
            if (const std::optional<Analysis> analysis = analysisOf(*visit, models)) {
                writeVisit(*visit, *analysis);
            }
        }
        if (m_options.dicom) {
            const VisitRecord& latest = *std::ranges::max(visits, {}, &VisitRecord::date);
            const SeriesRecord& series = *latest.find(latest.scan ? latest.scan : latest.faf);
            writeIntoStudy(latest, series.key, [&](Originals originals) { writeReport(series, originals); });
        }
        if (!isUpToDate(*m_history, m_archive.visits(m_history->patient.key))) {
            throw InputError(
                Message("Patient %1 was changed during the export. Export again.", m_history->patient.patient.id));
        }
    }

private:
    using Originals = std::span<const fs::path>;

    /// The history may have a visit's kept figures although its scan is damaged.
    std::optional<Analysis> analysisOf(const VisitRecord& visit, const Models& models) try {
        StoredVisit stored(m_archive.readOnly(), workAs(m_archive, visit), models, StoredVisit::Purpose::Measuring);
        stored.complete(models);
        return stored.analysis();
    } catch (const InputError& error) {
        m_warnings.push_back(Message("%1, %2: The visit's own files are left out. %3", m_history->patient.patient.id,
                                     visitName(visit), error));
        return std::nullopt;
    }

    void writeVisit(const VisitRecord& visit, const Analysis& analysis) {
        const auto day = (std::chrono::sys_days(*visit.date) - *m_history->firstDay()).count();
        const bool deidentified = m_options.report.deidentified;
        const fs::path folder =
            m_folder / (deidentified ? std::format("{}-day-{:05}", nameOf(visit.eye), day) : visitName(visit));
        if (m_options.arrays) {
            makeFolder(folder);
            writeArrays(analysis, folder);
            if (analysis.measurements() && !deidentified) { // it has dates
                writeResultJson(analysis, m_history->prognosisAt(visit.key), folder);
            }
        }
        if (!m_options.dicom || !analysis.segmentation()) {
            return;
        }
        writeIntoStudy(visit, *visit.scan, [&](Originals originals) {
            makeFolder(folder);
            if (const std::optional<Message> caveat = writeDicomLines(folder, analysis, originals)) {
                m_warnings.push_back(Message("%1, %2: %3", m_history->patient.patient.id, visitName(visit), *caveat));
            }
        });
    }

    /// One patient or one damaged original must not stop the others' export.
    void writeIntoStudy(const VisitRecord& visit, SeriesKey series, const std::function<void(Originals)>& write) {
        std::vector<fs::path> originals;
        try {
            originals = m_archive.originals(series);
        } catch (const InputError& error) {
            m_warnings.push_back(Message("%1, %2: The visit is left out of the DICOM export. %3",
                                         m_history->patient.patient.id, visitName(visit), error));
            return;
        }
        try {
            write(originals);
        } catch (const UnfitForDicom& error) {
            if (!std::exchange(m_wasUnfit, true)) {
                m_warnings.push_back(
                    Message("Patient %1 is left out of the DICOM export. %2", m_history->patient.patient.id, error));
            }
        }
    }

    void writeReport(const SeriesRecord& series, Originals originals) {
        makeFolder(m_folder);
        Acquisition acquisition = series.acquisition;
        acquisition.simulated = m_history->patient.simulated;
        writeDicomReport(m_folder / "report.dcm",
                         PatientReport(m_history, withCommentOf(*m_history, m_options.report)).pdf(),
                         PatientReport::title().toStdString(), acquisition, originals);
    }

    const Archive& m_archive;
    std::shared_ptr<const PatientHistory> m_history;
    const ExportOptions& m_options;
    fs::path m_folder;
    std::vector<Message>& m_warnings;
    bool m_wasUnfit = false;
};

/// The order of import can be that of the names, which codes must not give away.
std::vector<PatientKey> inOrderOfExport(const Archive& archive, std::span<const PatientKey> patients, bool byCode) {
    if (!byCode) {
        return {patients.begin(), patients.end()};
    }
    std::map<std::string, PatientKey> coded;
    for (const PatientKey patient : patients) {
        coded.emplace(archive.patient(patient).pseudonym, patient);
    }
    return coded | std::views::values | std::ranges::to<std::vector>();
}

} // namespace

void requireIdentifiedForDicom(const PatientReportOptions& options) {
    if (options.deidentified) {
        throw InputError(Message("DICOM objects go into the patient's study, so they cannot be de-identified."));
    }
}

std::vector<Message> writeExport(const Archive& archive, std::span<const PatientKey> patients, const Models& models,
                                 const ExportOptions& options, const fs::path& folder, const Progress& progress) {
    if (options.dicom) {
        requireIdentifiedForDicom(options.report);
    }
    refuseToMix(folder);
    Publication out(folder,
                    options.report.deidentified ? Publication::Contents::Deidentified : Publication::Contents::Any);
    std::vector<Message> warnings;
    MeasurementTables tables(options.report.deidentified);
    const double each = 1 / std::max(1.0, static_cast<double>(patients.size()));
    const bool hasFolders = options.arrays || options.dicom;
    for (double from = 0; const PatientKey patient : inOrderOfExport(archive, patients, options.report.deidentified)) {
        const Progress step = progress.part(from, from + each);
        const auto history = std::make_shared<const PatientHistory>(
            analysedHistoryOf(archive, patient, models, step.part(0, hasFolders ? 0.5 : 1), nullptr,
                              options.dicom ? LatestScans::Kept : LatestScans::LeftOut));
        warnings.append_range(warningsOn(*history));
        if (options.tables) {
            tables.add(*history);
        }
        if (hasFolders && !history->eyes.empty()) {
            PatientExport(archive, history, options, out.path(), warnings).write(models, step.part(0.5, 1));
        }
        from += each;
    }
    if (options.tables) {
        tables.write(out.path());
    }
    out.commit();
    for (const PatientKey patient : patients) {
        archive.note(options.report.deidentified ? Message("Exported de-identified data.") : Message("Exported data."),
                     patient);
    }
    return warnings;
}

PatientReportOptions withCommentOf(const PatientHistory& history, PatientReportOptions options) {
    if (options.comment.isEmpty() && history.record.commentDay) { // it may be older than the latest visit
        options.comment = QString::fromStdString(iso8601(*history.record.commentDay) + ": " + history.record.comment);
    }
    return options;
}

std::vector<PatientKey> allPatientsOf(const Archive& archive) {
    std::vector<PatientKey> keys;
    std::ranges::transform(archive.patients(), std::back_inserter(keys), &PatientRecord::key);
    std::ranges::sort(keys);
    return keys;
}

std::vector<Message> warningsOn(const PatientHistory& history) {
    std::vector<Message> warnings;
    warnings.reserve(history.leftOut.size());
    for (const LeftOutVisit& visit : history.leftOut) {
        const std::string& id = history.patient.patient.id;
        warnings.push_back(
            leftOutStrayOf(history, visit.record.key) != nullptr
                ? Message("%1, %2: %3", id, visitName(visit.record), visit.reason)
                : Message("%1, %2: The visit is left out. %3", id, visitName(visit.record), visit.reason));
    }
    for (const EyeHistory& eye : history.eyes) {
        for (const ViewKind kind : bothViewKinds) {
            for (const ScaleConflict& conflict : eye.progression.frame(kind).scaleConflicts) {
                warnings.push_back(Message("%1, %2: By the vessels, its pixels measure %3 % of their stated size, so "
                                           "its own areas may be wrong. Check the scale.",
                                           history.patient.patient.id, visitName(eye.visits[conflict.visit].record),
                                           std::lround(100 * conflict.factor)));
            }
        }
        for (std::size_t index = 0; const VisitSummary& visit : eye.visits) {
            const auto add = [&](const Message& reason) {
                warnings.push_back(Message("%1, %2: %3", history.patient.patient.id, visitName(visit.record), reason));
            };
            for (const Finding& doubt : eye.doubts) {
                if (doubt.visit == visit.record.key) {
                    add(doubt.words);
                }
            }
            if (!visit.faf && !visit.lesionCaveats.empty()) {
                add(visit.lesionCaveats.front());
            }
            if (const View* scan = eye.progression.visits.at(index++).oct.get();
                scan != nullptr && !scan->isOrderKnown) {
                add(unknownOrder());
            }
            if (visit.whyScanIsWithheld) {
                add(*visit.whyScanIsWithheld);
            }
        }
    }
    return warnings;
}

} // namespace retinacast
