#pragma once

#include "support/Folders.h"

#include <string>
#include <vector>

// Link retinacast_test_server. The program's own PostgreSQL starts when it is first needed, and ends with the program.
namespace retinacast::test {

struct SqlAnswer {
    std::vector<std::string> rows; ///< of the last statement, with | between the columns
    std::string error;             ///< empty when all went well
};

/// A new, empty database that belongs to the role "owner", and an empty desk cache. Roles are made when they are first
/// named, and go with the last database.
class TestDatabase {
public:
    TestDatabase();
    ~TestDatabase();
    TestDatabase(const TestDatabase&) = delete;
    TestDatabase& operator=(const TestDatabase&) = delete;

    static std::string passwordOf(const std::string& role) { return "s3cret-of-" + role; }

    /// With the password. The role has no rights until it is given some.
    std::string address(const std::string& role = "owner") const;
    std::string addressWithoutPassword(const std::string& role = "owner") const;

    /// Makes the role staff, once the database holds an archive, and returns its address.
    std::string admit(const std::string& role) const;

    /// Plain SQL, past the program. The role "postgres" is the superuser.
    SqlAnswer sql(const std::string& role, const std::string& statements) const;

    /// From now on a commit is stored, but never answered.
    void withholdAnswersToCommits() const;

    /// Waits for such a commit, and kills the server. After its next start it answers again.
    void killServerDuringCommit() const;

    const std::filesystem::path& cacheFolder() const { return m_cache.path(); }

private:
    std::string m_name;
    ScratchFolder m_cache;
    std::string m_formerCache;
};

// Of the one server that all these databases are on.
void killServer(); ///< SIGKILL for all its processes
void startServer();
void freezeServer(); ///< it hangs, but its machine still answers
void thawServer();
std::filesystem::path serverCertificate(); ///< signed by itself, for the name localhost

} // namespace retinacast::test
