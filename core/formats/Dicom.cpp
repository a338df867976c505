#include "base/Naming.h"
#include "formats/DicomFile.h"
#include "formats/DicomObject.h"
#include "formats/Readers.h"

#include <deque>
#include <ranges>

namespace retinacast::formats {
namespace {

using std::filesystem::path;
using Kind = DicomObject::Kind;
using Parts = std::vector<const DicomObject*>;

constexpr const char* dicomFormat = "DICOM";

std::shared_ptr<DicomFile> openPixels(const path& file) {
    return naming(file, [&] {
        auto opened = std::make_shared<DicomFile>(file);
        opened->preparePixels();
        return opened;
    });
}

Series photographSeries(const DicomObject& object, int frame) {
    Series series = fundusSeries(object.file, dicomFormat, object.acquisition, object.rows, object.columns,
                                 [frame, file = object.file, mirrored = object.mirrored, flipped = object.flipped] {
                                     GreyImage grey = openPixels(file)->decode(frame);
                                     grey = mirrored ? mirroredLeftRight(grey) : grey;
                                     return flipped ? flippedTopBottom(grey) : grey;
                                 });
    series.modality = object.modality;
    setPixelSize(series, object.pixelSize, ScaleSource::Device);
    return series;
}

/// DICOM has no attribute for a scale or an order that was not measured, so our own export says them in a comment.
void readOwnMarks(const path& file, StoredScan& scan) {
    const DicomFile opened(file);
    const std::string comments = opened.root().text(DCM_ImageComments);
    for (const ScaleSource source : {ScaleSource::Nominal, ScaleSource::User}) {
        if (comments.contains("Source of the scale: " + std::string(nameOf(source)))) {
            scan.scaleSource = source;
        }
    }
    if (comments.contains("The order of the B-scans is assumed.")) {
        scan.order = StoredOrder::AssumedSuperiorFirst;
    }
}

/// A B-scan of a scan that may be spread over many files.
struct Entry {
    path file; ///< empty for a gap
    FrameName name;
    DicomFrame frame;
    double number = missing;
};

/// In the order of their numbers, with a gap for each number that is left out among many that are not.
std::vector<Entry> entriesOf(Parts parts) {
    if (std::ranges::all_of(parts, [](const DicomObject* part) { return std::isfinite(part->number); })) {
        std::ranges::stable_sort(parts, {}, &DicomObject::number);
    }
    std::vector<Entry> entries;
    for (const DicomObject* part : parts) {
        for (int index = 0; const DicomFrame& frame : part->frames) {
            entries.push_back({part->file, {part->uid, index++}, frame, part->number});
        }
    }
    const auto distinct = [&](auto numberOf) {
        std::set<double> numbers;
        return std::ranges::all_of(entries, [&](const Entry& entry) {
            const double number = numberOf(entry);
            return std::abs(number) < 1e9 && number == std::round(number) && numbers.insert(number).second;
        });
    };
    if (distinct([](const Entry& entry) { return entry.frame.stackPosition; })) {
        std::ranges::for_each(entries, [](Entry& entry) { entry.number = entry.frame.stackPosition; });
    } else if (!distinct([](const Entry& entry) { return entry.number; })) {
        return entries;
    }
    std::ranges::sort(entries, {}, &Entry::number);
    const double first = entries.front().number;
    const double places = entries.back().number - first + 1;
    if (static_cast<double>(entries.size()) < 0.75 * places) {
        return entries;
    }
    std::vector<Entry> placed(static_cast<std::size_t>(places));
    for (const Entry& entry : entries) {
        placed[static_cast<std::size_t>(entry.number - first)] = entry;
    }
    return placed;
}

/// No tracks unless every frame has one, since a frame without a place would be left out.
StoredTracks tracksOf(const std::vector<Entry>& entries, std::optional<BScanTrack> DicomFrame::* member) {
    StoredTracks tracks;
    for (const Entry& entry : entries) {
        if (!entry.file.empty() && !(entry.frame.*member)) {
            return {};
        }
        tracks.push_back(entry.frame.*member);
    }
    const auto isElsewhere = [&](const auto& track) {
        return track && (track->start != tracks.front()->start || track->end != tracks.front()->end);
    };
    // Writers that know no positions give every frame the same one.
    return areUsable(tracks) && (tracks.size() == 1 || std::ranges::any_of(tracks, isElsewhere)) ? tracks
                                                                                                 : StoredTracks();
}

void place(StoredScan& scan, const std::vector<Entry>& entries, const DicomObject* localizer) {
    scan.tracks = tracksOf(entries, &DicomFrame::onLocalizer);
    if (scan.tracks.empty()) {
        scan.tracks = tracksOf(entries, &DicomFrame::inPatient);
        scan.umPerTrackUnit = 1000;
        return;
    }
    if (localizer == nullptr) {
        // Without the localizer's scale, positions in the patient give the distance between B-scans.
        const StoredTracks inPatient = tracksOf(entries, &DicomFrame::inPatient);
        const auto raster = inPatient.empty() ? std::nullopt : arrangeRaster(inPatient);
        if (raster && scan.spacing) {
            scan.spacing->betweenUm = 1000 * raster->storedStep;
        }
        return;
    }
    const PixelSize size = localizer->pixelSize.value_or(PixelSize{1, 1});
    const Affine upright{localizer->mirrored ? -1.0 : 1.0,
                         0,
                         localizer->mirrored ? localizer->columns : 0.0,
                         0,
                         localizer->flipped ? -1.0 : 1.0,
                         localizer->flipped ? localizer->rows : 0.0};
    const Affine toTrackUnits = Affine{size.xUm, 0, 0, 0, size.yUm, 0} * upright;
    for (auto& track : scan.tracks) {
        if (track) {
            track = {toTrackUnits(track->start), toTrackUnits(track->end), track->circle};
        }
    }
    scan.tracksToLocalizer = cornerToPixels(1 / size.xUm, 1 / size.yUm);
    if (localizer->pixelSize) {
        scan.umPerTrackUnit = 1;
    }
}

FrameDecoder openDecoder(const std::vector<Entry>& entries, const Files& heightMaps) {
    const auto lines = std::make_shared<LinesByFrame>();
    std::optional<Message> warning;
    for (const path& file : heightMaps) {
        try {
            readHeightMap(file, *lines);
        } catch (const InputError& error) {
            warning =
                Message("has lines in %1, which were skipped, because that file %2", file.filename(), error.cause());
        }
    }
    // A file with many frames is parsed once; a file per frame is parsed when its turn comes.
    std::map<path, std::shared_ptr<DicomFile>> opened;
    for (const Entry& entry : entries) {
        if (entry.name.second > 0 && !opened.contains(entry.file)) {
            opened[entry.file] = openPixels(entry.file);
        }
    }
    return [=](int index) {
        const Entry& entry = entries.at(static_cast<std::size_t>(index));
        Frame frame{{}, {}, warning};
        if (entry.file.empty()) {
            return frame;
        }
        const auto file = opened.contains(entry.file) ? opened.at(entry.file) : openPixels(entry.file);
        frame.bscan.grey = naming(entry.file, [&] { return file->decode(entry.name.second); });
        if (const auto found = lines->find(entry.name); found != lines->end()) {
            frame.lines = found->second;
        }
        if (std::ranges::any_of(
                frame.lines, [&](const auto& line) { return !line.empty() && std::ssize(line) != file->columns(); })) {
            frame.warning = Message("has a height map of another width than its B-scans, which was skipped.");
        }
        return frame;
    };
}

/// The objects of a file or folder, which name each other by UID.
class Objects {
public:
    void add(DicomObject object, bool listed) {
        if (object.uid.empty() || !m_byUid.contains(object.uid)) { // an archive's export may hold a file twice
            const DicomObject& added = m_all.emplace_back(std::move(object));
            m_byUid[added.uid] = &added;
            for (const std::string& source : added.sourceUids) {
                m_heightMaps.emplace(source, added.file);
            }
            if (listed) {
                m_listed.push_back(&added);
            }
        }
    }

