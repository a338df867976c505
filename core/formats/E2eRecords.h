#pragma once

#include "formats/Bytes.h"
#include "formats/Series.h"

#include <memory>

// The container of Heidelberg's .e2e, .sdb, .edb and .pdb files: a small database of typed records.
namespace retinacast::formats::e2e {

enum class Type : std::uint32_t {
    SeriesEye = 3,
    FundusSettings = 5,
    EyeMeasures = 7,
    Patient = 9,
    Visit = 10,
    Series = 11,
    Camera = 39,
    NewerVisit = 58,
    NewerSeries = 59,
    FirstModality = 9007,
    SecondModality = 9008,
    BScanSettings = 10004,
    Alignment = 10012,
    Line = 10019,
    Baseline = 10025,
    Image = 0x40000000,
};

/// A record belongs to the deepest level that is not -1.
struct SeriesKey {
    std::int32_t patient = -1;
    std::int32_t visit = -1;
    std::int32_t series = -1;

    auto operator<=>(const SeriesKey&) const = default;
};

struct Record {
    std::shared_ptr<const std::filesystem::path> file;
    SeriesKey key;
    std::int32_t slice = -1;
    std::int16_t channel = -1;
    Type type = Type::Image;
    std::uint64_t offset = 0; ///< of the payload
    std::uint32_t size = 0;
    std::uint32_t checksum = 0;

    /// The payload, or its first `most` bytes.
    Bytes read(std::uint64_t most = std::numeric_limits<std::uint32_t>::max()) const;
};

using Records = std::vector<Record>;

bool isContainer(std::string_view start);

/// The records of the types above, oldest first, found through the directories or, where those are lost, by searching.
Records readRecords(const std::filesystem::path& file, FileWarnings& warnings);

/// Adds what the .edb and .pdb files beside an .sdb file say about its series.
void mergeStore(const std::filesystem::path& file, Records& records, FileWarnings& warnings);

} // namespace retinacast::formats::e2e
