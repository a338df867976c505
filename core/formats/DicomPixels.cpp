#include "formats/DicomFile.h"

#include "formats/Limits.h"
#include "formats/Samples.h"
#include "formats/Values.h"

#include <dcmtk/dcmdata/dccodec.h>
#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>

namespace retinacast::formats {
namespace {

using Fragments = std::vector<DcmPixelItem*>;

InputError damagedPixels() {
    return InputError(Message("has pixels that are damaged or cut short."));
}

void registerDecoders() {
    static std::once_flag registered;
    std::call_once(registered, [] {
        DcmRLEDecoderRegistration::registerCodecs();
        DJDecoderRegistration::registerCodecs(EDC_photometricInterpretation, EUC_never, EPC_colorByPixel);
        DJLSDecoderRegistration::registerCodecs(EJLSUC_never, EJLSPC_colorByPixel);
    });
}

DcmPixelData& pixelDataOf(DcmDataset& dataset) {
    DcmElement* element = nullptr;
    dataset.findAndGetElement(DCM_PixelData, element);
    auto* pixels = dynamic_cast<DcmPixelData*>(element);
    if (pixels == nullptr) {
        throw InputError(Message("holds no pixels, or is cut short before them."));
    }
    return *pixels;
}

std::string bytesOf(DcmElement& element, std::uint64_t offset, std::uint64_t length) {
    if (offset + length > element.getLengthField()) {
        throw damagedPixels();
    }
    std::string bytes(length, '\0');
    if (length > 0 && element
                          .getPartialValue(bytes.data(), static_cast<Uint32>(offset), static_cast<Uint32>(length),
                                           nullptr, EBO_LittleEndian)
                          .bad()) {
        throw damagedPixels();
    }
    return bytes;
}

std::string startOf(DcmPixelItem& fragment) {
    return bytesOf(fragment, 0, std::min<Uint32>(8, fragment.getLengthField()));
}

/// A frame may be split into several fragments; then each frame begins where a codestream does.
std::vector<Fragments> fragmentsByFrame(DcmPixelSequence& sequence, int frames) {
    const bool paired = std::cmp_equal(sequence.card(), frames + 1);
    std::vector<Fragments> result;
    DcmObject* offsetTable = sequence.nextInContainer(nullptr);
    for (DcmObject* item = sequence.nextInContainer(offsetTable); item != nullptr;
         item = sequence.nextInContainer(item)) {
        auto* fragment = dynamic_cast<DcmPixelItem*>(item);
        if (fragment == nullptr) {
            throw damagedPixels();
        }
        const std::string start = paired || frames == 1 ? "" : startOf(*fragment);
        if (paired || result.empty() || isJpeg2000(start) || start.starts_with("\xFF\xD8")) {
            result.emplace_back();
        }
        result.back().push_back(fragment);
    }
    if (std::ssize(result) != frames) {
        throw InputError(Message("claims %1 frames but holds %2.", frames, result.size()));
    }
    return result;
}

bool isJpeg2000Syntax(E_TransferSyntax syntax) {
    return syntax == EXS_JPEG2000LosslessOnly || syntax == EXS_JPEG2000;
}

void requireDecoder(E_TransferSyntax syntax, const std::vector<Fragments>& frames) {
    if (isJpeg2000Syntax(syntax)) {
        if (std::ranges::none_of(frames, [](const Fragments& frame) { return isJpeg2000(startOf(*frame.front())); })) {
            throw InputError(Message("has scrambled frames, as Zeiss writes for its own software; export it as "
                                     "standard DICOM or as an .img file."));
        }
    } else if (!DcmCodecList::canChangeCoding(syntax, EXS_LittleEndianExplicit)) {
        throw InputError(Message("is compressed as \"%1\", which cannot be read; export it uncompressed.",
                                 DcmXfer(syntax).getXferName()));
    }
}

/// From a plane per colour to the samples of each pixel together.
void interleave(Samples& samples) {
    const std::vector<std::uint16_t> planes = samples.values;
    const std::size_t pixels = planes.size() / 3;
    for (std::size_t index = 0; index < planes.size(); ++index) {
        samples.values[index] = planes[index % 3 * pixels + index / 3];
    }
}

} // namespace

void DicomFile::preparePixels() {
    checkPictureSize(m_rows, m_columns);
    checkScanSize(m_frames, 1, 1);
    registerDecoders();
    DcmPixelData& pixels = pixelDataOf(*m_file->getDataset());
    const DicomItem top = root();
    const double perPixel = top.number(DCM_SamplesPerPixel);
    const double allocated = top.number(DCM_BitsAllocated);
    const double stored = top.number(DCM_BitsStored);
    const std::string colourModel = top.text(DCM_PhotometricInterpretation);
    const E_TransferSyntax syntax = m_file->getDataset()->getOriginalXfer();
    DcmPixelSequence* sequence = nullptr;
    pixels.getEncapsulatedRepresentation(syntax, nullptr, sequence);
    if ((perPixel != 1 && perPixel != 3) || (allocated != 8 && allocated != 16) || !within(stored, 1, allocated) ||
        top.number(DCM_PixelRepresentation) == 1 || colourModel == "PALETTE COLOR" ||
        (sequence == nullptr && colourModel.ends_with("422"))) {
        throw InputError(Message("has pixels of a kind that cannot be read (%1, %2 bits); export it as unsigned grey "
                                 "or RGB.",
                                 colourModel, allocated));
    }
    m_encoding = {syntax,
                  static_cast<int>(perPixel),
                  static_cast<int>(allocated),
                  static_cast<int>(stored),
                  top.number(DCM_PlanarConfiguration) == 1,
                  colourModel};
    if (sequence != nullptr) {
        m_fragments = fragmentsByFrame(*sequence, m_frames);
        requireDecoder(syntax, m_fragments);
    } else if (pixels.getLengthField() < perPixel * allocated / 8 * m_frames * m_rows * m_columns) {
        throw damagedPixels();
    }
}

std::string DicomFile::storedFrame(int frame) {
    const std::scoped_lock lock(m_guard);
    if (frame >= m_frames) {
        throw InputError(Message("has changed since it was listed."));
    }
    if (m_fragments.empty()) {
        const std::size_t size = frameSize();
        return bytesOf(pixelDataOf(*m_file->getDataset()), static_cast<std::uint64_t>(frame) * size, size);
    }
    std::string bytes;
    for (DcmPixelItem* fragment : m_fragments[static_cast<std::size_t>(frame)]) {
        bytes += bytesOf(*fragment, 0, fragment->getLengthField());
    }
    return bytes;
}

/// Decodes through a data set of this one frame, so that frames can be decoded side by side and in any order.
std::string DicomFile::unpacked(const std::string& bytes, std::string& colourModel) const {
    DcmDataset dataset;
    for (const auto& [tag, value] :
         std::initializer_list<std::pair<DcmTagKey, int>>{{DCM_Rows, m_rows},
                                                          {DCM_Columns, m_columns},
                                                          {DCM_SamplesPerPixel, m_encoding.perPixel},
                                                          {DCM_BitsAllocated, m_encoding.bitsAllocated},
                                                          {DCM_BitsStored, m_encoding.bitsStored},
                                                          {DCM_HighBit, m_encoding.bitsStored - 1},
                                                          {DCM_PixelRepresentation, 0},
                                                          {DCM_PlanarConfiguration, 0}}) {
        dataset.putAndInsertUint16(tag, static_cast<Uint16>(value));
    }
    dataset.putAndInsertString(DCM_PhotometricInterpretation, colourModel.c_str());
    auto fragment = std::make_unique<DcmPixelItem>(DCM_PixelItemTag);
    fragment->putUint8Array(reinterpret_cast<const Uint8*>(bytes.data()), bytes.size());
    auto sequence = std::make_unique<DcmPixelSequence>(DCM_PixelSequenceTag);
    sequence->insert(std::make_unique<DcmPixelItem>(DCM_PixelItemTag).release());
    sequence->insert(fragment.release());
    DcmPixelData pixels(DCM_PixelData);
    pixels.putOriginalRepresentation(static_cast<E_TransferSyntax>(m_encoding.syntax), nullptr, sequence.release());

    const std::size_t size = frameSize();
    std::string raw(size + size % 2, '\0');
    Uint32 firstFragment = 0;
    OFString resultModel;
    if (pixels
            .getUncompressedFrame(&dataset, 0, firstFragment, raw.data(), static_cast<Uint32>(raw.size()), resultModel)
            .bad()) {
        throw damagedPixels();
    }
    colourModel = resultModel.c_str();
    return raw;
}

std::size_t DicomFile::frameSize() const {
    return static_cast<std::size_t>(m_rows * m_columns) *
           static_cast<std::size_t>(m_encoding.perPixel * m_encoding.bitsAllocated / 8);
}

GreyImage DicomFile::decode(int frame) {
    const std::string bytes = storedFrame(frame);
    std::string colourModel = m_encoding.colourModel;
    Samples samples;
    if (!m_fragments.empty() && isJpeg2000Syntax(static_cast<E_TransferSyntax>(m_encoding.syntax))) {
        samples = decodeJpeg2000(bytes, m_rows, m_columns);
    } else {
        samples = rawSamples(m_fragments.empty() ? bytes : unpacked(bytes, colourModel), m_rows, m_columns,
                             m_encoding.perPixel, m_encoding.bitsAllocated / 8);
    }
    if (m_fragments.empty() && m_encoding.planar && samples.perPixel == 3) {
        interleave(samples);
    }
    samples.bits = std::min(samples.bits, m_encoding.bitsStored);
    GreyImage grey = toGrey(samples, colourModel.starts_with("YBR_FULL") ? Channels::Ybr : Channels::Rgb);
    if (colourModel == "MONOCHROME1") {
        return transformed(grey, [](std::uint8_t value) { return static_cast<std::uint8_t>(255 - value); });
    }
    return grey;
}

} // namespace retinacast::formats
