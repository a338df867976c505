#pragma once

#include "report/PatientReport.h"

// A patient's results as objects of a study that a PACS holds. Their UIDs follow from all that they say but the day
// on which they were made. Everything here throws InputError.
namespace retinacast {

/// Of a patient and a study, by DICOM's keywords and in UTF-8.
using StudyAttributes = std::map<std::string, std::string>;

/// As the patient's DICOM originals spell it, or else as our own objects do.
std::string dicomNameOf(const Patient& patient, std::span<const std::filesystem::path> originals);

/// An Encapsulated PDF. Needs a QGuiApplication.
void writeReportInto(const StudyAttributes& study, const std::shared_ptr<const PatientHistory>& history,
                     const PatientReportOptions& options, const std::filesystem::path& file);

/// A structured report after TID 1500, with each eye's latest areas and thicknesses; docs/pacs.md lists its codes.
/// Returns false, and writes nothing, when there are none.
bool writeMeasurementsInto(const StudyAttributes& study, const PatientHistory& history,
                           const std::filesystem::path& file);

} // namespace retinacast
