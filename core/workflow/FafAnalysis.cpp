#include "workflow/FafAnalysis.h"

#include "base/Parallel.h"
#include "workflow/Models.h"

#include <ranges>

namespace retinacast {
namespace {

constexpr int baselinePixels = 256;

} // namespace

FafReading readFaf(const Picture& faf, const Models& models) {
    return readingOf(faf, models.fafModel().look(faf.grey, faf.pixelSize), models.fafHash());
}

FafAnalysis::FafAnalysis(Computed<Fundus> fundus, std::shared_ptr<const Scan> scan)
    : m_fundus(std::move(fundus)), m_picture(pictureOf(*m_fundus)), m_scan(std::move(scan)) {
    if (!m_scan) {
        m_registration = Computed(failedRegistration(Message("The visit has no scan to register the FAF to.")));
    }
}

std::optional<int> FafAnalysis::daysFromScan() const {
    const std::optional<Timestamp>& photographed = fundus().acquisition.acquired;
    return m_scan && m_scan->acquisition.acquired && photographed
               ? std::optional(daysBetween(m_scan->acquisition.acquired->date, photographed->date))
               : std::nullopt;
}

std::optional<Affine> FafAnalysis::toEnFace() const {
    if (!m_registration || !m_registration->ok() || m_target->kind == Target::Kind::Fundus) {
        return std::nullopt;
    }
    return m_target->toFrame * *m_registration->movingToFixed;
}

std::optional<Point> FafAnalysis::foveaOfScan() const {
    const std::optional<Affine> transform = toEnFace();
    return transform && m_lines ? m_lines->fovea.transform(transform->inverse()) : std::nullopt;
}

std::optional<Point> FafAnalysis::fovea() const {
    if (m_lesion.marks.fovea) {
        return m_lesion.marks.fovea;
    }
    return foveaOfScan().or_else([&] { return m_context.fovea; }).or_else([&] {
        return m_reading ? m_reading->fovea : std::nullopt;
    });
}

std::optional<FoveaSource> FafAnalysis::foveaSource() const {
    if (m_lesion.marks.fovea) {
        return FoveaSource::Person;
    }
    if (foveaOfScan()) {
        return FoveaSource::Scan;
    }
    return fovea().transform(
        [&](Point) { return m_context.fovea ? FoveaSource::ScanOfOtherVisit : FoveaSource::Picture; });
}

Runs FafAnalysis::doubtfulRuns() const {
    Runs runs;
    if (m_reading && m_lesion.source == Author::Program && !m_lesion.approved &&
        m_lesion.basis.model == m_reading->model) {
        for (const FafRegion& region : m_reading->regions | std::views::filter(&FafRegion::isDoubtfulDdaf)) {
            runs.append_range(region.pixels);
        }
    }
    return runs;
}

std::vector<Runs> FafAnalysis::undecidedRegions() const {
    std::vector<Runs> regions;
    const LesionBasis& basis = m_lesion.basis;
    if (!m_reading || !grades() || m_lesion.approved || basis.model != m_reading->model) {
        return regions;
    }
    for (int index = 0; const FafRegion& region : m_reading->regions) {
        const bool overruled = std::ranges::contains(basis.overruled, index++);
        if (!region.isDoubtfulDdaf()) {
            continue;
        }
        const bool proposed = gradeOf(region, basis.thresholds, overruled) == Grade::Ddaf;
        int unchanged = 0;
        forEachPixelOf(region.pixels, [&](int row, int column) {
            unchanged += ((*grades())(row, column) == Grade::Ddaf) == proposed ? 1 : 0;
        });
        if (2 * unchanged > pixelsIn(region.pixels)) {
            regions.push_back(region.pixels);
        }
    }
    return regions;
}

Mask FafAnalysis::doubtfulPixels() const {
    const Runs runs = doubtfulRuns();
    return runs.empty() ? Mask() : maskOf(runs, m_reading->rows, m_reading->columns);
}

double FafAnalysis::doubtfulDdafMm2() const {
    return pixelsIn(doubtfulRuns()) * picture().pixelSize.areaMm2();
}

std::optional<Affine> FafAnalysis::fromScannedArea(int rows, int columns) const {
    return toEnFace().transform([&](const Affine& transform) {
        return transform.inverse() * rescaling(static_cast<double>(m_scan->ascans()) / columns,
                                               static_cast<double>(m_scan->bscanCount()) / rows);
    });
}

std::optional<Map> FafAnalysis::ddafOverScan(int rows, int columns) const {
    const std::optional<Affine> fromGrid = fromScannedArea(rows, columns);
    if (!fromGrid || !grades()) {
        return std::nullopt;
    }
    return carriedGrades(judged(), *grades(), Grade::Ddaf, fromGrid->inverse(), rows, columns);
}

std::optional<Map> FafAnalysis::baselineLesion() const {
    return isOfSameVisit() ? ddafOverScan(baselinePixels, baselinePixels) : std::nullopt;
}

bool FafAnalysis::hasSameBaselineLesion(const FafAnalysis& other) const {
    return toEnFace() == other.toEnFace() && m_lesion.basis.unseen == other.m_lesion.basis.unseen &&
           (grades().get() == other.grades().get() || (grades() && other.grades() && *grades() == *other.grades()));
}

FafAnalysis FafAnalysis::withLandmarks(std::vector<Landmark> landmarks) const {
    if (!m_target) {
        throw std::logic_error("landmarks need a target");
    }
    FafAnalysis next = *this;
    next.m_registration =
        Computed(registerByLandmarks(std::move(landmarks), m_target->picture.pixelSize, picture().pixelSize));
    next.m_registrationApproved = false;
    next.measure();
    return next;
}

FafAnalysis FafAnalysis::withRegistrationOf(const FafAnalysis& other) const {
    FafAnalysis next = *this;
    next.m_target = other.m_target;
    next.m_targetVessels = other.m_targetVessels;
    next.m_registration = other.m_registration;
    next.m_registrationApproved = other.m_registrationApproved;
    next.measure();
    return next;
}

FafAnalysis FafAnalysis::withRegistration(Registration registration) const {
    FafAnalysis next = withoutRegistration();
    next.findTarget();
    if (next.m_target) {
        next.m_registration = Computed(withFixedFrame(std::move(registration), next.m_target->toFrame.inverse()));
    } else if (!registration.ok()) {
        next.m_registration = Computed(std::move(registration));
    }
    next.measure();
    return next;
}

FafAnalysis FafAnalysis::withoutRegistration() const {
    FafAnalysis blank = *this;
    blank.m_target = {};
    blank.m_targetVessels = {};
    blank.m_registration = {};
    blank.m_registrationApproved = false;
    return withRegistrationOf(blank);
}

FafAnalysis FafAnalysis::withGrades(Grades grades, Author source) const {
    if (grades.rows() != picture().grey.rows() || grades.columns() != picture().grey.columns()) {
        throw std::invalid_argument("the grades are those of another picture");
    }
    const LesionBasis& own = m_lesion.basis;
    const LesionBasis corrected{own.model, own.thresholds, own.overruled, own.unseen, {}, own.carriedFrom};
    return withLesion({Computed(std::move(grades)), source, source == Author::File ? LesionBasis() : corrected, false,
                       m_lesion.marks});
}

FafAnalysis FafAnalysis::withLesion(FafLesion lesion) const {
    FafAnalysis next = *this;
    next.m_lesion = std::move(lesion);
    if (m_reading && next.m_lesion.marks.disc != m_lesion.marks.disc) {
        next.placeDisc();
    }
    next.measure();
    return next;
}

FafAnalysis FafAnalysis::withMarks(FafMarks marks) const {
    // The copy of the grades tells whoever compares their addresses that the work has changed.
    const FafAnalysis next =
        withLesion({Computed(*grades()), m_lesion.source, m_lesion.basis, false, std::move(marks)});
    const bool movesDisc = m_reading && next.m_lesion.marks.disc != m_lesion.marks.disc;
    return movesDisc && m_lesion.source == Author::Program ? next.proposedAgain() : next;
}

FafAnalysis FafAnalysis::proposedAgain() const {
    return withLesion(FafLesion::proposed(*m_reading, m_context, m_lesion.marks));
}

void FafAnalysis::placeDisc() {
    const std::optional<PlacedDisc>& disc = m_lesion.marks.disc;
    m_reading = disc ? Computed(withDiscAt(*m_networksReading, picture(), *disc)) : m_networksReading;
    if (m_growingMaps) {
        m_growingMaps = Computed(growingMapsOf(picture(), *m_vessels, m_reading->scale));
    }
}

FafAnalysis FafAnalysis::withReading(FafReading reading) const {
    FafAnalysis next = *this;
    next.m_networksReading = Computed(std::move(reading));
    next.m_growingMaps = {};
    next.placeDisc();
    next.measure();
    return next;
}

FafAnalysis FafAnalysis::withContext(FafContext context) const {
    FafAnalysis next = *this;
    next.m_context = std::move(context);
    if (next.fovea() != fovea()) {
        next.measure();
    }
    return next;
}

FafAnalysis FafAnalysis::read(const Models& models) const {
    return m_reading ? *this : withReading(readFaf(picture(), models));
}

FafAnalysis FafAnalysis::withVessels() const {
    FafAnalysis next = *this;
    if (!m_vessels) {
        next.m_vessels = Computed(findVessels(picture()));
    }
    return next;
}

FafAnalysis FafAnalysis::withoutTools() const {
    FafAnalysis next = *this;
    next.m_hasTools = false;
    return next;
}

bool FafAnalysis::hasOutdatedProposal() const {
    return m_reading && m_lesion.isDecided() && m_lesion.isOpenProposal() && !m_lesion.restsOn(*m_reading, m_context);
}

FafAnalysis FafAnalysis::withProtocol(DarknessThresholds protocol) const {
    FafAnalysis next = *this;
    next.m_context.protocol = protocol;
    const bool isProposal = m_lesion.isDecided() && m_lesion.source == Author::Program && !m_lesion.approved;
    return isProposal && m_reading && !m_lesion.restsOn(*m_reading, next.m_context) ? next.proposedAgain() : next;
}

FafAnalysis FafAnalysis::withRegistrationApproved(bool approved) const {
    FafAnalysis next = *this;
    next.m_registrationApproved = approved && m_registration && m_registration->ok();
    return next;
}

FafAnalysis FafAnalysis::withGradesApproved(bool approved) const {
    FafAnalysis next = *this;
    next.m_lesion.approved = approved && grades();
    return next;
}

FafAnalysis FafAnalysis::following(std::shared_ptr<const Scan> scan, std::shared_ptr<const Segmentation> lines) const {
    FafAnalysis next = *this;
    next.m_scan = std::move(scan);
    next.m_lines = std::move(lines);
    if (!m_scan) {
        return next;
    }
    const Scan& now = *next.m_scan;
    const bool onMap = m_target && m_target->kind == Target::Kind::RasterMap;
    if (onMap && now.spacing->enFace() != m_target->picture.pixelSize) {
        next.rescaleTarget(enFacePixelSize(now));
    } else if (m_target && !onMap && now.localizer->pixelSize &&
               now.localizer->pixelSize != m_target->picture.pixelSize) {
        next.rescaleTarget(*now.localizer->pixelSize);
    } else if (!m_target && now.spacing != m_scan->spacing) {
        next.m_registration = {}; // the scan may now have the scale that it lacked
    }
    next.m_registrationApproved &= now.spacing == m_scan->spacing;
    if (next.fovea() != fovea()) {
        next.measure();
    }
    return next;
}

FafAnalysis FafAnalysis::completed(const Models& models, const Progress& progress) const {
    FafAnalysis next = *this;
    if (!next.m_registration) {
        next.findTarget();
    }
    if (m_hasTools || !next.m_registration) {
        next.findAllVessels(progress.part(0, 0.3));
    }
    if (!next.m_registration) {
        next.m_registration =
            Computed(registerVessels(*next.m_targetVessels, *next.m_vessels, progress.part(0.3, 0.6)));
        next.measure();
    }
    next = next.read(models);
    progress.report(0.85);
    if (m_hasTools && !next.m_growingMaps) {
        next.m_growingMaps = Computed(growingMapsOf(picture(), *next.m_vessels, next.m_reading->scale));
    }
    if (!next.m_lesion.isDecided()) {
        next = next.proposedAgain();
    }
    progress.report(1);
    return next;
}

void FafAnalysis::findTarget() {
    m_targetVessels = {};
    try {
        std::optional<Target> localizer = localizerTarget(*m_scan);
        const Segmentation none;
        m_target = Computed(localizer ? std::move(*localizer) : meanMapTarget(*m_scan, m_lines ? *m_lines : none));
    } catch (const InputError& error) {
        m_registration = Computed(failedRegistration(error.cause())); // the FAF can be graded all the same
    }
}

void FafAnalysis::findAllVessels(const Progress& progress) {
    const auto find = [&](int side) {
        if (side == 0 && !m_vessels) {
            m_vessels = Computed(findVessels(picture()));
        } else if (side == 1 && m_target && !m_targetVessels) {
            m_targetVessels = Computed(findVessels(m_target->picture));
        }
    };
    parallelFor(2, find, progress);
}

void FafAnalysis::rescaleTarget(PixelSize size) {
    if (m_registration && (m_registration->source == Registration::Source::Landmarks || m_registrationApproved)) {
        Target target = *m_target;
        target.picture.pixelSize = size;
        m_targetVessels = Computed(findVessels(target.picture));
        m_target = Computed(std::move(target));
        *this = withLandmarks(m_registration->landmarks);
    } else {
        *this = withoutRegistration();
    }
}

void FafAnalysis::measure() {
    if (!grades()) {
        m_measurements = {};
        return;
    }
    const Eye eye =
        m_scan && m_scan->acquisition.eye != Eye::Unknown ? m_scan->acquisition.eye : fundus().acquisition.eye;
    FafMeasurements measured = measureFaf(judged(), picture().pixelSize, *grades(), fovea(), eye);
    if (m_reading) {
        addDarkness(measured, picture(), *grades(), m_reading->scale);
    }
    m_measurements = Computed(measured);
}

} // namespace retinacast
