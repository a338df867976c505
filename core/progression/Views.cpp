#include "progression/Views.h"

#include "image/Pixelwise.h"

#include <utility>

namespace retinacast {
namespace {

/// How many parts of at most 25 µm a pixel's side has.
int partsOf(double sideUm) {
    return static_cast<int>(std::ceil(sideUm / 25));
}

Map subdivided(const Map& map, int down, int across) {
    Map fine(down * map.rows(), across * map.columns());
    for (int row = 0; row < fine.rows(); ++row) {
        for (int column = 0; column < fine.columns(); ++column) {
            fine(row, column) = map(row / down, column / across);
        }
    }
    return fine;
}

} // namespace

const Vessels& VesselPicture::vessels() const {
    const std::scoped_lock lock(m_tracing);
    if (!m_vessels) {
        m_vessels = std::make_shared<const Vessels>(findVessels(picture()));
    }
    return *m_vessels;
}

Map Lesion::shares() const {
    return asMap(mask, known);
}

std::optional<EtdrsAreas> etdrsAreasOf(const View& view, Measure measure) {
    if (!view.lesions.contains(measure)) {
        return std::nullopt;
    }
    // A field's edge cuts through B-scans. Counting whole ones would miss the central field's area by up to a tenth.
    const int down = partsOf(view.pixelSize.yUm);
    const int across = partsOf(view.pixelSize.xUm);
    const Picture lesion{subdivided(view.lesions.at(measure).shares(), down, across),
                         {view.pixelSize.xUm / across, view.pixelSize.yUm / down}};
    const Grades grades = transformed(lesion.grey, [](float share) { return share > 0 ? Grade::Ddaf : Grade::None; });
    const FafMeasurements measured = measureFaf(knownIn(lesion.grey), lesion.pixelSize, grades,
                                                view.fovea.transform(rescaling(across, down)), view.acquisition.eye);
    return measured.fieldCoverage.transform([&](PerEtdrsField coverage) {
        for (const std::size_t field : superiorAndInferiorFields) {
            coverage.at(field) = view.isOrderKnown ? coverage.at(field) : 0;
        }
        return EtdrsAreas{*measured.ddaf.fieldsMm2, coverage};
    });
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
