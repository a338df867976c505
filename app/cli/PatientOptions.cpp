#include "cli/PatientOptions.h"

#include "cli/ArchiveOptions.h"
#include "tasks/Export.h"

namespace retinacast {

void PatientOptions::describe(Options& options) {
    addArchiveOption(options, m_archive);
    options.add("--patient", m_patients, "A patient's identifier; all patients unless given").shownAs("ID ...");
    options.flag("--deidentify", m_deidentified, "Leaves out identifiers, names and calendar dates");
    options.add("--clinic", m_clinic, "The clinic's name, for the report's head").shownAs("TEXT");
    options.add("--comment", m_comment, "A comment for the report, in place of the patient's stored one")
        .shownAs("TEXT");
    m_paper.describe(options);
    m_language.describe(options);
    addEnsembleFiles(options, m_models);
    addLayerFile(options, m_layerModel);
    addFafModelFile(options, m_fafModel);
    m_device.describe(options);
}

std::vector<PatientKey> PatientOptions::patients(const Archive& archive) const {
    std::set<PatientKey> keys;
    for (const std::string& identifier : m_patients) {
        keys.insert(patientNamed(archive, identifier).key);
    }
    if (m_patients.empty()) {
        keys.insert_range(allPatientsOf(archive));
    }
    if (keys.empty()) {
        throw InputError(m_archive, Message("has no patients."));
    }
    return {keys.begin(), keys.end()};
}

PatientReportOptions PatientOptions::report() const {
    if (m_deidentified && !(m_clinic.empty() && m_comment.empty())) {
        throw UsageError("--deidentify cannot go with --clinic or --comment, which may identify the patient");
    }
    const PatientReportOptions options{m_paper.paper(), QString::fromStdString(m_clinic),
                                       QString::fromStdString(m_comment), m_deidentified};
    return checked(options);
}

} // namespace retinacast
