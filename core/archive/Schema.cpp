#include "archive/Schema.h"

#include "archive/FetchedObjects.h"
#include "archive/ServerSchema.h"
#include "archive/StoredCohort.h"
#include "archive/StoredMatches.h"
#include "archive/Surveys.h"
#include "archive/TrialSchema.h"

namespace retinacast::storage {
namespace {

constexpr int applicationId = 0x52746e63; // "Rtnc"

Migration firstVersion() {
    return {
        "CREATE TABLE state (changes INTEGER NOT NULL, purge_due INTEGER NOT NULL)",
        "INSERT INTO state VALUES (0, 0)",

        R"(CREATE TABLE patients (
            key INTEGER PRIMARY KEY AUTOINCREMENT,
            identifier TEXT NOT NULL UNIQUE CHECK (identifier <> ''), name TEXT NOT NULL, born TEXT,
            folded_identifier TEXT NOT NULL, sort_name TEXT NOT NULL, search_text TEXT NOT NULL,
            pseudonym TEXT NOT NULL))",
        "CREATE INDEX patients_by_name ON patients (sort_name, search_text)",
        "CREATE INDEX patients_by_identifier ON patients (folded_identifier)",

        // Every ending of every word of search_text, so that an index finds any part of a word.
        R"(CREATE TABLE endings (
            ending TEXT NOT NULL, patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
            PRIMARY KEY (ending, patient)) WITHOUT ROWID)",

        // What else files call a patient. Only one that a person confirmed is followed without asking.
        R"(CREATE TABLE aliases (
            patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
            identifier TEXT NOT NULL, name TEXT NOT NULL, born TEXT,
            folded_identifier TEXT NOT NULL, confirmed INTEGER NOT NULL))",
        "CREATE INDEX aliases_by_identifier ON aliases (folded_identifier)",

        // review, concerns and badness follow from the rest, and are kept for the worklist's index.
        R"(CREATE TABLE visits (
            key INTEGER PRIMARY KEY AUTOINCREMENT, patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE,
            eye TEXT NOT NULL, date TEXT, scan INTEGER, faf INTEGER, revision INTEGER NOT NULL DEFAULT 0,
            ungradable_by TEXT, ungradable_at INTEGER, ungradable_reason TEXT,
            failure TEXT, analysed_with TEXT NOT NULL DEFAULT '',
            review TEXT NOT NULL DEFAULT 'needs-review', concerns INTEGER NOT NULL DEFAULT 0,
            badness REAL NOT NULL DEFAULT 0))",
        "CREATE INDEX visits_by_patient ON visits (patient)",
        "CREATE UNIQUE INDEX visits_by_day ON visits (patient, eye, date) WHERE eye <> 'unknown'",
        "CREATE INDEX visits_by_badness ON visits (review, badness DESC)",

        // content is the file of the decoded pixels. fingerprint is of the pixels and what the original says of them.
        // picked is 1 for a person's choice, and -1 for a series that a person rejected with its visit.
        R"(CREATE TABLE series (
            key INTEGER PRIMARY KEY AUTOINCREMENT, visit INTEGER NOT NULL REFERENCES visits ON DELETE CASCADE,
            content TEXT NOT NULL, pixels TEXT NOT NULL, fingerprint TEXT NOT NULL UNIQUE,
            modality TEXT NOT NULL, date TEXT, second_of_day INTEGER, utc_offset_minutes INTEGER,
            simulated INTEGER NOT NULL, format TEXT NOT NULL, pattern TEXT NOT NULL,
            bscans INTEGER NOT NULL, height INTEGER NOT NULL, width INTEGER NOT NULL,
            axial_um REAL, x_um REAL, y_um REAL, scale_source TEXT NOT NULL,
            order_assumed INTEGER NOT NULL, picked INTEGER NOT NULL DEFAULT 0))",
        "CREATE INDEX series_by_visit ON series (visit)",
        "CREATE INDEX series_by_content ON series (content)",
        "CREATE INDEX series_by_pixels ON series (pixels)",

        R"(CREATE TABLE originals (
            series INTEGER NOT NULL REFERENCES series ON DELETE CASCADE, name TEXT NOT NULL, content TEXT NOT NULL))",
        "CREATE INDEX originals_by_series ON originals (series)",
        "CREATE INDEX originals_by_content ON originals (content)",

        // Whom an original names, imported or not, so that deleting a patient finds each file that holds them.
        "CREATE TABLE mentions (content TEXT NOT NULL, identifier TEXT NOT NULL, name TEXT NOT NULL, born TEXT)",
        "CREATE INDEX mentions_by_content ON mentions (content)",

        // onto is a registration's scan, and otherwise the series itself.
        R"(CREATE TABLE work (
            series INTEGER NOT NULL REFERENCES series ON DELETE CASCADE,
            onto INTEGER NOT NULL REFERENCES series ON DELETE CASCADE, part TEXT NOT NULL,
            content TEXT NOT NULL, author TEXT NOT NULL, inputs TEXT NOT NULL, model TEXT NOT NULL,
            version TEXT NOT NULL, doubt REAL NOT NULL, failed INTEGER NOT NULL,
            first_mm2 REAL, first_is_bound INTEGER, second_mm2 REAL, second_is_bound INTEGER,
            saved_by TEXT NOT NULL, saved_at INTEGER NOT NULL, approved_by TEXT, approved_at INTEGER,
            PRIMARY KEY (series, onto, part)))",
        "CREATE INDEX work_by_onto ON work (onto)",
        "CREATE INDEX work_by_content ON work (content)",

        R"(CREATE VIEW files AS SELECT content, series FROM originals
            UNION ALL SELECT content, key FROM series UNION ALL SELECT content, series FROM work)",

        R"(CREATE TABLE log (
            number INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER NOT NULL, user TEXT NOT NULL, what TEXT,
            patient INTEGER, visit INTEGER, eye TEXT, date TEXT))",
        "CREATE INDEX log_by_patient ON log (patient)",
        R"(CREATE TRIGGER log_keeps_entries BEFORE DELETE ON log
            BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END)",
        R"(CREATE TRIGGER log_only_forgets_the_deleted BEFORE UPDATE ON log
            WHEN old.patient IS NULL OR old.patient IN (SELECT key FROM patients)
                OR coalesce(new.what, new.patient, new.visit, new.eye, new.date) IS NOT NULL
                OR (new.number, new.time, new.user) <> (old.number, old.time, old.user)
            BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END)",
    };
}

