#pragma once

#include "archive/Database.h"

namespace retinacast::storage {

/// Replaces the rows of every table that the migrations make by those of `from`, and takes over the keys that were
/// given out. Either may be a file or a server. Both are of the present version, and in a transaction.
void copyTables(Database& from, Database& to);

} // namespace retinacast::storage
