#include "archive/TrialSchema.h"

#include <format>
#include <ranges>

namespace retinacast::storage {
namespace {

Migration tablesOfTrials() {
    return {
        R"(CREATE TABLE trials (
            key INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL UNIQUE,
            limit_percent DOUBLE PRECISION NOT NULL, limit_mm2 DOUBLE PRECISION NOT NULL,
            ddaf_darkness DOUBLE PRECISION NOT NULL, qdaf_darkness DOUBLE PRECISION NOT NULL,
            faf_model TEXT NOT NULL, layer_model TEXT NOT NULL, is_open INTEGER NOT NULL))",
        // The adjudicator has place 0.
        R"(CREATE TABLE trial_members (
            trial BIGINT NOT NULL REFERENCES trials, name TEXT NOT NULL, place INTEGER NOT NULL,
            PRIMARY KEY (name, trial)))",
        R"(CREATE TABLE trial_measures (
            trial BIGINT NOT NULL REFERENCES trials, measure TEXT NOT NULL, part TEXT NOT NULL,
            PRIMARY KEY (trial, measure)))",
        R"(CREATE TABLE trial_patients (
            trial BIGINT NOT NULL REFERENCES trials, patient BIGINT NOT NULL REFERENCES patients ON DELETE CASCADE,
            code TEXT NOT NULL, first_grader TEXT NOT NULL, second_grader TEXT NOT NULL,
            PRIMARY KEY (patient, trial), UNIQUE (trial, code)))",

        // A series as it was filed and scaled on the day it joined. content is its pixels without lettering.
        R"(CREATE TABLE trial_cases (
            key INTEGER PRIMARY KEY AUTOINCREMENT, trial BIGINT NOT NULL REFERENCES trials,
            patient BIGINT NOT NULL REFERENCES patients ON DELETE CASCADE,
            series BIGINT NOT NULL REFERENCES series ON DELETE CASCADE, part TEXT NOT NULL, eye TEXT NOT NULL,
            date TEXT NOT NULL, axial_um DOUBLE PRECISION NOT NULL, x_um DOUBLE PRECISION NOT NULL,
            y_um DOUBLE PRECISION NOT NULL, scale_source TEXT NOT NULL, simulated INTEGER NOT NULL,
            content TEXT NOT NULL))",
        "CREATE INDEX trial_cases_by_patient ON trial_cases (patient)",
        "CREATE INDEX trial_cases_by_series ON trial_cases (series)",
        "CREATE INDEX trial_cases_by_content ON trial_cases (content)",
        // As of the trial's closing, after which the archive's changes no longer touch its results.
        "CREATE TABLE trial_withdrawals (task BIGINT PRIMARY KEY REFERENCES trial_cases ON DELETE CASCADE)",

        // A draft until it is signed. An adjudication names the two readings that it rests on; others have 0 there.
        R"(CREATE TABLE trial_readings (
            key INTEGER PRIMARY KEY AUTOINCREMENT, task BIGINT NOT NULL REFERENCES trial_cases ON DELETE CASCADE,
            grader TEXT NOT NULL, opening TEXT NOT NULL, first_reading BIGINT NOT NULL, second_reading BIGINT NOT NULL,
            content TEXT NOT NULL, author TEXT NOT NULL CHECK (author IN ('program', 'file', 'person')),
            version TEXT NOT NULL, signed_at BIGINT, is_verified INTEGER, ungradable TEXT, reason TEXT, outlines TEXT))",
        "CREATE INDEX trial_readings_by_task ON trial_readings (task, grader)",
        "CREATE INDEX trial_readings_by_content ON trial_readings (content)",
        R"(CREATE TABLE trial_values (
            reading BIGINT NOT NULL REFERENCES trial_readings ON DELETE CASCADE, measure TEXT NOT NULL,
            number DOUBLE PRECISION NOT NULL CHECK (number BETWEEN 0 AND 10000), lower_bound INTEGER NOT NULL,
            PRIMARY KEY (reading, measure)))",

        "DROP VIEW files",
        R"(CREATE VIEW files AS SELECT content, series FROM originals
            UNION ALL SELECT content, key FROM series UNION ALL SELECT content, series FROM results
            UNION ALL SELECT content, series FROM trial_cases
            UNION ALL SELECT r.content, c.series FROM trial_readings r JOIN trial_cases c ON c.key = r.task)",
    };
}

