#pragma once

#include "archive/Importing.h"

namespace retinacast {

/// A file or a folder, with what a person says about it.
struct ImportSource {
    std::filesystem::path path;
    ReadOptions options;
    std::optional<Patient> patient = {}; ///< whose it is, whatever it states; an empty name or birth date is left open
    std::optional<std::filesystem::path> mask = {};
    std::optional<SeriesKind> kind = {}; ///< of those pictures that do not say
};

/// A row's empty cells take the `usual` options. A row that cannot be read goes to `refused`. Throws InputError for the
/// table as a whole.
std::vector<ImportSource> readImportTable(const std::filesystem::path& file, const ReadOptions& usual,
                                          std::vector<InputError>& refused, FileWarnings& warnings);

/// Throws InputError where the archive had the series already, and the row says otherwise.
void requireFiledAsAsked(const ImportSource& source, const Archive& archive, const Imported& imported);

/// Writes such a table for a person to check, with what the files state and what is proposed. Throws InputError.
void writeImportTable(const std::filesystem::path& file, std::span<const Series> series, const Progress& progress = {});

/// Makes a picture of grades the lesion of an imported FAF. Throws InputError, also in place of replacing a person's
/// work.
void attachMask(const std::filesystem::path& mask, const Archive& archive, const Imported& faf);

} // namespace retinacast
