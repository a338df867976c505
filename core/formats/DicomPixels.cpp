#include "formats/DicomFile.h"

#include "base/Parallel.h"
#include "formats/Bytes.h"
#include "formats/Limits.h"
#include "formats/PictureLook.h"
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

InputError pixelsOfAnotherSize() {
    return InputError(Message("has pixels that are not of the stated size."));
}

/// Whether so many are those of the stated frames. What is less than a row or a column of each is padding.
bool fillsFrames(std::size_t pixels, int frames, int rows, int columns) {
    const auto each = static_cast<std::int64_t>(pixels) / frames;
    const std::int64_t stated = std::int64_t{rows} * columns;
    return each >= stated && each < stated + std::max(2, std::min(rows, columns));
}

/// Each segment unpacks to a byte for every pixel (DICOM PS3.5, annex G). DCMTK fills up or cuts off one that does not.
void requireRleSize(const std::string& stream, int rows, int columns) {
    constexpr std::size_t headerBytes = 64;
    if (stream.size() < headerBytes) {
        throw damagedPixels();
    }
    const Bytes header(stream.substr(0, headerBytes));
    const std::size_t segments = std::min<std::size_t>(header.at<std::uint32_t>(0), 15);
    for (std::size_t segment = 1; segment <= segments; ++segment) {
        const std::size_t end = segment < segments ? header.at<std::uint32_t>(4 * segment + 4) : stream.size();
        std::size_t pixels = 0;
        for (std::size_t at = header.at<std::uint32_t>(4 * segment); end <= stream.size() && at + 1 < end;) {
            const std::size_t code = static_cast<std::uint8_t>(stream[at++]);
            if (code < 128) {
                pixels += std::min(code + 1, end - at);
                at += code + 1;
            } else if (code > 128) {
                pixels += 257 - code;
                ++at;
            }
        }
        if (!fillsFrames(pixels, 1, rows, columns)) {
            throw pixelsOfAnotherSize();
        }
    }
}

void registerDecoders() {
    static std::once_flag registered;
    std::call_once(registered, [] {
        DcmRLEDecoderRegistration::registerCodecs();
        DJDecoderRegistration::registerCodecs(EDC_photometricInterpretation, EUC_never, EPC_colorByPixel);
        DJLSDecoderRegistration::registerCodecs(EJLSUC_never, EJLSPC_colorByPixel);
    });
}

DcmElement& pixelDataOf(DcmDataset& dataset) {
    for (const DcmTagKey& tag : {DCM_PixelData, DCM_FloatPixelData, DCM_DoubleFloatPixelData}) {
        if (DcmElement* element = nullptr; dataset.findAndGetElement(tag, element).good() && element->isLeaf()) {
            return *element;
        }
    }
    throw InputError(Message("holds no pixels, or is cut short before them."));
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

/// Leaves one sample a pixel. Without `halfChroma` each third is luma; with it, the first two of each four are.
void keepLuma(Samples& samples, bool halfChroma) {
    const auto pixels = static_cast<std::size_t>(samples.rows) * static_cast<std::size_t>(samples.columns);
    for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
        samples.values[pixel] = samples.values[halfChroma ? 2 * pixel - pixel % 2 : 3 * pixel];
    }
    samples.values.resize(pixels);
    samples.perPixel = 1;
}

PixelEncoding encodingOf(const DicomItem& top, bool isFloat, bool compressed) {
    const double perPixel = top.number(DCM_SamplesPerPixel);
    const double allocated = top.number(DCM_BitsAllocated);
    const double stored = isFloat ? allocated : top.number(DCM_BitsStored);
    const double highBit = top.number(DCM_HighBit);
    PixelEncoding encoding;
    encoding.colourModel = top.text(DCM_PhotometricInterpretation);
    const bool indexed = encoding.colourModel == "PALETTE COLOR";
    const bool narrow =
        !isFloat && (allocated == 8 || allocated == 16) && (perPixel == 1 || (perPixel == 3 && !indexed));
    const bool wide = (allocated == 32 || (allocated == 64 && isFloat)) && perPixel == 1 && !compressed && !indexed;
    if (!(narrow || wide) || !within(stored, 1, allocated)) {
        throw InputError(Message("has pixels of a kind that cannot be read (%1, %2 bits); export it as unsigned grey "
                                 "or RGB.",
                                 encoding.colourModel, allocated));
    }
    encoding.perPixel = static_cast<int>(perPixel);
    encoding.bitsAllocated = static_cast<int>(allocated);
    encoding.bitsStored = static_cast<int>(stored);
    encoding.unusedLowBits =
        !compressed && within(highBit, stored, allocated - 1) ? static_cast<int>(highBit + 1 - stored) : 0;
    encoding.isSigned = top.number(DCM_PixelRepresentation) == 1;
    encoding.isFloat = isFloat;
    encoding.planar = top.number(DCM_PlanarConfiguration) == 1;
    encoding.padding = top.number(DCM_PixelPaddingValue);
    if (indexed) {
        encoding.palette = paletteIn(top);
    }
    return encoding;
}

} // namespace

