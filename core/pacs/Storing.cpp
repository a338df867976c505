#include "pacs/Storing.h"

#include "formats/DicomFile.h"
#include "formats/Values.h"
#include "pacs/Association.h"
#include "pacs/Studies.h"

#include <dcmtk/dcmdata/dcfilefo.h>

namespace retinacast {
namespace {

/// In Latin-1 if that loses nothing, since older servers know no UTF-8.
DcmDataset inPlainestCharacters(const DcmDataset& utf8) {
    DcmDataset latin1(utf8);
    const bool isConverted = latin1.convertCharacterSet("ISO_IR 100").good();
    DcmDataset back(latin1);
    return isConverted && back.convertToUTF8().good() && back.compare(utf8) == 0 ? latin1 : utf8;
}

} // namespace

bool storeUnlessThere(const PacsServer& server, const std::filesystem::path& file, const Progress& progress) {
    DcmFileFormat object;
    if (const OFCondition status = object.loadFile(formats::utf8(file).c_str()); status.bad()) {
        throw InputError(file, Message("is a DICOM file that is damaged or cut short (%1).", status.text()));
    }
    const formats::DicomItem top(object.getDataset());
    const std::string uid = top.text(DCM_SOPInstanceUID);
    const std::string sopClass = top.text(DCM_SOPClassUID);
    // Servers differ in what they do with a second copy: some keep both, and some refuse it.
    if (hasObject(server, top.text(DCM_StudyInstanceUID), top.text(DCM_SeriesInstanceUID), uid, progress)) {
        return false;
    }
    pacs::Association association(server, {sopClass}, progress.part(0.5, 1));
    T_DIMSE_Message request{DIMSE_C_STORE_RQ, {}};
    OFStandard::strlcpy(request.msg.CStoreRQ.AffectedSOPInstanceUID, uid.c_str(), sizeof(DIC_UI));
    DcmDataset data = inPlainestCharacters(*object.getDataset());
    association.ask(request, request.msg.CStoreRQ, sopClass.c_str(), &data);
    const DIC_US status = association.expect({DIMSE_C_STORE_RSP}).msg.CStoreRSP.DimseStatus;
    association.release();
    if (status != STATUS_Success && !DICOM_WARNING_STATUS(status)) {
        throw PacsError(Message("%1 refused to store it (status %2).", server.address(), pacs::statusText(status)));
    }
    return true;
}

} // namespace retinacast