/// From this version on, a stored lesion also says what it rests on; workflow/Stages.cpp reads both forms.
Migration secondVersion() {
    Migration steps{
        // The least darkness of whole regions, for all FAF pictures of an eye.
        R"(CREATE TABLE protocols (
            patient INTEGER NOT NULL REFERENCES patients ON DELETE CASCADE, eye TEXT NOT NULL,
            ddaf_darkness DOUBLE PRECISION NOT NULL, qdaf_darkness DOUBLE PRECISION NOT NULL,
            PRIMARY KEY (patient, eye)))",

        // Every kept version of a part; Versions.cpp says which. Only its two flags ever change. onto is a
        // registration's other series, and otherwise the series itself. Independent readings of a visit are numbered.
        R"(CREATE TABLE results (
            key INTEGER PRIMARY KEY AUTOINCREMENT, series BIGINT NOT NULL REFERENCES series ON DELETE CASCADE,
            onto BIGINT NOT NULL REFERENCES series ON DELETE CASCADE, part TEXT NOT NULL,
            reading INTEGER NOT NULL DEFAULT 0, is_current INTEGER NOT NULL DEFAULT 1,
            is_pinned INTEGER NOT NULL DEFAULT 0,
            content TEXT NOT NULL, author TEXT NOT NULL, inputs TEXT NOT NULL, model TEXT NOT NULL,
            version TEXT NOT NULL, doubt DOUBLE PRECISION NOT NULL, failed INTEGER NOT NULL,
            saved_by TEXT NOT NULL, saved_at BIGINT NOT NULL, approved_by TEXT, approved_at BIGINT))",
        "CREATE UNIQUE INDEX current_results ON results (series, onto, part, reading) WHERE is_current = 1",
        "CREATE INDEX results_by_series ON results (series)",
        "CREATE INDEX results_by_onto ON results (onto)",
        "CREATE INDEX results_by_content ON results (content)",
        R"(CREATE TABLE measurements (
            result BIGINT NOT NULL REFERENCES results ON DELETE CASCADE, measure TEXT NOT NULL,
            number DOUBLE PRECISION NOT NULL, lower_bound INTEGER NOT NULL, PRIMARY KEY (result, measure)))",

        R"(INSERT INTO results SELECT rowid, series, onto, part, 0, 1, 0, content, author, inputs, model, version,
            doubt, failed, saved_by, saved_at, approved_by, approved_at FROM work)",
        R"(INSERT INTO measurements SELECT rowid, CASE part WHEN 'lines' THEN 'ezLoss' ELSE 'ddaf' END, first_mm2,
            first_is_bound FROM work WHERE first_mm2 IS NOT NULL)",
        R"(INSERT INTO measurements SELECT rowid, CASE part WHEN 'lines' THEN 'rpeLoss' ELSE 'qdaf' END, second_mm2,
            second_is_bound FROM work WHERE second_mm2 IS NOT NULL)",
        "DROP VIEW files",
        "DROP TABLE work",
        R"(CREATE VIEW files AS SELECT content, series FROM originals
            UNION ALL SELECT content, key FROM series UNION ALL SELECT content, series FROM results)",

        tableOfMatches(),
        indexOfMatches(),

        // The clinical record, and the report's comment. Without an eye it is of the patient.
        R"(CREATE TABLE observations (
            key INTEGER PRIMARY KEY AUTOINCREMENT, patient BIGINT NOT NULL REFERENCES patients ON DELETE CASCADE,
            eye TEXT, date TEXT, until TEXT, code TEXT NOT NULL, number DOUBLE PRECISION, text TEXT NOT NULL,
            saved_by TEXT NOT NULL, saved_at BIGINT NOT NULL))",
        "CREATE INDEX observations_by_patient ON observations (patient, code, date)",

        // At most one row: the growth figures that the centre fitted to its own patients.
        R"(CREATE TABLE population (
            rate DOUBLE PRECISION NOT NULL, spread DOUBLE PRECISION NOT NULL,
            fellow_correlation DOUBLE PRECISION NOT NULL, error DOUBLE PRECISION NOT NULL,
            memory_years DOUBLE PRECISION NOT NULL, patients INTEGER NOT NULL, eyes INTEGER NOT NULL))",

        fetchedObjectsTable,

        // Version 1 let a series that is not rejected lie under the mark, which it would now lift.
        "UPDATE series SET picked = -1 WHERE visit IN (SELECT key FROM visits WHERE ungradable_by IS NOT NULL)",

        "DROP TABLE endings", // a search walks search_text
    };
    steps.append_range(surveyStatements());
    steps.append_range(cohortStatements());
    steps.append_range(trialTables());
    return steps;
}

