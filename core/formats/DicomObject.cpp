#include "formats/DicomObject.h"

#include "formats/DicomFile.h"
#include "formats/DicomKinds.h"

#include <ranges>
#include <set>

namespace retinacast::formats {
namespace {

using Kind = DicomObject::Kind;

/// From YYYYMMDD, perhaps followed by HHMMSS, a fraction and an offset from UTC.
std::optional<Timestamp> timestampIn(std::string text) {
    std::erase(text, ':');
    const auto digits = [&](std::size_t at, std::size_t count) {
        return at + count <= text.size() ? numberIn(text.substr(at, count)) : std::nan("");
    };
    const double second = digits(12, 2);
    auto timestamp = timestampOf(dateOf(digits(0, 4), digits(4, 2), digits(6, 2)),
                                 timeOf(digits(8, 2), digits(10, 2), second >= 0 ? second : 0));
    if (const std::size_t sign = text.find_first_of("+-");
        timestamp && timestamp->timeOfDay && sign != std::string::npos) {
        if (const auto offset = timeOf(digits(sign + 1, 2), digits(sign + 3, 2), 0)) {
            timestamp->utcOffset = std::chrono::floor<std::chrono::minutes>(*offset) * (text[sign] == '-' ? -1 : 1);
        }
    }
    return timestamp;
}

std::optional<Timestamp> acquiredOf(const DicomItem& top) {
    if (const auto timestamp = timestampIn(top.text(DCM_AcquisitionDateTime))) {
        return timestamp;
    }
    // The content date comes last, because an export may set it to the day of the export.
    for (const auto& [date, time] : {std::pair(DCM_AcquisitionDate, DCM_AcquisitionTime),
                                     {DCM_SeriesDate, DCM_SeriesTime},
                                     {DCM_StudyDate, DCM_StudyTime},
                                     {DCM_ContentDate, DCM_ContentTime}}) {
        if (top.text(date).size() == 8) {
            return timestampIn(top.text(date) + top.text(time));
        }
    }
    return std::nullopt;
}

/// From family^given, in the first script that has a name.
std::string personName(const std::string& stored) {
    for (const auto script : stored | std::views::split('=')) {
        std::vector<std::string> parts;
        for (const auto part : script | std::views::split('^')) {
            parts.emplace_back(part.begin(), part.end());
        }
        parts.resize(3);
        if (std::string name = fullName(fullName(parts[1], parts[2]), parts[0]); !name.empty()) {
            return name;
        }
    }
    return {};
}

Acquisition acquisitionOf(const DicomFile& file, const std::filesystem::path& path, FileWarnings& warnings) {
    const DicomItem top = file.root();
    std::set<Eye> eyes{eyeNamed(top.text(DCM_ImageLaterality)), eyeNamed(top.text(DCM_Laterality))};
    for (int frame = 0; frame < file.frames(); ++frame) {
        eyes.insert(eyeNamed(file.groupItem(frame, DCM_FrameAnatomySequence).text(DCM_FrameLaterality)));
    }
    return {patientIn(top), statedEye(eyes, path, warnings), acquiredOf(top),
            top.text(DCM_Manufacturer) == "Retinacast" && top.text(DCM_SeriesDescription).starts_with("Simulated: ")};
}

/// Coordinates are pairs of row and column: the two ends of a line, or every point of a circle.
std::optional<BScanTrack> trackIn(const DicomItem& location) {
    const std::vector<double> values = location.numbers(DCM_ReferenceCoordinates);
    const std::size_t count = values.size() / 2;
    if (count < 2 || location.text(DCM_OphthalmicImageOrientation) == "TRANSVERSE") {
        return std::nullopt;
    }
    const auto point = [&](std::size_t index) { return Point{values[2 * index + 1], values[2 * index]}; };
    Point centre;
    for (std::size_t index = 0; index < count; ++index) {
        centre = centre + point(index) * (1.0 / static_cast<double>(count));
    }
    const bool closed = length(point(count - 1) - point(0)) < 1.5 * length(centre - point(0));
    return BScanTrack{point(0), closed ? centre : point(count - 1), closed};
}

/// The patient's x runs to the right of the fundus view and z up; a B-scan's columns must run along y, into the eye.
std::optional<BScanTrack> trackInPatient(const DicomFile& file, int frame) {
    const auto position = file.groupItem(frame, DCM_PlanePositionSequence).numbers(DCM_ImagePositionPatient);
    const auto axes = file.groupItem(frame, DCM_PlaneOrientationSequence).numbers(DCM_ImageOrientationPatient);
    if (position.size() != 3 || axes.size() != 6 || !(std::abs(axes[4]) > 0.9)) {
        return std::nullopt;
    }
    const double lateralMm = file.groupItem(frame, DCM_PixelMeasuresSequence).number(DCM_PixelSpacing, 1);
    const Point start{position[0], -position[2]};
    return BScanTrack{start,
                      start + Point{axes[0], -axes[2]} * ((lateralMm > 0 ? lateralMm : 1) * (file.columns() - 1))};
}

std::optional<ScanSpacing> spacingOfFrame(const DicomFile& file, int frame) {
    const DicomItem measures = file.groupItem(frame, DCM_PixelMeasuresSequence);
    double betweenMm = 0;
    for (const double stated : {measures.number(DCM_SliceThickness), file.root().number(DCM_SpacingBetweenSlices),
                                measures.number(DCM_SpacingBetweenSlices)}) {
        betweenMm = std::abs(stated) > 0 ? std::abs(stated) : betweenMm;
    }
    return plausibleSpacing(1000 * measures.number(DCM_PixelSpacing, 0), 1000 * measures.number(DCM_PixelSpacing, 1),
                            1000 * betweenMm);
}

DicomFrame frameOf(const DicomFile& file, int index) {
    const DicomItem location = file.groupItem(index, DCM_OphthalmicFrameLocationSequence);
    DicomFrame frame{file.groupItem(index, DCM_FrameContentSequence).number(DCM_InStackPositionNumber),
                     location.text(DCM_ReferencedSOPInstanceUID),
                     trackIn(location),
                     trackInPatient(file, index),
                     file.groupItem(index, DCM_PlaneOrientationSequence).numbers(DCM_ImageOrientationPatient),
                     location.text(DCM_OphthalmicImageOrientation) == "TRANSVERSE",
                     spacingOfFrame(file, index)};
    if (frame.localizerUid.empty()) {
        frame.localizerUid = file.groupItem(index, DCM_ReferencedImageSequence).text(DCM_ReferencedSOPInstanceUID);
    }
    return frame;
}

/// DICOM has no attribute for a scale or an order that was not measured, so our own export says them in a comment.
void readOwnMarks(const std::string& comments, DicomObject& object) {
    for (const ScaleSource source : {ScaleSource::Nominal, ScaleSource::User}) {
        if (comments.contains("Source of the scale: " + std::string(nameOf(source)))) {
            object.scaleSource = source;
        }
    }
    if (comments.contains("The order of the B-scans is assumed.")) {
        object.order = StoredOrder::AssumedSuperiorFirst;
    }
}

/// A converter counts its frames up from the origin, whichever way they were taken. Only their distance is kept.
void forgetCountedPositions(const DicomItem& top, DicomObject& object) {
    const auto heightMm = [](const DicomFrame& frame) {
        return frame.inPatient && frame.inPatient->start.x == 0 ? -frame.inPatient->start.y : missing;
    };
    const double betweenUm = 1000 * heightMm(object.frames.back()) / static_cast<double>(object.frames.size() - 1);
    for (int index = 0; const DicomFrame& frame : object.frames) {
        if (!isConverted(top) || !(std::abs(1000 * heightMm(frame) - betweenUm * index++) < 0.01 * betweenUm)) {
            return;
        }
    }
    for (DicomFrame& frame : object.frames) {
        frame.inPatient.reset();
        frame.spacing = frame.spacing.and_then(
            [&](const ScanSpacing& own) { return plausibleSpacing(own.axialUm, own.lateralUm, betweenUm); });
    }
    if (lowerCase(top.text(DCM_Manufacturer)).starts_with("topcon")) {
        object.order = StoredOrder::AssumedSuperiorFirst;
    }
}

void describeTomogram(const DicomFile& file, DicomObject& object) {
    using enum ScanPattern;
    static const std::map<std::string, ScanPattern> patterns{{"", Raster},       {"128279", Raster},
                                                             {"128280", Raster}, {"128282", Radial},
                                                             {"128284", Circle}, {"128287", Radial}};
    const auto stated = patterns.find(file.root().item(DCM_ScanPatternTypeCodeSequence).text(DCM_CodeValue));
    object.pattern = stated != patterns.end() ? stated->second : Other;
    for (int frame = 0; frame < file.frames(); ++frame) {
        object.frames.push_back(frameOf(file, frame));
    }
    forgetCountedPositions(file.root(), object);
    if (const auto& own = object.frames.front().spacing;
        own && isPlaceholderScale(file.root(), own->lateralUm, own->betweenUm)) {
        object.scaleSource = ScaleSource::Nominal;
        object.hasPlaceholderScale = true;
    }
    readOwnMarks(file.root().text(DCM_ImageComments), object);
    object.showsFlow = showsFlow(file);
    object.isBareCapture = isBareCapture(file);
    object.hasBurntText = hasBurntText(file.root());
    object.isDeep = file.encoding().isDeep();
}

void describePhotograph(const DicomFile& file, DicomObject& object) {
    const DicomItem top = file.root();
    const DicomItem measures = file.groupItem(0, DCM_PixelMeasuresSequence);
    const auto [modality, wideField] = meaningOfPhotograph(file);
    object.modality = modality;
    object.isWideField = wideField;
    if (!wideField) {
        object.pixelSize = plausiblePixelSize(1000 * measures.number(DCM_PixelSpacing, 1),
                                              1000 * measures.number(DCM_PixelSpacing, 0));
    }
    object.hasPlaceholderScale = object.pixelSize && isPlaceholderScale(top, object.pixelSize->xUm, 0);
    object.scaleSource = object.hasPlaceholderScale ? ScaleSource::Nominal : ScaleSource::Device;
    object.mirrored = top.text(DCM_PatientOrientation, 0) == "R";
    object.flipped = top.text(DCM_PatientOrientation, 1) == "H";
    object.frames.resize(static_cast<std::size_t>(file.frames()));
}

} // namespace

Patient patientIn(const DicomItem& top) {
    return {top.unicode(DCM_PatientID), personName(top.unicode(DCM_PatientName)), dayIn(top, DCM_PatientBirthDate)};
}

std::optional<std::chrono::year_month_day> dayIn(const DicomItem& top, const DcmTagKey& tag) {
    return timestampIn(top.text(tag)).transform([](const Timestamp& moment) { return moment.date; });
}

DicomObject describeDicom(const std::filesystem::path& path, FileWarnings& warnings) {
    DicomFile file(path);
    const DicomItem top = file.root();
    DicomObject object;
    object.file = path;
    object.kind = dicomKindOf(file);
    if (object.kind == Kind::HeightMap) {
        object.sourceUids = heightMapSources(file);
        return object;
    }
    file.preparePixels();
    object.uid = top.text(DCM_SOPInstanceUID);
    object.seriesUid = top.text(DCM_SeriesInstanceUID);
    object.concatenationUid = top.text(DCM_ConcatenationUID);
    object.number = top.number(object.concatenationUid.empty() ? DCM_InstanceNumber : DCM_InConcatenationNumber);
    object.acquisition = acquisitionOf(file, path, warnings);
    object.rows = file.rows();
    object.columns = file.columns();
    (object.kind == Kind::Tomogram ? describeTomogram : describePhotograph)(file, object);
    return object;
}

} // namespace retinacast::formats
