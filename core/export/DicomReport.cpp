#include "export/Dicom.h"
#include "export/DicomResults.h"
#include "export/DicomWriter.h"

#include <QCryptographicHash>

namespace retinacast {
namespace {

void writeEncapsulated(const std::filesystem::path& file, const QByteArray& pdf, const std::string& title,
                       const dicom::Study& study, bool simulated, const QByteArray& content = {}) {
    const dicom::Object object(study, {UID_EncapsulatedPDFStorage, "DOC", "9001", "Retinacast report"}, simulated,
                               content);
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

/// The PDF's bytes differ each time, so its pages are drawn, as of a fixed day. Nothing that a reader sees escapes
/// that.
QByteArray fingerprintOfPages(const std::shared_ptr<const PatientHistory>& history, PatientReportOptions options) {
    constexpr double dotsPerInch = 120;
    options.day = std::chrono::sys_days();
    const PatientReport report(history, options);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (int page = 0; page < report.pageCount(); ++page) {
        const QImage picture = report.picture(page, dotsPerInch);
        hash.addData({picture.constBits(), picture.sizeInBytes()});
    }
    return hash.result();
}

} // namespace

void writeDicomReport(const std::filesystem::path& file, const QByteArray& pdf, const std::string& title,
                      const Acquisition& acquisition, std::span<const std::filesystem::path> originals) {
    writeEncapsulated(file, pdf, title, dicom::studyOf(acquisition, dicom::filesOf(acquisition.patient, originals)),
                      acquisition.simulated);
}

std::string dicomNameOf(const Patient& patient, std::span<const std::filesystem::path> originals) {
    const dicom::Study study = dicom::studyOf({patient, Eye::Unknown, {}}, dicom::filesOf(patient, originals));
    return std::ranges::find(study, DCM_PatientName, &dicom::Study::value_type::first)->second;
}

void writeReportInto(const StudyAttributes& study, const std::shared_ptr<const PatientHistory>& history,
                     const PatientReportOptions& options, const std::filesystem::path& file) {
    writeEncapsulated(file, PatientReport(history, options).pdf(), PatientReport::title().toStdString(),
                      dicom::studyWith(study), history->patient.simulated,
                      dicom::contentIn(study, fingerprintOfPages(history, options)));
}

} // namespace retinacast