void DicomFile::preparePixels() {
    checkPictureSize(m_rows, m_columns);
    checkScanSize(m_frames, 1, 1);
    registerDecoders();
    DcmElement& pixels = pixelDataOf(*m_file->getDataset());
    const E_TransferSyntax syntax = m_file->getDataset()->getOriginalXfer();
    DcmPixelSequence* sequence = nullptr;
    if (auto* whole = dynamic_cast<DcmPixelData*>(&pixels)) {
        whole->getEncapsulatedRepresentation(syntax, nullptr, sequence);
    }
    m_encoding = encodingOf(root(), pixels.getTag() != DCM_PixelData, sequence != nullptr);
    m_encoding.syntax = syntax;
    m_encoding.window = windowIn(groupItem(0, DCM_FrameVOILUTSequence));
    m_rescales.assign(static_cast<std::size_t>(m_frames), {});
    for (int frame = 0; m_encoding.isDeep() && frame < m_frames; ++frame) {
        const DicomItem stated = groupItem(frame, DCM_PixelValueTransformationSequence);
        const Rescale rescale{stated.number(DCM_RescaleSlope), stated.number(DCM_RescaleIntercept)};
        if (within(std::abs(rescale.slope), 1e-12, 1e12) && within(rescale.intercept, -1e12, 1e12)) {
            m_rescales[static_cast<std::size_t>(frame)] = rescale;
            m_encoding.isRescaled = m_encoding.isRescaled || rescale.slope != 1 || rescale.intercept != 0;
        }
    }
    if (sequence != nullptr) {
        m_fragments = fragmentsByFrame(*sequence, m_frames);
        requireDecoder(syntax, m_fragments);
        return;
    }
    const auto isShort = [&] { return pixels.getLengthField() < frameSize() * static_cast<std::size_t>(m_frames); };
    // An archive that decompresses may keep the 422 in the header, with every sample there.
    m_encoding.halfChroma = m_encoding.perPixel == 3 && m_encoding.colourModel.ends_with("422") && isShort();
    if (isShort()) {
        throw damagedPixels();
    }
    const std::size_t bytesPerPixel = frameSize() / static_cast<std::size_t>(m_rows * m_columns);
    if (!fillsFrames(pixels.getLengthField() / bytesPerPixel, m_frames, m_rows, m_columns)) {
        throw pixelsOfAnotherSize();
    }
}

