#include "formats/VolWriter.h"

#include "base/WholeFile.h"
#include "formats/Bytes.h"
#include "formats/Heidelberg.h"
#include "formats/Values.h"
#include "formats/VolFields.h"

#include <QString>

namespace retinacast {
namespace {

using namespace formats;

constexpr int lineCount = 17;

template <class T>
void put(std::string& bytes, std::size_t offset, T value) {
    std::memcpy(&bytes.at(offset), &value, sizeof value);
}

void putText(std::string& bytes, std::size_t offset, std::string_view text) {
    bytes.replace(offset, text.size(), text);
}

std::size_t bscanHeaderSize(const Scan& scan) {
    return vol::usualLinesOffset + sizeof(float) * lineCount * static_cast<std::size_t>(scan.ascans());
}

vol::Pattern patternCode(const Scan& scan) {
    constexpr std::array codes{vol::Raster, vol::Line, vol::Circle, vol::Radial, vol::Unstated};
    const bool withCircles = scan.pattern == ScanPattern::Radial && !scan.tracks.empty() && scan.tracks.back().circle;
    return withCircles ? vol::RadialWithCircles : codes.at(static_cast<std::size_t>(scan.pattern));
}

void putAcquisition(std::string& header, const Acquisition& acquisition) {
    if (acquisition.eye != Eye::Unknown) {
        putText(header, vol::eyeAt, nameOf(acquisition.eye));
    }
    if (acquisition.acquired) {
        put(header, vol::examTimeAt, toFileTime(*acquisition.acquired));
        put(header, vol::visitDateAt, toOleDate(*acquisition.acquired));
    }
    const std::string id = QString::fromStdString(acquisition.patient.id).toLatin1().toStdString();
    putText(header, vol::patientIdAt, id.substr(0, vol::patientIdSize - 1));
    if (const auto birth = timestampOf(acquisition.patient.birthDate)) {
        put(header, vol::birthDateAt, toOleDate(*birth));
    }
    if (acquisition.simulated) {
        putText(header, vol::visitLabelAt, vol::simulatedLabel);
    }
}

std::string fileHeader(const Scan& scan) {
    std::string header(vol::headerSize, '\0');
    putText(header, 0, "HSF-OCT-103");
    put(header, vol::ascansAt, scan.ascans());
    put(header, vol::bscansAt, scan.bscanCount());
    put(header, vol::rowsAt, scan.rows());
    put(header, vol::lateralAt, scan.spacing->lateralUm / 1000);
    put(header, vol::betweenAt, scan.spacing->betweenUm / 1000);
    put(header, vol::axialAt, scan.spacing->axialUm / 1000);
    put(header, vol::patternAt, patternCode(scan));
    put(header, vol::bscanHeaderSizeAt, static_cast<int>(bscanHeaderSize(scan)));
    putAcquisition(header, scan.acquisition);
    if (const auto& localizer = scan.localizer) {
        const PixelSize size = localizer->pixelSize.value_or(PixelSize{});
        put(header, vol::localizerColumnsAt, localizer->grey.columns());
        put(header, vol::localizerRowsAt, localizer->grey.rows());
        put(header, vol::localizerXAt, size.xUm / 1000);
        put(header, vol::localizerYAt, size.yUm / 1000);
        put(header, vol::fieldDegreesAt,
            static_cast<int>(std::lround(localizer->grey.columns() * size.xUm / nominalUmPerDegree)));
    }
    return header;
}

std::string bscanHeader(const Scan& scan, int index) {
    std::string header(bscanHeaderSize(scan), '\0');
    putText(header, 0, "HSF-BS-103");
    put(header, vol::ownSizeAt, static_cast<int>(header.size()));
    if (scan.localizer && scan.localizer->pixelSize && !scan.tracks.empty()) {
        const PixelSize size = *scan.localizer->pixelSize;
        const auto inMm = [&](Point pixel) {
            return Point{(pixel.x + 0.5) * size.xUm / 1000, (pixel.y + 0.5) * size.yUm / 1000};
        };
        const BScanTrack& track = scan.tracks.at(static_cast<std::size_t>(index));
        put(header, vol::startAt, inMm(track.start));
        put(header, vol::endAt, inMm(track.end));
    }
    put(header, vol::lineCountAt, lineCount);
    put(header, vol::linesOffsetAt, static_cast<int>(vol::usualLinesOffset));
    put(header, vol::qualityAt, heidelbergInvalid);
    Map depths(lineCount, scan.ascans(), heidelbergInvalid);
    for (const HeidelbergLine& line : heidelbergLines) {
        if (scan.deviceLayers) {
            std::ranges::transform((*scan.deviceLayers)[line.boundary].row(index), depths.row(line.index).begin(),
                                   [](float depth) { return std::isfinite(depth) ? depth : heidelbergInvalid; });
        }
    }
    std::memcpy(&header[vol::usualLinesOffset], depths.values().data(), depths.values().size_bytes());
    return header;
}

void writeBScans(std::ostream& stream, const Scan& scan) {
    std::array<float, 256> linear{};
    for (std::size_t grey = 0; grey < linear.size(); ++grey) {
        linear[grey] = linearOf(static_cast<std::uint8_t>(grey));
    }
    std::vector<float> pixels(scan.bscans.front().grey.values().size());
    for (int stored = 0; stored < scan.bscanCount(); ++stored) {
        const int index = scan.pattern == ScanPattern::Raster ? scan.bscanCount() - 1 - stored : stored;
        const BScan& bscan = scan.bscan(index);
        std::ranges::transform(bscan.grey.values(), pixels.begin(), [&](std::uint8_t grey) { return linear[grey]; });
        std::ranges::transform(bscan.valid.values(), pixels, pixels.begin(),
                               [](std::uint8_t valid, float value) { return valid != 0 ? value : heidelbergInvalid; });
        stream << bscanHeader(scan, index);
        writeValues(stream, std::span(pixels));
    }
}

} // namespace

void writeVol(const std::filesystem::path& file, const Scan& scan) {
    if (!scan.spacing) {
        throw InputError(file, Message("cannot be written, because a .vol file needs the scan's spacing."));
    }
    streamWhole(file, [&](std::ostream& stream) {
        stream << fileHeader(scan);
        if (scan.localizer) {
            writeValues(stream, scan.localizer->grey.values());
        }
        writeBScans(stream, scan);
    });
}

} // namespace retinacast
