#include "archive/Identity.h"
#include "archive/Packing.h"
#include "archive/Patients.h"
#include "archive/StoredSeries.h"
#include "archive/Visits.h"
#include "eye/Days.h"
#include "formats/Readers.h"
#include "formats/Values.h"
#include "registration/Target.h"

#include <ranges>

namespace retinacast {
namespace fs = std::filesystem;
using namespace storage;

namespace {

/// A series on its way in.
struct Arrival {
    SeriesRecord record;
    std::shared_ptr<const std::string> content;
    std::vector<std::string> pixels; ///< their hash; of both orders where the order is assumed
    std::string contradicted;        ///< the hash of the other order, where this one is stated
    Series origin;                   ///< as its files alone describe it
};

Arrival arrivalOf(const Scan& scan) {
    Arrival arrival;
    SeriesRecord& record = arrival.record;
    record.modality = Modality::Oct;
    record.acquisition = scan.acquisition;
    record.pattern = scan.pattern;
    record.bscans = scan.bscanCount();
    record.rows = scan.rows();
    record.columns = scan.ascans();
    record.spacing = scan.spacing;
    record.scaleSource = scan.scaleSource;
    arrival.content = std::make_shared<const std::string>(contentOf(scan));
    std::vector<std::string> hashes;
    std::ranges::transform(scan.bscans, std::back_inserter(hashes),
                           [](const BScan& bscan) { return sha256Of(packed(bscan.grey)); });
    arrival.pixels.push_back(sha256Of(packed(hashes)));
    std::ranges::reverse(hashes);
    (scan.orderAssumed ? arrival.pixels.emplace_back() : arrival.contradicted) = sha256Of(packed(hashes));
    return arrival;
}

Arrival arrivalOf(const Fundus& picture) {
    Arrival arrival;
    SeriesRecord& record = arrival.record;
    record.modality = picture.modality;
    record.acquisition = picture.acquisition;
    record.rows = picture.grey.rows();
    record.columns = picture.grey.columns();
    record.pixelSize = picture.pixelSize;
    record.scaleSource = picture.scaleSource;
    arrival.content = std::make_shared<const std::string>(contentOf(picture));
    arrival.pixels.push_back(sha256Of(*arrival.content));
    return arrival;
}

Arrival arrivalOf(const ImportRequest& request, FileWarnings& warnings, const Progress& progress) {
    if (request.decoded) {
        return std::visit([](const auto& series) { return arrivalOf(series); }, request.decoded(progress));
    }
    const auto settle = [&](ScaleSource& source) {
        source = request.nominalScale && source == ScaleSource::User ? ScaleSource::Nominal : source;
    };
    if (request.kind == SeriesKind::Fundus) {
        Fundus picture = loadFundus(request.series, request.options, &warnings);
        settle(picture.scaleSource);
        return arrivalOf(picture);
    }
    Scan scan = loadScan(request.series, request.options, &warnings, progress);
    settle(scan.scaleSource);
    if (scan.localizer) {
        settle(scan.localizer->scaleSource);
    }
    return arrivalOf(scan);
}

std::string fingerprintOf(const std::string& pixels, const Acquisition& stated) {
    const auto spelled = [](const auto& date) { return date ? iso8601(*date) : std::string(); };
    return sha256Of(packed(pixels, stated.patient.id, stated.patient.name, spelled(stated.patient.birthDate),
                           std::string(nameOf(stated.eye)), spelled(stated.acquired)));
}

Imported importedAs(Database& database, SeriesKey series, bool isNew) {
    const VisitKey visit = database.first<VisitKey>("SELECT visit FROM series WHERE key = ?", series).value();
    return {isNew,
            database.first<PatientKey>("SELECT patient FROM visits WHERE key = ?", visit).value(),
            visit,
            series,
            {}};
}

/// The series that came with these pixels from a file that states the same as the arrival's.
std::optional<SeriesKey> seriesWith(Database& database, const std::string& pixels, const Arrival& arrival) {
    return database.first<SeriesKey>("SELECT key FROM series WHERE fingerprint = ?",
                                     fingerprintOf(pixels, arrival.origin.acquisition));
}

std::optional<Imported> earlierImport(Database& database, const Arrival& arrival) {
    for (const std::string& pixels : arrival.pixels) {
        if (const auto key = seriesWith(database, pixels, arrival)) {
            return importedAs(database, *key, false);
        }
    }
    return std::nullopt;
}

std::optional<SeriesRecord> otherOrderOf(Database& database, const Arrival& arrival) {
    return seriesWith(database, arrival.contradicted, arrival).transform([&](SeriesKey key) {
        return seriesRecord(database, key);
    });
}

/// A scan that comes again in the other order is the same scan, so all that was given or corrected for it holds.
VisitKey joinOtherOrder(SeriesRecord& own, const SeriesRecord& stored) {
    own.acquisition = stored.acquisition;
    if (!own.spacing || (stored.scaleSource == ScaleSource::User && own.scaleSource != ScaleSource::User)) {
        own.spacing = stored.spacing;
        own.scaleSource = stored.scaleSource;
    }
    return stored.visit;
}

/// Everyone whom the series' file names. Only Heidelberg's exports hold several patients in one.
std::vector<Patient> patientsNamedBy(const Arrival& arrival) {
    using formats::FileFormat;
    std::vector<Patient> patients{tidied(arrival.origin.acquisition.patient)};
    if (fs::is_regular_file(arrival.origin.source) &&
        std::ranges::contains(std::array{FileFormat::E2e, FileFormat::Xml}, formats::formatOf(arrival.origin.source))) {
        for (const Series& series : listSeries(arrival.origin.source).series) {
            if (Patient patient = tidied(series.acquisition.patient); !std::ranges::contains(patients, patient)) {
                patients.push_back(std::move(patient));
            }
        }
    }
    return patients;
}

Date dayOf(const Timestamp& time) {
    return time.date;
}

bool isAnswered(const Archive& archive, const Destination& destination) {
    return destination.patient || destination.visit || archive.isInMemory();
}

VisitKey givenVisit(Change& change, Arrival& arrival, const Destination& destination) {
    const VisitRecord visit = visitWork(change, *destination.visit).record;
    Acquisition& own = arrival.record.acquisition;
    const Patient stated = tidied(own.patient);
    const bool mayBeTheirs =
        (stated.id.empty() && agree({visit.patient.id, stated.name, stated.birthDate}, visit.patient));
    if (!mayBeTheirs && settlePatient(change, stated, destination.patient, arrival.origin.source) != visit.patientKey) {
        throw InputError(Message("The series is of another patient than the visit."));
    }
    if (own.eye != Eye::Unknown && own.eye != visit.eye) {
        throw InputError(visit.eye == Eye::Unknown
                             ? Message("The visit's eye is unknown; give it before adding a series of %1.", own.eye)
                             : Message("The series is of %1, and the visit of %2.", own.eye, visit.eye));
    }
    if (visit.date && !own.acquired) {
        own.acquired = formats::timestampOf(visit.date);
    } else if (visit.date && !areOfOneVisit(*visit.date, own.acquired->date)) {
        throw InputError(Message("The series was taken %1 days from the visit, so it is a visit of its own.",
                                 std::abs(daysBetween(*visit.date, own.acquired->date))));
    }
    return visit.key;
}

/// In memory nobody is asked who the patient is, and a FAF may be of any day.
VisitKey onlyVisit(Change& change, const Acquisition& own) {
    Patient patient = tidied(own.patient);
    const std::optional<VisitKey> key = change.first<VisitKey>("SELECT key FROM visits");
    if (!key) {
        patient.id = patient.id.empty() ? noIdentifier : patient.id;
        return findOrAddVisit(change, {insertPatient(change, patient), own.eye, own.acquired.transform(dayOf)});
    }
    const VisitRecord visit = visitWork(change, *key).record;
    if (const std::optional<Message> mismatch = mismatchOf({patient, own.eye, {}}, {visit.patient, visit.eye, {}})) {
        throw InputError(Message("The FAF picture does not belong to the scan. %1", *mismatch));
    }
    return *key;
}

VisitKey visitFor(Change& change, Arrival& arrival, const Destination& destination) {
    if (change.archive().isInMemory()) {
        return onlyVisit(change, arrival.record.acquisition);
    }
    if (destination.visit) {
        return givenVisit(change, arrival, destination);
    }
    const Acquisition& own = arrival.record.acquisition;
    const PatientKey patient = settlePatient(change, tidied(own.patient), destination.patient, arrival.origin.source);
    return findOrAddVisit(change, {patient, own.eye, own.acquired.transform(dayOf)});
}

SeriesKey insertSeries(Change& change, const Arrival& arrival, VisitKey visit, const std::string& content) {
    const SeriesRecord& series = arrival.record;
    const std::optional<Timestamp>& acquired = series.acquisition.acquired;
    const Timestamp time = acquired.value_or(Timestamp{});
    const PixelSize size = series.pixelSize.value_or(PixelSize());
    const ScanSpacing scale = series.spacing.value_or(ScanSpacing{0, size.xUm, size.yUm});
    return change
        .first<SeriesKey>(
            "INSERT INTO series (visit, content, pixels, fingerprint, modality, date, second_of_day, "
            "utc_offset_minutes, simulated, format, pattern, bscans, height, width, axial_um, x_um, y_um, "
            "scale_source, order_assumed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING "
            "key",
            visit, content, arrival.pixels.front(), fingerprintOf(arrival.pixels.front(), arrival.origin.acquisition),
            series.modality, acquired ? std::optional(time.date) : std::nullopt, time.timeOfDay, time.utcOffset,
            series.acquisition.simulated, series.format, series.pattern, series.bscans, series.rows, series.columns,
            scale.axialUm, scale.lateralUm, scale.betweenUm, series.scaleSource, arrival.pixels.size() > 1)
        .value();
}

void insertOriginal(Change& change, SeriesKey series, const fs::path& file, const std::string& hash,
                    const std::vector<Patient>& named) {
    change.run("INSERT INTO originals VALUES (?, ?, ?)", series, formats::utf8(file.filename()), hash);
    if (!change.finds("SELECT 1 FROM mentions WHERE content = ? LIMIT 1", hash)) {
        for (const Patient& patient : named) {
            change.run("INSERT INTO mentions VALUES (?, ?, ?, ?)", hash, patient.id, patient.name, patient.birthDate);
        }
    }
}

/// Stores those of an arrival's files again that the archive should have, and has damaged or not at all.
void repair(const Archive& archive, const Arrival& arrival, const Imported& earlier) {
    const auto named =
        Snapshot(archive).column<std::string>("SELECT content FROM files WHERE series = ?", earlier.series);
    std::optional<Incoming> incoming;
    const auto needsRepair = [&](const std::string& hash) {
        const bool needs = std::ranges::contains(named, hash) && !isSound(archive, hash);
        if (needs && !incoming) {
            incoming.emplace(archive);
        }
        return needs;
    };
    // Read with another scale than the first time, the same pixels give another content. The database holds the scale.
    std::string content =
        Snapshot(archive).first<std::string>("SELECT content FROM series WHERE key = ?", earlier.series).value();
    if (needsRepair(content)) {
        if (!Snapshot(archive).finds("SELECT 1 FROM series WHERE key = ? AND pixels = ?", earlier.series,
                                     arrival.pixels.front())) {
            throw InputError(Message("is damaged in the archive, where its B-scans are in the other order. Import it "
                                     "again, and name the other B-scan as the first."));
        }
        content = incoming->add(arrival.content);
    }
    for (const fs::path& file : arrival.origin.files) {
        if (needsRepair(hashOfOriginal(file))) {
            incoming->addCopyOf(file);
        }
    }
    if (incoming) {
        Change change(archive, &*incoming);
        change.run("UPDATE series SET content = ? WHERE key = ?", content, earlier.series);
        change.log(Message("Replaced damaged files of series %1.", std::to_underlying(earlier.series)), earlier.visit);
        change.run("UPDATE visits SET analysed_with = '', failure = NULL WHERE key = ?", earlier.visit);
        assess(change, earlier.visit);
        change.commit();
    }
}

/// A scale that a person gave the scan in one order must not be lost when the other order takes its place.
void handOnScale(Change& change, const SeriesRecord& from, const SeriesRecord& to) {
    if (from.scaleSource == ScaleSource::User && from.spacing != to.spacing) {
        rescale(change, to, from.spacing.value(), from.scaleSource);
    }
}

/// The order that was stated last holds. It confirms the series if that was only assumed, and returns whether it did.
/// The same file stored the other way round counts as assumed again, so that it gives way. All work stays.
bool settleOrder(const Archive& archive, const Imported& imported, const std::string& pixels,
                 const std::string& contradicted) {
    const auto seriesToChange = [&](Database& database) {
        return database.column<SeriesKey>(
            "SELECT s.key FROM series own JOIN series s ON s.visit = own.visit WHERE own.key = ? AND own.pixels = ? "
            "AND (s.key = own.key AND s.order_assumed = 1 OR s.key <> own.key AND s.order_assumed = 0 AND "
            "s.pixels = ? AND s.format = own.format)",
            imported.series, pixels, contradicted);
    };
    if (Snapshot snapshot(archive); contradicted.empty() || seriesToChange(snapshot).empty()) {
        return false;
    }
    Change change(archive);
    const std::vector<SeriesKey> changed = seriesToChange(change);
    const VisitKey visit = seriesRecord(change, imported.series).visit;
    const std::optional<SeriesKey> analysed = visitWork(change, visit).record.scan;
    for (const SeriesKey series : changed) {
        const bool isConfirmed = series == imported.series;
        if (!isConfirmed && !imported.isNew && series == analysed) {
            handOnScale(change, seriesRecord(change, series), seriesRecord(change, imported.series));
        }
        change.run("UPDATE series SET order_assumed = ? WHERE key = ?", !isConfirmed, series);
        change.log(isConfirmed ? Message("Confirmed the order of the B-scans of series %1.", std::to_underlying(series))
                               : Message("Withdrew the order of the B-scans of series %1.", std::to_underlying(series)),
                   visit);
    }
    raiseRevision(change, visit);
    chooseSeries(change, visit);
    change.commit();
    return std::ranges::contains(changed, imported.series);
}

Imported store(const Archive& archive, Arrival arrival, const Destination& destination, const Progress& progress) {
    const Series origin = arrival.origin;
    if (archive.isInMemory()) {
        arrival.origin = {};
    }
    std::optional<Imported> known;
    {
        Snapshot snapshot(archive);
        known = earlierImport(snapshot, arrival);
        if (!known && !isAnswered(archive, destination) && !otherOrderOf(snapshot, arrival)) {
            recognize(snapshot, tidied(arrival.origin.acquisition.patient),
                      arrival.origin.source); // asks before anything is copied
        }
    }
    if (known) {
        if (!archive.isInMemory()) {
            repair(archive, arrival, *known);
        }
        return *known;
    }
    Incoming incoming(archive);
    const std::string content = incoming.add(arrival.content);
    std::map<fs::path, std::string> originals;
    for (const fs::path& file : arrival.origin.files) {
        progress.report(static_cast<double>(originals.size()) / static_cast<double>(arrival.origin.files.size()));
        originals[file] = incoming.addCopyOf(file);
    }
    const std::vector<Patient> named = patientsNamedBy(arrival);
    progress.report(1);

    Change change(archive, &incoming);
    if (const std::optional<Imported> earlier = earlierImport(change, arrival)) {
        return *earlier;
    }
    const std::optional<SeriesRecord> otherOrder = destination.visit ? std::nullopt : otherOrderOf(change, arrival);
    const VisitKey visit =
        otherOrder ? joinOtherOrder(arrival.record, *otherOrder) : visitFor(change, arrival, destination);
    const std::string& pixels = arrival.pixels.front();
    if (const auto copy =
            change.first<SeriesKey>("SELECT key FROM series WHERE pixels = ? AND visit = ?", pixels, visit)) {
        return importedAs(change, *copy, false); // the same series in another format
    }
    const auto twin =
        change.first<SeriesKey>("SELECT key FROM series WHERE pixels IN (?, ?) AND visit <> ? ORDER BY key LIMIT 1",
                                pixels, arrival.contradicted, visit);
    const SeriesKey key = insertSeries(change, arrival, visit, content);
    for (const auto& [file, hash] : originals) {
        insertOriginal(change, key, file, hash, file == arrival.origin.source ? named : std::vector{named.front()});
    }
    change.log(arrival.record.isScan() ? Message("Imported a scan as series %1.", std::to_underlying(key))
                                       : Message("Imported a picture as series %1.", std::to_underlying(key)),
               visit);
    if (archive.isInMemory()) {
        archive.memory()->noteOrigin(key, origin);
    }
    if (destination.visit || archive.isInMemory()) {
        pick(change, seriesRecord(change, key));
    }
    chooseSeries(change, visit);
    Imported imported = importedAs(change, key, true);
    if (twin) {
        imported.warnings.push_back(
            {origin.shownSource(),
             Message("has the very pixels of series %1, which is filed under another patient, eye or date.",
                     std::to_underlying(*twin))});
    }
    change.commit();
    return imported;
}

} // namespace

Imported Archive::import(const ImportRequest& request, const Progress& progress) const {
    const Series& series = request.series;
    const bool hasFiles = !series.source.empty();
    if (hasFiles && !isAnswered(*this, request.destination)) {
        // Only a file that the archive has is worth decoding first, since its series may be there already.
        const std::optional<IdentityQuestion> question = questionAbout(series.acquisition.patient);
        const std::string hash = question && !series.files.empty() ? hashOfOriginal(series.files.front()) : "";
        if (question && !Snapshot(*this).finds("SELECT 1 FROM originals WHERE content = ? LIMIT 1", hash)) {
            throw IdentityQuestion(series.source, question->stated(), question->candidates());
        }
    }
    FileWarnings warnings;
    Arrival arrival = arrivalOf(request, warnings, progress.part(0, 0.5));
    arrival.record.format = series.format;
    arrival.origin = series;
    arrival.origin.acquisition = hasFiles ? series.acquisition : arrival.record.acquisition;
    const std::string pixels = arrival.pixels.front();
    const std::string contradicted = arrival.contradicted;
    Imported imported = store(*this, std::move(arrival), request.destination, progress.part(0.5, 1));
    if (imported.isNew) {
        imported.warnings.insert_range(imported.warnings.begin(), warnings);
    }
    if (settleOrder(*this, imported, pixels, contradicted)) {
        imported.warnings.push_back(
            {series.shownSource(),
             Message("is in the archive already, where the order of its B-scans is now confirmed.")});
    }
    return imported;
}

Imported Archive::add(const Decoded& series, const Destination& destination) const {
    return import({.series = {}, .destination = destination, .decoded = [&](const Progress&) { return series; }});
}

} // namespace retinacast
