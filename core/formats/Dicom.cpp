#include "base/Naming.h"
#include "formats/DicomFile.h"
#include "formats/DicomLayout.h"
#include "formats/PictureLayout.h"
#include "formats/Readers.h"
#include "formats/ScanParts.h"

#include <deque>
#include <ranges>

namespace retinacast::formats {
namespace {

using std::filesystem::path;
using Kind = DicomObject::Kind;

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
    setPixelSize(series, object.pixelSize, object.scaleSource);
    series.isWideField = object.isWideField;
    return series;
}

/// One grey scale serves all files of a scan, or else a dark B-scan would be brightened.
std::optional<ValueRange> commonLevels(const DicomEntries& entries) {
    std::set<path> seen{path()};
    ValueRange held;
    std::optional<PixelEncoding> encoding;
    FileWarnings toldLater;
    for (const DicomEntry& entry : entries) {
        if (seen.insert(entry.file).second) {
            skippingOnError(toldLater, entry.file, [&] {
                const auto file = openPixels(entry.file);
                file->addValuesTo(held);
                // Files may each have a window for their own values.
                const auto& window = file->encoding().window;
                if (!encoding) {
                    encoding = file->encoding();
                } else if (encoding->window && window) {
                    encoding->window->add(window->low);
                    encoding->window->add(window->high);
                }
            });
        }
    }
    return encoding.transform([&](const PixelEncoding& first) { return blackAndWhite(first, held); });
}

FrameDecoder openDecoder(const DicomEntries& entries, const Files& heightMaps, bool isDeep) {
    const std::optional<ValueRange> levels = isDeep ? commonLevels(entries) : std::nullopt;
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
    for (const DicomEntry& entry : entries) {
        if (entry.name.second > 0 && !opened.contains(entry.file)) {
            opened[entry.file] = openPixels(entry.file);
        }
    }
    return [=](int index) {
        const DicomEntry& entry = entries.at(static_cast<std::size_t>(index));
        Frame frame{{}, {}, warning};
        if (entry.file.empty()) {
            return frame;
        }
        const auto file = opened.contains(entry.file) ? opened.at(entry.file) : openPixels(entry.file);
        frame.bscan.grey = naming(entry.file, [&] { return file->decode(entry.name.second, levels); });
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

Message placeholderScale() {
    return Message("states a scale that looks like a converter's default, so its areas are estimates; give the "
                   "device's scale if you have it.");
}

/// By the middle frame. Where that is unclear, screens with text are pages unless they are too many for a report.
bool arePages(const DicomParts& parts) {
    constexpr std::size_t mostPages = 4;
    const DicomObject& middle = *parts[parts.size() / 2];
    const PictureLayout layout =
        layoutOf(photographSeries(middle, static_cast<int>(middle.frames.size() / 2)).decodeFundus());
    if (layout.look == Look::Unclear) {
        return middle.hasBurntText && parts.size() * middle.frames.size() <= mostPages;
    }
    return layout.look != Look::BScan || layout.localizer;
}

void addPages(const DicomParts& parts, Listing& listing) {
    for (const DicomObject* page : parts) {
        for (int frame = 0; frame < std::ssize(page->frames); ++frame) {
            listing.series.emplace_back(photographSeries(*page, frame)).modality = Modality::Other;
        }
        listing.warnings.push_back(
            {page->file, Message("is a captured screen or a page of a report, not a scan; export "
                                 "the scan itself.")});
    }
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

    void addTo(Listing& listing, std::optional<SeriesKind> kind) {
        for (const DicomParts& parts : tomograms()) {
            skippingOnError(listing.warnings, parts.front()->file, [&] {
                if (std::ranges::all_of(parts, &DicomObject::isBareCapture) &&
                    (kind ? kind == SeriesKind::Fundus : arePages(parts))) {
                    addPages(parts, listing);
                } else {
                    addScan(listing, scanOf(parts, listing.warnings));
                }
            });
        }
        for (const DicomObject* object : m_listed) {
            if (object->kind == Kind::Photograph) {
                if (object->hasPlaceholderScale && !m_used.contains(object->file)) {
                    listing.warnings.push_back({object->file, placeholderScale()});
                }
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
    std::vector<DicomParts> tomograms() const {
        std::vector<DicomParts> scans;
        std::map<std::tuple<std::string, std::string, Eye, std::string, int, int, bool>, std::size_t> indices;
        for (const DicomObject* object : m_listed) {
            if (object->kind != Kind::Tomogram) {
                continue;
            }
            const auto& [patient, eye, acquired, simulated] = object->acquisition;
            const std::string& whole = object->concatenationUid.empty() && object->frames.size() == 1
                                           ? object->seriesUid
                                           : object->concatenationUid;
            const std::tuple key(whole, patient.id, eye, acquired ? iso8601(acquired->date) : "", object->rows,
                                 object->columns, object->showsFlow);
            const std::size_t index = whole.empty() ? scans.size() : indices.emplace(key, scans.size()).first->second;
            scans.resize(std::max(scans.size(), index + 1));
            scans[index].push_back(object);
        }
        return scans;
    }

    const DicomObject* localizerOf(const DicomFrame& frame) const {
        const auto found = m_byUid.find(frame.localizerUid);
        return found != m_byUid.end() && !found->first.empty() && found->second->kind == Kind::Photograph
                   ? found->second
                   : nullptr;
    }

    StoredScan scanOf(const DicomParts& parts, FileWarnings& warnings) {
        const DicomEntries entries = entriesOf(parts);
        const DicomObject& first = **std::ranges::find(parts, entries.front().file, &DicomObject::file);
        StoredScan scan;
        scan.source = parts.size() == 1 ? first.file : first.file.parent_path();
        scan.format = dicomFormat;
        scan.acquisition = first.acquisition;
        scan.frames = static_cast<int>(entries.size());
        scan.rows = first.rows;
        scan.ascans = first.columns;
        scan.scaleSource = first.scaleSource;
        scan.order = first.order;
        scan.showsFlow = first.showsFlow;
        scan.pattern = first.pattern;
        const DicomObject* localizer = localizerOf(entries.front().frame);
        if (localizer != nullptr) {
            scan.localizer = photographSeries(*localizer, 0);
            m_used.insert(localizer->file);
        }
        placeEntries(scan, entries, localizer);
        std::set<path> heightMaps;
        auto places = static_cast<std::size_t>(std::ranges::count(entries, path(), &DicomEntry::file)); // gaps
        for (const DicomObject* part : parts) {
            places += part->frames.size();
            scan.files.push_back(part->file);
            const auto [begin, end] = m_heightMaps.equal_range(part->uid);
            heightMaps.insert_range(std::ranges::subrange(begin, end) | std::views::values);
        }
        if (places > entries.size()) {
            warnings.push_back({scan.source, strayFramesLeftOut(places - entries.size())});
        }
        if (first.hasPlaceholderScale) {
            warnings.push_back({scan.source, placeholderScale()});
        }
        m_used.insert_range(heightMaps);
        scan.files.append_range(heightMaps);
        scan.open = [entries, files = Files(heightMaps.begin(), heightMaps.end()), isDeep = first.isDeep] {
            return openDecoder(entries, files, isDeep);
        };
        return scan;
    }

    std::deque<DicomObject> m_all;
    DicomParts m_listed;
    std::map<std::string, const DicomObject*> m_byUid;
    std::multimap<std::string, path> m_heightMaps; ///< by the UID of their source
    std::set<path> m_used;
};

} // namespace

void listDicom(const Files& files, bool lookBeside, std::optional<SeriesKind> kind, Listing& listing,
               const Progress& progress) {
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
    objects.addTo(listing, kind);
}

} // namespace retinacast::formats
