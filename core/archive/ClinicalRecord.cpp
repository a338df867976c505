#include "archive/ClinicalRecord.h"

#include "archive/Acuity.h"
#include "archive/Patients.h"
#include "archive/StoredCohort.h"
#include "eye/Days.h"

#include <QRegularExpression>

#include <ranges>

namespace retinacast {
namespace storage {

template <>
inline constexpr int namedValues<ObservationKind> = observationKinds.size();

} // namespace storage

using namespace storage;

namespace {

constexpr qsizetype longestNote = 4000;
constexpr qsizetype longestEntry = 200;
constexpr double oldestOnsetYears = 110;

constexpr const char* commentCode = "comment";

std::optional<Eye> storedEyeOf(const Observation& entry) {
    return entry.eye == Eye::Unknown ? std::nullopt : std::optional(entry.eye);
}

/// With their rows' keys.
std::vector<std::pair<Observation, std::int64_t>> observationsWhere(Database& database, const std::string& condition,
                                                                    const auto&... arguments) {
    std::vector<std::pair<Observation, std::int64_t>> entries;
    for (Row& row : database.run("SELECT key, code, coalesce(eye, 'unknown'), date, until, text, number FROM "
                                 "observations WHERE " +
                                     condition + " ORDER BY date NULLS FIRST, key",
                                 arguments...)) {
        auto& [entry, key] = entries.emplace_back();
        row.takeInto(key, entry.kind, entry.eye, entry.date, entry.until, entry.text, entry.number);
    }
    return entries;
}

/// Those of its kind and day.
auto observationsLike(Database& database, PatientKey patient, const Observation& entry) {
    return observationsWhere(database, "patient = ? AND code = ? AND date IS NOT DISTINCT FROM ?", patient, entry.kind,
                             entry.date);
}

std::string commentIn(Database& database, PatientKey patient) {
    return database
        .first<std::string>("SELECT text FROM observations WHERE patient = ? AND code = ?", patient, commentCode)
        .value_or("");
}

/// One measurement typed in two ways is one entry, and so is a text in other capitals.
bool saysTheSame(const Observation& one, const Observation& other) {
    const auto plain = [](const Observation& entry) {
        return entry.number ? QString() : QString::fromStdString(entry.text).simplified().toCaseFolded();
    };
    return std::tie(one.kind, one.eye, one.date, one.number) ==
               std::tie(other.kind, other.eye, other.date, other.number) &&
           plain(one) == plain(other);
}

/// False when the record has it. A treatment that is there without an end takes this one's.
bool insertObservation(Change& change, const PatientRecord& patient, const Observation& entry) {
    for (const auto& [held, key] : observationsLike(change, patient.key, entry)) {
        const bool isSame = saysTheSame(held, entry);
        if (isSame && (!entry.until || held.until == entry.until)) {
            return false;
        }
        if (isSame && !held.until) {
            change.run("DELETE FROM observations WHERE key = ?", key);
        } else if (isSame || entry.kind == ObservationKind::OnsetAge) {
            throw InputError(Message("The record of %1 has \"%2\" already. Correct that entry instead.",
                                     patient.patient.id, wordsOn(held)));
        }
    }
    change.run("INSERT INTO observations (patient, code, eye, date, until, text, number, saved_by, saved_at) "
               "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
               patient.key, entry.kind, storedEyeOf(entry), entry.date, entry.until, entry.text, entry.number,
               change.signature().user, change.signature().time);
    return true;
}

double onsetYearsOf(const std::string& text, const Patient& patient, std::chrono::sys_days today) {
    static const QRegularExpression age(R"(^(\d+(?:[.,]\d{1,2})?) ?(?:y|yrs?|years?|jahren?|ans|años)?$)",
                                        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = age.match(QString::fromStdString(text));
    const double years = match.captured(1).replace(u',', u'.').toDouble();
    if (!match.hasMatch() || years > oldestOnsetYears) {
        throw InputError(Message("\"%1\" is no age in years.", text));
    }
    if (patient.birthDate && years * 365 > daysBetween(*patient.birthDate, today)) {
        throw InputError(Message("The patient is not yet %1 years old.", years));
    }
    return years;
}

void requireSoundDates(const Observation& entry, const Patient& patient, std::chrono::sys_days today) {
    if (!entry.date && (entry.kind == ObservationKind::Acuity || entry.kind == ObservationKind::Treatment)) {
        throw InputError(Message("An acuity or a treatment needs its date."));
    }
    if (entry.date && entry.date->year() < std::chrono::year(1900)) {
        throw InputError(Message("%1 is too long ago.", entry.date));
    }
    if (entry.date && patient.birthDate && *entry.date < *patient.birthDate) {
        throw InputError(Message("%1 is before the patient's birth.", entry.date));
    }
    // A treatment can be planned. The clinic's day can be ahead of Greenwich's.
    if (entry.kind == ObservationKind::Acuity && std::chrono::sys_days(*entry.date) > today + std::chrono::days(1)) {
        throw InputError(Message("%1 is in the future.", entry.date));
    }
    if (entry.until && *entry.until < *entry.date) {
        throw InputError(Message("The treatment ends before it begins."));
    }
}

} // namespace

std::string_view nameOf(ObservationKind kind) {
    constexpr std::array<std::string_view, 5> names{"acuity", "variant", "onset", "treatment", "note"};
    return names.at(std::to_underlying(kind));
}

std::vector<Observation> ClinicalRecord::all(ObservationKind kind, std::optional<Eye> eye) const {
    const auto isWanted = [&](const Observation& entry) {
        return entry.kind == kind && (!eye || entry.eye == eye || entry.eye == Eye::Unknown);
    };
    return observations | std::views::filter(isWanted) | std::ranges::to<std::vector>();
}

std::optional<Observation> ClinicalRecord::latestAcuity(Eye eye) const {
    const std::vector<Observation> acuities = all(ObservationKind::Acuity, eye);
    return acuities.empty() ? std::nullopt : std::optional(acuities.back());
}

ClinicalRecord clinicalRecordOf(const Archive& archive, PatientKey patient) {
    Snapshot snapshot(archive);
    return {
        observationsWhere(snapshot, "patient = ? AND code <> ?", patient, commentCode) | std::views::keys |
            std::ranges::to<std::vector>(),
        commentIn(snapshot, patient),
        snapshot
            .first<std::chrono::sys_seconds>(
                "SELECT saved_at FROM observations WHERE patient = ? AND code = ? AND text <> ''", patient, commentCode)
            .transform([](std::chrono::sys_seconds time) {
                return std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(time));
            })};
}

std::map<PatientKey, ClinicalRecord> storage::clinicalRecordsIn(Database& database) {
    std::map<std::int64_t, PatientKey> owners;
    for (Row& row : database.run("SELECT key, patient FROM observations")) {
        row.takeInto(owners[row.take<std::int64_t>()]);
    }
    std::map<PatientKey, ClinicalRecord> records;
    for (auto& [entry, key] : observationsWhere(database, "code <> ?", commentCode)) {
        records[owners.at(key)].observations.push_back(std::move(entry));
    }
    return records;
}

Message wordsOn(const Observation& entry) {
    const std::array kinds{Message("acuity %1", entry.text), Message("variant %1", entry.text),
                           Message("age at onset %1", entry.number), Message("treatment %1", entry.text),
                           Message("note: %1", entry.text)};
    Message words = kinds.at(std::to_underlying(entry.kind));
    if (entry.eye != Eye::Unknown) {
        words = Message("%1, %2", entry.eye, words);
    }
    if (entry.until) {
        return Message("%1 to %2, %3", entry.date, entry.until, words);
    }
    return entry.date ? Message("%1, %2", entry.date, words) : words;
}

Observation checked(const Observation& typed, const Patient& patient) {
    using enum ObservationKind;
    QString text = QString::fromStdString(typed.text).replace(QStringLiteral("\r\n"), QStringLiteral("\n"));
    text = typed.kind == Note ? text.replace(u'\r', u'\n').trimmed() : text.simplified();
    if (const qsizetype longest = typed.kind == Note ? longestNote : longestEntry;
        text.isEmpty() || text.size() > longest) {
        throw InputError(text.isEmpty() ? Message("The entry is empty.")
                                        : Message("The entry is longer than %1 characters.", longest));
    }
    Observation entry{.kind = typed.kind, .text = text.toStdString()};
    if (entry.kind != Variant && entry.kind != OnsetAge) {
        entry.eye = typed.eye;
        entry.date = typed.date;
        entry.until = entry.kind == Treatment ? typed.until : std::nullopt;
    }
    const auto today = std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
    requireSoundDates(entry, patient, today);
    if (entry.kind == Acuity) {
        if (entry.eye == Eye::Unknown) {
            throw InputError(Message("An acuity is of the right or the left eye."));
        }
        entry.number = logMarOf(entry.text);
    } else if (entry.kind == OnsetAge) {
        entry.number = onsetYearsOf(entry.text, patient, today);
    }
    return entry;
}

void changeRecord(const Archive& archive, PatientKey patient, const std::optional<Observation>& before,
                  const std::optional<Observation>& after) {
    Change change(archive);
    const PatientRecord held = patientRecord(change, patient);
    const auto wanted = after.transform([&](const Observation& typed) { return checked(typed, held.patient); });
    if (before) {
        const auto entries = observationsLike(change, patient, *before);
        const auto found = std::ranges::find(entries, *before, [](const auto& entry) { return entry.first; });
        if (found == entries.end()) {
            throw EditConflict(Message("Someone else has changed this entry meanwhile, so your change was not saved."));
        }
        change.run("DELETE FROM observations WHERE key = ?", found->second);
    }
    if (wanted == before) {
        return;
    }
    if (wanted && !insertObservation(change, held, *wanted)) {
        throw InputError(Message("The record has this entry already."));
    }
    if (before && wanted) {
        change.log(Message("Changed the record from \"%1\" to \"%2\".", wordsOn(*before), wordsOn(*wanted)), patient);
    } else {
        change.log(wanted ? Message("Added to the record: %1", wordsOn(*wanted))
                          : Message("Removed from the record: %1", wordsOn(*before)),
                   patient);
    }
    change.commit();
}

int addToRecords(const Archive& archive, std::span<const std::pair<PatientKey, Observation>> entries) {
    Change change(archive);
    int added = 0;
    for (const auto& [patient, typed] : entries) {
        const PatientRecord held = patientRecord(change, patient);
        if (const Observation entry = checked(typed, held.patient); insertObservation(change, held, entry)) {
            change.log(Message("Added to the record: %1", wordsOn(entry)), patient);
            ++added;
        }
    }
    if (added > 0) {
        change.commit();
    }
    return added;
}

void changeComment(const Archive& archive, PatientKey patient, const std::string& before, const std::string& after) {
    Change change(archive);
    (void)patientRecord(change, patient);
    const std::string held = commentIn(change, patient);
    if (held == after) {
        return;
    }
    if (held != before) {
        throw EditConflict(Message("Someone else has changed the comment meanwhile, so yours was not saved."));
    }
    change.run("DELETE FROM observations WHERE patient = ? AND code = ?", patient, commentCode);
    change.run("INSERT INTO observations (patient, code, text, saved_by, saved_at) VALUES (?, ?, ?, ?, ?)", patient,
               commentCode, after, change.signature().user, change.signature().time);
    change.log(Message("Changed the report's comment."), patient);
    change.commit();
}

} // namespace retinacast
