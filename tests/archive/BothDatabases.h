#pragma once

#include "archive/MadeSeries.h"
#include "support/TestDatabase.h"

#include <gmock/gmock.h>

namespace retinacast::test {

enum class Home { Folder, Server };

/// A new archive, as the user "grader" has it open.
class OnBothDatabases : public testing::TestWithParam<Home> {
protected:
    Archive openAs(const std::string& user) const {
        if (!server) {
            return Archive::openOrCreate(scratch / "archive", user);
        }
        Archive::openOrCreate(server->address());
        return Archive::open(server->admit(user));
    }

    /// Every byte of a folder. Of a server, every row, and the files at this desk.
    std::map<std::filesystem::path, std::string> contents() const {
        if (!server) {
            return filesIn(archive.folder());
        }
        auto all = filesIn(server->cacheFolder());
        for (const std::string& table : sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")) {
            for (const std::string& row : sql("SET bytea_output = escape; SELECT t FROM " + table + " t ORDER BY 1")) {
                all[table] += row;
            }
        }
        return all;
    }

    /// The hashes of the files that are there, whether or not a row names them.
    std::set<std::string> storedFiles() const {
        std::set<std::string> hashes;
        if (server) {
            hashes.insert_range(sql("SELECT content FROM chunks"));
        } else {
            for (const auto& [file, bytes] : filesIn(archive.folder() / "files")) {
                hashes.insert(file.filename().string());
            }
        }
        return hashes;
    }

    void cutShort(const std::string& hash) const {
        if (server) {
            sql("UPDATE chunks SET bytes = substr(bytes, 1, 3) WHERE content = '" + hash + '\'');
            std::filesystem::remove_all(server->cacheFolder() / "retinacast");
        } else {
            std::filesystem::resize_file(archive.folder() / "files" / hash.substr(0, 2) / hash, 3);
        }
    }

    ScratchFolder scratch;
    std::unique_ptr<TestDatabase> server = GetParam() == Home::Server ? std::make_unique<TestDatabase>() : nullptr;
    Archive archive = openAs("grader");

private:
    std::vector<std::string> sql(const std::string& statement) const {
        const SqlAnswer answer = server->sql("owner", statement);
        EXPECT_EQ(answer.error, "");
        return answer.rows;
    }
};

inline std::string nameOfHome(const testing::TestParamInfo<Home>& home) {
    return home.param == Home::Folder ? "Folder" : "Server";
}

} // namespace retinacast::test

#define ON_BOTH_DATABASES(Suite)                                                                                       \
    INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values(Home::Folder, Home::Server), nameOfHome)
