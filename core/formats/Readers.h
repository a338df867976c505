#pragma once

#include "formats/StoredScan.h"

#include <set>

// Each format adds what its files hold to a listing. Those that take one file throw InputError when none of it can be
// used; those that take many turn that into warnings.
namespace retinacast::formats {

using Files = std::vector<std::filesystem::path>;

enum class FileFormat { Unknown, Vol, E2e, Xml, Dicom, Topcon, Cirrus, Nrrd, Nifti, Picture, Zip };

/// By content, except for Cirrus files, which have only their name. Throws InputError for an unreadable file.
FileFormat formatOf(const std::filesystem::path& file);

/// What a file in a format that is not read is, and what to export instead. Nothing if it is not known.
std::optional<Message> adviceOnForeign(const std::filesystem::path& file);

/// The other files in the folder of `file`.
Files siblingsOf(const std::filesystem::path& file);

void listVol(const std::filesystem::path& file, Listing& listing);
void listE2e(const std::filesystem::path& file, Listing& listing);
void listTopcon(const std::filesystem::path& file, Listing& listing);
void listNrrd(const std::filesystem::path& file, Listing& listing);

bool isNifti(const std::filesystem::path& file);
void listNifti(const std::filesystem::path& file, Listing& listing);

bool isCirrus(const std::filesystem::path& file, std::uint64_t size);
void listCirrus(const std::filesystem::path& file, Listing& listing);

/// Adds the export's pictures to `claimedPictures`, so that they are not listed a second time.
void listXml(const std::filesystem::path& file, Listing& listing, std::set<std::filesystem::path>& claimedPictures);

/// With `lookBeside`, a scan's localizer and lines are also sought in the folder of the first file. `kind`
/// overrides what captured screens show.
void listDicom(const Files& files, bool lookBeside, std::optional<SeriesKind> kind, Listing& listing,
               const Progress& progress);

/// B-scans of one folder, one size and one name but for its numbers are a raster. `kind` overrides what they show.
void listPictures(const Files& files, std::optional<SeriesKind> kind, Listing& listing, const Progress& progress);

} // namespace retinacast::formats