Migration triggersOfTrials() {
    return {
        R"(CREATE TRIGGER signed_readings_never_change BEFORE UPDATE ON trial_readings WHEN old.signed_at IS NOT NULL
            BEGIN SELECT RAISE(ABORT, 'a signed reading never changes'); END)",
        R"(CREATE TRIGGER signed_readings_stay BEFORE DELETE ON trial_readings
            WHEN old.signed_at IS NOT NULL AND old.task IN (SELECT key FROM trial_cases)
            BEGIN SELECT RAISE(ABORT, 'a signed reading never changes'); END)",
        R"(CREATE TRIGGER signed_values_never_change BEFORE UPDATE ON trial_values
            BEGIN SELECT RAISE(ABORT, 'a signed reading never changes'); END)",
        R"(CREATE TRIGGER signed_values_stay BEFORE DELETE ON trial_values
            WHEN old.reading IN (SELECT key FROM trial_readings)
            BEGIN SELECT RAISE(ABORT, 'a signed reading never changes'); END)",
    };
}

Migration viewsOfTrials() {
    return {
        R"(CREATE VIEW trial_pairs AS SELECT c.*, p.code, p.first_grader, p.second_grader,
            (SELECT max(r.key) FROM trial_readings r
                WHERE r.task = c.key AND r.grader = p.first_grader AND r.signed_at IS NOT NULL) AS first_reading,
            (SELECT max(r.key) FROM trial_readings r
                WHERE r.task = c.key AND r.grader = p.second_grader AND r.signed_at IS NOT NULL) AS second_reading
            FROM trial_cases c JOIN trial_patients p ON p.trial = c.trial AND p.patient = c.patient)",
        R"(CREATE VIEW trial_triples AS SELECT q.*, (SELECT max(r.key) FROM trial_readings r WHERE r.task = q.key
                AND r.first_reading = q.first_reading AND r.second_reading = q.second_reading
                AND r.signed_at IS NOT NULL) AS third_reading
            FROM trial_pairs q)",
        R"(CREATE VIEW trial_states AS SELECT q.*, CASE
            WHEN EXISTS (SELECT 1 FROM trial_withdrawals w WHERE w.task = q.key) THEN 'withdrawn'
            WHEN (SELECT t.is_open FROM trials t WHERE t.key = q.trial) = 1
                AND NOT EXISTS (SELECT 1 FROM series s JOIN visits v ON v.key = s.visit
                WHERE s.key = q.series AND s.key IN (v.scan, v.faf) AND v.ungradable_by IS NULL
                AND (v.patient, v.eye, v.date, s.axial_um, s.x_um, s.y_um)
                    = (q.patient, q.eye, q.date, q.axial_um, q.x_um, q.y_um)) THEN 'withdrawn'
            WHEN q.first_reading IS NULL OR q.second_reading IS NULL THEN 'reading'
            WHEN NOT EXISTS (SELECT 1 FROM trials t JOIN trial_measures m ON m.trial = t.key
                LEFT JOIN trial_values a ON a.reading = q.first_reading AND a.measure = m.measure
                LEFT JOIN trial_values b ON b.reading = q.second_reading AND b.measure = m.measure
                WHERE t.key = q.trial AND ((a.number IS NULL) <> (b.number IS NULL)
                    OR abs(a.number - b.number) > t.limit_mm2
                    AND abs(a.number - b.number) * 200 > t.limit_percent * (a.number + b.number))) THEN 'agreed'
            WHEN q.third_reading IS NULL THEN 'disputed' ELSE 'adjudicated' END AS state
            FROM trial_triples q)",

        // A grader's row must not depend on what the other has done.
        R"(CREATE VIEW desk_tasks AS SELECT m.name AS viewer, q.key AS task, q.trial, t.name AS trial_name, q.code,
            q.eye, q.part, q.axial_um, q.x_um, q.y_um, q.scale_source, q.simulated, q.content,
            t.ddaf_darkness, t.qdaf_darkness, t.faf_model, t.layer_model,
            CASE WHEN m.place = 0 THEN q.first_reading ELSE 0 END AS first_reading,
            CASE WHEN m.place = 0 THEN q.second_reading ELSE 0 END AS second_reading,
            (SELECT r.content FROM trial_readings r WHERE r.key = CASE WHEN m.place = 0 THEN q.third_reading
                WHEN m.name = q.first_grader THEN q.first_reading ELSE q.second_reading END) AS counting_content,
            (SELECT r.content FROM trial_readings r WHERE r.task = q.key AND r.grader = m.name
                ORDER BY r.key DESC LIMIT 1) AS latest_content,
            (SELECT coalesce(max(r.key), 0) FROM trial_readings r WHERE r.task = q.key AND r.grader = m.name) AS latest,
            (SELECT count(r.signed_at) FROM trial_readings r WHERE r.task = q.key AND r.grader = m.name) AS signatures
            FROM trial_states q JOIN trials t ON t.key = q.trial JOIN trial_members m ON m.trial = q.trial
            WHERE t.is_open = 1 AND CASE WHEN m.place = 0 THEN q.state IN ('disputed', 'adjudicated')
                ELSE m.name IN (q.first_grader, q.second_grader) AND q.state <> 'withdrawn' END)",
        R"(CREATE VIEW desk_measures AS SELECT d.viewer, d.task, m.measure
            FROM desk_tasks d JOIN trial_measures m ON m.trial = d.trial AND m.part = d.part)",
        R"(CREATE VIEW desk_readings AS SELECT d.viewer, r.task, r.key,
            CASE WHEN r.grader = d.viewer THEN r.grader ELSE '' END AS grader, r.signed_at, r.is_verified,
            r.first_reading, r.content, r.author, r.version, r.ungradable, r.reason, r.outlines,
            v.measure, v.number, v.lower_bound
            FROM desk_tasks d JOIN trial_readings r ON r.task = d.task
                AND (r.grader = d.viewer OR r.key IN (d.first_reading, d.second_reading))
            LEFT JOIN trial_values v ON v.reading = r.key)",
    };
}

