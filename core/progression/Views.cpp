#include "progression/Views.h"

#include "image/Pixelwise.h"

#include <utility>

namespace retinacast {
namespace {

/// How many parts of at most 25 µm a pixel's side has.
int partsOf(double sideUm) {
    return static_cast<int>(std::ceil(sideUm / 25));
}

Mask subdivided(const Mask& mask, int down, int across) {
    Mask fine(down * mask.rows(), across * mask.columns());
    for (int row = 0; row < fine.rows(); ++row) {
        const auto coarse = mask.row(row / down);
        if (across == 1) {
            std::ranges::copy(coarse, fine.row(row).begin());
        } else {
            std::ranges::generate(fine.row(row), [&, column = 0]() mutable {
                return coarse[static_cast<std::size_t>(column++ / across)];
            });
        }
    }
    return fine;
}

} // namespace

std::shared_ptr<const Vessels> VesselPicture::vessels() const {
    const std::scoped_lock lock(m_tracing);
    if (!m_vessels) {
        m_vessels = std::make_shared<const Vessels>(findVessels(picture()));
    }
    return m_vessels;
}

void VesselPicture::forgetVessels() const {
    const std::scoped_lock lock(m_tracing);
    m_vessels.reset();
}

Map Lesion::shares() const {
    Map map(mask.rows(), mask.columns(), missing);
    fill(map, known.runs(), 0.0F);
    fill(map, mask.runs(), 1.0F);
    return map;
}

std::optional<EtdrsAreas> etdrsAreasOf(const View& view, Measure measure) {
    const Eye eye = view.acquisition.eye;
    if (!view.lesions.contains(measure) || !view.fovea || eye == Eye::Unknown) {
        return std::nullopt;
    }
    // A field's edge cuts through B-scans. Counting whole ones would miss the central field's area by up to a tenth.
    const int down = partsOf(view.pixelSize.yUm);
    const int across = partsOf(view.pixelSize.xUm);
    const PixelSize size{view.pixelSize.xUm / across, view.pixelSize.yUm / down};
    const Point fovea = rescaling(across, down)(*view.fovea);
    const Lesion& lesion = view.lesions.at(measure);
    const Mask known = subdivided(lesion.known.unpacked(), down, across);
    if (nearestValue(known, fovea, {}) == 0) {
        return std::nullopt;
    }
    const Mask seen = where(subdivided(lesion.mask.unpacked(), down, across), known, std::logical_and());
    EtdrsAreas areas{etdrsAreasMm2(seen, size, fovea, eye), etdrsCoverageOf(known, size, fovea, eye)};
    for (const std::size_t field : superiorAndInferiorFields) {
        areas.coverage.at(field) = view.isOrderKnown ? areas.coverage.at(field) : 0;
    }
    return areas;
}

const Lesion* VisitViews::lesion(Measure measure) const {
    const View* view = of(kindOf(measure));
    return view != nullptr && view->lesions.contains(measure) ? &view->lesions.at(measure) : nullptr;
}

std::optional<Affine> VisitViews::transform(ViewKind from, ViewKind to) const {
    if (of(from) == nullptr || of(to) == nullptr) {
        return std::nullopt;
    }
    if (from == to) {
        return Affine();
    }
    return from == ViewKind::Faf ? fafToOct : fafToOct.transform(&Affine::inverse);
}

} // namespace retinacast
