#pragma once

#include "archive/Database.h"

// A server's stored files, in the table `chunks`. A file of any size passes in pieces of a megabyte.
namespace retinacast::storage {

using ByteSink = std::function<void(std::string_view)>;
using ByteSource = std::function<void(const ByteSink&)>;

/// Whether the bytes that went to `sink` have this hash.
bool passChecked(const ByteSource& source, const std::string& hash, const ByteSink& sink);

/// It yields nothing for a file that is missing. Needs a transaction.
ByteSource chunksOf(Database& database, const std::string& hash);

std::uintmax_t bytesOfChunks(Database& database, const std::string& hash);

/// Whether all pieces are there, and as they arrived. The server works that out, so none is fetched.
bool hasSoundChunks(Database& database, const std::string& hash);

/// Needs a transaction, but no lock: `upload` keeps the pieces apart from another desk's of the same file. Returns
/// false, and leaves none, when the source has another hash.
[[nodiscard]] bool insertChunks(Database& database, const std::string& hash, const std::string& upload,
                                const ByteSource& source);

} // namespace retinacast::storage
