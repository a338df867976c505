#pragma once

// Faults in this process's own file operations, SQLite's and Qt's among them.
namespace retinacast::test {

enum class Fault {
    None,
    Kill,    ///< SIGKILL, after half of a write or before another operation
    FullDisk ///< from then on, no write makes a file longer and no folder is made
};

/// The fault strikes at this operation from now, counted from 1.
void arm(Fault fault, long operation = 0);

/// Writes, syncs, renames, links, removals and new folders since `arm`.
long operationsSoFar();

} // namespace retinacast::test
