#include "formats/Bytes.h"
#include "formats/Limits.h"
#include "formats/Readers.h"
#include "formats/Samples.h"
#include "formats/Values.h"

#include <map>

namespace retinacast::formats {
namespace {

using std::filesystem::path;

constexpr const char* topconFormat = "Topcon";
constexpr std::uint64_t fileHeaderSize = 15;

/// A stretch of the file.
struct Chunk {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;

    Chunk part(std::uint64_t start, std::uint64_t length) const {
        if (start > size || length > size - start) {
            throw InputError(Message("is damaged: one of its records is too short."));
        }
        return {offset + start, length};
    }
    Bytes read(InputFile& input) const { return input.read(offset, size); }
    Bytes start(InputFile& input) const { return input.read(offset, std::min<std::uint64_t>(size, 128)); }

    /// The data after a length of four bytes at `start`.
    Chunk counted(InputFile& input, std::uint64_t start) const {
        return part(start + 4, part(start, 4).read(input).at<std::uint32_t>(0));
    }
};

class Chunks {
public:
    Chunks(const path& file, FileWarnings& warnings) : input(file) {
        constexpr std::size_t mostChunks = 10'000;
        input.require(0, fileHeaderSize);
        for (std::uint64_t at = fileHeaderSize; at < input.size() && all.size() < mostChunks;) {
            const Bytes header = input.readUpTo(at, 260);
            const std::size_t nameSize = header.at<std::uint8_t>(0);
            if (nameSize == 0) {
                break;
            }
            const Chunk chunk{at + nameSize + 5, header.atOrZero<std::uint32_t>(nameSize + 1)};
            if (!header.text(1, nameSize).starts_with('@') || !input.holds(chunk.offset, chunk.size)) {
                warnings.push_back({file, Message("is damaged or cut short at byte %1; the rest was skipped.", at)});
                break;
            }
            all.emplace(header.text(1, nameSize), chunk);
            at = chunk.offset + chunk.size;
        }
    }

    std::optional<Chunk> find(const std::string& name) const {
        const auto found = all.find(name);
        return found == all.end() ? std::nullopt : std::optional(found->second);
    }

    /// Empty without such a chunk.
    Bytes start(const std::string& name) { return find(name).value_or(Chunk{}).start(input); }