/// The entry is put together by the database, so that a desk cannot choose its words.
std::string loggedAtDesk(const Message& what) {
    return std::format(R"(INSERT INTO log (time, "user", what, patient, eye, date)
        SELECT g.moment, g.viewer, '["{}",' || c.key || ']', c.patient, c.eye, c.date
        FROM given g JOIN trial_cases c ON c.key = g.task)",
                       what.pattern());
}

std::string functionFor(const DeskWrite& write) {
    std::string types;
    std::string values = "session_user::text COLLATE \"C\", floor(extract(epoch FROM clock_timestamp()))::bigint, 1";
    std::string ending;
    for (int number = 1; const auto& [name, type] : write.parameters) {
        types += (types.empty() ? "" : ", ") + type;
        if (type == "bytea") { // hashed here, so that nobody can claim a file by its name or put bytes under another's
            values += std::format(", encode(sha256(${}), 'hex')", number);
            ending = std::format(R"(INSERT INTO chunks (content, number, upload, is_last, digest, bytes)
                SELECT hash, 0, '', 1, hash, ${0} FROM encode(sha256(${0}), 'hex') AS hash
                WHERE NOT EXISTS (SELECT 1 FROM chunks WHERE content = hash);)",
                                 number);
        } else {
            values += std::format(", ${}", number);
        }
        ++number;
    }
    std::string body = write.withGiven(values, write.statements.front()) + "; IF NOT FOUND THEN RETURN false; END IF;";
    for (const std::string& statement : write.statements | std::views::drop(1)) {
        body += write.withGiven(values, statement) + ';';
    }
    return std::format(R"(CREATE OR REPLACE FUNCTION {}({}) RETURNS boolean
        LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$ BEGIN
        PERFORM retinacast_lock(); {} {} RETURN true; END $$)",
                       write.name, types, body, ending);
}

