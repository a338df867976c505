#include "formats/DicomFile.h"

#include "formats/Bytes.h"
#include "formats/Values.h"

#include <QString>
#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcspchrs.h>
#include <dcmtk/oflog/oflog.h>

namespace retinacast::formats {
namespace {

DcmElement* elementOf(DcmItem* item, const DcmTagKey& tag) {
    DcmElement* element = nullptr;
    return item != nullptr && item->findAndGetElement(tag, element).good() ? element : nullptr;
}

int countOf(double value, int otherwise) {
    return std::isnan(value) ? otherwise : static_cast<int>(std::clamp(value, -1e9, 1e9));
}

} // namespace

std::string DicomItem::text(const DcmTagKey& tag, unsigned index) const {
    OFString value;
    DcmElement* element = elementOf(m_item, tag);
    return element != nullptr && element->getOFString(value, index).good() ? value.c_str() : "";
}

std::vector<double> DicomItem::numbers(const DcmTagKey& tag) const {
    constexpr unsigned long mostNumbers = 2 * 4096;
    DcmElement* element = elementOf(m_item, tag);
    std::vector<double> values(element != nullptr ? std::min(element->getVM(), mostNumbers) : 0);
    for (unsigned index = 0; index < values.size(); ++index) {
        values[index] = number(tag, index);
    }
    return values;
}

double DicomItem::number(const DcmTagKey& tag, unsigned index) const {
    return numberIn(text(tag, index));
}

std::string DicomItem::bytes(const DcmTagKey& tag, std::size_t most) const {
    DcmElement* element = elementOf(m_item, tag);
    std::string value(element != nullptr ? std::min<std::size_t>(element->getLengthField(), most) : 0, '\0');
    const auto size = static_cast<Uint32>(value.size());
    return size > 0 && element->isLeaf() &&
                   element->getPartialValue(value.data(), 0, size, nullptr, EBO_LittleEndian).good()
               ? value
               : "";
}

std::vector<DicomItem> DicomItem::items(const DcmTagKey& sequence) const {
    std::vector<DicomItem> found;
    DcmElement* element = elementOf(m_item, sequence);
    if (element != nullptr && element->ident() == EVR_SQ) {
        for (DcmObject* item = element->nextInContainer(nullptr); item != nullptr;
             item = element->nextInContainer(item)) {
            found.emplace_back(dynamic_cast<DcmItem*>(item));
        }
    }
    return found;
}

DicomItem DicomItem::item(const DcmTagKey& sequence) const {
    const std::vector<DicomItem> all = items(sequence);
    return all.empty() ? DicomItem() : all.front();
}

void silenceDcmtk() {
    static std::once_flag silenced;
    std::call_once(silenced, OFLog::configure, OFLogger::OFF_LOG_LEVEL);
}

DicomFile::DicomFile(const std::filesystem::path& file) : m_file(std::make_unique<DcmFileFormat>()) {
    silenceDcmtk();
    InputFile(file).require(0, 132);
    if (const OFCondition status = m_file->loadFile(file.c_str()); status.bad()) {
        throw InputError(Message("is a DICOM file that is damaged or cut short (%1).", status.text()));
    }
    m_perFrame = root().items(DCM_PerFrameFunctionalGroupsSequence);
    m_frames = countOf(root().number(DCM_NumberOfFrames), 1);
    m_rows = countOf(root().number(DCM_Rows), 0);
    m_columns = countOf(root().number(DCM_Columns), 0);
}

DicomFile::~DicomFile() = default;

DicomItem DicomFile::root() const {
    return DicomItem(m_file->getDataset());
}

std::string DicomFile::unicode(const DcmTagKey& tag) const {
    return root().unicode(tag);
}

std::string DicomItem::unicode(const DcmTagKey& tag) const {
    OFString stored;
    m_item->findAndGetOFStringArray(tag, stored);
    if (std::ranges::all_of(stored, [](char letter) { return letter >= ' ' && letter <= '~'; })) {
        return stored.c_str();
    }
    DcmSpecificCharacterSet converter;
    OFString converted;
    const bool done = converter.selectCharacterSet(*m_item).good() &&
                      converter.convertString(stored, converted, tag == DCM_PatientName ? "\\^=" : "\\").good();
    return (done ? QString::fromUtf8(converted.c_str()) : QString::fromLatin1(stored.c_str())).toStdString();
}

DicomItem DicomFile::groupItem(int frame, const DcmTagKey& sequence) const {
    const DicomItem own = frame < std::ssize(m_perFrame) ? m_perFrame[static_cast<std::size_t>(frame)] : DicomItem();
    for (const DicomItem& groups : {own, root().item(DCM_SharedFunctionalGroupsSequence), root()}) {
        if (const DicomItem item = groups.item(sequence)) {
            return item;
        }
    }
    return root();
}

std::string DicomFile::lossyMethod() const {
    const DcmXfer syntax(m_file->getDataset()->getOriginalXfer());
    const std::string stated = root().text(DCM_LossyImageCompression);
    // JPEG 2000 and JPEG-LS have syntaxes that allow loss without having it.
    const bool alwaysLossy = syntax == EXS_JPEGProcess1 || syntax == EXS_JPEGProcess2_4;
    if (stated != "01" && !alwaysLossy && (stated == "00" || !syntax.isPixelDataLossyCompressed())) {
        return "";
    }
    if (std::string method = root().text(DCM_LossyImageCompressionMethod); !method.empty()) {
        return method;
    }
    return syntax == EXS_JPEG2000 ? "ISO_15444_1" : (syntax == EXS_JPEGLSLossy ? "ISO_14495_1" : "ISO_10918_1");
}

std::span<const float> DicomFile::floatPixels() const {
    const Float32* values = nullptr;
    unsigned long count = 0;
    m_file->getDataset()->findAndGetFloat32Array(DCM_FloatPixelData, values, &count);
    return {values, values != nullptr ? count : 0};
}

} // namespace retinacast::formats
