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

FafAnalysis::FafAnalysis(Computed<Fundus> fundus, const Scan& scan)
    : m_fundus(std::move(fundus)), m_picture(pictureOf(*m_fundus)), m_bscans(scan.bscanCount()),
      m_ascans(scan.ascans()), m_eye(m_fundus->acquisition.eye) {
    if (m_fundus->acquisition.acquired && scan.acquisition.acquired) {
        m_daysFromScan = daysBetween(scan.acquisition.acquired->date, m_fundus->acquisition.acquired->date);
    }
}

std::optional<Affine> FafAnalysis::toEnFace() const {
    if (!m_registration.isFresh() || !m_registration->ok() || m_target->kind == Target::Kind::Fundus) {
        return std::nullopt;
    }
    return m_target->toFrame * *m_registration->movingToFixed;
}

std::optional<Point> FafAnalysis::foveaOfScan() const {
    const std::optional<Affine> transform = toEnFace();
    return transform && m_enFaceFovea ? std::optional(transform->inverse()(*m_enFaceFovea)) : std::nullopt;
}

std::optional<Point> FafAnalysis::fovea() const {
    return foveaOfScan().or_else([&] { return m_context.fovea; }).or_else([&] {
        return m_reading ? m_reading->fovea : std::nullopt;
    });
}

std::optional<FoveaSource> FafAnalysis::foveaSource() const {
    if (foveaOfScan()) {
        return FoveaSource::Scan;
    }
    return fovea().transform(
        [&](Point) { return m_context.fovea ? FoveaSource::ScanOfOtherVisit : FoveaSource::Picture; });
}

Runs FafAnalysis::doubtfulRuns() const {
    Runs runs;
    if (m_reading && m_lesion.isOpenProposal() && m_lesion.basis.model == m_reading->model) {
        for (const FafRegion& region : m_reading->regions | std::views::filter(&FafRegion::isDoubtfulDdaf)) {
            runs.append_range(region.pixels);
        }
    }
    return runs;
}

Mask FafAnalysis::doubtfulPixels() const {
    const Runs runs = doubtfulRuns();
    return runs.empty() ? Mask() : maskOf(runs, m_reading->rows, m_reading->columns);
}

double FafAnalysis::doubtfulDdafMm2() const {
    return pixelsIn(doubtfulRuns()) * picture().pixelSize.areaMm2();
}

std::optional<Affine> FafAnalysis::fromScannedArea(int rows, int columns) const {
    const Affine toScan = rescaling(static_cast<double>(m_ascans) / columns, static_cast<double>(m_bscans) / rows);
    return toEnFace().transform([&](const Affine& transform) { return transform.inverse() * toScan; });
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

FafAnalysis FafAnalysis::withRegistration(Registration registration, const Scan& scan,
                                          const Segmentation& segmentation) const {
    FafAnalysis next = withoutRegistration();
    next.findTarget(scan, segmentation);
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

FafAnalysis FafAnalysis::withGrades(Grades grades, GradeSource source) const {
    if (grades.rows() != picture().grey.rows() || grades.columns() != picture().grey.columns()) {
        throw std::invalid_argument("the grades are those of another picture");
    }
    const LesionBasis& own = m_lesion.basis;
    const LesionBasis corrected{own.model, own.thresholds, own.overruled, own.unseen, {}};
    return withLesion(
        {Computed(std::move(grades)), source, source == GradeSource::Imported ? LesionBasis() : corrected});
}

FafAnalysis FafAnalysis::withLesion(FafLesion lesion) const {
    FafAnalysis next = *this;
    next.m_lesion = std::move(lesion);
    next.measure();
    return next;
}

FafAnalysis FafAnalysis::withReading(FafReading reading) const {
    FafAnalysis next = *this;
    next.m_reading = Computed(std::move(reading));
    next.m_growingMaps = {};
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

bool FafAnalysis::hasOutdatedProposal() const {
    return m_reading && m_lesion.isDecided() && m_lesion.isOpenProposal() && !m_lesion.restsOn(*m_reading, m_context);
}

FafAnalysis FafAnalysis::withProtocol(DarknessThresholds protocol) const {
    FafAnalysis next = *this;
    next.m_context.protocol = protocol;
    return next.hasOutdatedProposal() ? next.proposedAgain() : next;
}

FafAnalysis FafAnalysis::withRegistrationApproved(bool approved) const {
    FafAnalysis next = *this;
    next.m_registrationApproved = approved && m_registration.isFresh() && m_registration->ok();
    return next;
}

FafAnalysis FafAnalysis::withGradesApproved(bool approved) const {
    FafAnalysis next = *this;
    next.m_lesion.approved = approved && grades();
    return next;
}

FafAnalysis FafAnalysis::following(const Scan& scan, const Segmentation* segmentation) const {
    FafAnalysis next = *this;
    next.m_eye = scan.acquisition.eye == Eye::Unknown ? fundus().acquisition.eye : scan.acquisition.eye;
    next.m_enFaceFovea = segmentation != nullptr ? segmentation->fovea : std::nullopt;
    const bool onMap = m_target && m_target->kind == Target::Kind::RasterMap;
    if (onMap && scan.spacing->enFace() != m_target->picture.pixelSize) {
        next.rescaleTarget(enFacePixelSize(scan));
    } else if (m_target && !onMap && scan.localizer->pixelSize &&
               scan.localizer->pixelSize != m_target->picture.pixelSize) {
        next.rescaleTarget(*scan.localizer->pixelSize);
    } else if (!m_target && scan.spacing != m_spacing) {
        next.m_registration = {}; // the scan may now have the scale that it lacked
    }
    if (scan.spacing != m_spacing) {
        next.m_registrationApproved = false;
    }
    next.m_spacing = scan.spacing;
    if (next.m_eye != m_eye) {
        next.m_lesion.approved = false; // nasal and temporal change places
    }
    if (next.fovea() != fovea() || next.m_eye != m_eye) {
        next.measure();
    }
    return next;
}

FafAnalysis FafAnalysis::completed(const Scan& scan, const Segmentation& segmentation, const Models& models,
                                   const Progress& progress) const {
    FafAnalysis next = following(scan, &segmentation);
    if (!next.m_registration.isFresh()) {
        next.findTarget(scan, segmentation);
    }
    next.findAllVessels(progress.part(0, 0.3));
    if (!next.m_registration.isFresh()) {
        next.m_registration =
            Computed(registerVessels(*next.m_targetVessels, *next.m_vessels, progress.part(0.3, 0.6)));
        next.measure();
    }
    next = next.read(models);
    progress.report(0.85);
    if (!next.m_growingMaps) {
        next.m_growingMaps = Computed(growingMapsOf(picture(), *next.m_vessels, next.m_reading->scale));
    }
    if (!next.m_lesion.isDecided()) {
        next = next.proposedAgain();
    }
    progress.report(1);
    return next;
}

void FafAnalysis::findTarget(const Scan& scan, const Segmentation& segmentation) {
    m_targetVessels = {};
    try {
        std::optional<Target> localizer = localizerTarget(scan);
        m_target = Computed(localizer ? std::move(*localizer) : meanMapTarget(scan, segmentation));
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
    FafMeasurements measured = measureFaf(judged(), picture().pixelSize, *grades(), fovea(), m_eye);
    if (m_reading) {
        addDarkness(measured, picture(), *grades(), m_reading->scale);
    }
    m_measurements = Computed(measured);
}

} // namespace retinacast