    bool listsTomogram() const { return std::ranges::contains(m_listed, Kind::Tomogram, &DicomObject::kind); }

    void addTo(Listing& listing) {
        for (const Parts& parts : tomograms()) {
            skippingOnError(listing.warnings, parts.front()->file, [&] { addScan(listing, scanOf(parts)); });
        }
        for (const DicomObject* object : m_listed) {
            if (object->kind == Kind::Photograph) {
                for (int frame = m_used.contains(object->file) ? 1 : 0; frame < std::ssize(object->frames); ++frame) {
                    listing.series.push_back(photographSeries(*object, frame));
                }
            } else if (object->kind == Kind::HeightMap && !m_used.contains(object->file)) {
                listing.warnings.push_back({object->file, Message("holds only the lines of a scan; open that scan, or "
                                                                  "a folder with both.")});
            }
        }
    }

private:
    /// The parts of a concatenation belong together, and so do a series' single frames of one size, eye and day.
    std::vector<Parts> tomograms() const {
        std::vector<Parts> scans;
        std::map<std::tuple<std::string, std::string, Eye, std::string, int, int>, std::size_t> indices;
        for (const DicomObject* object : m_listed) {
            if (object->kind != Kind::Tomogram) {
                continue;
            }
            const auto& [patient, eye, acquired, simulated] = object->acquisition;
            const std::string& whole = object->concatenationUid.empty() && object->frames.size() == 1
                                           ? object->seriesUid
                                           : object->concatenationUid;
            const std::tuple key(whole, patient.id, eye, acquired ? iso8601(acquired->date) : "", object->rows,
                                 object->columns);
            const std::size_t index = whole.empty() ? scans.size() : indices.emplace(key, scans.size()).first->second;
            scans.resize(std::max(scans.size(), index + 1));
            scans[index].push_back(object);
        }
        return scans;
    }

