#include "archive/ServerSchema.h"

#include "archive/TrialSchema.h"

#include <QRegularExpression>

namespace retinacast::storage {
namespace {

/// What every transaction needs, whoever has signed in.
Migration transactionRules() {
    return {
        R"(CREATE OR REPLACE FUNCTION retinacast_lock() RETURNS void LANGUAGE sql
            AS 'SELECT pg_advisory_xact_lock(1383362147)')",
        R"(CREATE OR REPLACE FUNCTION retinacast_state(OUT changes bigint, OUT deletions bigint)
            LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp
            AS 'SELECT changes, purge_due FROM state')",
        R"(CREATE OR REPLACE FUNCTION retinacast_finish(receipt text, released text) RETURNS void
            LANGUAGE sql SECURITY DEFINER SET search_path = public, pg_temp AS $$
            SELECT retinacast_lock();
            DELETE FROM chunks c WHERE content = ANY (string_to_array(released, ' '))
                AND NOT EXISTS (SELECT 1 FROM files WHERE content = c.content);
            DELETE FROM receipts WHERE made < now() - interval '30 days';
            INSERT INTO receipts VALUES (receipt, now());
            UPDATE state SET changes = changes + 1 $$)",
        R"(CREATE OR REPLACE FUNCTION retinacast_has_receipt(receipt text) RETURNS boolean
            LANGUAGE sql STABLE SECURITY DEFINER SET search_path = public, pg_temp
            AS 'SELECT EXISTS (SELECT 1 FROM receipts WHERE digits = receipt)')",
    };
}

Migration logRules() {
    return {
        // A sequence would leave gaps, and `verify` takes a gap for a removed entry.
        R"(CREATE OR REPLACE FUNCTION retinacast_stamp() RETURNS trigger
            LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$ BEGIN
            PERFORM retinacast_lock();
            new.number := (SELECT coalesce(max(number), 0) + 1 FROM log);
            new.time := floor(extract(epoch FROM clock_timestamp()));
            new."user" := session_user;
            RETURN new; END $$)",
        R"(CREATE OR REPLACE FUNCTION retinacast_guard_log() RETURNS trigger
            LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$ BEGIN
            IF tg_op = 'UPDATE' AND old.patient IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM patients WHERE key = old.patient)
                AND num_nonnulls(new.what, new.patient, new.visit, new.eye, new.date) = 0
                AND (new.number, new.time, new."user") = (old.number, old.time, old."user") THEN
                RETURN new;
            END IF;
            RAISE 'the log is append-only'; END $$)",
        R"(CREATE OR REPLACE TRIGGER log_is_stamped BEFORE INSERT ON log
            FOR EACH ROW EXECUTE FUNCTION retinacast_stamp())",
        R"(CREATE OR REPLACE TRIGGER log_only_forgets_the_deleted BEFORE UPDATE ON log
            FOR EACH ROW EXECUTE FUNCTION retinacast_guard_log())",
        R"(CREATE OR REPLACE TRIGGER log_keeps_entries BEFORE DELETE OR TRUNCATE ON log
            EXECUTE FUNCTION retinacast_guard_log())",
    };
}

/// They run with the caller's rights, so they work for the owner alone.
Migration staffRules() {
    return {
        R"(CREATE OR REPLACE PROCEDURE admit(person name) LANGUAGE plpgsql SET search_path = public, pg_temp AS $$ BEGIN
            IF person = 'public' THEN RAISE 'name a role'; END IF;
            IF EXISTS (SELECT 1 FROM trial_members m JOIN trials t ON t.key = m.trial JOIN pg_roles r ON rolname = m.name
                WHERE t.is_open = 1 AND pg_has_role(r.oid, person, 'MEMBER')) THEN
                RAISE 'this role, or a member of it, grades in an open trial';
            END IF;
            EXECUTE format('GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO %1$I;
                GRANT SELECT ON ALL SEQUENCES IN SCHEMA public TO %1$I;
                REVOKE DELETE ON log FROM %1$I;
                ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT, INSERT, UPDATE, DELETE ON TABLES TO %1$I;
                ALTER DEFAULT PRIVILEGES IN SCHEMA public GRANT SELECT ON SEQUENCES TO %1$I', person); END $$)",
        R"(CREATE OR REPLACE PROCEDURE dismiss(person name) LANGUAGE plpgsql SET search_path = public, pg_temp AS $$ BEGIN
            IF person = current_user THEN RAISE 'the owner cannot be dismissed'; END IF;
            EXECUTE format('REVOKE ALL ON ALL TABLES IN SCHEMA public FROM %1$I;
                REVOKE ALL ON ALL SEQUENCES IN SCHEMA public FROM %1$I;
                ALTER DEFAULT PRIVILEGES IN SCHEMA public REVOKE ALL ON TABLES FROM %1$I;
                ALTER DEFAULT PRIVILEGES IN SCHEMA public REVOKE ALL ON SEQUENCES FROM %1$I', person); END $$)",
        "REVOKE ALL ON PROCEDURE admit, dismiss FROM PUBLIC",
        "REVOKE ALL ON ALL TABLES IN SCHEMA public FROM PUBLIC",
        "REVOKE CREATE ON SCHEMA public FROM PUBLIC",
    };
}

} // namespace

std::string inServerDialect(const char* statement) {
    // Text is compared byte by byte, as in SQLite. The table whose rowid is asked for never has a row on a server.
    static const std::vector<std::pair<QRegularExpression, QString>> spellings{
        {QRegularExpression("INTEGER PRIMARY KEY AUTOINCREMENT"),
         "BIGINT GENERATED BY DEFAULT AS IDENTITY PRIMARY KEY"},
        {QRegularExpression(R"(\bINTEGER\b)"), "BIGINT"},
        {QRegularExpression(R"(\bREAL\b)"), "DOUBLE PRECISION"},
        {QRegularExpression(R"(\buser TEXT\b)"), R"("user" TEXT)"},
        {QRegularExpression(R"((?<!AS )\bTEXT\b)"), R"(TEXT COLLATE "C")"},
        {QRegularExpression(" WITHOUT ROWID"), ""},
        {QRegularExpression("SELECT rowid,"), "SELECT 0,"}};
    QString text = QString::fromUtf8(statement).trimmed();
    if (text.startsWith(u"CREATE TRIGGER") || text.startsWith(u"DROP TRIGGER")) {
        return {};
    }
    for (const auto& [word, spelling] : spellings) {
        text.replace(word, spelling);
    }
    return text.toStdString();
}

Migration serverTables() {
    return {
        // content is the file's SHA-256, and digest the piece's.
        R"(CREATE TABLE chunks (
            content TEXT COLLATE "C" NOT NULL, number INTEGER NOT NULL, upload TEXT NOT NULL, is_last INTEGER NOT NULL,
            digest TEXT NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (content, number, upload)))",
        "ALTER TABLE chunks ALTER bytes SET STORAGE EXTERNAL", // compressing pictures costs much and gains little
        R"(CREATE TABLE derived (
            visit BIGINT NOT NULL REFERENCES visits ON DELETE CASCADE, name TEXT NOT NULL, inputs TEXT NOT NULL,
            bytes BYTEA NOT NULL, PRIMARY KEY (visit, name)))",
        "CREATE TABLE receipts (digits TEXT PRIMARY KEY, made TIMESTAMPTZ NOT NULL)",
        "CREATE INDEX receipts_by_age ON receipts (made)",
    };
}

Migration serverRules() {
    Migration rules = transactionRules();
    rules.append_range(logRules());
    rules.append_range(staffRules());
    rules.append_range(trialRules());
    return rules;
}

} // namespace retinacast::storage
