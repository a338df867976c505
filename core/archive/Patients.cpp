#include "archive/Patients.h"

#include "archive/Identity.h"
#include "archive/StoredCohort.h"

#include <format>
#include <ranges>

namespace retinacast {
namespace storage {
namespace {

constexpr qsizetype mostSearchedWords = 50;

QString searchable(const std::string& text) {
    QString plain = QString::fromStdString(folded(text)).normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar letter) { return letter.category() == QChar::Mark_NonSpacing; });
    return plain.replace(u'ß', QStringLiteral("ss")).replace(u',', u' ').simplified();
}

Message described(const Patient& patient) {
    return Message("%1, %2, %3", patient.id, patient.name.empty() ? "-" : patient.name, patient.birthDate);
}

void requireUsable(Database& database, const Patient& patient, std::optional<PatientKey> own) {
    if (patient.id.empty()) {
        throw InputError(Message("A patient needs an identifier."));
    }
    if (const auto holder = holderOf(database, patient.id); holder && holder != own) {
        throw InputError(Message("Another patient has the identifier %1.", patient.id));
    }
}

void writeIdentity(Change& change, PatientKey key, const Patient& patient) {
    const QString text =
        searchable(patient.id + ' ' + patient.name + ' ' + (patient.birthDate ? iso8601(*patient.birthDate) : ""));
    change.run("UPDATE patients SET identifier = ?, name = ?, born = ?, folded_identifier = ?, sort_name = ?, "
               "search_text = ? WHERE key = ?",
               patient.id, patient.name, patient.birthDate, folded(patient.id),
               searchable(patient.name.empty() ? patient.id : patient.name).toStdString(), text.toStdString(), key);
}

void changeIdentity(Change& change, PatientKey key, const Patient& before, const Patient& after) {
    writeIdentity(change, key, after);
    change.log(Message("Changed the patient from \"%1\" to \"%2\".", described(before), described(after)), key);
}

void addAlias(Change& change, PatientKey key, const Patient& alias, bool confirmed) {
    change.run("INSERT INTO aliases VALUES (?, ?, ?, ?, ?, ?)", key, alias.id, alias.name, alias.birthDate,
               folded(alias.id), confirmed);
}

/// In the order of `keys`, without those that are gone.
std::vector<PatientRecord> recordsOf(Database& database, const auto& keys) {
    const std::string sql =
        std::format(R"(SELECT identifier, name, born, p.key, pseudonym, {0},
        {0} FILTER (WHERE v.review = 'needs-review'), max(v.date),
        count(v.key) FILTER (WHERE EXISTS (SELECT 1 FROM series WHERE visit = v.key AND simulated = 1))
        FROM patients p LEFT JOIN visits v ON v.patient = p.key WHERE p.key IN {1}
        GROUP BY p.key, identifier, name, born, pseudonym)",
                    "count(DISTINCT coalesce(v.date, CAST(v.key AS TEXT)))", // days, and each undated visit
                    listOf(keys));
    std::map<PatientKey, PatientRecord> found;
    for (Row& row : database.run(sql)) {
        PatientRecord record;
        record.patient = patientIn(row);
        row.takeInto(record.key, record.pseudonym, record.visits, record.visitsToReview, record.lastVisit,
                     record.simulated);
        found.emplace(record.key, record);
    }
    std::vector<PatientRecord> records;
    for (const PatientKey key : keys) {
        if (found.contains(key)) {
            records.push_back(found.at(key));
        }
    }
    return records;
}

InputError errorOfQuestion(const std::filesystem::path& file, const Patient& stated) {
    const Message cause =
        stated.id.empty()
            ? Message("The series has no patient identifier.")
            : Message("The archive knows the identifier %1 with another name, birth date or spelling.", stated.id);
    return file.empty() ? InputError(cause) : InputError(file, cause);
}

bool isInQuestion(Database& database, const Patient& stated) {
    try {
        recognize(database, stated, {});
        return false;
    } catch (const IdentityQuestion&) {
        return true;
    }
}

std::vector<PatientKey> search(Database& database, const QStringList& words, Excerpt excerpt) {
    std::string sql = "SELECT key FROM patients WHERE TRUE";
    QVariantList arguments;
    for (QString word : words.first(std::min(words.size(), mostSearchedWords))) {
        sql += " AND search_text LIKE ? ESCAPE '!'";
        arguments << u'%' + word.replace(u'!', "!!").replace(u'%', "!%").replace(u'_', "!_") + u'%';
    }
    arguments << excerpt.limit << excerpt.offset;
    std::vector<PatientKey> keys;
    for (Row& row : database.execute(sql + " ORDER BY sort_name, search_text, key LIMIT ? OFFSET ?", arguments)) {
        keys.push_back(row.take<PatientKey>());
    }
    return keys;
}

} // namespace

Patient patientIn(Row& row) {
    Patient patient;
    row.takeInto(patient.id, patient.name, patient.birthDate);
    patient.id = patient.id == noIdentifier ? "" : patient.id;
    return patient;
}

PatientRecord patientRecord(Database& database, PatientKey key) {
    std::vector<PatientRecord> found = recordsOf(database, std::array{key});
    if (found.empty()) {
        throw EditConflict(Message("The patient is no longer in the archive."));
    }
    return std::move(found.front());
}

std::optional<PatientKey> holderOf(Database& database, const std::string& identifier) {
    return database.first<PatientKey>("SELECT key FROM patients WHERE identifier = ?", identifier);
}