    const DicomObject* localizerOf(const DicomObject& object) const {
        const auto found = m_byUid.find(object.frames.front().localizerUid);
        return found != m_byUid.end() && !found->first.empty() && found->second->kind == Kind::Photograph
                   ? found->second
                   : nullptr;
    }

    StoredScan scanOf(const Parts& parts) {
        const DicomObject& first = *parts.front();
        const std::vector<Entry> entries = entriesOf(parts);
        StoredScan scan;
        scan.source = parts.size() == 1 ? first.file : first.file.parent_path();
        scan.format = dicomFormat;
        scan.acquisition = first.acquisition;
        scan.frames = static_cast<int>(entries.size());
        scan.rows = first.rows;
        scan.ascans = first.columns;
        scan.spacing = first.spacing;
        readOwnMarks(first.file, scan);
        scan.pattern = first.pattern;
        const DicomObject* localizer = localizerOf(first);
        if (localizer != nullptr) {
            scan.localizer = photographSeries(*localizer, 0);
            m_used.insert(localizer->file);
        }
        place(scan, entries, localizer);
        std::set<path> heightMaps;
        for (const DicomObject* part : parts) {
            scan.files.push_back(part->file);
            const auto [begin, end] = m_heightMaps.equal_range(part->uid);
            heightMaps.insert_range(std::ranges::subrange(begin, end) | std::views::values);
        }
        m_used.insert_range(heightMaps);
        scan.files.append_range(heightMaps);
        scan.open = [entries, files = Files(heightMaps.begin(), heightMaps.end())] {
            return openDecoder(entries, files);
        };
        return scan;
    }

    std::deque<DicomObject> m_all;
    Parts m_listed;
    std::map<std::string, const DicomObject*> m_byUid;
    std::multimap<std::string, path> m_heightMaps; ///< by the UID of their source
    std::set<path> m_used;
};

} // namespace

void listDicom(const Files& files, bool lookBeside, Listing& listing, const Progress& progress) {
    Objects objects;
    for (std::size_t index = 0; index < files.size(); ++index) {
        progress.report(static_cast<double>(index) / static_cast<double>(files.size()));
        skippingOnError(listing.warnings, files[index],
                        [&] { objects.add(describeDicom(files[index], listing.warnings), true); });
    }
    if (lookBeside && objects.listsTomogram()) {
        FileWarnings unasked;
        for (const path& sibling : siblingsOf(files.front())) {
            progress.report(1);
            skippingOnError(unasked, sibling, [&] {
                if (formatOf(sibling) == FileFormat::Dicom) {
                    objects.add(describeDicom(sibling, unasked), false);
                }
            });
        }
    }
    objects.addTo(listing);
}

} // namespace retinacast::formats
