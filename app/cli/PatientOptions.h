#pragma once

#include "cli/PdfOptions.h"
#include "cli/SharedOptions.h"
#include "report/PatientReport.h"
#include "workflow/Models.h"

namespace retinacast {

/// Which patients of which archive, with which models, and how their reports look: for `report` and `export`.
class PatientOptions {
public:
    void describe(Options& options);
    const LanguageOption& language() const { return m_language; }

    // These throw InputError and UsageError.
    Archive archive() const { return Archive::open(m_archive); }
    std::vector<PatientKey> patients(const Archive& archive) const;
    Models models() const { return Models(m_device.device(), m_models, m_layerModel, m_fafModel); }
    PatientReportOptions report() const;

private:
    std::filesystem::path m_archive;
    std::vector<std::string> m_patients;
    std::vector<std::filesystem::path> m_models;
    std::optional<std::filesystem::path> m_layerModel;
    std::optional<std::filesystem::path> m_fafModel;
    DeviceOption m_device;
    PaperOption m_paper;
    LanguageOption m_language;
    std::string m_clinic;
    std::string m_comment;
    bool m_deidentified = false;
};

} // namespace retinacast