std::string DicomFile::storedFrame(int frame) {
    const std::scoped_lock lock(m_guard);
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
Samples DicomFile::unpacked(const std::string& bytes, std::string& colourModel) const {
    int bitsAllocated = m_encoding.bitsAllocated;
    // Of DCMTK's decoders, only that of JPEG-LS compares a frame with the stated size.
    const auto syntax = static_cast<E_TransferSyntax>(m_encoding.syntax);
    if (syntax == EXS_RLELossless) {
        requireRleSize(bytes, m_rows, m_columns);
    } else if (DcmXfer(syntax).getJPEGProcess8Bit() != 0) {
        const JpegFrame held = frameOfJpeg(bytes);
        bitsAllocated = held.bits > 8 ? 16 : 8; // some write 8 bits under a header that allocates 16
        if (held.rows != m_rows || held.columns != m_columns || held.perPixel != m_encoding.perPixel ||
            bitsAllocated > m_encoding.bitsAllocated || bitsAllocated < m_encoding.bitsStored) {
            throw pixelsOfAnotherSize();
        }
        if (held.channels) {
            colourModel = held.channels == Channels::Ybr ? "YBR_FULL" : "RGB";
        }
    }
    DcmDataset dataset;
    for (const auto& [tag, value] :
         std::initializer_list<std::pair<DcmTagKey, int>>{{DCM_Rows, m_rows},
                                                          {DCM_Columns, m_columns},
                                                          {DCM_SamplesPerPixel, m_encoding.perPixel},
                                                          {DCM_BitsAllocated, bitsAllocated},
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
    pixels.putOriginalRepresentation(syntax, nullptr, sequence.release());

    const auto size = static_cast<std::size_t>(m_rows * m_columns) *
                      static_cast<std::size_t>(m_encoding.perPixel * bitsAllocated / 8);
    std::string raw(size + size % 2, '\0');
    Uint32 firstFragment = 0;
    OFString resultModel;
    if (pixels
            .getUncompressedFrame(&dataset, 0, firstFragment, raw.data(), static_cast<Uint32>(raw.size()), resultModel)
            .bad()) {
        throw damagedPixels();
    }
    colourModel = resultModel.c_str();
    return rawSamples(raw, m_rows, m_columns, m_encoding.perPixel, bitsAllocated / 8);
}

std::size_t DicomFile::frameSize() const {
    return static_cast<std::size_t>(m_rows * m_columns) *
           static_cast<std::size_t>((m_encoding.halfChroma ? 2 : m_encoding.perPixel) * m_encoding.bitsAllocated / 8);
}

/// Grey or RGB, of up to 16 bits.
Samples DicomFile::samplesOf(int frame) {
    const std::string bytes = storedFrame(frame);
    const int bytesPerSample = m_encoding.bitsAllocated / 8;
    std::string colourModel = m_encoding.colourModel;
    Samples samples;
    if (m_fragments.empty()) {
        samples = rawSamples(bytes, m_rows, m_columns, m_encoding.halfChroma ? 2 : m_encoding.perPixel, bytesPerSample);
        if (m_encoding.planar && samples.perPixel == 3) {
            interleave(samples);
        }
    } else if (isJpeg2000Syntax(static_cast<E_TransferSyntax>(m_encoding.syntax))) {
        samples = decodeJpeg2000(bytes, m_rows, m_columns);
    } else {
        samples = unpacked(bytes, colourModel);
    }
    if (m_encoding.unusedLowBits > 0) {
        std::ranges::for_each(samples.values, [&](std::uint16_t& value) { value >>= m_encoding.unusedLowBits; });
    }
    samples.bits = std::min(samples.bits, m_encoding.bitsStored);
    const bool partial = colourModel.starts_with("YBR_PARTIAL");
    if (samples.perPixel > 1 && (partial || colourModel.starts_with("YBR_FULL") || hasNeutralChroma(samples))) {
        keepLuma(samples, m_encoding.halfChroma);
    }
    if (partial && samples.bits == 8) { // its luma runs from 16 to 235
        std::ranges::for_each(samples.values,
                              [](std::uint16_t& value) { value = greyOf(static_cast<float>(value - 16), 219); });
    }
    return samples;
}

/// One or three a pixel, after the file's rescaling. Padding is missing.
std::vector<float> DicomFile::valuesOf(int frame) {
    const Rescale rescale = m_rescales.at(static_cast<std::size_t>(frame));
    const std::int64_t span = std::int64_t{1} << std::min(m_encoding.bitsStored, 32);
    const auto real = [&](double stored) {
        const double value = stored * rescale.slope + rescale.intercept;
        return stored != m_encoding.padding && std::abs(value) < 1e30 ? static_cast<float>(value) : missing;
    };
    const auto whole = [&](std::int64_t word) {
        word &= span - 1;
        return real(static_cast<double>(m_encoding.isSigned && word >= span / 2 ? word - span : word));
    };
    std::vector<float> values;
    if (m_encoding.bitsAllocated <= 16) {
        std::ranges::transform(samplesOf(frame).values, std::back_inserter(values), whole);
        return values;
    }
    const Bytes bytes(storedFrame(frame));
    const bool doubles = m_encoding.bitsAllocated == 64;
    for (std::size_t at = 0; at < bytes.size(); at += doubles ? 8 : 4) {
        values.push_back(m_encoding.isFloat ? real(doubles ? bytes.at<double>(at) : bytes.at<float>(at))
                                            : whole(bytes.at<std::uint32_t>(at) >> m_encoding.unusedLowBits));
    }
    return values;
}

void DicomFile::addValuesTo(ValueRange& range) {
    std::vector<ValueRange> ranges(static_cast<std::size_t>(m_frames));
    parallelFor(m_frames, [&](int frame) {
        try {
            ValueRange own;
            std::ranges::for_each(valuesOf(frame), [&](float value) { own.add(value); });
            ranges[static_cast<std::size_t>(frame)] = own;
        } catch (const InputError&) {
            return; // decoding it will say why
        }
    });
    for (const ValueRange& own : ranges) {
        range.add(own.low);
        range.add(own.high);
    }
}

GreyImage DicomFile::decode(int frame, std::optional<ValueRange> levels) {
    if (frame >= m_frames) {
        throw InputError(Message("has changed since it was listed."));
    }
    Samples samples;
    if (m_encoding.isDeep()) {
        if (!levels) {
            std::call_once(m_levelled, [&] {
                ValueRange held;
                addValuesTo(held);
                m_ownLevels = blackAndWhite(m_encoding, held);
            });
        }
        const auto [black, white] = levels.value_or(m_ownLevels);
        const std::vector<float> values = valuesOf(frame);
        samples = {m_rows, m_columns, static_cast<int>(std::ssize(values) / m_rows / m_columns), 8, {}};
        std::ranges::transform(values, std::back_inserter(samples.values), [&](float value) {
            return greyOf(static_cast<float>(std::clamp((value - black) / (white - black), 0.0, 1.0)), 1);
        });
    } else {
        samples = samplesOf(frame);
    }
    if (!m_encoding.palette.empty()) {
        const int usedBits = (1 << std::exchange(samples.bits, 8)) - 1;
        for (std::uint16_t& value : samples.values) {
            value = m_encoding.palette[static_cast<std::size_t>(value & usedBits)];
        }
    }
    GreyImage grey = toGrey(samples, Channels::Rgb);
    return m_encoding.colourModel == "MONOCHROME1" ? negativeOf(grey) : std::move(grey);
}

} // namespace retinacast::formats
