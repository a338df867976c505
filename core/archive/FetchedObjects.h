#pragma once

#include "archive/Archive.h"

// The DICOM objects that need not be fetched from a PACS again, by their UIDs.
namespace retinacast {

/// Those of them that were noted.
std::set<std::string> fetchedAmong(const Archive& archive, const std::vector<std::string>& uids);

/// They are the series' files, or without one were of no use. They are forgotten with the patient or the series.
void noteFetched(const Archive& archive, const std::vector<std::string>& uids, PatientKey patient,
                 std::optional<SeriesKey> series = {});

namespace storage {

inline constexpr const char* fetchedObjectsTable = R"(CREATE TABLE fetched_objects (
    uid TEXT PRIMARY KEY, patient BIGINT NOT NULL REFERENCES patients ON DELETE CASCADE,
    series BIGINT REFERENCES series ON DELETE CASCADE))";

} // namespace storage
} // namespace retinacast
