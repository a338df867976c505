#include "archive/Packing.h"
#include "archive/Visits.h"
#include "formats/Values.h"

#include <ranges>

namespace retinacast {
using namespace storage;
namespace {

Message approvalOf(Part part, const Work& work) {
    std::vector<Argument> figures;
    for (const Measure measure : areaMeasures()) {
        if (const auto found = work.values.find(measure); factsOf(measure).part == part) {
            figures.emplace_back(std::vector{found == work.values.end() ? Message("-")
                                             : found->second.lowerBound ? Message("≥ %1", found->second.number)
                                                                        : Message("%1", found->second.number)});
        }
    }
    return {factsOf(part).approved.pattern(), std::move(figures)};
}

/// Returns whether the difference is a person's doing.
bool savePart(Change& change, const VisitRecord& visit, Part part, const Work* before, std::optional<Work> after) {
    const bool sameContent =
        before != nullptr && after && before->hash == after->hash && before->author == after->author;
    const bool wasByHand = before != nullptr && before->author != Author::Program;
    const bool isByHand = after && after->author != Author::Program;
    const bool wasApproved = before != nullptr && before->approval;
    const bool isApproved = after && after->approval;
    const bool approvalStands = wasApproved && isApproved && sameContent && before->coversValuesOf(*after);
    if (wasApproved && !approvalStands) {
        change.log(factsOf(part).withdrawn, visit.key);
    }
    if (wasByHand && !isByHand) {
        change.log(factsOf(part).givenUp, visit.key);
    } else if (after && !sameContent) {
        change.log(factsOf(part).made.at(std::to_underlying(after->author)), visit.key);
    }
    if (after) {
        after->saved = sameContent ? before->saved : change.signature();
        if (approvalStands) {
            after->approval = before->approval;
        } else if (isApproved) {
            after->approval = change.signature();
            change.log(approvalOf(part, *after), visit.key);
        }
    }
    if (before != nullptr ? !after || !before->isSameAs(*after) : after.has_value()) {
        replaceWork(change, placeOf(visit, part).value(), after);
    }
    return ((wasByHand || isByHand) && !sameContent) || ((wasApproved || isApproved) && !approvalStands);
}

void writeScale(Change& change, const SeriesRecord& series, ScanSpacing scale, ScaleSource source) {
    change.run("UPDATE series SET axial_um = ?, x_um = ?, y_um = ?, scale_source = ? WHERE key = ?", scale.axialUm,
               scale.lateralUm, scale.betweenUm, source, series.key);
    const auto number = std::to_underlying(series.key);
    change.log(series.isScan()
                   ? Message("Set the spacing of series %1 to %2, %3 and %4 µm.", number, scale.axialUm,
                             scale.lateralUm, scale.betweenUm)
                   : Message("Set the pixels of series %1 to %2 × %3 µm.", number, scale.lateralUm, scale.betweenUm),
               series.visit);
    for (const Part part : allParts) {
        withdrawApproval(change, series, part);
    }
}

/// Every visit of the eye thereby changes, and is due for the next batch.
void writeProtocol(Change& change, const VisitRecord& visit, DarknessThresholds protocol) {
    if (protocol == visit.protocol) {
        return;
    }
    change.run("INSERT INTO protocols VALUES (?, ?, ?, ?) ON CONFLICT (patient, eye) DO UPDATE SET "
               "ddaf_darkness = excluded.ddaf_darkness, qdaf_darkness = excluded.qdaf_darkness",
               visit.patientKey, visit.eye, protocol.ddaf, protocol.qdaf);
    change.run("UPDATE visits SET revision = revision + 1, analysed_with = '' WHERE patient = ? AND eye = ?",
               visit.patientKey, visit.eye);
    change.log(protocol.areOff() ? Message("Switched off this eye's least darkness for lesions.")
                                 : Message("Set this eye's least darkness to %1 % for DDAF and %2 % for QDAF.",
                                           100 * protocol.ddaf, 100 * protocol.qdaf),
               visit.key);
}

std::filesystem::path derivedFile(const Archive& archive, VisitKey key, const std::string& name) {
    if (name.empty() || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz-") != std::string::npos) {
        throw std::invalid_argument("a derived result's name has only lower-case letters and hyphens");
    }
    return derivedFolder(archive.folder(), key) / name;
}

/// Empty where there is none.
std::string wholeDerived(const Archive& archive, VisitKey key, const std::string& name, const std::string& inputsHash) {
    const std::filesystem::path file = derivedFile(archive, key, name);
    if (!archive.isOnServer()) {
        return (archive.isInMemory() ? archive.memory()->find(file) : readWhole(file)).value_or("");
    }
    if (!archive.isStaff()) {
        return {};
    }
    return Snapshot(archive)
        .first<QByteArray>("SELECT bytes FROM derived WHERE visit = ? AND name = ? AND inputs = ?", key, name,
                           inputsHash)
        .value_or(QByteArray())
        .toStdString();
}

} // namespace

void storage::rescale(Change& change, const SeriesRecord& series, ScanSpacing scale, ScaleSource source) {
    const auto isOpen = [&](WorkPlace place) { return !currentWork(change, place).value().isPersons(); };
    for (const WorkPlace place : placesOn(change, series.key) | std::views::filter(isOpen)) {
        replaceWork(change, place, std::nullopt);
    }
    writeScale(change, series, scale, source);
    for (const WorkPlace place : placesOn(change, series.key)) {
        Work unmeasured = currentWork(change, place).value();
        unmeasured.values.clear();
        replaceWork(change, place, unmeasured);
    }
}

VisitWork Archive::save(const VisitChange& change) const {
    Incoming incoming(*this);
    std::map<Part, Work> parts = change.parts;
    for (auto& [part, work] : parts) {
        work.hash = incoming.add(work.content, work.hash);
    }
    Change writing(*this, &incoming);
    const VisitRecord visit = unchangedVisit(writing, change.visit, change.revision).record;
    bool byPerson = false;
    if (const SeriesRecord* scan = visit.find(visit.scan);
        scan != nullptr && (scan->spacing != change.spacing || scan->scaleSource != change.scaleSource)) {
        writeScale(writing, *scan, change.spacing.value_or(ScanSpacing()), change.scaleSource);
        byPerson = true;
    }
    const VisitWork before = visitWork(writing, visit.key);
    for (const auto& [part, work] : before.parts) {
        if (change.setsAside && parts.contains(part) && parts.at(part).hash != work.hash) {
            pinCurrentWork(writing, placeOf(visit, part).value());
        }
    }
    for (const Part part : allParts) {
        byPerson |= savePart(writing, visit, part, before.parts.contains(part) ? &before.parts.at(part) : nullptr,
                             parts.contains(part) ? std::optional(parts.at(part)) : std::nullopt);
    }
    if (change.protocol) {
        writeProtocol(writing, visit, *change.protocol);
    }
    if (byPerson) {
        raiseRevision(writing, visit.key);
    }
    writing.run("UPDATE visits SET analysed_with = ?, failure = NULL WHERE key = ?", change.analysedWith, visit.key);
    assess(writing, visit.key);
    VisitWork saved = visitWork(writing, visit.key);
    try {
        writing.commit();
    } catch (UnconfirmedChange& doubt) {
        doubt.saved = std::make_shared<const VisitWork>(saved);
        throw;
    }
    return saved;
}

void Archive::setPixelSize(const VisitRecord& visit, SeriesKey picture, PixelSize size, ScaleSource source) const {
    if (!formats::plausiblePixelSize(size.xUm, size.yUm)) {
        throw InputError(Message("A picture cannot have pixels of %1 µm; give their size in micrometres.", size.xUm));
    }
    Change change(*this);
    const VisitRecord now = unchangedVisit(change, visit.key, visit.revision).record;
    const SeriesRecord* series = now.find(picture);
    if (series == nullptr || series->isScan()) {
        throw InputError(Message("The visit has no picture as series %1.", std::to_underlying(picture)));
    }
    if (series->pixelSize == size && series->scaleSource == source) {
        return;
    }
    rescale(change, *series, {0, size.xUm, size.yUm}, source);
    raiseRevision(change, now.key);
    assess(change, now.key);
    change.commit();
}

void Archive::setProtocol(VisitKey visit, DarknessThresholds protocol) const {
    Change change(*this);
    writeProtocol(change, visitWork(change, visit).record, protocol);
    change.commit();
}

std::vector<VisitKey> Archive::visitsNotAnalysedWith(const std::string& analysedWith,
                                                     std::optional<PatientKey> patient) const {
    // Those that failed before come last, so that they cannot hold up the others again.
    return Snapshot(*this).column<VisitKey>("SELECT key FROM visits WHERE analysed_with <> ? AND review <> "
                                            "'ungradable' AND coalesce(scan, faf) IS NOT NULL AND " +
                                                ofPatient(patient) +
                                                " ORDER BY failure IS NOT NULL, analysed_with <> '', key",
                                            analysedWith);
}

void Archive::noteFailure(VisitKey key, const Message& cause) const {
    Change change(*this);
    change.run("UPDATE visits SET failure = ? WHERE key = ?", packedMessage(cause), key);
    assess(change, key);
    change.commit();
}

// A derived file is the hash of its inputs, the hash of its content, and the content.
std::optional<std::string> Archive::derived(VisitKey key, const std::string& name, const std::string& inputs) const {
    const std::string start = sha256Of(inputs);
    const std::string file = wholeDerived(*this, key, name, start);
    if (!file.starts_with(start) || file.size() < 2 * start.size()) {
        return std::nullopt;
    }
    std::string content = file.substr(2 * start.size());
    return file.starts_with(start + sha256Of(content)) ? std::optional(std::move(content)) : std::nullopt;
}

void Archive::keepDerived(VisitKey key, const std::string& name, const std::string& inputs,
                          const std::string& content) const {
    const std::filesystem::path file = derivedFile(*this, key, name);
    const std::string whole = sha256Of(inputs) + sha256Of(content) + content;
    if (m_memory) {
        m_memory->put(file, whole);
        return;
    }
    try {
        Change lock(*this); // or it could appear after its patient was deleted
        if (!m_isStaff || !lock.finds("SELECT 1 FROM visits WHERE key = ?", key)) {
            return;
        }
        if (m_server) {
            lock.run("INSERT INTO derived VALUES (?, ?, ?, ?) ON CONFLICT (visit, name) DO UPDATE SET inputs = "
                     "excluded.inputs, bytes = excluded.bytes",
                     key, name, sha256Of(inputs), QByteArray::fromStdString(whole));
            lock.run("COMMIT"); // it counts as no change
        } else {
            makePrivateFolder(file.parent_path());
            writeDurably(file, whole);
        }
    } catch (const ArchiveFailure&) {
        return; // it is made again when it is needed
    }
}

} // namespace retinacast
