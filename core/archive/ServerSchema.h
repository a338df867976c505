#pragma once

#include "archive/Schema.h"

// What an archive on PostgreSQL has beside the tables of Schema.cpp.
namespace retinacast::storage {

/// A statement of a migration in PostgreSQL's words. Empty for a trigger, whose counterpart is among `serverRules`.
std::string inServerDialect(const char* statement);

/// The files, derived results and receipts of commits, which a backup does not copy as tables.
Migration serverTables();

/// Functions, triggers, views and rights. They run when the tables have their rows, and again after every migration.
///
/// Staff have every right on the tables of the schema `public`, except to remove from the log, and others have none.
/// For those, a view in the schema `masked` stands in for the table of its name. A function is for everyone unless that
/// is revoked.
Migration serverRules();

} // namespace retinacast::storage
