#include "cli/PatientOptions.h"
#include "cli/ResultFolder.h"
#include "cli/Terminal.h"
#include "export/Export.h"
#include "export/Privacy.h"

namespace retinacast {
namespace {

class ReportCommand {
public:
    void describe(Options& options) {
        m_options.describe(options);
        options.add("--out", m_out, "A folder for the reports, or the .pdf file for one patient")
            .required()
            .shownAs("DIR|FILE.pdf");
    }

    void run() const {
        const PatientReportOptions options = m_options.report();
        const Archive archive = m_options.archive();
        const std::vector<PatientKey> patients = m_options.patients(archive);
        const bool isFile = QString::fromStdU16String(m_out.u16string()).endsWith(u".pdf", Qt::CaseInsensitive);
        if (isFile && patients.size() > 1) {
            throw UsageError("--out names one file, so name one patient with --patient");
        }
        const std::filesystem::path folder = isFile ? std::filesystem::absolute(m_out).parent_path() : m_out;
        if (options.deidentified) {
            requireNothingIdentifiedIn(folder);
        }
        ResultFolder out(folder);
        restrictToOwner(out.path()); // nobody else can look in while it fills
        const Models models = m_options.models();
        const Fonts fonts(m_options.language());
        ProgressLine line("Reporting");
        std::vector<Message> warnings;
        std::vector<PatientKey> reported;
        const double each = 1 / static_cast<double>(patients.size());
        for (double from = -each; const PatientKey patient : patients) {
            from += each;
            const auto history = std::make_shared<const PatientHistory>(
                historyOf(archive, patient, models, line.progress().part(from, from + each)));
            warnings.append_range(warningsOn(*history));
            if (history->eyes.empty() && patients.size() > 1) {
                warnings.emplace_back("%1 has no measured visit, and gets no report.", history->patient.patient.id);
                continue;
            }
            writePdf(out / (isFile ? m_out.filename() : fileStemOf(*history, options.deidentified) += ".pdf"),
                     PatientReport(history, options).pdf());
            reported.push_back(patient);
        }
        restrictToOwner(out.path());
        out.commit();
        for (const PatientKey patient : reported) {
            archive.note(options.deidentified ? Message("Wrote a de-identified report.") : Message("Wrote a report."),
                         patient);
        }
        line.wipe();
        for (const Message& warning : warnings) {
            warn(warning);
        }
    }

private:
    PatientOptions m_options;
    std::filesystem::path m_out;
};

} // namespace

void addReportCommand(CommandLine& commands) {
    commands.add<ReportCommand>("report", "Write a patient's progression report from an archive");
}

} // namespace retinacast
