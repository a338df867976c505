#pragma once

#include "archive/Schema.h"

namespace retinacast::storage {

/// The tables of trials, and the views that say how each case stands and what each member may see of it.
Migration trialTables();

/// On a server: what keeps signed readings as they are, and all that a role without rights can read and call.
Migration trialRules();

/// One thing that a desk can do. A folder runs its statements itself, and a server runs them inside a function, so that
/// the same words guard both.
struct DeskWrite {
    std::string name;
    std::vector<std::pair<std::string, std::string>> parameters; ///< name and PostgreSQL's type

    /// They find the parameters, and `viewer`, `moment` and `is_verified`, in the one row of `given`. The write is
    /// refused if the first changes no row.
    std::vector<std::string> statements;

    std::string withGiven(const std::string& values, const std::string& statement) const;
};

const DeskWrite& draftWrite(); ///< its last parameter is the work's hash, and on a server its bytes
const DeskWrite& valueWrite();
const DeskWrite& signatureWrite();

/// The name of an open trial that has this member.
std::optional<std::string> trialGradedBy(Database& database, const std::string& user);

// These throw for a member or a patient of an open trial.
void refuseGrader(Database& database, const std::string& user);
void refuseDeletionFromTrial(Database& database, PatientKey patient);

} // namespace retinacast::storage