PatientKey insertPatient(Change& change, const Patient& patient) {
    requireUsable(change, patient, {});
    const PatientKey key =
        change
            .first<PatientKey>("INSERT INTO patients (identifier, name, folded_identifier, sort_name, search_text, "
                               "pseudonym) VALUES (?, '', '', '', '', ?) RETURNING key",
                               patient.id, randomDigits())
            .value();
    writeIdentity(change, key, patient);
    change.log(Message("Added the patient."), key);
    return key;
}

std::optional<PatientKey> recognize(Database& database, const Patient& stated, const std::filesystem::path& file) {
    if (stated.id.empty()) {
        throw IdentityQuestion(
            file, stated,
            recordsOf(database, database.column<PatientKey>("SELECT key FROM patients WHERE sort_name = ? ORDER BY key",
                                                            searchable(stated.name).toStdString())));
    }
    const std::string likeId = folded(stated.id);
    auto candidates = database.column<PatientKey>("SELECT key FROM patients WHERE folded_identifier = ?", likeId) |
                      std::ranges::to<std::set>();
    const std::optional<PatientKey> holder = holderOf(database, stated.id);
    const Patient held = holder ? patientRecord(database, *holder).patient : Patient();
    std::set<PatientKey> exact;
    if (identical(held, stated)) {
        exact.insert(*holder);
    }
    for (Row& row : database.run(
             "SELECT patient, confirmed, identifier, name, born FROM aliases WHERE folded_identifier = ?", likeId)) {
        const auto patient = row.take<PatientKey>();
        candidates.insert(patient);
        if (row.take<bool>() && identical(patientIn(row), stated)) {
            exact.insert(patient);
        }
    }
    if (exact.size() == 1) {
        return *exact.begin();
    }
    if (candidates.empty() || (candidates.size() == 1 && agree(held, stated))) {
        return holder;
    }
    throw IdentityQuestion(file, stated, recordsOf(database, candidates));
}

PatientKey settlePatient(Change& change, const Patient& stated, const std::optional<Patient>& answer,
                         const std::filesystem::path& file) {
    const Patient said = answer ? tidied(*answer) : stated;
    const bool wasAsked = answer && !stated.id.empty() && isInQuestion(change, stated);
    const std::optional<PatientKey> known = answer ? holderOf(change, said.id) : recognize(change, stated, file);
    const PatientKey key = known ? *known : insertPatient(change, said);
    const PatientRecord held = patientRecord(change, key);
    if (answer && !agree(held.patient, said)) {
        throw IdentityQuestion(file, said, {held});
    }
    if (wasAsked) {
        addAlias(change, key, stated, true);
        // The answer may be wrong, and the entry would then outlive the deletion of the person that it named.
        change.log(Message("Confirmed that files with other personal details are this patient's."), key);
    } else if (agree(held.patient, stated)) {
        const Patient fuller{held.patient.id, held.patient.name.empty() ? stated.name : held.patient.name,
                             held.patient.birthDate ? held.patient.birthDate : stated.birthDate};
        if (fuller != held.patient) {
            changeIdentity(change, key, held.patient, fuller);
        }
    }
    return key;
}

} // namespace storage

std::string searchFormOf(const std::string& text) {
    return storage::searchable(text).toStdString();
}

using namespace storage;

IdentityQuestion::IdentityQuestion(const std::filesystem::path& file, Patient stated,
                                   std::vector<PatientRecord> candidates)
    : InputError(errorOfQuestion(file, stated)), m_stated(std::move(stated)), m_candidates(std::move(candidates)) {}

std::optional<IdentityQuestion> Archive::questionAbout(const Patient& stated) const {
    try {
        Snapshot snapshot(*this);
        recognize(snapshot, tidied(stated), {});
        return std::nullopt;
    } catch (const IdentityQuestion& question) {
        return question;
    }
}

std::vector<PatientRecord> Archive::patients(const std::string& search, Excerpt excerpt) const {
    Snapshot snapshot(*this);
    return recordsOf(snapshot, storage::search(snapshot, searchable(search).split(u' ', Qt::SkipEmptyParts), excerpt));
}

int Archive::patientCount() const {
    return Snapshot(*this).first<int>("SELECT count(*) FROM patients").value();
}

PatientRecord Archive::patient(PatientKey key) const {
    Snapshot snapshot(*this);
    return patientRecord(snapshot, key);
}

std::optional<PatientRecord> Archive::patientWithId(const std::string& identifier) const {
    Snapshot snapshot(*this);
    return holderOf(snapshot, tidied({identifier, {}, {}}).id).transform([&](PatientKey key) {
        return patientRecord(snapshot, key);
    });
}

PatientKey Archive::addPatient(const Patient& patient) const {
    Change change(*this);
    const PatientKey key = insertPatient(change, tidied(patient));
    change.commit();
    return key;
}

void Archive::rename(PatientKey key, const Patient& before, const Patient& after) const {
    Change change(*this);
    if (patientRecord(change, key).patient != before) {
        throw EditConflict(Message("Someone else has changed this patient meanwhile, so your change was not saved."));
    }
    if (const Patient wanted = tidied(after); wanted != before) {
        requireUsable(change, wanted, key);
        addAlias(change, key, before, false);
        changeIdentity(change, key, before, wanted);
        change.commit();
    }
}

} // namespace retinacast