/// Nothing for another program's database. What an extension brings with it is nobody's.
std::optional<int> statedVersion(Database& database) {
    if (!database.isOnServer()) {
        const int version = database.first<int>("PRAGMA user_version").value();
        const bool isForeign = version == 0 ? database.finds("SELECT 1 FROM sqlite_schema")
                                            : database.first<int>("PRAGMA application_id") != applicationId;
        return isForeign ? std::nullopt : std::optional(version);
    }
    Row row = database
                  .run(R"(SELECT EXISTS (SELECT 1 FROM pg_proc WHERE proname = 'retinacast_format'),
                      EXISTS (SELECT 1 FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
                      WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND nspname !~ '^(pg_|information_schema$)'
                      AND NOT EXISTS (SELECT 1 FROM pg_depend WHERE objid = c.oid AND deptype = 'e')))")
                  .front();
    if (row.take<bool>()) {
        return database.first<int>("SELECT public.retinacast_format()");
    }
    return row.take<bool>() ? std::nullopt : std::optional(0);
}

void runAll(Database& database, const Migration& statements) {
    for (const char* statement : statements) {
        database.run(statement);
    }
}

/// The lock is that of retinacast_lock(), which may not be there yet.
int beginMigration(Database& database, std::size_t newest) {
    database.begin(database.isOnServer() ? "BEGIN; SELECT pg_advisory_xact_lock(" + std::to_string(applicationId) + ')'
                                         : "BEGIN IMMEDIATE");
    return versionOf(database, newest); // another program may have come first
}

void migrateServer(Database& database, const std::vector<Migration>& steps, std::size_t version,
                   const std::function<void()>& fill) {
    if (database.first<std::string>("SHOW server_encoding") != "UTF8") {
        throw ArchiveFailure(database.file(), Message("cannot hold every name; make the database with ENCODING UTF8."));
    }
    for (const Migration& step : std::span(steps).subspan(version)) {
        for (const char* statement : step) {
            if (const std::string sql = inServerDialect(statement); !sql.empty()) {
                database.run(sql);
            }
        }
    }
    if (version == 0) {
        runAll(database, serverTables());
    }
    fill();
    runAll(database, serverRules());
    database.run("CREATE OR REPLACE FUNCTION retinacast_format() RETURNS integer LANGUAGE sql STABLE AS 'SELECT " +
                 std::to_string(steps.size()) + '\'');
}

} // namespace

const std::vector<Migration>& migrations() {
    static const std::vector<Migration> steps{firstVersion(), secondVersion()};
    return steps;
}

int versionOf(Database& database, std::size_t newest) {
    const std::optional<int> version = statedVersion(database);
    if (!version) {
        throw ArchiveFailure(database.file(), Message("is the database of another program."));
    }
    requireKnownVersion(database, *version, newest);
    return *version;
}

void requireKnownVersion(const Database& database, int version, std::size_t newest) {
    if (std::cmp_greater(version, newest)) {
        throw ArchiveFailure(database.isOnServer() ? database.file() : database.file().parent_path(),
                             Message("is an archive of version %1, and this Retinacast reads up to version %2; use a "
                                     "newer Retinacast.",
                                     version, newest));
    }
}

void migrate(Database& database, const std::vector<Migration>& steps) {
    database.begin("BEGIN");
    const bool isCurrent = std::cmp_equal(versionOf(database, steps.size()), steps.size());
    database.run("COMMIT");
    if (isCurrent) {
        return;
    }
    const auto version = static_cast<std::size_t>(beginMigration(database, steps.size()));
    if (!database.isOnServer()) {
        for (const Migration& step : std::span(steps).subspan(version)) {
            runAll(database, step);
        }
        database.run("PRAGMA application_id = " + std::to_string(applicationId));
        database.run("PRAGMA user_version = " + std::to_string(steps.size()));
    } else if (version < steps.size()) {
        migrateServer(database, steps, version, [] {});
    }
    database.run("COMMIT");
}

void setUpServer(Database& database, const std::function<void()>& fill) {
    if (beginMigration(database, migrations().size()) != 0) {
        throw InputError(database.file(), Message("holds an archive already; name an empty database."));
    }
    migrateServer(database, migrations(), 0, fill);
    database.run("COMMIT");
}

} // namespace retinacast::storage
