#pragma once

#include "formats/files/Volume.h"

// Unless a test changes them, these are of patient T-1, born 2005-03-04, seen 2024-05-06 at noon UTC.
namespace retinacast::test {

inline constexpr std::uint64_t visitFileTime = 133'594'704'000'000'000;
inline constexpr std::uint64_t fileTimeDay = 864'000'000'000;
inline constexpr double mmPerDegree = 4.4 / 15;
inline constexpr float noData = 3.4028235e38F;

struct VolSettings {
    int pattern = 3;
    int lines = 17; ///< the ILM, then line j at depth 20 + j
    double lateralMm = lateralUm / 1000;
    double betweenMm = betweenUm / 1000;
};

/// Of a left eye.
Buffer volFile(const Stack& stack, const VolSettings& settings = {});

/// Where a B-scan's header begins in such a file.
std::size_t volBScanAt(const Buffer& file, int index);

struct E2eKey {
    int patient = 1;
    int visit = 1;
    int series = 1;
    int slice = -1;
    std::int16_t channel = -1;
};

struct E2eRecord {
    E2eKey key;
    std::uint32_t type;
    Buffer payload;
};

using E2eRecords = std::vector<E2eRecord>;

inline constexpr std::uint32_t e2eImage = 0x40000000;

E2eRecord e2ePatient(int patient, const std::string& id, const std::string& latin1Surname, double oleBirthDate = 38415);

struct E2eSeries {
    E2eKey key;
    char eye = 'R';
    std::uint64_t time = visitFileTime;
    std::uint16_t fieldDegrees = 30;
    std::uint32_t modality = 6;
    float intensity = 1; ///< stored values are divided by this
};

/// Positions become degrees from the centre of the localizer by the nominal scale.
E2eRecords e2eVolume(const Stack& stack, const E2eSeries& series = {});
E2eRecords e2ePictures(int count, const E2eSeries& series);

/// With a directory for every 16 records.
Buffer e2eFile(const E2eRecords& records);

/// Writes an export of a right eye, a follow-up to a baseline of 2019, and returns its XML file.
std::filesystem::path saveXmlExport(const std::filesystem::path& folder, const Stack& stack);

} // namespace retinacast::test
