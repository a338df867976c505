#include "cli/PatientOptions.h"
#include "cli/Terminal.h"
#include "tasks/Export.h"

namespace retinacast {
namespace fs = std::filesystem;
namespace {

class ExportCommand {
public:
    void describe(Options& options) {
        m_options.describe(options);
        options.add("--what", m_what, "CSV and JSON; NRRD and PNG; DICOM").list().oneOf({"tables", "arrays", "dicom"});
        addOutFolder(options, m_out);
    }

    void run() const {
        const auto wants = [&](std::string_view what) { return std::ranges::contains(m_what, what); };
        const ExportOptions options{wants("tables"), wants("arrays"), wants("dicom"), m_options.report()};
        if (options.dicom && options.report.deidentified) {
            throw UsageError("--deidentify cannot go with DICOM, which goes into the patient's study");
        }
        const Archive archive = m_options.archive();
        const std::vector<PatientKey> patients = m_options.patients(archive);
        const Fonts fonts(m_options.language());
        ProgressLine line("Exporting");
        const std::vector<Message> warnings =
            writeExport(archive, patients, m_options.models(), options, m_out, line.progress());
        line.wipe();
        for (const Message& warning : warnings) {
            warn(warning);
        }
    }

private:
    PatientOptions m_options;
    std::vector<std::string> m_what{"tables"};
    fs::path m_out;
};

} // namespace

void addExportCommand(CommandLine& commands) {
    commands.add<ExportCommand>("export", "Write an archive's measurements, arrays and DICOM objects");
}

} // namespace retinacast
