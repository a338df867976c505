#pragma once

#include "formats/StoredScan.h"

#include <map>

class DcmTagKey;

namespace retinacast::formats {

struct DicomFrame {
    double stackPosition = missing;
    std::string localizerUid;
    std::optional<BScanTrack> onLocalizer; ///< in pixels from its top-left corner
    std::optional<BScanTrack> inPatient;   ///< in mm, seen from the front
    std::vector<double> axes;              ///< of its rows and columns in the patient, or none
    bool transverse = false;               ///< an en face picture, by its own account
    std::optional<ScanSpacing> spacing;
};

/// A frame of an object: its instance UID and its index.
using FrameName = std::pair<std::string, int>;

/// What one DICOM file says of itself.
struct DicomObject {
    enum class Kind { Tomogram, Photograph, HeightMap };

    std::filesystem::path file;
    Kind kind = Kind::Tomogram;
    std::string uid;
    std::string seriesUid;
    std::string concatenationUid;
    double number = missing; ///< in its concatenation, or else in its series
    Acquisition acquisition;
    int rows = 0;
    int columns = 0;
    std::vector<DicomFrame> frames;
    ScaleSource scaleSource = ScaleSource::Device;
    bool hasPlaceholderScale = false;

    // Of a tomogram.
    ScanPattern pattern = ScanPattern::Raster;
    StoredOrder order = StoredOrder::Unknown;
    bool showsFlow = false;
    bool isBareCapture = false; ///< so perhaps a report's page
    bool hasBurntText = false;
    bool isDeep = false;

    // Of a photograph.
    std::optional<PixelSize> pixelSize;
    bool isWideField = false;
    Modality modality = Modality::Unknown;
    bool mirrored = false; ///< stored with the patient's left on the left
    bool flipped = false;  ///< stored with inferior up

    std::vector<std::string> sourceUids; ///< of a height map
};

/// Throws InputError for a file that is damaged, or that holds nothing of use, saying what it is.
DicomObject describeDicom(const std::filesystem::path& path, FileWarnings& warnings);

class DicomFile;
class DicomItem;

// Of a file's data set, or of a server's answer.
Patient patientIn(const DicomItem& top);
std::optional<std::chrono::year_month_day> dayIn(const DicomItem& top, const DcmTagKey& tag);

/// The objects whose frames a height map's rows belong to.
std::vector<std::string> heightMapSources(const DicomFile& file);

using LinesByFrame = std::map<FrameName, PerBoundary<std::vector<float>>>;

/// Adds the lines of a Height Map Segmentation that are among our six. Throws InputError.
void readHeightMap(const std::filesystem::path& path, LinesByFrame& lines);

} // namespace retinacast::formats
