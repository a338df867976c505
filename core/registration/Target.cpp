#include "registration/Target.h"

namespace retinacast {
namespace {

constexpr double widestRasterUm = 30'000;

float slabMean(const BScan& bscan, int ascan, float top, float bottom) {
    if (std::isnan(top) || std::isnan(bottom)) {
        return missing;
    }
    const auto rowAt = [&](float depth) {
        return static_cast<int>(std::lround(std::clamp(depth, 0.0F, static_cast<float>(bscan.grey.rows() - 1))));
    };
    float sum = 0;
    float count = 0;
    for (int row = rowAt(top); row <= rowAt(bottom); ++row) {
        if (bscan.isValid(row, ascan)) {
            sum += bscan.grey(row, ascan);
            ++count;
        }
    }
    return count > 0 ? sum / count : missing;
}

} // namespace

std::optional<Target> localizerTarget(const Scan& scan) {
    if (!scan.localizer || !scan.localizer->pixelSize) {
        return std::nullopt;
    }
    if (scan.pattern != ScanPattern::Raster) {
        return Target{Target::Kind::Fundus, pictureOf(*scan.localizer)};
    }
    const std::optional<Affine> toLocalizer = enFaceToLocalizer(scan);
    if (!toLocalizer || !std::isnormal(toLocalizer->determinant())) {
        return std::nullopt;
    }
    return Target{Target::Kind::RasterLocalizer, pictureOf(*scan.localizer), toLocalizer->inverse()};
}

Target meanMapTarget(const Scan& scan, const Segmentation& segmentation) {
    const PixelSize size = enFacePixelSize(scan);
    Map means(scan.bscanCount(), scan.ascans(), missing);
    for (int bscan = 0; bscan < means.rows(); ++bscan) {
        if (!segmentation.ungradable.empty() && segmentation.ungradable[static_cast<std::size_t>(bscan)]) {
            continue;
        }
        for (int ascan = 0; ascan < means.columns(); ++ascan) {
            means(bscan, ascan) = slabMean(scan.bscan(bscan), ascan, segmentation.layers[Boundary::Elm](bscan, ascan),
                                           segmentation.layers[Boundary::Orpe](bscan, ascan));
        }
    }
    return {Target::Kind::RasterMap, pictureOfEnFace(means, size)};
}

PixelSize enFacePixelSize(const Scan& scan) {
    if (scan.pattern != ScanPattern::Raster || !scan.spacing || scan.spacing->betweenUm <= 0) {
        throw InputError(Message("The scan has no localizer and is no raster with a scale, so no picture can be "
                                 "registered to it."));
    }
    const PixelSize size = scan.spacing->enFace();
    if (std::max(size.xUm * scan.ascans(), size.yUm * scan.bscanCount()) > widestRasterUm) {
        throw InputError(
            Message("At its spacing the scan is over %1 mm across. Check the spacing.", widestRasterUm / 1000));
    }
    return size;
}

std::optional<Message> mismatchOf(const Acquisition& first, const Acquisition& second) {
    if (first.eye != Eye::Unknown && second.eye != Eye::Unknown && first.eye != second.eye) {
        return Message("They show different eyes: one is of %1 and the other of %2.", first.eye, second.eye);
    }
    const Patient& a = first.patient;
    const Patient& b = second.patient;
    if (!a.id.empty() && !b.id.empty() && a.id != b.id) {
        return Message("They have different patient identifiers.");
    }
    if (a.birthDate && b.birthDate && a.birthDate != b.birthDate) {
        return Message("They are of patients with different birth dates.");
    }
    return std::nullopt;
}

} // namespace retinacast