    InputFile input;
    std::multimap<std::string, Chunk> all;
};

Acquisition acquisitionOf(Chunks& chunks) {
    const bool newer = chunks.find("@CAPTURE_INFO_02").has_value();
    const Bytes capture = chunks.start(newer ? "@CAPTURE_INFO_02" : "@CAPTURE_INFO");
    const std::size_t dateAt = newer ? 106 : 1;
    const Bytes patient = chunks.start("@PATIENT_INFO_02");
    const auto threeAt = [](const Bytes& bytes, std::size_t at, auto make) {
        return make(bytes.atOrZero<std::uint16_t>(at), bytes.atOrZero<std::uint16_t>(at + 2),
                    bytes.atOrZero<std::uint16_t>(at + 4));
    };
    Acquisition acquisition;
    acquisition.patient = {patient.text(0, 32), fullName(patient.text(32, 32), patient.text(64, 32)),
                           threeAt(patient, 105, dateOf)};
    if (capture.size() > 0 && capture.at<std::uint8_t>(0) <= 1) {
        acquisition.eye = capture.at<std::uint8_t>(0) == 0 ? Eye::Right : Eye::Left;
    }
    acquisition.acquired = timestampOf(threeAt(capture, dateAt, dateOf), threeAt(capture, dateAt + 6, timeOf));
    return acquisition;
}

/// A device's line. Its rows are in the reverse order of the B-scans, and its values count up from the bottom.
struct Contour {
    Boundary boundary;
    Chunk values;
    bool doubles;
};

struct Volume {
    path file;
    int rows = 0;
    int ascans = 0;
    int mode = 0;
    bool compressed = false;
    std::vector<Chunk> frames;
    std::vector<Contour> contours;
};

Volume volumeOf(const path& file, Chunks& chunks) {
    const auto compressed = chunks.find("@IMG_JPEG");
    const auto chunk = compressed ? compressed : chunks.find("@IMG_SCAN_03");
    if (!chunk) {
        throw InputError(Message("holds no B-scans, or is cut short before their end."));
    }
    const Bytes header = chunk->start(chunks.input);
    Volume volume{file,
                  header.at<std::int32_t>(compressed ? 13 : 5),
                  header.at<std::int32_t>(compressed ? 9 : 1),
                  header.at<std::uint8_t>(0),
                  compressed.has_value(),
                  {},
                  {}};
    const auto count = header.at<std::int32_t>(compressed ? 17 : 13);
    checkScanSize(count, volume.rows, volume.ascans);
    if (!compressed && header.at<std::uint32_t>(9) != 16) {
        throw InputError(Message("has B-scans of %1 bits, where 16 are expected.", header.at<std::uint32_t>(9)));
    }
    const auto rawSize = 2 * static_cast<std::uint64_t>(volume.rows * volume.ascans);
    std::uint64_t at = compressed ? 25 : 22;
    for (int frame = 0; frame < count; ++frame) {
        const Chunk& added =
            volume.frames.emplace_back(compressed ? chunk->counted(chunks.input, at) : chunk->part(at, rawSize));
        at = added.offset + added.size - chunk->offset;
    }
    return volume;
}

void addContour(Volume& volume, const Chunk& chunk, InputFile& input) {
    using enum Boundary;
    static const std::map<std::string, Boundary> boundaries{
        {"RETINA_1", Ilm},       {"RETINA_2", Ez},        {"RETINA_4", Orpe},
        {"MULTILAYERS_1", Ilm},  {"MULTILAYERS_9", Elm},  {"MULTILAYERS_5", Ez},
        {"MULTILAYERS_6", Irpe}, {"MULTILAYERS_7", Orpe}, {"MULTILAYERS_10", Cs}};
    const Bytes header = chunk.start(input);
    const auto named = boundaries.find(header.text(0, 20));
    if (named == boundaries.end()) {
        return;
    }
    const auto kind = header.at<std::uint16_t>(20);
    if ((kind != 0 && kind != 0x100) || header.at<std::int32_t>(22) != volume.ascans ||
        header.at<std::uint32_t>(26) != volume.frames.size()) {
        throw InputError(Message("has a line %1 that does not fit its B-scans, which was skipped.", named->first));
    }
    const std::uint64_t size = volume.frames.size() * static_cast<std::uint64_t>(volume.ascans) * (kind == 0 ? 2 : 8);
    std::erase_if(volume.contours, [&](const Contour& contour) { return contour.boundary == named->second; });
    volume.contours.push_back({named->second, chunk.part(34, size), kind != 0});
}

/// Which names mean the EZ and the RPE is not certain, so they are kept only if they lie in that order.
void dropMisorderedLines(Frame& frame) {
    std::vector<float>& ez = frame.lines[Boundary::Ez];
    std::vector<float>& rpe = frame.lines[Boundary::Irpe];
    std::size_t crossings = 0;
    for (std::size_t ascan = 0; ascan < std::min(ez.size(), rpe.size()); ++ascan) {
        crossings += ez[ascan] > rpe[ascan] ? 1 : 0;
    }
    if (2 * crossings > ez.size()) {
        ez.clear();
        rpe.clear();
        frame.warning = Message("has an EZ line below its RPE line; both were skipped.");
    }
}

Frame decodeFrame(const Volume& volume, std::size_t index) {
    InputFile input(volume.file);
    const Bytes bytes = volume.frames.at(index).read(input);
    Frame frame;
    frame.bscan.grey = toGrey(volume.compressed ? decodeJpeg2000(bytes.view(), volume.rows, volume.ascans)
                                                : rawSamples(bytes.view(), volume.rows, volume.ascans, 1, 2),
                              Channels::Grey);
    for (const Contour& contour : volume.contours) {
        const std::uint64_t rowSize = contour.values.size / volume.frames.size();
        const Bytes row = contour.values.part((volume.frames.size() - 1 - index) * rowSize, rowSize).read(input);
        for (std::size_t at = 0; at < row.size(); at += contour.doubles ? 8 : 2) {
            const double height = contour.doubles ? row.at<double>(at) : row.at<std::uint16_t>(at);
            frame.lines[contour.boundary].push_back(
                height > 0 && height <= volume.rows ? static_cast<float>(volume.rows - height) : missing);
        }
    }
    dropMisorderedLines(frame);
    return frame;
}

struct PictureChunk {
    const char* name;
    std::uint64_t dataAt;
    Modality modality;
};

constexpr std::array<PictureChunk, 3> pictureChunks{
    {{"@IMG_FUNDUS", 20, Modality::Other}, {"@IMG_OBS", 17, Modality::Other}, {"@IMG_TRC_02", 17, Modality::Infrared}}};

Series pictureOf(const path& file, Chunks& chunks, const PictureChunk& kind) {
    const Chunk chunk = *chunks.find(kind.name);
    const Bytes header = chunk.start(chunks.input);
    const auto columns = header.at<std::int32_t>(0);
    const auto rows = header.at<std::int32_t>(4);
    const int perPixel = header.at<std::uint32_t>(8) == 24 ? 3 : 1;
    const Chunk data = chunk.counted(chunks.input, kind.dataAt);
    Series series = fundusSeries(file, topconFormat, acquisitionOf(chunks), rows, columns, [=] {
        const Bytes bytes = InputFile(file).read(data.offset, data.size);
        return toGrey(isJpeg2000(bytes.view()) ? decodeJpeg2000(bytes.view(), rows, columns)
                                               : rawSamples(bytes.view(), rows, columns, perPixel, 1),
                      Channels::Bgr);
    });
    series.modality = kind.modality;
    return series;
}

/// Where a raster's outline on the colour picture and on the infrared one stand.
struct OutlineChunk {
    const char* name;
    std::size_t colourAt;
    std::size_t infraredAt;
};

constexpr std::array<OutlineChunk, 3> outlineChunks{
    {{"@REGIST_INFO", 9, 57}, {"@REGIST_SCAN_02", 0, 16}, {"@EFFECTIVE_SCAN_RANGE", 0, 16}}};

/// A raster's outline on a picture gives that picture's scale. Returns the way from the scan's µm to its pixels.
std::optional<Affine> placeOn(Series& picture, Chunks& chunks, const StoredScan& scan) {
    const auto outline = std::ranges::find_if(
        outlineChunks, [&](const OutlineChunk& each) { return chunks.find(each.name).has_value(); });
    if (outline == outlineChunks.end()) {
        return std::nullopt;
    }
    const Bytes areas = chunks.start(outline->name);
    const std::size_t at = picture.modality == Modality::Infrared ? outline->infraredAt : outline->colourAt;
    const auto edge = [&](std::size_t index) -> double { return areas.atOrZero<std::uint32_t>(at + 4 * index); };
    if (scan.tracks.empty() || edge(0) >= edge(2) || edge(1) >= edge(3) || edge(2) > picture.columns ||
        edge(3) > picture.rows) {
        return std::nullopt;
    }
    const double xUm = scan.spacing->lateralUm * scan.ascans / (edge(2) - edge(0));
    const double yUm = scan.spacing->betweenUm * scan.frames / (edge(3) - edge(1));
    setPixelSize(picture, plausiblePixelSize(xUm, yUm), ScaleSource::Device);
    return Affine{1, 0, edge(0), 0, 1, edge(1)} * cornerToPixels(1 / xUm, 1 / yUm);
}

void setGeometry(StoredScan& scan, Chunks& chunks, int mode) {
    using enum ScanPattern;
    constexpr std::array patterns{Line, Circle, Raster, Radial}; // which way a vertical raster runs is not known
    scan.pattern = mode < 4 ? patterns.at(static_cast<std::size_t>(mode)) : Other;
    scan.order = StoredOrder::SuperiorFirst;
    const bool newer = chunks.find("@PARAM_SCAN_04").has_value();
    const Bytes lengths = chunks.start(newer ? "@PARAM_SCAN_04" : "@PARAM_SCAN_02");
    const std::size_t at = newer ? 12 : 21;
    if (scan.pattern != Circle) { // whether a circle's width is its diameter is not known
        scan.spacing =
            plausibleSpacing(lengths.atOrZero<double>(at + 16), 1000 * lengths.atOrZero<double>(at) / scan.ascans,
                             1000 * lengths.atOrZero<double>(at + 8) / scan.frames);
    }
    if (scan.pattern == Raster && scan.frames > 1 && scan.spacing && scan.spacing->betweenUm > 0) {
        scan.umPerTrackUnit = 1;
        for (int frame = 0; frame < scan.frames; ++frame) {
            const double y = (frame + 0.5) * scan.spacing->betweenUm;
            scan.tracks.emplace_back(
                BScanTrack{{0.5 * scan.spacing->lateralUm, y}, {(scan.ascans - 0.5) * scan.spacing->lateralUm, y}});
        }
    }
}

StoredScan scanOf(const path& file, Chunks& chunks, FileWarnings& warnings) {
    const auto volume = std::make_shared<Volume>(volumeOf(file, chunks));
    for (const auto& [name, chunk] : chunks.all) {
        if (name == "@CONTOUR_INFO") {
            skippingOnError(warnings, file, [&] { addContour(*volume, chunk, chunks.input); });
        }
    }
    StoredScan scan;
    scan.source = file;
    scan.format = topconFormat;
    scan.acquisition = acquisitionOf(chunks);
    scan.frames = static_cast<int>(volume->frames.size());
    scan.rows = volume->rows;
    scan.ascans = volume->ascans;
    setGeometry(scan, chunks, volume->mode);
    scan.open = [volume] {
        return [volume](int frame) { return decodeFrame(*volume, static_cast<std::size_t>(frame)); };
    };
    return scan;
}

} // namespace

void listTopcon(const path& file, Listing& listing) {
    Chunks chunks(file, listing.warnings);
    if (chunks.find("@PATIENT_INFO_03") && !chunks.find("@PATIENT_INFO_02")) {
        listing.warnings.push_back(
            {file, Message("keeps its patient's details encrypted, so you must say whose it is.")});
    }
    std::optional<StoredScan> scan;
    skippingOnError(listing.warnings, file, [&] { scan = scanOf(file, chunks, listing.warnings); });
    std::vector<Series> others;
    for (const PictureChunk& kind : pictureChunks) {
        if (!chunks.find(kind.name)) {
            continue;
        }
        skippingOnError(listing.warnings, file, [&] {
            Series picture = pictureOf(file, chunks, kind);
            const auto place = scan ? placeOn(picture, chunks, *scan) : std::nullopt;
            if (scan && !scan->localizer) {
                scan->localizer = std::move(picture);
                scan->tracksToLocalizer = place;
            } else {
                others.push_back(std::move(picture));
            }
        });
    }
    if (scan) {
        addScan(listing, std::move(*scan));
    }
    listing.series.append_range(others);
}

} // namespace retinacast::formats
