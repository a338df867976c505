#pragma once

#include "archive/Chunks.h"

// The files of an archive. A stored file is named by its SHA-256 and never changes. In a folder, it comes into place
// before the row that names it and goes after it, both under the database's write lock. On a server it comes and goes
// in the same transaction.
namespace retinacast::storage {

std::filesystem::path databaseFile(const std::filesystem::path& root);
std::filesystem::path storedFile(const std::filesystem::path& root, const std::string& hash);
std::filesystem::path derivedFolder(const std::filesystem::path& root, VisitKey visit);

/// Throws ArchiveFailure when it is gone, as from an unplugged drive, so that nothing is made in its place.
std::filesystem::path existingDatabase(const std::filesystem::path& root);

/// Throws ArchiveFailure for one that is read-only.
void requireWritable(const Archive& archive);

/// Makes a folder, and those above it, and leaves it to its owner alone. Throws ArchiveFailure.
void makePrivateFolder(const std::filesystem::path& folder);

std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder);

/// Hidden files and those of the system do not count.
bool isAbsentOrEmpty(const std::filesystem::path& folder);

/// The file appears whole, on the disk, and for its owner alone. Throws ArchiveFailure.
void writeDurably(const std::filesystem::path& file, std::string_view content);

/// The same for bytes that should have this hash. Returns false, and writes nothing, when they have another.
[[nodiscard]] bool copyChecked(const ByteSource& source, const std::filesystem::path& to, const std::string& hash);

/// The same for a stored file, which may be missing or damaged.
[[nodiscard]] bool copyStored(const Archive& archive, const std::string& hash, const std::filesystem::path& to);

/// As sha256OfFile, but a large file with many series is read once for all of them.
std::string hashOfOriginal(const std::filesystem::path& file);

std::optional<std::string> readWhole(const std::filesystem::path& file);
ByteSource bytesOfFile(const std::filesystem::path& file); ///< it yields nothing for a file that is missing

/// The archive's own bytes, never a desk's copy. It yields nothing for a file that is missing.
ByteSource storedBytes(const Archive& archive, const std::string& hash);

/// Whether the stored file is there and has its hash.
bool isSound(const Archive& archive, const std::string& hash);

/// A stored file on this machine's disk, to be read at once. Throws InputError when it is missing or damaged.
std::filesystem::path soundFile(const Archive& archive, const std::string& hash);

/// Throws InputError when the file is missing or damaged.
std::shared_ptr<const std::string> readStored(const Archive& archive, const std::string& hash);

InputError damagedFile(const std::filesystem::path& file);
ArchiveFailure unwritablePath(const std::filesystem::path& path, const std::string& cause);

} // namespace retinacast::storage
