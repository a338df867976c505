#include "export/Arrays.h"
#include "export/Dicom.h"
#include "export/DicomWriter.h"

#include <ranges>

namespace retinacast {
namespace fs = std::filesystem;
namespace {

using dicom::Code;
using dicom::decimals;
using dicom::Item;

constexpr float padding = -1;

constexpr PerBoundary<Code> surfaces{{{{"280677004", "SCT", "ILM - Internal limiting membrane"},
                                       {"76710003", "SCT", "ELM - External limiting membrane"},
                                       {"128321", "DCM", "Midline of the ellipsoid zone"},
                                       {"128297", "DCM", "Inner surface of the RPE"},
                                       {"128300", "DCM", "Outer surface of Bruchs Membrane"},
                                       {"128301", "DCM", "Surface of the choroid-sclera interface"}}}};

/// The stored frame that holds one of our B-scans.
struct SourceFrame {
    std::string sopClass;
    std::string uid;
    std::string seriesUid;
    std::string frameOfReference;
    int number = 0; ///< from 1
    bool mirrored = false;
    std::vector<double> position; ///< as stored; may be empty
    std::vector<double> orientation;
};

using SourceFrames = std::map<int, SourceFrame>; ///< by B-scan

void matchFramesOf(formats::DicomFile& file, const Scan& scan, SourceFrames& found) {
    const formats::DicomItem top = file.root();
    for (int frame = 0; frame < file.frames(); ++frame) {
        const GreyImage stored = file.decode(frame);
        const GreyImage mirror = mirroredLeftRight(stored);
        for (int bscan = 0; bscan < scan.bscanCount(); ++bscan) {
            const GreyImage& grey = scan.bscan(bscan).grey;
            if (!found.contains(bscan) && (grey == stored || grey == mirror) && !scan.bscan(bscan).isAbsent()) {
                found[bscan] = {
                    top.text(DCM_SOPClassUID),
                    top.text(DCM_SOPInstanceUID),
                    top.text(DCM_SeriesInstanceUID),
                    top.text(DCM_FrameOfReferenceUID),
                    frame + 1,
                    grey != stored,
                    file.groupItem(frame, DCM_PlanePositionSequence).numbers(DCM_ImagePositionPatient),
                    file.groupItem(frame, DCM_PlaneOrientationSequence).numbers(DCM_ImageOrientationPatient)};
                break;
            }
        }
    }
}

/// Reading reorders and mirrors frames, so each is found again by its pixels: a line cannot land on another picture.
/// Empty unless every B-scan is found.
SourceFrames framesOf(const Scan& scan, std::span<const fs::path> files) {
    SourceFrames found;
    for (const fs::path& path : files) {
        try {
            formats::DicomFile file(path);
            if (file.rows() == scan.rows() && file.columns() == scan.ascans() &&
                !file.root().text(DCM_SOPInstanceUID).empty()) {
                file.preparePixels();
                matchFramesOf(file, scan, found);
            }
        } catch (const InputError&) {
            continue; // its B-scans are absent from the scan too
        }
    }
    const auto present = std::ranges::count(scan.bscans, false, &BScan::isAbsent);
    return std::ssize(found) == present ? found : SourceFrames();
}

void addSources(const Item& top, const Item& shared, const SourceFrames& frames) {
    const Item derivation = shared.append(DCM_DerivationImageSequence);
    derivation.put(DCM_DerivationCodeSequence, {"113076", "DCM", "Segmentation"});
    std::map<std::string, std::map<std::string, std::string>> series;
    const auto inOneObject = [](const SourceFrame& a, const SourceFrame& b) { return a.uid == b.uid; };
    for (const auto run : frames | std::views::values | std::views::chunk_by(inOneObject)) {
        std::string numbers;
        for (const SourceFrame& frame : run) {
            numbers += (numbers.empty() ? "" : "\\") + std::to_string(frame.number);
        }
        const SourceFrame& first = *run.begin();
        derivation.append(DCM_SourceImageSequence)
            .put({{DCM_ReferencedSOPClassUID, first.sopClass},
                  {DCM_ReferencedSOPInstanceUID, first.uid},
                  {DCM_ReferencedFrameNumber, numbers}})
            .put(DCM_PurposeOfReferenceCodeSequence, {"121322", "DCM", "Source image for image processing operation"});
        series[first.seriesUid][first.uid] = first.sopClass;
    }
    for (const auto& [seriesUid, objects] : series) {
        const Item item = top.append(DCM_ReferencedSeriesSequence).put({{DCM_SeriesInstanceUID, seriesUid}});
        for (const auto& [uid, sopClass] : objects) {
            item.append(DCM_ReferencedInstanceSequence)
                .put({{DCM_ReferencedSOPClassUID, sopClass}, {DCM_ReferencedSOPInstanceUID, uid}});
        }
    }
}

void addGeometry(const Item& shared, const Scan& scan, const SourceFrames& frames) {
    const auto [axialUm, lateralUm, betweenUm] = *scan.spacing;
    shared.append(DCM_PixelMeasuresSequence).put({{DCM_PixelSpacing, decimals({betweenUm / 1000, lateralUm / 1000})}});
    shared.append(DCM_RealWorldValueMappingSequence)
        .put({{DCM_LUTLabel, "DEPTH"},
              {DCM_LUTExplanation, "Depth below the top of the B-scan"},
              {DCM_DoubleFloatRealWorldValueFirstValueMapped, "0"},
              {DCM_DoubleFloatRealWorldValueLastValueMapped, std::to_string(scan.rows())},
              {DCM_RealWorldValueIntercept, "0"},
              {DCM_RealWorldValueSlope, decimals({axialUm / 1000})}})
        .put(DCM_MeasurementUnitsCodeSequence, {"mm", "UCUM", "mm"});
    const std::vector<double>& first = frames.begin()->second.position;
    const std::vector<double>& last = frames.rbegin()->second.position;
    const std::vector<double>& along = frames.begin()->second.orientation;
    if (first.size() != 3 || last.size() != 3 || along.size() != 6 || first == last) {
        return;
    }
    const double apart = std::hypot(last[0] - first[0], last[1] - first[1], last[2] - first[2]);
    const auto down = [&](std::size_t axis) { return (last[axis] - first[axis]) / apart; };
    shared.append(DCM_PlanePositionSequence)
        .put({{DCM_ImagePositionPatient, decimals({first[0], first[1], first[2]})}});
    shared.append(DCM_PlaneOrientationSequence)
        .put({{DCM_ImageOrientationPatient, decimals({along[0], along[1], along[2], down(0), down(1), down(2)})}});
}

void addSegment(const Item& top, Boundary boundary, Author source) {
    const std::string number = std::to_string(std::to_underlying(boundary) + 1);
    const Item segment = top.append(DCM_SegmentSequence);
    segment
        .put({{DCM_SegmentNumber, number},
              {DCM_SegmentLabel, std::string(nameOf(boundary))},
              {DCM_SegmentAlgorithmType, source == Author::Program ? "AUTOMATIC" : "SEMIAUTOMATIC"},
              {DCM_SegmentAlgorithmName, "Retinacast"}})
        .put(DCM_SegmentedPropertyCategoryCodeSequence, {"91723000", "SCT", "Anatomical Structure"})
        .put(DCM_SegmentedPropertyTypeCodeSequence, surfaces[boundary]);
    segment.append(DCM_SegmentationAlgorithmIdentificationSequence)
        .put({{DCM_AlgorithmName, "Retinacast"}, {DCM_AlgorithmVersion, RETINACAST_VERSION}})
        .put(DCM_AlgorithmFamilyCodeSequence, {"123110", "DCM", "Artificial Intelligence"});
    const Item groups = top.append(DCM_PerFrameFunctionalGroupsSequence);
    groups.append(DCM_FrameContentSequence).put({{DCM_DimensionIndexValues, number}});
    groups.append(DCM_SegmentIdentificationSequence).put({{DCM_ReferencedSegmentNumber, number}});
}

std::vector<float> heightsOf(const Layers& layers, const SourceFrames& frames) {
    std::vector<float> heights;
    for (const Map& depths : layers) {
        for (const auto& [bscan, frame] : frames) {
            // DICOM counts from the top edge of the first row and we from its centre.
            for (const float depth : depths.row(bscan)) {
                heights.push_back(depth > -0.5F ? depth + 0.5F : padding);
            }
            if (frame.mirrored) {
                std::reverse(heights.end() - depths.columns(), heights.end());
            }
        }
    }
    return heights;
}

void writeHeightMap(const fs::path& file, const Analysis& analysis, const dicom::Study& study,
                    const SourceFrames& frames) {
    const Scan& scan = analysis.scan();
    const SourceFrame& first = frames.begin()->second;
    const dicom::Object object(study, {UID_HeightMapSegmentationStorage, "SEG", "9003", "Retinacast lines"},
                               scan.acquisition.simulated);
    const Item top = object.top();
    top.put({{DCM_ImageType, R"(DERIVED\PRIMARY)"},
             {DCM_SegmentationType, "HEIGHTMAP"},
             {DCM_ContentLabel, "LAYERS"},
             {DCM_ContentDescription,
              analysis.areLinesApproved() ? "Retinal boundaries, approved" : "Retinal boundaries, not approved"},
             {DCM_ContentCreatorName, ""},
             {DCM_Laterality, scan.acquisition.eye == Eye::Right ? "R" : "L"},
             {DCM_FrameOfReferenceUID, first.frameOfReference.empty()
                                           ? dicom::uidNamed(QByteArray::fromStdString("frame " + first.uid))
                                           : first.frameOfReference},
             {DCM_PositionReferenceIndicator, ""},
             {DCM_NumberOfFrames, std::to_string(boundaryCount)},
             {DCM_Rows, std::to_string(frames.size())},
             {DCM_Columns, std::to_string(scan.ascans())},
             {DCM_SamplesPerPixel, "1"},
             {DCM_PhotometricInterpretation, "MONOCHROME2"},
             {DCM_BitsAllocated, "32"},
             {DCM_FloatPixelPaddingValue, decimals({padding})},
             {DCM_FloatPixelPaddingRangeLimit, decimals({padding})}});
    const Item shared = top.append(DCM_SharedFunctionalGroupsSequence);
    addSources(top, shared, frames);
    addGeometry(shared, scan, frames);
    for (const Boundary boundary : allBoundaries) {
        addSegment(top, boundary, analysis.linesAuthor());
    }
    object.addDimension(DCM_SegmentIdentificationSequence, DCM_ReferencedSegmentNumber);
    top.put(DCM_FloatPixelData, heightsOf(gradableLayers(*analysis.segmentation()), frames));
    object.save(file);
}

} // namespace

std::optional<Message> writeDicomLines(const fs::path& folder, const Analysis& analysis,
                                       std::span<const fs::path> originals) {
    const Scan& scan = analysis.scan();
    if (scan.pattern != ScanPattern::Raster || !scan.spacing || scan.spacing->betweenUm <= 0 ||
        scan.acquisition.eye == Eye::Unknown || !scan.acquisition.acquired) {
        return Message("Its lines are not written as DICOM, which needs a raster with a scale, an eye and a date.");
    }
    const std::vector<fs::path> files = dicom::filesOf(scan.acquisition.patient, originals);
    const dicom::Study study = dicom::studyOf(scan.acquisition, files);
    if (const SourceFrames frames = framesOf(scan, files); !frames.empty()) {
        writeHeightMap(folder / "lines.dcm", analysis, study, frames);
        return std::nullopt;
    }
    const fs::path volume = folder / "scan.dcm";
    dicom::writeTomogram(volume, scan, study, formats::lossyCompressionOf(scan, originals));
    const SourceFrames frames = framesOf(scan, std::span(&volume, 1));
    if (frames.empty()) {
        throw InputError(volume, Message("could not be read back."));
    }
    writeHeightMap(folder / "lines.dcm", analysis, study, frames);
    if (scan.scaleSource == ScaleSource::Nominal) {
        return Message(
            "Its scale is nominal. scan.dcm says so only in a comment, and viewers will take it as measured.");
    }
    return std::nullopt;
}

} // namespace retinacast
