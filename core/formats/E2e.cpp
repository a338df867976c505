#include "formats/E2eFacts.h"
#include "formats/E2eImages.h"
#include "formats/Limits.h"
#include "formats/ModalityWords.h"
#include "formats/Readers.h"
#include "image/Quantile.h"

#include <ranges>

namespace retinacast::formats {
namespace e2e {
namespace {

constexpr const char* e2eFormat = "Heidelberg .e2e";

// In a B-scan's settings. Positions are degrees from the centre of the localizer.
constexpr std::size_t startAt = 12, endAt = 20, axialAt = 36, countAt = 64, shapeAt = 72, centreAt = 76, timeAt = 88;
constexpr std::size_t focusAt = 136, settingsSize = 144;
constexpr double dioptresPerFocusUnit = 0.001043;
constexpr std::uint32_t circleShape = 2;

using Slices = std::map<std::int32_t, Slice>;
using PictureKey = std::pair<std::int32_t, int>; ///< slice and channel

struct Contents {
    Slices slices;
    std::map<PictureKey, Image> pictures;
};

Contents contentsOf(const Records& records, const std::filesystem::path& file, FileWarnings& warnings) {
    Contents contents;
    for (const Record& record : records) {
        skippingOnError(warnings, file, [&] {
            if (record.type == Type::BScanSettings) {
                contents.slices[record.slice].settings = record.read(settingsSize);
            } else if (record.type == Type::Alignment) {
                contents.slices[record.slice].alignment = record;
            } else if (record.type == Type::Line) {
                contents.slices[record.slice].lines.push_back(record);
            } else if (record.type == Type::Image) {
                if (const Image image = imageOf(record); image.isBScan) {
                    contents.slices[record.slice].image = image;
                } else {
                    contents.pictures[{record.slice, record.channel == 1 ? 1 : 0}] = image;
                }
            }
        });
    }
    return contents;
}

/// A still picture records no focus, so only a localizer has more than the nominal scale.
Series pictureSeries(const std::filesystem::path& file, const SeriesFacts& facts, PictureKey key, const Image& image,
                     AngularScale scale = {}) {
    Series series = fundusSeries(file, e2eFormat, facts.ofPicture(key.first), image.rows, image.columns,
                                 [image] { return decodeFundus(image); });
    series.modality = facts.modalities.at(static_cast<std::size_t>(key.second));
    const double degrees = facts.fieldDegrees(key.first);
    const bool flat = !facts.anterior && degrees <= widestFlatFieldDegrees;
    const double pixelUm = flat ? degrees * scale.umPerDegree / image.columns : 0;
    setPixelSize(series, plausiblePixelSize(pixelUm, pixelUm), scale.source);
    return series;
}

std::optional<BScanTrack> trackOf(const Slice& slice) {
    const Bytes& settings = slice.settings;
    const auto pointAt = [&](std::size_t at) {
        return Point{settings.atOrZero<float>(at), settings.atOrZero<float>(at + 4)};
    };
    const bool circle = settings.atOrZero<std::uint32_t>(shapeAt) == circleShape;
    const BScanTrack track{pointAt(startAt), pointAt(circle ? centreAt : endAt), circle};
    return settings.holds(endAt, 8) && areUsable({track}) ? std::optional(track) : std::nullopt;
}

/// The slices in order. They are numbered 0, 2, 4 and so on, which shows where one is missing.
std::vector<Slice> inOrder(const Slices& slices) {
    std::int64_t count = 0;
    std::int64_t images = 0;
    bool numbered = true;
    for (const auto& [number, slice] : slices) {
        numbered = numbered && number >= 0 && number % 2 == 0;
        count = std::max<std::int64_t>({count, number / 2 + 1, slice.settings.atOrZero<std::uint32_t>(countAt)});
        images += slice.image ? 1 : 0;
    }
    std::vector<Slice> ordered;
    const bool withGaps = numbered && images > 1 && count <= std::min(maxBScans, 4 * images);
    for (const auto& [number, slice] : slices) {
        if (withGaps || slice.image) {
            ordered.resize(withGaps ? static_cast<std::size_t>(number / 2) : ordered.size());
            ordered.push_back(slice);
        }
    }
    ordered.resize(withGaps ? static_cast<std::size_t>(count) : ordered.size());
    return ordered;
}

/// Gives the B-scans of a raster that have lost their position the one that their number implies.
void completeRaster(StoredTracks& tracks) {
    if (!areUsable(tracks) || !arrangeRaster(tracks)) {
        return;
    }
    std::vector<std::size_t> known;
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        if (tracks[index]) {
            known.push_back(index);
        }
    }
    const BScanTrack first = *tracks[known.front()];
    const Point step =
        (tracks[known.back()]->start - first.start) * (1.0 / static_cast<double>(known.back() - known.front()));
    for (std::size_t index = 0; index < tracks.size(); ++index) {
        const Point shift = step * (static_cast<double>(index) - static_cast<double>(known.front()));
        tracks[index] = tracks[index].value_or(BScanTrack{first.start + shift, first.end + shift});
    }
}

std::optional<ScanSpacing> spacingOfSlice(const Slice& slice, const StoredScan& scan) {
    const auto track = trackOf(slice);
    return plausibleSpacing(1000.0 * slice.settings.atOrZero<float>(axialAt),
                            track ? pathLength(*track) * *scan.umPerTrackUnit / scan.ascans : 0, 0);
}

double focusDioptresOf(const std::vector<Slice>& slices) {
    std::vector<double> dioptres;
    for (const Slice& slice : slices) {
        const double own = slice.settings.atOrZero<double>(focusAt) * dioptresPerFocusUnit;
        dioptres.push_back(own != 0 ? own : missing);
    }
    return rankedValue(dioptres, 0.5);
}

StoredScan scanOf(const std::filesystem::path& file, const SeriesFacts& facts, const Slices& numbered) {
    const auto slices = std::make_shared<const std::vector<Slice>>(inOrder(numbered));
    const Image& image =
        *std::ranges::find_if(*slices, [](const Slice& slice) { return slice.image.has_value(); })->image;
    StoredScan scan;
    scan.source = file;
    scan.format = e2eFormat;
    scan.acquisition = facts.ofPicture(-1);
    scan.frames = static_cast<int>(slices->size());
    scan.rows = image.rows;
    scan.ascans = image.columns;
    scan.pattern = facts.pattern;
    scan.order = StoredOrder::InferiorFirst;
    const AngularScale scale = facts.scaleAt(focusDioptresOf(*slices));
    scan.scaleSource = scale.source;
    scan.umPerTrackUnit = scale.umPerDegree;
    checkScanSize(scan.frames, scan.rows, scan.ascans);
    std::ranges::transform(*slices, std::back_inserter(scan.tracks), trackOf);
    completeRaster(scan.tracks);
    for (const Slice& slice : *slices | std::views::reverse) {
        if (const auto time = slice.settings.atOrZero<std::uint64_t>(timeAt); time != 0) {
            scan.acquisition = facts.takenAt(time);
        }
    }
    for (const Slice& slice : *slices) {
        scan.frameSpacings.push_back(facts.anterior ? std::nullopt : spacingOfSlice(slice, scan));
    }
    scan.open = [slices] {
        return [slices](int frame) { return decodeSlice(slices->at(static_cast<std::size_t>(frame))); };
    };
    return scan;
}

/// Takes the localizer out of `contents`.
void addWithLocalizer(StoredScan scan, const SeriesFacts& facts, std::int32_t slice, Contents& contents,
                      Listing& listing) {
    if (const auto picture = contents.pictures.extract({slice, 0})) {
        const Image& image = picture.mapped();
        scan.localizer =
            pictureSeries(scan.source, facts, picture.key(), image, {*scan.umPerTrackUnit, scan.scaleSource});
        if (const double degrees = facts.fieldDegrees(slice); degrees > 0) {
            const double scale = image.columns / degrees;
            scan.tracksToLocalizer = Affine{scale, 0, (image.columns - 1) / 2.0, 0, scale, (image.rows - 1) / 2.0};
        }
    }
    addScan(listing, std::move(scan));
}

void addSeries(const std::filesystem::path& file, const Database& database, const SeriesKey& key, Listing& listing) {
    Contents contents = contentsOf(database.at(key), file, listing.warnings);
    std::vector<std::int32_t> bscans;
    for (const auto& [number, slice] : contents.slices) {
        if (slice.image) {
            bscans.push_back(number);
        }
    }
    if (bscans.empty() && contents.pictures.empty()) {
        return;
    }
    const SeriesFacts facts = factsOf(database, key, file, listing.warnings);
    const bool separateLines =
        !contents.pictures.contains({-1, 0}) && facts.pattern == ScanPattern::Other &&
        std::ranges::all_of(bscans, [&](std::int32_t number) { return contents.pictures.contains({number, 0}); });
    skippingOnError(listing.warnings, file, [&] {
        if (separateLines) {
            for (const std::int32_t number : bscans) {
                addWithLocalizer(scanOf(file, facts, {{number, contents.slices[number]}}), facts, number, contents,
                                 listing);
            }
        } else if (!bscans.empty()) {
            addWithLocalizer(scanOf(file, facts, contents.slices), facts,
                             contents.pictures.contains({-1, 0}) ? -1 : bscans.front(), contents, listing);
        }
    });
    for (const auto& [pictureKey, image] : contents.pictures) {
        listing.series.push_back(pictureSeries(file, facts, pictureKey, image));
    }
}

} // namespace
} // namespace e2e

void listE2e(const std::filesystem::path& file, Listing& listing) {
    const std::size_t warningsBefore = listing.warnings.size();
    e2e::Records records = e2e::readRecords(file, listing.warnings);
    if (!std::ranges::contains(records, e2e::Type::Image, &e2e::Record::type)) {
        throw InputError(listing.warnings.size() > warningsBefore
                             ? Message("is damaged or cut short, and no image is left in it.")
                             : Message("holds no images; a Heidelberg store keeps those in its .sdb files."));
    }
    if (lowerCase(utf8(file.extension())) == ".sdb") {
        e2e::mergeStore(file, records, listing.warnings);
    }
    e2e::Database database;
    std::set<std::filesystem::path> files;
    for (const e2e::Record& record : records) {
        database[record.key].push_back(record);
        files.insert(*record.file);
    }
    const std::size_t seriesBefore = listing.series.size();
    for (const e2e::SeriesKey& key : database | std::views::keys) {
        e2e::addSeries(file, database, key, listing);
    }
    for (Series& series : std::span(listing.series).subspan(seriesBefore)) {
        series.files.assign_range(files);
    }
}

} // namespace retinacast::formats