std::vector<std::string> rulesOfTrials() {
    std::vector<std::string> rules{
        // For staff too. A row goes only with its patient, once the trial is closed, and a trial can only be closed.
        R"(CREATE OR REPLACE FUNCTION retinacast_guard_trials() RETURNS trigger
            LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
            DECLARE allowed boolean := false; BEGIN
            CASE tg_table_name || ' ' || tg_op
            WHEN 'trials UPDATE' THEN allowed := new.is_open = 0 AND to_jsonb(new) - 'is_open' = to_jsonb(old) - 'is_open';
            WHEN 'trial_patients DELETE', 'trial_cases DELETE' THEN
                allowed := pg_trigger_depth() > 1 AND (SELECT is_open FROM trials WHERE key = old.trial) = 0;
            WHEN 'trial_readings INSERT' THEN allowed := new.grader = session_user;
            WHEN 'trial_readings UPDATE' THEN
                allowed := old.signed_at IS NULL AND old.grader = session_user AND new.grader = session_user;
            WHEN 'trial_readings DELETE' THEN allowed := old.signed_at IS NULL OR pg_trigger_depth() > 1;
            WHEN 'trial_values INSERT' THEN allowed := EXISTS (SELECT 1 FROM trial_readings
                WHERE key = new.reading AND signed_at IS NULL AND grader = session_user);
            WHEN 'trial_withdrawals INSERT' THEN
                allowed := (SELECT state FROM trial_states WHERE key = new.task) = 'withdrawn';
            WHEN 'trial_values DELETE', 'trial_withdrawals DELETE' THEN allowed := pg_trigger_depth() > 1;
            ELSE NULL; END CASE;
            IF allowed THEN RETURN coalesce(new, old); END IF;
            RAISE 'the plan and the signed readings of a trial never change'; END $$)",
        "CREATE SCHEMA IF NOT EXISTS masked", "GRANT USAGE ON SCHEMA masked TO PUBLIC",
        R"(CREATE OR REPLACE VIEW masked.chunks WITH (security_barrier) AS
            SELECT c.content, c.number, c.is_last, c.digest, c.bytes FROM public.chunks c
            WHERE EXISTS (SELECT 1 FROM public.desk_tasks d WHERE d.viewer = session_user AND d.content = c.content)
            OR EXISTS (SELECT 1 FROM public.desk_readings r WHERE r.viewer = session_user AND r.content = c.content))"};
    const auto guard = [&](const char* events, std::initializer_list<const char*> tables) {
        for (const char* table : tables) {
            rules.push_back(std::format("CREATE OR REPLACE TRIGGER is_guarded BEFORE {} ON {} "
                                        "FOR EACH ROW EXECUTE FUNCTION retinacast_guard_trials()",
                                        events, table));
        }
    };
    guard("UPDATE OR DELETE", {"trials", "trial_members", "trial_measures", "trial_patients", "trial_cases"});
    guard("INSERT OR UPDATE OR DELETE", {"trial_withdrawals", "trial_readings", "trial_values"});
    for (const char* view : {"desk_tasks", "desk_measures", "desk_readings"}) {
        rules.push_back(std::format("CREATE OR REPLACE VIEW masked.{0} WITH (security_barrier) AS "
                                    "SELECT * FROM public.{0} WHERE viewer = session_user",
                                    view));
    }
    rules.push_back("GRANT SELECT ON ALL TABLES IN SCHEMA masked TO PUBLIC");
    rules.append_range(std::array{functionFor(draftWrite()), functionFor(valueWrite()), functionFor(signatureWrite())});
    return rules;
}

} // namespace

Migration trialTables() {
    Migration statements = tablesOfTrials();
    statements.append_range(triggersOfTrials());
    statements.append_range(viewsOfTrials());
    return statements;
}

Migration trialRules() {
    static const std::vector<std::string> rules = rulesOfTrials();
    return rules | std::views::transform([](const std::string& rule) { return rule.c_str(); }) |
           std::ranges::to<Migration>();
}

std::string DeskWrite::withGiven(const std::string& values, const std::string& statement) const {
    std::string names = "viewer, moment, is_verified";
    for (const std::string& parameter : parameters | std::views::keys) {
        names += ", " + parameter;
    }
    return std::format("WITH given ({}) AS (VALUES ({})) {}", names, values, statement);
}

