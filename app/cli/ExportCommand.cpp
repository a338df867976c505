#include "cli/PatientOptions.h"
#include "cli/ResultFolder.h"
#include "cli/Terminal.h"
#include "export/Export.h"
#include "export/Privacy.h"

#include <QRegularExpression>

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
        refuseToMix();
        if (options.report.deidentified) {
            requireNothingIdentifiedIn(m_out);
        }
        ResultFolder out(m_out);
        const Fonts fonts(m_options.language());
        ProgressLine line("Exporting");
        const std::vector<Message> warnings =
            writeExport(archive, patients, m_options.models(), options, out.path(), line.progress());
        const std::vector<fs::directory_entry> written(fs::directory_iterator(out.path()), fs::directory_iterator{});
        out.commit();
        for (const fs::directory_entry& entry : written) { // within an existing folder, the patients' are made anew
            restrictToOwner(m_out / entry.path().filename());
        }
        line.wipe();
        for (const Message& warning : warnings) {
            warn(warning);
        }
    }

private:
    /// Tables are replaced. A patient's folder would keep files that are outdated, or that identify them.
    void refuseToMix() const {
        static const QRegularExpression patientFolder(QStringLiteral(R"(^P[0-9a-f]{12}(-|$))"));
        std::error_code absent;
        for (const fs::directory_entry& entry : fs::directory_iterator(m_out, absent)) {
            if (entry.is_directory() &&
                QString::fromStdU16String(entry.path().filename().u16string()).contains(patientFolder)) {
                throw InputError(m_out,
                                 Message("holds patients' folders from an earlier export; name another folder."));
            }
        }
    }

    PatientOptions m_options;
    std::vector<std::string> m_what{"tables"};
    fs::path m_out;
};

} // namespace

void addExportCommand(CommandLine& commands) {
    commands.add<ExportCommand>("export", "Write an archive's measurements, arrays and DICOM objects");
}

} // namespace retinacast
