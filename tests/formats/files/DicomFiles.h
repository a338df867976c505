#pragma once

#include "formats/files/Volume.h"

#include <map>

// Of a right eye of patient T-1, Test Müller, born 2005-03-04, seen 2024-05-06 at noon.
namespace retinacast::test {

enum class Compression {
    None,
    Implicit,
    Rle,
    JpegLossless,
    JpegBaseline,
    JpegLs,
    Jpeg2000,
    Jpeg2000InPieces,
    Scrambled
};
enum class Positions { None, OnLocalizer, InPatient };

inline constexpr const char* scanUid = "1.2.3.100";
inline constexpr const char* localizerUid = "1.2.3.200";

struct DicomSettings {
    Compression compression = Compression::None;
    Positions positions = Positions::OnLocalizer;
    int bitsStored = 8;
    bool colour = false; ///< with blue at 0
    bool spacing = true;

    /// By their keywords or by paths such as `Sequence[0].Keyword`, set last; an empty value removes one.
    std::map<std::string, std::string> attributes;

    std::string pixels; ///< replace the uncompressed ones
    std::vector<float> floatPixels;
    bool preamble = true;
};

/// Index 10 + i has the grey 250 - i, as far as i = 199.
DicomSettings withPalette();

/// Of 16 bits, of which the values -1000 to 1550 are black to white after a rescaling.
DicomSettings signedInAWindow();

std::filesystem::path saveTomogram(const std::filesystem::path& file, const Stack& stack,
                                   const DicomSettings& settings = {});
std::filesystem::path savePhotograph(const std::filesystem::path& file, const GreyImage& grey,
                                     const DicomSettings& settings = {});

/// The ILM, and a Bruch's membrane of nothing but padding. Its rows are in the reverse order of the scan's frames.
std::filesystem::path saveHeightMap(const std::filesystem::path& file, const Stack& stack);

/// A DICOMDIR that lists files by names such as `A\B`.
std::filesystem::path saveDiscIndex(const std::filesystem::path& file, const std::vector<std::string>& names);

/// A scan, its localizer and its lines. Returns the scan's file.
std::filesystem::path saveDicomStudy(const std::filesystem::path& folder, const Stack& stack,
                                     const DicomSettings& settings = {});

} // namespace retinacast::test
