#include "export/Dicom.h"
#include "export/DicomWriter.h"

namespace retinacast {

void writeDicomReport(const std::filesystem::path& file, const QByteArray& pdf, const std::string& title,
                      const Acquisition& acquisition, std::span<const std::filesystem::path> originals) {
    const dicom::Object object(dicom::studyOf(acquisition, dicom::filesOf(acquisition.patient, originals)),
                               {UID_EncapsulatedPDFStorage, "DOC", "9001", "Retinacast report"}, acquisition.simulated);
    object.top().put({{DCM_ConversionType, "WSD"},
                      {DCM_AcquisitionDateTime, ""},
                      {DCM_BurnedInAnnotation, "YES"},
                      {DCM_DocumentTitle, title},
                      {DCM_ConceptNameCodeSequence, ""},
                      {DCM_MIMETypeOfEncapsulatedDocument, "application/pdf"},
                      {DCM_EncapsulatedDocumentLength, std::to_string(pdf.size())}});
    std::vector<std::uint8_t> bytes(static_cast<std::size_t>(pdf.size() + pdf.size() % 2)); // values are of even length
    std::ranges::copy(pdf, bytes.begin());
    object.top().put(DCM_EncapsulatedDocument, bytes);
    object.save(file);
}

} // namespace retinacast
