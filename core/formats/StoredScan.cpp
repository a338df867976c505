#include "formats/StoredScan.h"

#include "base/Naming.h"
#include "base/Parallel.h"
#include "formats/Limits.h"
#include "formats/ScanParts.h"
#include "formats/ScanPlan.h"

#include <memory>

namespace retinacast::formats {
namespace {

Frame decodeSlot(const StoredScan& stored, const FrameDecoder& decode, const Slot& slot) {
    Frame frame = slot.frame ? decode(*slot.frame) : Frame{};
    BScan& bscan = frame.bscan;
    if (!bscan.grey.empty() && (bscan.grey.rows() != stored.rows || bscan.grey.columns() != stored.ascans)) {
        throw InputError(Message("has a B-scan of %1 × %2 pixels among those of %3 × %4.", bscan.grey.columns(),
                                 bscan.grey.rows(), stored.ascans, stored.rows));
    }
    if (slot.mirrored) {
        bscan = {mirroredLeftRight(std::move(bscan.grey)), mirroredLeftRight(std::move(bscan.valid))};
        std::ranges::for_each(frame.lines, std::ranges::reverse);
    }
    return frame;
}

std::vector<Frame> decodeFrames(const ScanPlan& plan, FileWarnings& warnings, const Progress& progress) {
    const FrameDecoder decode = plan.stored.open();
    std::vector<Frame> frames(plan.slots.size());
    std::vector<std::optional<FileWarning>> failures(frames.size());
    const auto decodeOne = [&](int index) {
        const auto at = static_cast<std::size_t>(index);
        try {
            frames[at] = decodeSlot(plan.stored, decode, plan.slots[at]);
        } catch (const InputError& error) {
            failures[at] = FileWarning{error.file().value_or(plan.stored.source), error.cause()};
        }
    };
    parallelFor(static_cast<int>(frames.size()), decodeOne, progress);

    const auto absent = std::ranges::count_if(frames, [](const Frame& frame) { return frame.bscan.grey.empty(); });
    if (absent * 4 > std::ssize(frames) * 3) {
        const auto failure = std::ranges::find_if(failures, [](const auto& item) { return item.has_value(); });
        throw failure != failures.end() ? InputError((*failure)->file, (*failure)->cause)
                                        : InputError(Message("lacks %1 of its %2 B-scans.", absent, frames.size()));
    }
    for (std::size_t at = 0; at < frames.size(); ++at) {
        if (failures[at]) {
            warnings.push_back({failures[at]->file, Message("%1 That B-scan is left as a gap.", failures[at]->cause)});
        } else if (frames[at].warning) {
            warnings.push_back({plan.stored.source, *frames[at].warning});
        }
    }
    if (absent > 0) {
        warnings.push_back({plan.stored.source, Message("lacks %1 of its %2 B-scans.", absent, frames.size())});
    }
    return frames;
}

std::optional<Layers> layersOf(const std::vector<Frame>& frames, int rows, int ascans) {
    Layers layers = uniformLayers(static_cast<int>(frames.size()), ascans);
    bool found = false;
    for (const Boundary boundary : allBoundaries) {
        for (std::size_t index = 0; index < frames.size(); ++index) {
            const std::vector<float>& line = frames[index].lines[boundary];
            if (std::ssize(line) != ascans) {
                continue;
            }
            std::ranges::transform(line, layers[boundary].row(static_cast<int>(index)).begin(), [&](float depth) {
                const bool inside = depth >= -0.5F && depth <= static_cast<float>(rows);
                found = found || inside;
                return inside ? depth : missing;
            });
        }
    }
    return found ? std::optional(std::move(layers)) : std::nullopt;
}

/// Swaps the B-scan and A-scan axes.
void reslice(Scan& scan) {
    const bool masked = std::ranges::any_of(scan.bscans, [](const BScan& bscan) { return !bscan.valid.empty(); });
    const GreyImage blank(scan.rows(), scan.bscanCount());
    std::vector<BScan> slices(static_cast<std::size_t>(scan.ascans()), {blank, masked ? blank : Mask()});
    parallelFor(scan.rows(), [&](int row) {
        for (int column = 0; column < scan.ascans(); ++column) {
            BScan& slice = slices[static_cast<std::size_t>(column)];
            for (int index = 0; index < scan.bscanCount(); ++index) {
                slice.grey(row, index) = scan.bscan(index).grey(row, column);
                if (masked) {
                    slice.valid(row, index) = scan.bscan(index).isValid(row, column);
                }
            }
        }
    });
    scan.bscans = std::move(slices);
    if (scan.deviceLayers) {
        std::ranges::transform(*scan.deviceLayers, scan.deviceLayers->begin(), transposed<float>);
    }
}

Scan decodeScan(const ScanPlan& plan, FileWarnings& warnings, const Progress& progress) {
    const StoredScan& stored = plan.stored;
    Scan scan;
    scan.source = stored.source;
    scan.acquisition = stored.acquisition;
    scan.pattern = stored.pattern;
    scan.spacing = stored.spacing;
    scan.scaleSource = stored.scaleSource;
    scan.orderAssumed = stored.pattern == ScanPattern::Raster &&
                        (stored.order == StoredOrder::Unknown || stored.order == StoredOrder::AssumedSuperiorFirst);
    std::vector<Frame> frames = decodeFrames(plan, warnings, progress);
    scan.deviceLayers = layersOf(frames, stored.rows, stored.ascans);
    for (Frame& frame : frames) {
        if (frame.bscan.grey.empty()) {
            frame.bscan = {GreyImage(stored.rows, stored.ascans), Mask(stored.rows, stored.ascans)};
        }
        scan.bscans.push_back(std::move(frame.bscan));
    }
    if (plan.resliced) {
        reslice(scan);
    }
    if (stored.localizer) {
        skippingOnError(warnings, stored.source, [&] { scan.localizer = decodedFundus(*stored.localizer); });
    }
    if (const auto& toPixels = stored.tracksToLocalizer; toPixels && scan.localizer) {
        for (const BScanTrack& track : plan.tracks) {
            scan.tracks.push_back({(*toPixels)(track.start), (*toPixels)(track.end), track.circle});
        }
    }
    return scan;
}

Series scanSeries(StoredScan stored, FileWarnings& planWarnings) {
    const auto plan = std::make_shared<const ScanPlan>(planOf(std::move(stored), planWarnings));
    const StoredScan& scan = plan->stored;
    Series series;
    series.source = scan.source;
    std::set<std::filesystem::path> files(scan.files.begin(), scan.files.end());
    if (files.empty()) {
        files.insert(scan.source);
    }
    if (scan.localizer) {
        files.insert_range(scan.localizer->files);
    }
    files.erase(std::filesystem::path()); // a gap in a stack
    series.files.assign_range(files);
    series.format = scan.format;
    series.modality = Modality::Oct;
    series.acquisition = scan.acquisition;
    series.pattern = scan.pattern;
    series.bscans = static_cast<int>(plan->slots.size());
    series.rows = scan.rows;
    series.columns = scan.ascans;
    checkScanSize(series.bscans, series.rows, series.columns);
    if (plan->resliced) {
        std::swap(series.bscans, series.columns);
    }
    series.spacing = scan.spacing;
    series.scaleSource = scan.scaleSource;
    series.orderUnknown = scan.pattern == ScanPattern::Raster && scan.order == StoredOrder::Unknown;
    series.isAuxiliary = scan.isAuxiliary || scan.showsFlow;
    series.decodeScan = [plan](FileWarnings& warnings, const Progress& progress) {
        return naming(plan->stored.source, [&] { return decodeScan(*plan, warnings, progress); });
    };
    series.decodePreview = [plan] {
        return decodeSlot(plan->stored, plan->stored.open(), plan->slots[plan->slots.size() / 2]).bscan.grey;
    };
    return series;
}

} // namespace

void addScan(Listing& listing, StoredScan stored) {
    checkScanSize(stored.frames, stored.rows, stored.ascans);
    if (stored.localizer) {
        stored.localizer->isLocalizer = true;
    }
    std::optional<Series> localizer = stored.localizer;
    for (StoredScan& part : partsOf(std::move(stored), listing.warnings)) {
        listing.series.push_back(scanSeries(std::move(part), listing.warnings));
        if (localizer) {
            listing.series.push_back(*std::exchange(localizer, std::nullopt));
        }
    }
}

Series fundusSeries(const std::filesystem::path& source, std::string format, Acquisition acquisition, int rows,
                    int columns, std::function<GreyImage()> decode) {
    checkPictureSize(rows, columns);
    Series series;
    series.kind = SeriesKind::Fundus;
    series.source = source;
    series.files = {source};
    series.format = std::move(format);
    series.acquisition = std::move(acquisition);
    series.rows = rows;
    series.columns = columns;
    series.decodeFundus = [source, decode = std::move(decode)] { return naming(source, decode); };
    series.decodePreview = series.decodeFundus;
    return series;
}

void setPixelSize(Series& series, std::optional<PixelSize> size, ScaleSource source) {
    series.pixelSize = size;
    series.scaleSource = size ? source : ScaleSource::Unknown;
}

Eye statedEye(std::set<Eye> named, const std::filesystem::path& file, FileWarnings& warnings) {
    named.erase(Eye::Unknown);
    if (named.size() > 1) {
        warnings.push_back({file, Message("names both eyes for one series, so its eye is unknown.")});
    }
    return named.size() == 1 ? *named.begin() : Eye::Unknown;
}

void removeRepeats(FileWarnings& warnings) {
    std::set<std::string> seen;
    std::erase_if(warnings, [&](const FileWarning& warning) { return !seen.insert(warning.text()).second; });
}

Fundus decodedFundus(const Series& series) {
    return {series.acquisition, series.modality, series.decodeFundus(), series.pixelSize, series.scaleSource};
}

} // namespace retinacast::formats
