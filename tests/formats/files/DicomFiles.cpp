#include "formats/files/DicomFiles.h"

#include "formats/files/OtherFiles.h"

#include <dcmtk/config/osconfig.h>
#include <dcmtk/dcmdata/dcdatset.h>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcpath.h>
#include <dcmtk/dcmdata/dcpixel.h>
#include <dcmtk/dcmdata/dcpixseq.h>
#include <dcmtk/dcmdata/dcpxitem.h>
#include <dcmtk/dcmdata/dcrleerg.h>
#include <dcmtk/dcmdata/dcuid.h>
#include <dcmtk/dcmimage/diregist.h>
#include <dcmtk/dcmjpeg/djencode.h>
#include <dcmtk/dcmjpeg/djrploss.h>
#include <dcmtk/dcmjpls/djencode.h>

#include <format>
#include <ranges>

namespace retinacast::test {
namespace {

using std::filesystem::path;

void require(const OFCondition& status) {
    if (status.bad()) {
        throw std::runtime_error(status.text());
    }
}

void put(DcmItem& item, const DcmTag& tag, const std::string& value) {
    require(item.putAndInsertString(tag, value.c_str()));
}

std::string listOf(std::initializer_list<double> numbers) {
    std::string text;
    for (const double number : numbers) {
        text += (text.empty() ? "" : "\\") + std::to_string(number);
    }
    return text;
}

DcmItem& append(DcmItem& parent, const DcmTagKey& sequence) {
    DcmItem* item = nullptr;
    require(parent.findOrCreateSequenceItem(sequence, item, -2));
    return *item;
}

void describe(DcmItem& top, const char* sopClass, const char* uid, int frames, int rows, int columns) {
    for (const auto& [tag, value] :
         std::initializer_list<std::pair<DcmTagKey, std::string>>{{DCM_SOPClassUID, sopClass},
                                                                  {DCM_SOPInstanceUID, uid},
                                                                  {DCM_SeriesInstanceUID, std::string(uid) + ".1"},
                                                                  {DCM_SpecificCharacterSet, "ISO_IR 100"},
                                                                  {DCM_PatientID, "T-1"},
                                                                  {DCM_PatientName, "M\xFCller^Test"},
                                                                  {DCM_PatientBirthDate, "20050304"},
                                                                  {DCM_StudyDate, "20240506"},
                                                                  {DCM_AcquisitionDateTime, "20240506120000"},
                                                                  {DCM_NumberOfFrames, std::to_string(frames)},
                                                                  {DCM_Rows, std::to_string(rows)},
                                                                  {DCM_Columns, std::to_string(columns)}}) {
        put(top, tag, value);
    }
}

void putCodestreams(DcmDataset& top, const std::vector<GreyImage>& frames, Compression compression) {
    auto sequence = std::make_unique<DcmPixelSequence>(DCM_PixelSequenceTag);
    sequence->insert(std::make_unique<DcmPixelItem>(DCM_PixelItemTag).release());
    for (const GreyImage& frame : frames) {
        std::string bytes = jpeg2000(frame);
        bytes.resize(bytes.size() + bytes.size() % 2);
        if (compression == Compression::Scrambled) {
            std::ranges::reverse(bytes);
        }
        const std::size_t piece = compression == Compression::Jpeg2000InPieces ? 100 : bytes.size();
        for (std::size_t at = 0; at < bytes.size(); at += piece) {
            auto fragment = std::make_unique<DcmPixelItem>(DCM_PixelItemTag);
            fragment->putUint8Array(reinterpret_cast<const Uint8*>(&bytes[at]), std::min(piece, bytes.size() - at));
            sequence->insert(fragment.release());
        }
    }
    auto pixels = std::make_unique<DcmPixelData>(DCM_PixelData);
    pixels->putOriginalRepresentation(EXS_JPEG2000LosslessOnly, nullptr, sequence.release());
    top.insert(pixels.release(), true);
}

void putSamples(DcmDataset& top, const std::vector<GreyImage>& frames, const DicomSettings& settings) {
    std::vector<Uint16> words;
    for (const GreyImage& frame : frames) {
        for (const int grey : frame.values()) {
            const auto value = static_cast<Uint16>(grey * ((1 << settings.bitsStored) - 1) / 255);
            words.push_back(value);
            if (settings.colour) {
                words.insert(words.end(), {value, 0});
            }
        }
    }
    const std::vector<Uint8> bytes(words.begin(), words.end());
    require(settings.bitsStored > 8 ? top.putAndInsertUint16Array(DCM_PixelData, words.data(), words.size())
                                    : top.putAndInsertUint8Array(DCM_PixelData, bytes.data(), bytes.size()));
}

E_TransferSyntax putPixels(DcmDataset& top, const std::vector<GreyImage>& frames, const DicomSettings& settings) {
    put(top, DCM_SamplesPerPixel, settings.colour ? "3" : "1");
    put(top, DCM_PhotometricInterpretation, settings.colour ? "RGB" : "MONOCHROME2");
    put(top, DCM_PlanarConfiguration, "0");
    put(top, DCM_BitsAllocated, settings.bitsStored > 8 ? "16" : "8");
    put(top, DCM_BitsStored, std::to_string(settings.bitsStored));
    put(top, DCM_HighBit, std::to_string(settings.bitsStored - 1));
    put(top, DCM_PixelRepresentation, "0");
    if (settings.compression >= Compression::Jpeg2000) {
        putCodestreams(top, frames, settings.compression);
        return EXS_JPEG2000LosslessOnly;
    }
    putSamples(top, frames, settings);
    DcmRLEEncoderRegistration::registerCodecs();
    DJEncoderRegistration::registerCodecs(ECC_lossyYCbCr, EUC_never);
    DJLSEncoderRegistration::registerCodecs();
    constexpr std::array syntaxes{EXS_LittleEndianExplicit, EXS_LittleEndianImplicit, EXS_RLELossless,
                                  EXS_JPEGProcess14SV1,     EXS_JPEGProcess1,         EXS_JPEGLSLossless};
    const E_TransferSyntax syntax = syntaxes.at(static_cast<std::size_t>(settings.compression));
    const DJ_RPLossy best(100);
    require(top.chooseRepresentation(syntax, syntax == EXS_JPEGProcess1 ? &best : nullptr));
    return syntax;
}

path finish(DcmFileFormat& dicom, const path& file, E_TransferSyntax syntax, const DicomSettings& settings) {
    DcmDataset& top = *dicom.getDataset();
    for (const auto& [keyword, value] : settings.attributes) {
        DcmPathProcessor paths;
        require(paths.findOrCreatePath(&top, keyword.c_str(), true));
        if (Uint32 deleted = 0; value.empty()) {
            require(paths.findOrDeletePath(&top, keyword.c_str(), deleted));
        } else {
            OFList<DcmPath*> found;
            paths.getResults(found);
            require(dynamic_cast<DcmElement&>(*found.front()->back()->m_obj).putString(value.c_str()));
        }
    }
    if (!settings.pixels.empty()) {
        require(top.putAndInsertUint8Array(DCM_PixelData, reinterpret_cast<const Uint8*>(settings.pixels.data()),
                                           settings.pixels.size()));
    } else if (!settings.floatPixels.empty()) {
        top.findAndDeleteElement(DCM_PixelData);
        require(
            top.putAndInsertFloat32Array(DCM_FloatPixelData, settings.floatPixels.data(), settings.floatPixels.size()));
    }
    std::filesystem::create_directories(file.parent_path());
    require(settings.preamble ? dicom.saveFile(file.c_str(), syntax) : top.saveFile(file.c_str(), syntax));
    return file;
}

void putPosition(DcmItem& groups, const StoredBScan& stored, Positions positions) {
    if (positions == Positions::OnLocalizer) {
        const Point start = stored.startMm * (1000 / localizerUm);
        const Point end = stored.endMm * (1000 / localizerUm);
        DcmItem& location = append(groups, DCM_OphthalmicFrameLocationSequence);
        put(location, DCM_ReferencedSOPInstanceUID, localizerUid);
        put(location, DCM_ReferenceCoordinates, listOf({start.y, start.x, end.y, end.x}));
        put(location, DCM_OphthalmicImageOrientation, "LINEAR");
    } else if (positions == Positions::InPatient) {
        const Point along = (stored.endMm - stored.startMm) * (1 / length(stored.endMm - stored.startMm));
        put(append(groups, DCM_PlanePositionSequence), DCM_ImagePositionPatient,
            listOf({stored.startMm.x, 0, -stored.startMm.y}));
        put(append(groups, DCM_PlaneOrientationSequence), DCM_ImageOrientationPatient,
            listOf({along.x, 0, -along.y, 0, 1, 0}));
    }
}

} // namespace

DicomSettings withPalette() {
    DicomSettings settings{.attributes = {{"PhotometricInterpretation", "PALETTE COLOR"}}};
    std::string table;
    for (int index = 0; index < 200; ++index) {
        table += std::format("{}{:04x}", index == 0 ? "" : "\\", 257 * (250 - index));
    }
    for (const std::string colour : {"Red", "Green", "Blue"}) {
        settings.attributes[colour + "PaletteColorLookupTableDescriptor"] = R"(200\10\16)";
        settings.attributes[colour + "PaletteColorLookupTableData"] = table;
    }
    return settings;
}

DicomSettings signedInAWindow() {
    return {.bitsStored = 16,
            .attributes = {{"PixelRepresentation", "1"},
                           {"RescaleSlope", "2"},
                           {"RescaleIntercept", "100"},
                           {"WindowCenter", "650.5"},
                           {"WindowWidth", "5101"}}};
}

path saveTomogram(const path& file, const Stack& stack, const DicomSettings& settings) {
    DcmFileFormat dicom;
    DcmDataset& top = *dicom.getDataset();
    const GreyImage& first = stack.front().grey;
    describe(top, UID_OphthalmicTomographyImageStorage, scanUid, static_cast<int>(stack.size()), first.rows(),
             first.columns());
    const E_TransferSyntax syntax = putPixels(top, greysOf(stack), settings);
    DcmItem& shared = append(top, DCM_SharedFunctionalGroupsSequence);
    put(append(shared, DCM_FrameAnatomySequence), DCM_FrameLaterality, "R");
    if (settings.spacing) {
        DcmItem& measures = append(shared, DCM_PixelMeasuresSequence);
        put(measures, DCM_PixelSpacing, R"(0.00387167\0.0113)");
        put(measures, DCM_SliceThickness, "0.121");
    }
    for (const StoredBScan& stored : stack) {
        putPosition(append(top, DCM_PerFrameFunctionalGroupsSequence), stored, settings.positions);
    }
    return finish(dicom, file, syntax, settings);
}

path savePhotograph(const path& file, const GreyImage& grey, const DicomSettings& settings) {
    DcmFileFormat dicom;
    DcmDataset& top = *dicom.getDataset();
    describe(top,
             settings.bitsStored > 8 ? UID_OphthalmicPhotography16BitImageStorage
                                     : UID_OphthalmicPhotography8BitImageStorage,
             localizerUid, 1, grey.rows(), grey.columns());
    put(top, DCM_ImageLaterality, "R");
    put(top, DCM_Manufacturer, "Heidelberg Engineering");
    put(top, DCM_ImageType, R"(ORIGINAL\PRIMARY\\RED)");
    if (settings.spacing) {
        put(top, DCM_PixelSpacing, listOf({localizerUm / 1000, localizerUm / 1000}));
    }
    return finish(dicom, file, putPixels(top, {grey}, settings), settings);
}

path saveHeightMap(const path& file, const Stack& stack) {
    DcmFileFormat dicom;
    DcmDataset& top = *dicom.getDataset();
    describe(top, UID_HeightMapSegmentationStorage, "1.2.3.300", 2, static_cast<int>(stack.size()),
             stack.front().grey.columns());
    put(top, DCM_SegmentationType, "HEIGHTMAP");
    put(top, DCM_FloatPixelPaddingValue, "-1");
    for (const auto& [number, code] : {std::pair("2", "128300"), std::pair("1", "280677004")}) {
        DcmItem& segment = append(top, DCM_SegmentSequence);
        put(segment, DCM_SegmentNumber, number);
        put(append(segment, DCM_SegmentedPropertyTypeCodeSequence), DCM_CodeValue, code);
        put(append(append(top, DCM_PerFrameFunctionalGroupsSequence), DCM_SegmentIdentificationSequence),
            DCM_ReferencedSegmentNumber, number);
    }
    std::vector<float> values(stack.size() * stack.front().ilm.size(), -1);
    std::string frames;
    for (std::size_t frame = stack.size(); frame > 0; --frame) {
        frames += (frames.empty() ? "" : "\\") + std::to_string(frame);
        values.append_range(stack[frame - 1].ilm | std::views::transform([](float depth) { return depth + 0.5F; }));
    }
    DcmItem& source = append(append(append(top, DCM_SharedFunctionalGroupsSequence), DCM_DerivationImageSequence),
                             DCM_SourceImageSequence);
    put(source, DCM_ReferencedSOPInstanceUID, scanUid);
    put(source, DCM_ReferencedFrameNumber, frames);
    require(top.putAndInsertFloat32Array(DCM_FloatPixelData, values.data(), values.size()));
    return finish(dicom, file, EXS_LittleEndianExplicit, {});
}

path saveDiscIndex(const path& file, const std::vector<std::string>& names) {
    DcmFileFormat dicom;
    DcmDataset& top = *dicom.getDataset();
    put(top, DCM_SOPClassUID, UID_MediaStorageDirectoryStorage);
    put(top, DCM_SOPInstanceUID, "1.2.3.400");
    for (const std::string& name : names) {
        DcmItem& record = append(top, DCM_DirectoryRecordSequence);
        put(record, DCM_DirectoryRecordType, "IMAGE");
        put(record, DCM_ReferencedFileID, name);
    }
    return finish(dicom, file, EXS_LittleEndianExplicit, {});
}

path saveDicomStudy(const path& folder, const Stack& stack, const DicomSettings& settings) {
    savePhotograph(folder / "IM1", fundusPicture());
    saveHeightMap(folder / "IM3", stack);
    return saveTomogram(folder / "IM2", stack, settings);
}

} // namespace retinacast::test
