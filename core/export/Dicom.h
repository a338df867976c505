#pragma once

#include "workflow/Analysis.h"

#include <QByteArray>

// An object joins the study of the `originals` if these are DICOM files with the patient's identifier. Otherwise it
// joins a study of our own, which is always the same for one patient and day. Everything here throws InputError.
namespace retinacast {

/// The patient's identifier is one that DICOM cannot hold.
class UnfitForDicom : public InputError {
public:
    using InputError::InputError;
};

/// An Encapsulated PDF.
void writeDicomReport(const std::filesystem::path& file, const QByteArray& pdf, const std::string& title,
                      const Acquisition& acquisition, std::span<const std::filesystem::path> originals);

/// Writes lines.dcm, a Height Map Segmentation, into an existing folder. It refers to the originals' frames; where
/// there are none, or they are not the scan's B-scans, it refers to scan.dcm, which is then written beside it.
/// Needs fresh lines. Returns what the user should be told.
std::optional<Message> writeDicomLines(const std::filesystem::path& folder, const Analysis& analysis,
                                       std::span<const std::filesystem::path> originals);

} // namespace retinacast
