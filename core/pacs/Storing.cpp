#include "pacs/Storing.h"

#include "formats/DicomFile.h"
#include "formats/Values.h"
#include "pacs/Association.h"
#include "pacs/Studies.h"

#include <dcmtk/dcmdata/dcfilefo.h>

#include <QRegularExpression>

namespace retinacast {
namespace {

/// In Latin-1 if that loses nothing, since older servers know no UTF-8.
DcmDataset inPlainestCharacters(const DcmDataset& utf8) {
    DcmDataset latin1(utf8);
    const bool isConverted = latin1.convertCharacterSet("ISO_IR 100").good();
    DcmDataset back(latin1);
    return isConverted && back.convertToUTF8().good() && back.compare(utf8) == 0 ? latin1 : utf8;
}

/// The number that this content has as the newest of our series, or else the next. The server is asked and not our
/// log, so that it holds for several archives, and after an administrator has deleted a report.
std::string numberAmong(const std::vector<PacsSeries>& all, const std::string& modality, const std::string& seriesUid) {
    static const QRegularExpression form(QRegularExpression::anchoredPattern(R"((2\.25\.[0-9]+)\.([0-9]{1,9}))"));
    std::map<int, std::vector<std::string>> sent{{0, {}}}; // two desks may have taken the same number
    for (const PacsSeries& series : all) {
        const QRegularExpressionMatch parts = form.match(QString::fromStdString(series.uid));
        if (series.modality == modality && parts.hasMatch()) {
            sent[parts.captured(2).toInt()].push_back(parts.captured(1).toStdString());
        }
    }
    const auto& [number, newest] = *sent.rbegin();
    return std::to_string(newest == std::vector{seriesUid} ? number : number + 1);
}

} // namespace

bool storeUnlessNewest(const PacsServer& server, const std::filesystem::path& file, const Progress& progress) {
    DcmFileFormat object;
    if (const OFCondition status = object.loadFile(formats::utf8(file).c_str()); status.bad()) {
        throw InputError(file, Message("is a DICOM file that is damaged or cut short (%1).", status.text()));
    }
    const formats::DicomItem top(object.getDataset());
    const std::string studyUid = top.text(DCM_StudyInstanceUID);
    const std::string number =
        numberAmong(findSeries(server, studyUid, progress), top.text(DCM_Modality), top.text(DCM_SeriesInstanceUID));
    const std::string seriesUid = top.text(DCM_SeriesInstanceUID) + '.' + number;
    const std::string uid = top.text(DCM_SOPInstanceUID) + '.' + number;
    const std::string sopClass = top.text(DCM_SOPClassUID);
    // Servers differ in what they do with a second copy: some keep both, and some refuse it.
    if (hasObject(server, studyUid, seriesUid, uid, progress)) {
        return false;
    }
    pacs::Association association(server, {sopClass}, progress.part(0.5, 1));
    T_DIMSE_Message request = pacs::requestOfKind(DIMSE_C_STORE_RQ);
    OFStandard::strlcpy(request.msg.CStoreRQ.AffectedSOPInstanceUID, uid.c_str(), sizeof(DIC_UI));
    DcmDataset data = inPlainestCharacters(*object.getDataset());
    data.putAndInsertString(DCM_SeriesInstanceUID, seriesUid.c_str());
    data.putAndInsertString(DCM_SOPInstanceUID, uid.c_str());
    data.putAndInsertString(DCM_InstanceNumber, number.c_str());
    association.ask(request, request.msg.CStoreRQ, sopClass.c_str(), &data);
    const DIC_US status = association.expect({DIMSE_C_STORE_RSP}).msg.CStoreRSP.DimseStatus;
    association.release();
    const bool isStored = status == STATUS_Success || DICOM_WARNING_STATUS(status);
    if (!isStored) {
        throw PacsError(Message("%1 refused to store it (status %2).", server.address(), pacs::statusText(status)));
    }
    return true;
}

} // namespace retinacast