const DeskWrite& draftWrite() {
    static const DeskWrite write{
        "desk_draft",
        {{"task", "bigint"},
         {"latest", "bigint"},
         {"opening", "text"},
         {"first_reading", "bigint"},
         {"second_reading", "bigint"},
         {"author", "text"},
         {"version", "text"},
         {"content", "bytea"}},
        {R"(INSERT INTO trial_readings (task, grader, opening, first_reading, second_reading, content, author, version)
            SELECT d.task, d.viewer, g.opening, d.first_reading, d.second_reading, g.content, g.author, g.version
            FROM given g JOIN desk_tasks d ON d.task = g.task AND d.viewer = g.viewer
            WHERE d.first_reading = g.first_reading AND d.second_reading = g.second_reading AND (d.latest = g.latest
                OR EXISTS (SELECT 1 FROM trial_readings r WHERE r.key = d.latest AND r.opening = g.opening)))",
         R"(DELETE FROM trial_readings WHERE key IN (SELECT r.key
            FROM given g JOIN desk_tasks d ON d.task = g.task AND d.viewer = g.viewer
            JOIN trial_readings r ON r.task = d.task AND r.grader = d.viewer
            WHERE r.signed_at IS NULL AND r.key < d.latest))",
         loggedAtDesk(Message("Saved a draft for case %1 of a trial.", 0))}};
    return write;
}

const DeskWrite& valueWrite() {
    static const DeskWrite write{
        "desk_value",
        {{"task", "bigint"}, {"measure", "text"}, {"number", "double precision"}, {"lower_bound", "bigint"}},
        {R"(INSERT INTO trial_values SELECT r.key, m.measure, g.number, g.lower_bound
            FROM given g JOIN desk_tasks d ON d.task = g.task AND d.viewer = g.viewer
            JOIN trial_measures m ON m.trial = d.trial AND m.part = d.part AND m.measure = g.measure
            JOIN trial_readings r ON r.key = d.latest WHERE r.signed_at IS NULL)"}};
    return write;
}

const DeskWrite& signatureWrite() {
    static const DeskWrite write{
        "desk_sign",
        {{"task", "bigint"}, {"ungradable", "text"}, {"reason", "text"}, {"outlines", "text"}},
        {R"(UPDATE trial_readings SET signed_at = g.moment, is_verified = g.is_verified, ungradable = g.ungradable,
                reason = g.reason, outlines = g.outlines
            FROM given g JOIN desk_tasks d ON d.task = g.task AND d.viewer = g.viewer
            WHERE trial_readings.key = d.latest AND trial_readings.signed_at IS NULL
            AND trial_readings.first_reading = d.first_reading AND trial_readings.second_reading = d.second_reading
            AND (d.signatures = 0 OR trim(g.reason) <> '')
            AND (trim(g.ungradable) = '') = EXISTS (SELECT 1 FROM trial_values v WHERE v.reading = d.latest))",
         loggedAtDesk(Message("Signed a reading of case %1 of a trial.", 0))}};
    return write;
}

std::optional<std::string> trialGradedBy(Database& database, const std::string& user) {
    return database.first<std::string>(
        "SELECT t.name FROM trial_members m JOIN trials t ON t.key = m.trial WHERE m.name = ? AND t.is_open = 1", user);
}

void refuseGrader(Database& database, const std::string& user) {
    if (const std::optional<std::string> trial = trialGradedBy(database, user)) {
        throw ArchiveFailure(
            Message("%1 grades in the trial %2, and until it is closed may see only their own tasks.", user, *trial));
    }
}

void refuseDeletionFromTrial(Database& database, PatientKey patient) {
    if (const auto trial = database.first<std::string>(
            R"(SELECT name FROM trials WHERE is_open = 1 AND key IN (SELECT trial FROM trial_patients WHERE patient = ?
                UNION SELECT c.trial FROM trial_cases c JOIN series s ON s.key = c.series
                JOIN visits v ON v.key = s.visit WHERE v.patient = ?) ORDER BY key)",
            patient, patient)) {
        throw InputError(Message("The patient is in the trial %1, and cannot be deleted until it is closed.", *trial));
    }
}

} // namespace retinacast::storage
