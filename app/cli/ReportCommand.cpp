#include "cli/PatientOptions.h"
#include "cli/Terminal.h"
#include "tasks/Reports.h"

namespace retinacast {
namespace {

class ReportCommand {
public:
    void describe(Options& options) {
        m_options.describe(options);
        options.flag("--brief", m_brief, "Writes the sheet alone, without the appendix");
        options.add("--out", m_out, "A folder for the reports, or the .pdf file for one patient")
            .required()
            .shownAs("DIR|FILE.pdf");
    }

    void run() const {
        PatientReportOptions options = m_options.report();
        options.appendix = !m_brief;
        const Archive archive = m_options.archive();
        const std::vector<PatientKey> patients = m_options.patients(archive);
        const bool isFile = QString::fromStdU16String(m_out.u16string()).endsWith(u".pdf", Qt::CaseInsensitive);
        if (isFile && patients.size() > 1) {
            throw UsageError("--out names one file, so name one patient with --patient");
        }
        const Fonts fonts(m_options.language());
        ProgressLine line("Reporting");
        const std::vector<Message> warnings =
            publishReports(archive, patients, m_options.models(), options,
                           isFile ? std::filesystem::absolute(m_out).parent_path() : m_out,
                           isFile ? std::optional(m_out.filename()) : std::nullopt, line.progress());
        line.wipe();
        for (const Message& warning : warnings) {
            warn(warning);
        }
    }

private:
    PatientOptions m_options;
    std::filesystem::path m_out;
    bool m_brief = false;
};

} // namespace

void addReportCommand(CommandLine& commands) {
    commands.add<ReportCommand>("report", "Write a patient's progression report from an archive");
}

} // namespace retinacast
