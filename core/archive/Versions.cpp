#include "archive/Versions.h"

#include "archive/Visits.h"

#include <ranges>

namespace retinacast {
namespace storage {
namespace {

const std::string atPlace = " WHERE series = ? AND onto = ? AND part = ? AND reading = 0";

/// Oldest first.
std::vector<std::pair<WorkPlace, Version>> placedVersions(Database& database, const std::string& where,
                                                          const auto&... arguments) {
    std::vector<std::pair<WorkPlace, Version>> versions;
    for (Row& row : database.run("SELECT key, measure, number, lower_bound, series, onto, part, is_current, is_pinned, "
                                 "content, author, inputs, model, version, doubt, failed, saved_by, saved_at, "
                                 "approved_by, approved_at FROM results LEFT JOIN measurements ON result = key" +
                                     where + " ORDER BY key",
                                 arguments...)) {
        const auto key = row.take<VersionKey>();
        const auto measure = row.take<std::optional<Measure>>();
        Value value;
        row.takeInto(value.number, value.lowerBound);
        if (versions.empty() || versions.back().second.key != key) {
            auto& [place, version] = versions.emplace_back();
            Work& work = version.work;
            row.takeInto(place.series, place.onto, place.part, version.isCurrent, version.isPinned, work.hash,
                         work.author, work.provenance.inputs, work.provenance.model, work.provenance.version,
                         work.doubt, work.failed);
            version.key = key;
            version.part = place.part;
            work.saved = signatureIn(row).value();
            work.approval = signatureIn(row);
        }
        if (measure) {
            versions.back().second.work.values[*measure] = value;
        }
    }
    return versions;
}

std::vector<Version> versionsWhere(Database& database, WorkPlace place, const std::string& condition) {
    return placedVersions(database, atPlace + condition, place.series, place.onto, place.part) | std::views::values |
           std::ranges::to<std::vector>();
}

void insertWork(Change& change, WorkPlace place, const Work& work) {
    const auto key = change.first<VersionKey>(
        "INSERT INTO results (series, onto, part, content, author, inputs, model, version, doubt, failed, saved_by, "
        "saved_at, approved_by, approved_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING key",
        place.series, place.onto, place.part, work.hash, work.author, work.provenance.inputs, work.provenance.model,
        work.provenance.version, work.doubt, work.failed, work.saved.user, work.saved.time,
        work.approval.transform([](const Signature& signature) { return signature.user; }),
        work.approval.transform([](const Signature& signature) { return signature.time; }));
    for (const auto& [measure, value] : work.values) {
        change.run("INSERT INTO measurements VALUES (?, ?, ?, ?)", key, measure, value.number, value.lowerBound);
    }
}

/// Every stroke is saved, so a draft gives way to its author's next. A proposal stays if something was approved on it.
bool isKept(const Work& work, std::span<const Version> later) {
    for (const Version& next : later) {
        if (next.work.author == work.author) {
            return work.approval.has_value();
        }
        if (next.work.approval && work.author == Author::Program) {
            return true;
        }
    }
    return true;
}

/// Such as a version whose approval was withdrawn, and which is there with it too.
bool repeatsAnApproved(const Version& version, std::span<const Version> all) {
    return !version.isCurrent && !version.work.approval && std::ranges::any_of(all, [&](const Version& other) {
        return other.work.approval && other.work.hash == version.work.hash;
    });
}

} // namespace

std::optional<Signature> signatureIn(Row& row) {
    const auto user = row.take<std::string>();
    return row.take<std::optional<std::chrono::sys_seconds>>().transform(
        [&](std::chrono::sys_seconds time) { return Signature{user, time}; });
}

std::optional<WorkPlace> placeOf(const VisitRecord& visit, Part part) {
    const std::optional<SeriesKey> series = visit.analysed(factsOf(part).series);
    const std::optional<SeriesKey> onto = visit.analysed(factsOf(part).onto);
    return series && onto ? std::optional(WorkPlace{*series, *onto, part}) : std::nullopt;
}

std::vector<WorkPlace> placesOn(Database& database, SeriesKey series) {
    std::vector<WorkPlace> places;
    for (Row& row : database.run("SELECT series, onto, part FROM results WHERE (series = ? OR onto = ?) AND "
                                 "is_current = 1 AND reading = 0 ORDER BY key",
                                 series, series)) {
        WorkPlace& place = places.emplace_back();
        row.takeInto(place.series, place.onto, place.part);
    }
    return places;
}

std::optional<Work> currentWork(Database& database, WorkPlace place) {
    std::vector<Version> found = versionsWhere(database, place, " AND is_current = 1");
    return found.empty() ? std::nullopt : std::optional(std::move(found.front().work));
}

std::map<WorkPlace, Work> currentWorkOn(Database& database, std::span<const SeriesKey> series) {
    std::map<WorkPlace, Work> works;
    for (auto& [place, version] :
         placedVersions(database, " WHERE is_current = 1 AND reading = 0 AND series IN " + listOf(series))) {
        works.emplace(place, std::move(version.work));
    }
    return works;
}

std::vector<Version> versionsAt(Database& database, WorkPlace place) {
    return versionsWhere(database, place, "");
}

void pinCurrentWork(Change& change, WorkPlace place) {
    change.run("UPDATE results SET is_pinned = 1" + atPlace + " AND is_current = 1", place.series, place.onto,
               place.part);
}

void replaceWork(Change& change, WorkPlace place, const std::optional<Work>& next) {
    change.run("UPDATE results SET is_current = 0" + atPlace, place.series, place.onto, place.part);
    if (next) {
        insertWork(change, place, *next);
    }
    const std::vector<Version> versions = versionsAt(change, place);
    for (std::size_t index = 0; const Version& version : versions) {
        if ((!isKept(version.work, std::span(versions).subspan(++index)) && !version.isPinned) ||
            repeatsAnApproved(version, versions)) {
            change.run("DELETE FROM results WHERE key = ?", version.key);
            change.release(version.work.hash);
        }
    }
}

} // namespace storage

using namespace storage;

namespace {

bool areAlike(const Values& first, const Values& second) {
    return std::ranges::equal(first, second, [](const auto& one, const auto& other) {
        return one.first == other.first && std::abs(one.second.number - other.second.number) < 1e-6 &&
               one.second.lowerBound == other.second.lowerBound;
    });
}

std::vector<Version> versionsOf(Database& database, const VisitRecord& visit) {
    std::vector<Version> versions;
    for (const Part part : allParts) {
        if (const std::optional<WorkPlace> place = placeOf(visit, part)) {
            versions.append_range(versionsAt(database, *place) | std::views::reverse);
        }
    }
    // A version is stored again, with its approval, when it is restored or gains a measure.
    const std::vector<Version> all = versions;
    std::erase_if(versions, [&](const Version& version) {
        return std::ranges::any_of(all, [&](const Version& later) {
            return later.key > version.key && later.work.hash == version.work.hash &&
                   later.work.author == version.work.author && later.work.approval == version.work.approval &&
                   areAlike(areasIn(later.work.values), areasIn(version.work.values));
        });
    });
    return versions;
}

Version versionNumbered(Database& database, const VisitRecord& visit, VersionKey key) {
    const std::vector<Version> versions = versionsOf(database, visit);
    const auto found = std::ranges::find(versions, key, &Version::key);
    if (found == versions.end()) {
        throw EditConflict(Message("Someone else has changed this visit meanwhile, so your change was not saved."));
    }
    return *found;
}

} // namespace

bool Work::coversValuesOf(const Work& now) const {
    const Values areas = areasIn(now.values);
    return areas.empty() || areAlike(areasIn(values), areas);
}

bool Work::isSameAs(const Work& other) const {
    return hash == other.hash && author == other.author && provenance == other.provenance && failed == other.failed &&
           approval.has_value() == other.approval.has_value() && areAlike(values, other.values);
}

std::vector<Version> Archive::versions(VisitKey key) const {
    Snapshot snapshot(*this);
    return versionsOf(snapshot, visitWork(snapshot, key).record);
}

VisitWork Archive::work(VisitKey key, std::optional<VersionKey> inPlaceOfCurrent) const {
    Snapshot snapshot(*this);
    VisitWork visit = visitWork(snapshot, key);
    if (inPlaceOfCurrent) {
        const Version version = versionNumbered(snapshot, visit.record, *inPlaceOfCurrent);
        visit.parts[version.part] = version.work;
    }
    for (auto& [part, work] : visit.parts) {
        try {
            work.content = readStored(*this, work.hash);
        } catch (const InputError&) {
            if (work.isPersons()) {
                throw;
            }
        }
    }
    std::erase_if(visit.parts, [](const auto& part) { return !part.second.content; }); // the program makes it again
    return visit;
}

void Archive::restoreVersion(const VisitRecord& visit, VersionKey key) const {
    Change change(*this);
    const VisitRecord now = unchangedVisit(change, visit.key, visit.revision).record;
    Version version = versionNumbered(change, now, key);
    if (version.isCurrent) {
        return;
    }
    readStored(*this, version.work.hash); // throws, where a damaged one would keep the visit from opening
    const WorkPlace place = placeOf(now, version.part).value();
    if (areasIn(version.work.values).empty()) { // no figure would show that its scale has changed since
        version.work.approval.reset();
    }
    pinCurrentWork(change, place);
    replaceWork(change, place, version.work);
    change.log(factsOf(version.part).restored, now.key);
    raiseRevision(change, now.key);
    assess(change, now.key);
    change.commit();
}

} // namespace retinacast
