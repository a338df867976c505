#include "workflow/EyeContext.h"

#include "image/Pixelwise.h"
#include "progression/Placement.h"
#include "workflow/AnalysisViews.h"
#include "workflow/Derived.h"
#include "workflow/EyeMatches.h"
#include "workflow/Stages.h"
#include "workflow/StoredVisit.h"

namespace retinacast {
namespace {

const std::string readingName = "faf-reading";
const std::string contextName = "faf-context";
constexpr std::size_t mostScansTried = 2;

bool hasFaf(const VisitRecord& visit) {
    return visit.faf && visit.find(visit.faf)->pixelSize;
}

bool hasRaster(const VisitRecord& visit) {
    const SeriesRecord* scan = visit.find(visit.scan);
    return scan != nullptr && scan->pattern == ScanPattern::Raster && scan->spacing;
}

/// Another visit that cannot be opened or analysed says nothing; its own analysis will tell why.
auto unlessUnusable(const auto& work) -> decltype(work()) {
    try {
        return work();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

EyeContext::EyeContext(Archive archive, VisitRecord visit, Models models)
    : m_archive(std::move(archive)), m_visit(std::move(visit)), m_models(std::move(models)) {
    if (m_visit.eye == Eye::Unknown || !m_visit.date || !hasFaf(m_visit)) {
        return;
    }
    std::optional<VisitRecord> before;
    std::optional<VisitRecord> after;
    for (const VisitRecord& other : m_archive.visits(m_visit.patientKey)) {
        if (other.key == m_visit.key || other.eye != m_visit.eye || !other.date || other.review == Review::Ungradable) {
            continue;
        }
        if (hasFaf(other) && !after) {
            (other.date < m_visit.date ? before : after) = other;
        }
        if (hasRaster(other) && !hasRaster(m_visit)) {
            m_scanned.push_back(other);
        }
    }
    if (before && after) {
        m_neighbours = {*before, *after};
    }
    std::ranges::stable_sort(
        m_scanned, {}, [&](const VisitRecord& other) { return std::abs(daysBetween(*m_visit.date, *other.date)); });
    m_scanned.resize(std::min(m_scanned.size(), mostScansTried));
    if (!m_neighbours.empty() || !m_scanned.empty()) {
        m_personsMatches = personsMatches(m_archive, m_visit.patientKey);
    }
}

std::string EyeContext::inputsOfReading(const VisitRecord& visit) const {
    return packed(std::string(RETINACAST_VERSION), m_models.fafHash(), visit.faf, visit.find(visit.faf)->pixelSize);
}

std::string EyeContext::inputsOfContext() const {
    Packer inputs;
    inputs(hasFaf(m_visit) ? inputsOfReading(m_visit) : "");
    for (const std::vector<VisitRecord>* others : {&m_neighbours, &m_scanned}) {
        inputs(others->size());
        for (const VisitRecord& other : *others) {
            inputs(other.key, other.revision);
        }
    }
    inputs(m_scanned.empty() ? "" : m_models.layerHash()); // finding their lines again raises no revision
    for (const Match& match : m_personsMatches) {
        inputs(match.fixed, match.moving, match.registration.landmarks);
    }
    return inputs.take();
}

std::optional<FafReading> EyeContext::keptReading(const VisitRecord& visit) const {
    return m_archive.derived(visit.key, readingName, inputsOfReading(visit)).transform(unpackedReading);
}

FafReading EyeContext::readingOf(const VisitRecord& visit, const Picture& picture) const {
    if (std::optional<FafReading> kept = keptReading(visit)) {
        return std::move(*kept);
    }
    FafReading reading = readFaf(picture, m_models);
    m_archive.keepDerived(visit.key, readingName, inputsOfReading(visit), packedReading(reading));
    return reading;
}

bool EyeContext::isKept() const {
    return !hasFaf(m_visit) || m_archive.derived(m_visit.key, contextName, inputsOfContext());
}

FafAnalysis EyeContext::recalled(const FafAnalysis& faf) const {
    FafContext context{m_visit.protocol, {}, {}};
    std::optional<FafReading> reading = keptReading(m_visit);
    if (!reading) {
        return faf.withContext(context);
    }
    if (const std::optional<std::string> kept = m_archive.derived(m_visit.key, contextName, inputsOfContext())) {
        unpack(*kept, context.overruled, context.fovea);
    }
    return faf.withReading(std::move(*reading)).withContext(std::move(context));
}

FafAnalysis EyeContext::found(const FafAnalysis& faf, const Progress& progress) const {
    const FafAnalysis read = faf.withReading(readingOf(m_visit, faf.picture()));
    FafContext context{faf.context().protocol, {}, {}};
    if (const std::optional<std::string> kept = m_archive.derived(m_visit.key, contextName, inputsOfContext())) {
        unpack(*kept, context.overruled, context.fovea);
        return read.withContext(std::move(context));
    }
    const bool asksNeighbours =
        !m_neighbours.empty() && std::ranges::any_of(read.reading()->regions, &FafRegion::isDoubtfulDdaf);
    const bool asksOthers = asksNeighbours || !m_scanned.empty();
    const FafAnalysis traced = asksOthers ? read.withVessels() : read;
    const VisitViews own = ungradedViewsOf(faf.fundus(), *m_visit.faf, traced.vessels().shared());
    Matches matches = asksOthers ? matchesAround(m_archive, m_visit, m_models) : Matches();
    if (asksNeighbours) {
        const auto ddafAt = [&](const VisitRecord& other) {
            return unlessUnusable([&] { return ddafOf(other, own, matches, progress.part(0, 0)); });
        };
        const std::optional<NeighbouringDdaf> before = ddafAt(m_neighbours.front());
        if (const std::optional<NeighbouringDdaf> after = before ? ddafAt(m_neighbours.back()) : std::nullopt) {
            context.overruled = overruledFoci(*read.reading(), *before, *after);
        }
    }
    for (std::size_t index = 0; index < m_scanned.size() && !context.fovea; ++index) {
        context.fovea = unlessUnusable([&] { return foveaFrom(m_scanned[index], own, matches, progress.part(0, 0)); });
    }
    keepMatches(m_archive, matches.unstored());
    m_archive.keepDerived(m_visit.key, contextName, inputsOfContext(), packed(context.overruled, context.fovea));
    return traced.withContext(std::move(context));
}

std::optional<NeighbouringDdaf> EyeContext::ddafOf(const VisitRecord& other, const VisitViews& own, Matches& matches,
                                                   const Progress& progress) const {
    const Fundus fundus = m_archive.picture(*other.faf);
    const Picture picture = pictureOf(fundus);
    const std::map<Part, Work> parts = m_archive.work(other.key).parts;
    FafLesion lesion = parts.contains(Part::Lesion) ? storedLesion(parts.at(Part::Lesion)) : FafLesion();
    if (lesion.isOpenProposal()) { // as it stands alone, so that no verdict travels from visit to visit
        lesion = FafLesion::proposed(readingOf(other, picture), {});
    }
    if (!lesion.grades) {
        return std::nullopt;
    }
    const Placed placed =
        registerVisits(ungradedViewsOf(fundus, *other.faf), ViewKind::Faf, own, ViewKind::Faf, matches, progress);
    if (!placed) {
        return std::nullopt;
    }
    const Mask judged = judgedIn(picture, *lesion.grades, lesion.basis.unseen);
    return NeighbouringDdaf{asMap(atLeast(*lesion.grades, Grade::Ddaf), judged), placed->movingToFixed};
}

std::optional<Point> EyeContext::foveaFrom(const VisitRecord& scanned, const VisitViews& own, Matches& matches,
                                           const Progress& progress) const {
    StoredVisit other(m_archive, scanned.key, m_models, StoredVisit::Purpose::Measuring);
    if (!other.analysis().segmentation()) {
        other.save(other.analysis().segmented(m_models, progress), m_models);
    } else if (other.hasOutdatedLines(m_models)) {
        other.refresh(m_models, progress);
    }
    const VisitViews views = other.views();
    if (!views.oct || !views.oct->fovea) {
        return std::nullopt;
    }
    const Placed placed = registerVisits(views, ViewKind::Oct, own, ViewKind::Faf, matches, progress);
    return placed ? std::optional(placed->movingToFixed.inverse()(*views.oct->fovea)) : std::nullopt;
}

} // namespace retinacast
