#include "export/DicomWriter.h"

#include <QCryptographicHash>

#include <format>

namespace retinacast::dicom {
namespace {

constexpr Code eyeCode{"81745001", "SCT", "Eye"};

/// The standard's code for an OCT scanner demands nine figures of its optics (PS3.3 C.8.17.9), which no file tells us.
constexpr Code convertedScanCode{"OCT", "99RETINACAST", "OCT scanner of unknown optics"};

/// formats/Dicom.cpp reads the source of the scale and an assumed order back.
std::string commentsOn(const Scan& scan) {
    return std::format(
        "Converted by Retinacast to 8-bit display grey. Positions are relative. Source of the scale: {}.{}",
        nameOf(scan.scaleSource), scan.orderAssumed ? " The order of the B-scans is assumed." : "");
}

/// Empty when the time is on the clinic's clock, as DICOM takes it to be.
std::string utcOffsetOf(const Timestamp& timestamp) {
    if (!timestamp.timeOfDay || !timestamp.utcOffset) {
        return "";
    }
    const auto minutes = timestamp.utcOffset->count();
    return std::format("{}{:02}{:02}", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60);
}

Attributes lossAttributes(const std::optional<formats::LossyCompression>& loss) {
    if (!loss) {
        return {{DCM_LossyImageCompression, "00"}};
    }
    return {{DCM_LossyImageCompression, "01"},
            {DCM_LossyImageCompressionRatio, std::format("{:.3g}", loss->ratio)},
            {DCM_LossyImageCompressionMethod, loss->method}};
}

/// Stands for all that the object holds.
QByteArray fingerprintOf(const Scan& scan, const Attributes& attributes, const std::vector<std::uint8_t>& pixels) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(QByteArrayView(pixels));
    for (const auto& [tag, value] : attributes) {
        hash.addData(value + '\n');
    }
    const auto [axialUm, lateralUm, betweenUm] = *scan.spacing;
    hash.addData(std::format("{} {} {} {}", nameOf(scan.acquisition.eye), iso8601(*scan.acquisition.acquired),
                             decimals({axialUm, lateralUm, betweenUm}), commentsOn(scan)));
    return hash.result();
}

void describeImage(const Item& top, const Scan& scan, const std::string& side, int frames) {
    const Timestamp& acquired = *scan.acquisition.acquired;
    top.put({{DCM_ImageType, R"(DERIVED\PRIMARY)"},
             {DCM_ImageComments, commentsOn(scan)},
             {DCM_ContentDate, dateOf(acquired.date)},
             {DCM_ContentTime, acquired.timeOfDay ? timeOf(acquired) : "00"},
             {DCM_AcquisitionDateTime, dateOf(acquired.date) + timeOf(acquired) + utcOffsetOf(acquired)},
             {DCM_AcquisitionNumber, "1"},
             {DCM_ImageLaterality, side},
             {DCM_NumberOfFrames, std::to_string(frames)},
             {DCM_Rows, std::to_string(scan.rows())},
             {DCM_Columns, std::to_string(scan.ascans())},
             {DCM_SamplesPerPixel, "1"},
             {DCM_PhotometricInterpretation, "MONOCHROME2"},
             {DCM_BitsAllocated, "8"},
             {DCM_BitsStored, "8"},
             {DCM_HighBit, "7"},
             {DCM_PixelRepresentation, "0"},
             {DCM_PresentationLUTShape, "IDENTITY"},
             {DCM_BurnedInAnnotation, "NO"},
             // PS3.3 C.8.17.7 fixes these three values, and so rules out a concatenation.
             {DCM_ConcatenationFrameOffsetNumber, "0"},
             {DCM_InConcatenationNumber, "1"},
             {DCM_InConcatenationTotalNumber, "1"},
             {DCM_DetectorType, "INT"}})
        .put(DCM_AnatomicRegionSequence, eyeCode)
        .put(DCM_AcquisitionDeviceTypeCodeSequence, convertedScanCode);
    if (const std::string offset = utcOffsetOf(acquired); !offset.empty()) {
        top.put({{DCM_TimezoneOffsetFromUTC, offset}}); // for the content's time
    }
    for (const DcmTagKey& unknown :
         {DCM_PositionReferenceIndicator, DCM_AcquisitionContextSequence, DCM_AxialLengthOfTheEye,
          DCM_HorizontalFieldOfView, DCM_RefractiveStateSequence, DCM_EmmetropicMagnification, DCM_IntraOcularPressure,
          DCM_PupilDilated, DCM_LightPathFilterTypeStackCodeSequence}) {
        top.put({{unknown, ""}});
    }
}

void describeFrames(const Item& top, const Scan& scan, const std::string& side, const std::vector<int>& present) {
    const auto [axialUm, lateralUm, betweenUm] = *scan.spacing;
    const Item shared = top.append(DCM_SharedFunctionalGroupsSequence);
    shared.append(DCM_PixelMeasuresSequence)
        .put({{DCM_PixelSpacing, decimals({axialUm / 1000, lateralUm / 1000})},
              {DCM_SliceThickness, decimals({betweenUm / 1000})},
              {DCM_SpacingBetweenSlices, decimals({betweenUm / 1000})}});
    // The fundus view's right is the patient's left, depth runs to the back, and the B-scans to the feet.
    shared.append(DCM_PlaneOrientationSequence).put({{DCM_ImageOrientationPatient, decimals({1, 0, 0, 0, 1, 0})}});
    shared.append(DCM_FrameAnatomySequence).put({{DCM_FrameLaterality, side}}).put(DCM_AnatomicRegionSequence, eyeCode);
    for (int position = 0; const int bscan : present) {
        const Item groups = top.append(DCM_PerFrameFunctionalGroupsSequence);
        const std::string number = std::to_string(++position);
        groups.append(DCM_FrameContentSequence)
            .put({{DCM_StackID, "1"}, {DCM_InStackPositionNumber, number}, {DCM_DimensionIndexValues, number}});
        groups.append(DCM_PlanePositionSequence)
            .put({{DCM_ImagePositionPatient, decimals({0, 0, -bscan * betweenUm / 1000})}});
    }
}

} // namespace

void writeTomogram(const std::filesystem::path& file, const Scan& scan, const Study& study,
                   const std::optional<formats::LossyCompression>& loss) {
    std::vector<int> present;
    std::vector<std::uint8_t> pixels;
    for (int bscan = 0; bscan < scan.bscanCount(); ++bscan) {
        if (!scan.bscan(bscan).isAbsent()) {
            present.push_back(bscan);
            pixels.append_range(scan.bscan(bscan).grey.values());
        }
    }
    Attributes stated = lossAttributes(loss);
    stated.append_range(study);
    const QByteArray fingerprint = fingerprintOf(scan, stated, pixels);
    const Object object(stated, {UID_OphthalmicTomographyImageStorage, "OPT", "9002", "Retinacast volume"},
                        scan.acquisition.simulated, fingerprint);
    const std::string side = scan.acquisition.eye == Eye::Right ? "R" : "L";
    object.top().put({{DCM_FrameOfReferenceUID, uidNamed("frame " + fingerprint)}});
    describeImage(object.top(), scan, side, static_cast<int>(present.size()));
    describeFrames(object.top(), scan, side, present);
    object.addDimension(DCM_FrameContentSequence, DCM_InStackPositionNumber);
    object.top().put(DCM_PixelData, pixels);
    object.save(file);
}

} // namespace retinacast::dicom
