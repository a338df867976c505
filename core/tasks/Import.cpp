#include "tasks/Import.h"

#include "archive/Memory.h"
#include "eye/Days.h"

#include <set>

namespace retinacast {
namespace {

ImportRequest requestFor(const Archive& memory, SeriesKey series) {
    return {.series = memory.memory()->origin(series), .decoded = [memory, series](const Progress&) -> Decoded {
                return memory.series(series).isScan() ? Decoded(memory.scan(series)) : memory.picture(series);
            }};
}

/// Oldest first, so that the archive keeps them as it would have had the work been done there.
std::vector<std::pair<Part, Work>> earlierVersionsIn(const Archive& memory, VisitKey key) {
    std::vector<Version> versions = memory.versions(key);
    std::erase_if(versions, std::mem_fn(&Version::isCurrent));
    std::ranges::sort(versions, {}, &Version::key);
    std::vector<std::pair<Part, Work>> earlier;
    earlier.reserve(versions.size());
    for (const Version& version : versions) {
        earlier.emplace_back(version.part, memory.work(key, version.key).parts.at(version.part));
    }
    return earlier;
}

/// What the visit has of a person's work stays as an earlier version. `series` are those that `from` became.
void copyWork(const Archive& memory, const VisitWork& from, const Archive& archive, VisitKey key,
              const std::map<ViewKind, SeriesKey>& series) {
    const VisitWork to = archive.work(key);
    const auto isSame = [&](ViewKind kind) {
        const SeriesRecord* theirs = to.record.find(to.record.analysed(kind));
        const SeriesRecord* own = from.record.find(from.record.analysed(kind));
        return theirs != nullptr && theirs->key == series.at(kind) && theirs->spacing == own->spacing &&
               theirs->pixelSize == own->pixelSize;
    };
    const SeriesRecord scan = to.record.scan ? *to.record.find(to.record.scan) : SeriesRecord();
    VisitChange change{key, to.record.revision, to.parts, scan.spacing, scan.scaleSource, "", {}, true};
    if (to.record.protocol.areOff() && !from.record.protocol.areOff()) {
        change.protocol = from.record.protocol;
    }
    std::vector<std::pair<Part, Work>> versions = earlierVersionsIn(memory, from.record.key);
    versions.append_range(from.parts);
    std::set<Part> replaced;
    for (const auto& [part, work] : versions) {
        if (!isSame(factsOf(part).series) || !isSame(factsOf(part).onto)) {
            if (work.isPersons()) {
                throw InputError(
                    Message("The corrections were not kept, because that day's visit analyses other series."));
            }
        } else if (work.isPersons() || replaced.contains(part) || !to.parts.contains(part)) {
            if (!replaced.insert(part).second) {
                change.revision = archive.save(change).record.revision;
            }
            change.parts[part] = work;
        }
    }
    archive.save(change);
    if (from.record.faf && !to.record.protocol.areOff() && to.record.protocol != from.record.protocol) {
        throw InputError(Message("The archive has another least darkness for this eye, which now holds for this visit "
                                 "too. Check the lesion."));
    }
}

} // namespace

void importAll(const Archive& archive, std::span<const ImportRequest> requests, const ImportListener& listener,
               const Progress& progress) {
    const auto count = static_cast<double>(requests.size());
    for (double done = 0; const ImportRequest& request : requests) {
        try {
            progress.report(done / count);
            const Imported imported = archive.import(request, progress.part(done / count, (done + 1) / count));
            listener.imported(request, imported);
            if (request.afterwards) {
                request.afterwards(archive, imported);
            }
        } catch (const IdentityQuestion& question) {
            listener.unclear(request, question);
        } catch (const InputError& error) {
            const std::filesystem::path source = request.series.shownSource();
            listener.refused(error.file() || source.empty() ? error : InputError(source, error.cause()));
        }
        ++done;
    }
}

ImportRequest requestToImport(const Archive& memory, const VisitRecord& visit) {
    ImportRequest request = requestFor(memory, visit.scan ? *visit.scan : visit.faf.value());
    request.afterwards = [memory, key = visit.key](const Archive& archive, const Imported& first) {
        const VisitWork from = memory.work(key);
        std::map<ViewKind, SeriesKey> series{{ViewKind::Oct, first.series}, {ViewKind::Faf, first.series}};
        if (from.record.scan && from.record.faf) {
            const std::optional<Timestamp>& taken = from.record.find(from.record.faf)->acquisition.acquired;
            const bool joins = !taken || !from.record.date || areOfOneVisit(*from.record.date, taken->date);
            ImportRequest faf = requestFor(memory, *from.record.faf);
            faf.destination = {archive.patient(first.patient).patient,
                               joins ? std::optional(first.visit) : std::nullopt};
            series[ViewKind::Faf] = archive.import(faf).series;
        }
        copyWork(memory, from, archive, first.visit, series);
    };
    return request;
}

} // namespace retinacast
