#include "formats/Bytes.h"
#include "formats/Heidelberg.h"
#include "formats/Limits.h"
#include "formats/Readers.h"
#include "formats/Values.h"
#include "formats/VolFields.h"

#include <QRegularExpression>

namespace retinacast::formats {
namespace {

constexpr const char* volFormat = "Heidelberg .vol";

struct Blocks {
    int rows = 0;
    int ascans = 0;
    std::uint64_t first = 0;
    std::uint64_t headerSize = 0;

    std::uint64_t rowSize() const { return sizeof(float) * static_cast<std::uint64_t>(ascans); }
    std::uint64_t offsetOf(int frame) const {
        return first + static_cast<std::uint64_t>(frame) * (headerSize + rowSize() * static_cast<std::uint64_t>(rows));
    }
};

Acquisition acquisitionOf(const Bytes& header) {
    Acquisition acquisition;
    acquisition.eye = eyeNamed(header.text(vol::eyeAt, 4));
    acquisition.acquired = fromFileTime(header.at<std::uint64_t>(vol::examTimeAt));
    if (header.text(0, 12) == "HSF-OCT-100") {
        return acquisition;
    }
    acquisition.acquired = clinicTime(acquisition.acquired, fromOleDate(header.at<double>(vol::visitDateAt)));
    acquisition.patient.id = header.text(vol::patientIdAt, vol::patientIdSize);
    if (const auto birth = fromOleDate(header.at<double>(vol::birthDateAt))) {
        acquisition.patient.birthDate = birth->date;
    }
    acquisition.simulated = header.text(vol::visitLabelAt, vol::visitLabelSize) == vol::simulatedLabel;
    return acquisition;
}

ScanPattern statedPattern(int code) {
    switch (code) {
    case vol::Line:
        return ScanPattern::Line;
    case vol::Circle:
        return ScanPattern::Circle;
    case vol::Raster:
    case vol::FastRaster:
        return ScanPattern::Raster;
    case vol::Radial:
    case vol::RadialWithCircles:
        return ScanPattern::Radial;
    default:
        return ScanPattern::Other;
    }
}

void readLines(InputFile& input, const Blocks& blocks, int index, Frame& frame) {
    const Bytes header = input.read(blocks.offsetOf(index), vol::qualityAt);
    const std::uint64_t count = header.at<std::uint32_t>(vol::lineCountAt);
    const std::uint64_t offset = header.at<std::uint32_t>(vol::linesOffsetAt);
    if (count > 0 && (offset < vol::qualityAt || offset + count * blocks.rowSize() > blocks.headerSize)) {
        frame.warning = Message("has damaged lines in stored B-scan %1; they were skipped.", index + 1);
        return;
    }
    for (const HeidelbergLine& line : heidelbergLines) {
        if (const auto row = static_cast<std::uint64_t>(line.index); row < count) {
            frame.lines[line.boundary] = input.readValues<float>(
                blocks.offsetOf(index) + offset + row * blocks.rowSize(), static_cast<std::uint32_t>(blocks.ascans));
        }
    }
}

Frame decodeFrame(const std::filesystem::path& file, const Blocks& blocks, int index) {
    InputFile input(file);
    Frame frame;
    readLines(input, blocks, index, frame);
    frame.bscan.grey = GreyImage(blocks.rows, blocks.ascans);
    const int rowsAtOnce = std::min(blocks.rows, 32768 / blocks.ascans); // few enough to stay in the processor's cache
    std::vector<float> buffer(static_cast<std::size_t>(rowsAtOnce * blocks.ascans));
    std::uint64_t offset = blocks.offsetOf(index) + blocks.headerSize;
    for (int row = 0; row < blocks.rows; row += rowsAtOnce) {
        const int count = std::min(rowsAtOnce, blocks.rows - row) * blocks.ascans;
        const auto linear = std::span(buffer).first(static_cast<std::size_t>(count));
        input.readInto(offset, linear);
        setLinearRows(frame.bscan, row, linear);
        offset += linear.size_bytes();
    }
    return frame;
}

StoredTracks readTracks(InputFile& input, const Blocks& blocks, int frames, int pattern) {
    StoredTracks tracks;
    for (int frame = 0; frame < frames; ++frame) {
        const Bytes header = input.read(blocks.offsetOf(frame), vol::qualityAt);
        if (!header.view().starts_with("HSF-BS-")) {
            tracks.emplace_back();
            continue;
        }
        const bool circle = pattern == vol::Circle || (pattern == vol::RadialWithCircles && frame >= frames - 3);
        tracks.emplace_back(BScanTrack{{header.at<double>(vol::startAt), header.at<double>(vol::startAt + 8)},
                                       {header.at<double>(vol::endAt), header.at<double>(vol::endAt + 8)},
                                       circle});
    }
    if (std::ranges::count(tracks, false, &StoredTracks::value_type::has_value) * 2 >= frames) {
        throw InputError(Message("is damaged: its B-scans are not where its header says."));
    }
    return tracks;
}

/// Returns the localizer's size in bytes.
std::uint64_t addLocalizer(StoredScan& scan, const Bytes& header) {
    const auto rows = header.at<std::int32_t>(vol::localizerRowsAt);
    const auto columns = header.at<std::int32_t>(vol::localizerColumnsAt);
    if (rows == 0 || columns == 0) {
        return 0;
    }
    scan.localizer = fundusSeries(scan.source, volFormat, scan.acquisition, rows, columns, [=, file = scan.source] {
        GreyImage grey(rows, columns);
        InputFile(file).readInto(vol::headerSize, grey.values());
        return grey;
    });
    scan.localizer->modality = Modality::Infrared;
    const auto size =
        plausiblePixelSize(1000 * header.at<double>(vol::localizerXAt), 1000 * header.at<double>(vol::localizerYAt));
    setPixelSize(*scan.localizer, size, ScaleSource::Device);
    if (size) {
        scan.tracksToLocalizer = cornerToPixels(1000 / size->xUm, 1000 / size->yUm);
    }
    return static_cast<std::uint64_t>(rows) * static_cast<std::uint64_t>(columns);
}

} // namespace

void listVol(const std::filesystem::path& file, Listing& listing) {
    InputFile input(file);
    const Bytes header = input.read(0, vol::headerSize);
    StoredScan scan;
    scan.source = file;
    scan.format = volFormat;
    scan.acquisition = acquisitionOf(header);
    scan.frames = header.at<std::int32_t>(vol::bscansAt);
    scan.rows = header.at<std::int32_t>(vol::rowsAt);
    scan.ascans = header.at<std::int32_t>(vol::ascansAt);
    checkScanSize(scan.frames, scan.rows, scan.ascans);
    const Blocks blocks{scan.rows, scan.ascans, vol::headerSize + addLocalizer(scan, header),
                        header.at<std::uint32_t>(vol::bscanHeaderSizeAt)};
    if (blocks.headerSize < vol::qualityAt) {
        throw InputError(Message("is damaged: its B-scans are not where its header says."));
    }
    input.require(0, blocks.offsetOf(scan.frames));

    // Nothing in the header tells. The word comes last, but for a copy's number.
    static const QRegularExpression flowName("(angio(graph(y|ie))?|(?<![a-z])flow)[^a-z]*$");
    scan.showsFlow = QString::fromStdString(utf8(file.stem())).toLower().contains(flowName);
    const auto pattern = header.at<std::int32_t>(vol::patternAt);
    scan.pattern = statedPattern(pattern);
    scan.order = StoredOrder::InferiorFirst;
    scan.spacing = plausibleSpacing(1000 * header.at<double>(vol::axialAt), 1000 * header.at<double>(vol::lateralAt),
                                    1000 * header.at<double>(vol::betweenAt));
    scan.tracks = readTracks(input, blocks, scan.frames, pattern);
    scan.umPerTrackUnit = 1000;
    scan.open = [=] { return [=](int frame) { return decodeFrame(file, blocks, frame); }; };
    addScan(listing, std::move(scan));
}

} // namespace retinacast::formats
