#pragma once

#include "archive/ClaimedFolder.h"
#include "archive/Database.h"
#include "archive/Memory.h"

// The files of an archive beside its database. A stored file is named by its SHA-256 and never changes. It comes into
// place before the row that names it and goes after it, both under the database's write lock.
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

/// Hidden files and those of the system do not count.
bool isAbsentOrEmpty(const std::filesystem::path& folder);

/// The file appears whole, on the disk, and for its owner alone. Throws ArchiveFailure.
void writeDurably(const std::filesystem::path& file, std::string_view content);

/// The same for a copy. Returns false, and writes nothing, when `from` cannot be read or has another hash.
[[nodiscard]] bool copyChecked(const std::filesystem::path& from, const std::filesystem::path& to,
                               const std::string& hash);

/// As sha256OfFile, but a large file with many series is read once for all of them.
std::string hashOfOriginal(const std::filesystem::path& file);

std::optional<std::string> readWhole(const std::filesystem::path& file);

/// Whether the stored file is there and has its hash.
bool isSound(const std::filesystem::path& root, const std::string& hash);

/// Throws InputError when the file is missing or damaged.
std::shared_ptr<const std::string> readStored(const Archive& archive, const std::string& hash);
InputError damagedFile(const std::filesystem::path& file);

/// Files on their way in, written before the write lock is taken so that a large import holds up nobody. While it
/// lives, its folder tells the next program to tidy up if this one is killed.
class Incoming {
public:
    /// A file that the archive has is written again only if it is damaged.
    explicit Incoming(const Archive& archive);

    // These return the hash.
    std::string add(const std::shared_ptr<const std::string>& content, std::string knownHash = {});
    std::string addCopyOf(const std::filesystem::path& file);

    /// Moves them into place, and returns the hashes of those that were not there. Needs the write lock.
    std::vector<std::string> publish();

private:
    using Writer = std::function<void(const std::filesystem::path&)>;

    void stage(const std::string& hash, Writer write);

    std::filesystem::path m_root;
    Memory* m_memory;
    std::optional<ClaimedFolder> m_folder;
    std::map<std::string, Writer> m_writers;
};

/// Whether a program was killed with files on their way in or out.
bool hasLeftovers(const std::filesystem::path& root);

// These need the write lock.
void removeIfUnused(Database& database, const Archive& archive, const std::string& hash);
void removeAllUnused(Database& database, const std::filesystem::path& root);

} // namespace retinacast::storage
