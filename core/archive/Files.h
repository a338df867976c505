#pragma once

#include "archive/Chunks.h"
#include "archive/ClaimedFolder.h"
#include "archive/Memory.h"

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

/// The same for a copy of a stored file. Returns false, and writes nothing, when that is missing or damaged.
[[nodiscard]] bool copyStored(const Archive& archive, const std::string& hash, const std::filesystem::path& to);

/// As sha256OfFile, but a large file with many series is read once for all of them.
std::string hashOfOriginal(const std::filesystem::path& file);

std::optional<std::string> readWhole(const std::filesystem::path& file);

/// The archive's own bytes, never a desk's copy. It yields nothing for a file that is missing.
ByteSource storedBytes(const Archive& archive, const std::string& hash);

/// Whether the stored file is there and has its hash.
bool isSound(const Archive& archive, const std::string& hash);

/// A stored file on this machine's disk, to be read at once. Throws InputError when it is missing or damaged.
std::filesystem::path soundFile(const Archive& archive, const std::string& hash);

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

    /// Gives a server those that it lacks, in a transaction that is yet to take the lock.
    void send(Database& database);

    /// Moves them into place, and returns the hashes of those that were not there. Needs the write lock.
    std::vector<std::string> publish(Database& database);

private:
    struct Arriving {
        ByteSource source;
        std::filesystem::path original; ///< empty for what was made here
    };

    void stage(const std::string& hash, Arriving file);
    void write(const std::string& hash, Database* server);
    bool publishInFolder(const std::string& hash);

    std::filesystem::path m_root;
    Memory* m_memory;
    std::optional<ClaimedFolder> m_folder;
    std::map<std::string, Arriving> m_files;
    std::string m_upload = randomDigits();
    std::set<std::string> m_sent;
};

/// Whether a program was killed with files on their way in or out.
bool hasLeftovers(const std::filesystem::path& root);

// These need the write lock.
void removeIfUnused(Database& database, const Archive& archive, const std::string& hash);
void removeAllUnused(Database& database, const std::filesystem::path& root);

} // namespace retinacast::storage
