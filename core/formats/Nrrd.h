#pragma once

#include "eye/Scan.h"

// Arrays as NRRD files. Shapes and spacings are given slowest axis first; files state spacings in mm. Files appear
// whole or not at all, and never name a patient. Everything here throws InputError.
namespace retinacast {

struct ArrayHeader {
    std::vector<int> shape;         ///< 2 to 4 axes
    std::vector<double> spacingsUm; ///< one per axis, NaN where there is none; or empty
    bool simulated = false;
};

struct FloatArray {
    ArrayHeader header;
    std::vector<float> values;
};

void writeNrrd(const std::filesystem::path& file, const ArrayHeader& header, std::span<const float> values);
void writeNrrd(const std::filesystem::path& file, const ArrayHeader& header, std::span<const std::uint8_t> values);

/// Reads any number type and encoding.
FloatArray readNrrd(const std::filesystem::path& file);

void writeMap(const std::filesystem::path& file, const Map& map, std::optional<PixelSize> pixelSize, bool simulated);

/// float32 [boundary, B-scan, A-scan], with the scan's spacing and a checksum of its grey.
void writeLayers(const std::filesystem::path& file, const Layers& layers, const Scan& scan,
                 std::optional<Point> fovea = std::nullopt);

/// The fovea that was saved with layers: x is the A-scan and y the B-scan.
std::optional<Point> readFovea(const std::filesystem::path& file);

/// Whether layers were saved for other pixels, or for these in another order. False for a file without a checksum.
bool layersAreOfAnotherScan(const std::filesystem::path& file, const Scan& scan);

/// Refuses a file whose shape is not that of the scan's layers.
Layers readLayers(const std::filesystem::path& file, const Scan& scan);

/// uint8 [B-scan, row, A-scan]. readScan gives back the same order, eye, pattern, scale, source of the scale, absent
/// B-scans and simulation mark.
void writeVolume(const std::filesystem::path& file, const Scan& scan);

/// uint8 [row, column]. readFundus gives back the same eye, modality, scale and simulation mark.
void writeFundus(const std::filesystem::path& file, const Fundus& fundus);

} // namespace retinacast
