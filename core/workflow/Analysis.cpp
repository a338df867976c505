#include "workflow/Analysis.h"

#include "formats/Spacing.h"
#include "workflow/Models.h"

namespace retinacast {
namespace {

bool sameRow(const Map& a, const Map& b, int row) {
    if (a.empty() || b.empty()) {
        return a.empty() == b.empty();
    }
    // By bytes, since a missing value does not equal itself.
    return std::ranges::equal(std::as_bytes(a.row(row)), std::as_bytes(b.row(row)));
}

/// The B-scans that differ in anything that the maps or the forecasts depend on.
std::vector<int> changedBScans(const Segmentation& before, const Segmentation& after) {
    std::vector<int> changed;
    for (int bscan = 0; bscan < before.layers[Boundary::Ilm].rows(); ++bscan) {
        const auto isSame = [&](Boundary boundary) {
            return sameRow(before.layers[boundary], after.layers[boundary], bscan) &&
                   sameRow(before.confidence[boundary], after.confidence[boundary], bscan);
        };
        if (!std::ranges::all_of(allBoundaries, isSame) || before.isUngradable(bscan) != after.isUngradable(bscan)) {
            changed.push_back(bscan);
        }
    }
    return changed;
}

void requireFit(const Scan& scan, const Segmentation& segmentation) {
    const auto fits = [&](const Map& map) { return map.rows() == scan.bscanCount() && map.columns() == scan.ascans(); };
    if (!std::ranges::all_of(segmentation.layers, fits) || !fits(segmentation.ezPresence) ||
        !fits(segmentation.rpePresence)) {
        throw std::invalid_argument("the segmentation is that of another scan");
    }
}

} // namespace

Analysis::Analysis(Scan scan) : m_scan(std::make_shared<const Scan>(std::move(scan))) {}

Analysis Analysis::ofFafAlone(Fundus faf) {
    return Analysis().withFaf(std::move(faf));
}

Analysis Analysis::withSegmentation(Segmentation segmentation, Author source) const {
    requireFit(scan(), segmentation);
    Analysis next = *this;
    if (!m_segmentation || !m_featureMaps) {
        next.m_featureMaps =
            m_hasFeatureMaps ? Computed(retinacast::featureMaps(scan(), segmentation)) : Computed<FeatureMaps>();
        next.m_forecasts.markStale();
    } else if (const std::vector<int> changed = changedBScans(*m_segmentation, segmentation); !changed.empty()) {
        FeatureMaps maps = *m_featureMaps;
        updateFeatureMaps(maps, scan(), segmentation, changed);
        next.m_featureMaps = Computed(std::move(maps));
        next.m_forecasts.markStale();
    }
    next.m_segmentation = Computed(std::move(segmentation));
    next.m_linesAuthor = source;
    next.measure();
    next.m_linesApproved = false;
    return next.withFafFollowing();
}

Analysis Analysis::withoutFeatureMaps() const {
    Analysis next = *this;
    next.m_hasFeatureMaps = !hasScaledScan(); // without a scale, it is the maps that refuse any lines
    return next;
}

void Analysis::measure() {
    m_measurements = Computed(measureOctLesions(scan(), *m_segmentation));
    m_retinaMaps = Computed(retinaMapsOf(scan(), *m_segmentation));
    // Swelling hides the pit, so there the network's fovea cannot centre a grid.
    const bool hasFovea = !m_measurements->withheld || m_linesAuthor != Author::Program;
    m_thickness = hasFovea ? thicknessOf(scan(), *m_segmentation) : std::nullopt;
}

bool Analysis::isOrderKnown() const {
    const FafAnalysis* faf = m_fafAnalysis.get();
    return !m_scan || !m_scan->orderAssumed ||
           (faf != nullptr && faf->toEnFace() && faf->target()->kind == Target::Kind::RasterMap);
}

std::optional<Thickness> Analysis::thickness() const {
    std::optional<Thickness> thickness = m_thickness;
    if (thickness && !isOrderKnown()) {
        for (const std::size_t field : superiorAndInferiorFields) {
            thickness->retinaUm.at(field) = thickness->outerRetinaUm.at(field) = std::nullopt;
        }
    }
    return thickness;
}

Analysis Analysis::withLinesApproved(bool approved) const {
    Analysis next = *this;
    next.m_linesApproved = approved && m_segmentation;
    return next;
}

Analysis Analysis::withStaleLines(Segmentation segmentation) const {
    Analysis next = withStaleForecasts();
    next.m_segmentation = Computed(std::move(segmentation));
    next.m_segmentation.markStale();
    next.m_featureMaps = {};
    next.m_measurements = {};
    next.m_retinaMaps = {};
    next.m_thickness.reset();
    return next.withFafFollowing();
}

Analysis Analysis::withSpacing(ScanSpacing spacing, ScaleSource source) const {
    if (!m_scan || spacing == m_scan->spacing) {
        return *this;
    }
    Scan changed = scan();
    setSpacing(changed, spacing, source);
    Analysis next = withStaleForecasts();
    next.m_scan = std::make_shared<const Scan>(std::move(changed));
    next.m_linesApproved = false;
    if (m_segmentation && m_linesAuthor == Author::Program) {
        return next.withStaleLines(*m_segmentation);
    }
    if (m_segmentation) {
        next.m_featureMaps = Computed(retinacast::featureMaps(next.scan(), *m_segmentation));
        next.measure();
    }
    return next.withFafFollowing();
}

Analysis Analysis::withFaf(Fundus faf) const {
    if (const std::optional<Message> mismatch = m_scan ? mismatchOf(faf.acquisition, acquisition()) : std::nullopt) {
        throw InputError(Message("The FAF picture does not belong to the scan. %1", *mismatch));
    }
    if (faf.modality != Modality::Faf && faf.modality != Modality::Unknown) {
        throw InputError(Message("The picture is not blue autofluorescence, by its file's own account."));
    }
    Analysis next = *this;
    next.m_faf = Computed(std::move(faf));
    next.m_fafAnalysis = {};
    if (m_fafAnalysis && m_fafAnalysis->toEnFace()) {
        next.m_forecasts.markStale();
    }
    return next.m_faf->pixelSize ? next.withFafAnalysis(FafAnalysis(next.m_faf, m_scan)) : next;
}

Analysis Analysis::withFafAnalysis(const FafAnalysis& faf) const {
    if (&faf.fundus() != m_faf.get()) {
        throw std::invalid_argument("the analysis is that of another FAF");
    }
    Analysis next = *this;
    next.m_fafAnalysis = Computed(faf.following(m_scan, m_segmentation.lastShown()));
    if (m_fafAnalysis && !m_fafAnalysis->hasSameBaselineLesion(*next.m_fafAnalysis)) {
        next.m_forecasts.markStale();
    }
    return next;
}

Analysis Analysis::withFafCompleted(const Models& models, const Progress& progress) const {
    const bool waits = !m_fafAnalysis || m_fafAnalysis->isComplete() || (!m_segmentation && hasScaledScan());
    return waits ? *this : withFafAnalysis(m_fafAnalysis->completed(models, progress));
}

Analysis Analysis::withOutlineSettings(OutlineSettings settings) const {
    Analysis next = *this;
    next.m_outlineSettings = std::move(settings);
    if (m_forecasts.lastShown()) {
        std::vector<Forecast> forecasts = *m_forecasts.lastShown();
        drawOutlines(forecasts, next.m_outlineSettings);
        next.m_forecasts = Computed(std::move(forecasts));
        if (m_forecasts.isStale()) {
            next.m_forecasts.markStale();
        }
    }
    return next;
}

Analysis Analysis::withForecasts(std::vector<Forecast> forecasts) const {
    Analysis next = *this;
    drawOutlines(forecasts, m_outlineSettings);
    next.m_forecasts = Computed(std::move(forecasts));
    return next;
}

Analysis Analysis::withStaleForecasts() const {
    Analysis next = *this;
    next.m_forecasts.markStale();
    return next;
}

Analysis Analysis::segmented(const Models& models, const Progress& progress) const {
    if (m_segmentation || !m_scan) {
        return *this;
    }
    return withSegmentation(models.segmenter().segment(scan(), progress), Author::Program);
}

Analysis Analysis::completed(const Models& models, const Progress& progress) const {
    if (!m_scan) {
        return withFafCompleted(models, progress);
    }
    if (m_segmentation && m_forecasts) {
        const Analysis next = withFafCompleted(models, progress);
        return next.m_forecasts ? next : next.completed(models, progress);
    }
    (void)models.forecasters(); // first, so that a bad file costs no wait
    const double layersShare = m_segmentation ? 0 : 0.85;
    const double fafShare = m_fafAnalysis ? 0.1 : 0;
    Analysis next = segmented(models, progress.part(0, layersShare))
                        .withFafCompleted(models, progress.part(layersShare, layersShare + fafShare));
    const std::optional<Map> lesion = m_fafAnalysis ? next.m_fafAnalysis->baselineLesion() : std::nullopt;
    const std::vector<Forecaster> forecasters = models.forecasters(lesion.has_value());
    const Progress rest = progress.part(layersShare + fafShare, 1);
    const double each = 1.0 / static_cast<double>(forecasters.size());
    std::vector<Forecast> forecasts;
    for (const Forecaster& forecaster : forecasters) {
        const double from = each * static_cast<double>(forecasts.size());
        forecasts.push_back(forecaster.forecast(scan(), *next.m_segmentation, *next.m_featureMaps,
                                                lesion ? &*lesion : nullptr, rest.part(from, from + each)));
    }
    progress.report(1);
    return next.withForecasts(std::move(forecasts));
}

} // namespace retinacast
