#pragma once

#include "archive/ClaimedFolder.h"
#include "archive/Files.h"
#include "archive/Memory.h"

// How stored files come and go.
namespace retinacast::storage {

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
