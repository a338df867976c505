#include "archive/StoredSeries.h"

#include "archive/Packing.h"
#include "archive/Visits.h"
#include "formats/Spacing.h"

namespace retinacast {

using namespace storage;

// A localizer's are stored by their numbers.
static_assert(Modality{2} == Modality::Faf && Modality{3} == Modality::Infrared && Modality{4} == Modality::Other);
static_assert(ScaleSource{1} == ScaleSource::Device && ScaleSource{2} == ScaleSource::Nominal &&
              ScaleSource{3} == ScaleSource::User);

// A stored series holds its pixels and their geometry. Whose it is, its present scale, and whether its order is
// known, are in the database alone.
void fields(auto& io, Either<BScan> auto& bscan) {
    io(bscan.grey, bscan.valid);
}

void fields(auto& io, Either<BScanTrack> auto& track) {
    io(track.start, track.end, track.circle);
}

void fields(auto& io, Either<Fundus> auto& localizer) {
    io(localizer.grey, localizer.modality, localizer.pixelSize, localizer.scaleSource);
}

void fields(auto& io, Either<ScanSpacing> auto& spacing) {
    io(spacing.axialUm, spacing.lateralUm, spacing.betweenUm);
}

void fields(auto& io, Either<Scan> auto& scan) {
    io(scan.bscans, scan.spacing, scan.orderAssumed, scan.localizer, scan.tracks, scan.deviceLayers);
}

namespace {

/// The file is read after the snapshot has ended, so as not to hold up writers. Only a deletion can remove it.
std::pair<SeriesRecord, std::shared_ptr<const std::string>> storedSeries(const Archive& archive, SeriesKey key,
                                                                         bool scan) {
    const auto [record, hash] = [&] {
        Snapshot snapshot(archive);
        return std::pair(seriesRecord(snapshot, key),
                         snapshot.first<std::string>("SELECT content FROM series WHERE key = ?", key));
    }();
    if (record.isScan() != scan) {
        throw InputError(scan ? Message("Series %1 is a picture, not a scan.", std::to_underlying(key))
                              : Message("Series %1 is a scan, not a picture.", std::to_underlying(key)));
    }
    return {record, readStored(archive, hash.value())};
}

} // namespace

std::string storage::contentOf(const Scan& scan) {
    return packed(scan);
}

std::string storage::contentOf(const Fundus& picture) {
    return packed(picture.grey);
}

Scan storage::scanIn(std::string_view content) {
    Scan scan;
    unpack(content, scan);
    return scan;
}

Scan Archive::scan(SeriesKey key) const {
    const auto [record, content] = storedSeries(*this, key, true);
    Scan scan = scanIn(*content);
    scan.acquisition = record.acquisition;
    scan.pattern = record.pattern;
    scan.orderAssumed = Snapshot(*this).finds("SELECT 1 FROM series WHERE key = ? AND order_assumed = 1", key);
    if (record.spacing && record.spacing != scan.spacing) {
        setSpacing(scan, *record.spacing, record.scaleSource);
    }
    scan.spacing = record.spacing;
    scan.scaleSource = record.scaleSource;
    if (scan.localizer) {
        scan.localizer->acquisition = record.acquisition;
    }
    return scan;
}

Fundus Archive::picture(SeriesKey key) const {
    const auto [record, content] = storedSeries(*this, key, false);
    Fundus picture{record.acquisition, record.modality, {}, record.pixelSize, record.scaleSource};
    unpack(*content, picture.grey);
    return picture;
}

} // namespace retinacast
