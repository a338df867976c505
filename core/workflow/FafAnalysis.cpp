#include "workflow/FafAnalysis.h"

#include "eye/Parallel.h"

namespace retinacast {
namespace {

constexpr int baselinePixels = 256;
constexpr double foveaSlackUm = 150; // a smaller move of the fovea does not change a proposal noticeably

} // namespace

FafAnalysis::FafAnalysis(Stage<Fundus> fundus, const Scan& scan)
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

std::optional<Point> FafAnalysis::fovea() const {
    const std::optional<Affine> transform = toEnFace();
    return transform && m_enFaceFovea ? std::optional(transform->inverse()(*m_enFaceFovea)) : std::nullopt;
}

std::optional<Affine> FafAnalysis::fromScannedArea(int rows, int columns) const {
    const Affine toScan = rescaling(static_cast<double>(m_ascans) / columns, static_cast<double>(m_bscans) / rows);
    return toEnFace().transform([&](const Affine& transform) { return transform.inverse() * toScan; });
}

std::optional<Map> FafAnalysis::ddafOverScan(int rows, int columns) const {
    const std::optional<Affine> fromGrid = fromScannedArea(rows, columns);
    if (!fromGrid || !m_grades.isFresh()) {
        return std::nullopt;
    }
    return carriedGrades(picture(), *m_grades, Grade::Ddaf, fromGrid->inverse(), rows, columns);
}

std::optional<Map> FafAnalysis::baselineLesion() const {
    return isOfSameVisit() ? ddafOverScan(baselinePixels, baselinePixels) : std::nullopt;
}

bool FafAnalysis::hasSameBaselineLesion(const FafAnalysis& other) const {
    return toEnFace() == other.toEnFace() && m_grades.freshness() == other.m_grades.freshness() &&
           (m_grades.get() == other.m_grades.get() || *m_grades == *other.m_grades);
}

FafAnalysis FafAnalysis::withLandmarks(std::vector<Landmark> landmarks) const {
    if (!m_target) {
        throw std::logic_error("landmarks need a target");
    }
    FafAnalysis next = *this;
    next.m_registration =
        Stage(registerByLandmarks(std::move(landmarks), m_target->picture.pixelSize, picture().pixelSize));
    next.m_registrationApproved = false;
    next.followFovea();
    return next;
}

FafAnalysis FafAnalysis::withRegistrationOf(const FafAnalysis& other) const {
    FafAnalysis next = *this;
    next.m_target = other.m_target;
    next.m_targetVessels = other.m_targetVessels;
    next.m_registration = other.m_registration;
    next.m_registrationApproved = other.m_registrationApproved;
    next.followFovea();
    return next;
}

FafAnalysis FafAnalysis::withRegistration(Registration registration, const Scan& scan,
                                          const Segmentation& segmentation) const {
    FafAnalysis next = withoutRegistration();
    next.findTarget(scan, segmentation);
    if (next.m_target) {
        next.m_registration = Stage(withFixedFrame(std::move(registration), next.m_target->toFrame.inverse()));
    } else if (!registration.ok()) {
        next.m_registration = Stage(std::move(registration));
    }
    next.followFovea();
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
    FafAnalysis next = *this;
    next.m_grades = Stage(std::move(grades));
    next.m_gradeSource = source;
    next.m_gradesApproved = false;
    next.measure();
    return next;
}

FafAnalysis FafAnalysis::withThresholds(DarknessThresholds thresholds) const {
    FafAnalysis next = *this;
    next.m_thresholds = thresholds;
    next.m_gradeSource = GradeSource::Proposed;
    next.m_gradesApproved = false;
    next.m_grades.markStale();
    next.followFovea();
    return next;
}

FafAnalysis FafAnalysis::withRegistrationApproved(bool approved) const {
    FafAnalysis next = *this;
    next.m_registrationApproved = approved && m_registration.isFresh() && m_registration->ok();
    return next;
}

FafAnalysis FafAnalysis::withGradesApproved(bool approved) const {
    FafAnalysis next = *this;
    next.m_gradesApproved = approved && m_grades.isFresh();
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
        next.m_gradesApproved = false; // nasal and temporal change places
    }
    if (next.fovea() != fovea() || next.m_eye != m_eye) {
        next.followFovea();
    }
    return next;
}

FafAnalysis FafAnalysis::completed(const Scan& scan, const Segmentation& segmentation, const Progress& progress) const {
    FafAnalysis next = following(scan, &segmentation);
    if (!next.m_registration.isFresh()) {
        next.findTarget(scan, segmentation);
    }
    next.findAllVessels(progress.part(0, 0.3));
    if (!next.m_registration.isFresh()) {
        next.m_registration = Stage(registerVessels(*next.m_targetVessels, *next.m_vessels, progress.part(0.3, 0.6)));
        next.followFovea();
    }
    if (!next.m_darkness.isFresh()) {
        next.m_darkness = Stage(darknessOf(picture(), *next.m_vessels, next.fovea()));
    }
    progress.report(0.85);
    if (!next.m_grades.isFresh()) {
        next = next.withGrades(proposeGrades(*next.m_darkness, m_thresholds), GradeSource::Proposed);
    }
    progress.report(1);
    return next;
}

void FafAnalysis::findTarget(const Scan& scan, const Segmentation& segmentation) {
    m_targetVessels = {};
    try {
        std::optional<Target> localizer = localizerTarget(scan);
        m_target = Stage(localizer ? std::move(*localizer) : meanMapTarget(scan, segmentation));
    } catch (const InputError& error) {
        m_registration = Stage(failedRegistration(error.cause())); // the FAF can be graded all the same
    }
}

void FafAnalysis::findAllVessels(const Progress& progress) {
    const auto find = [&](int side) {
        if (side == 0 && !m_vessels) {
            m_vessels = Stage(findVessels(picture()));
        } else if (side == 1 && m_target && !m_targetVessels) {
            m_targetVessels = Stage(findVessels(m_target->picture));
        }
    };
    parallelFor(2, find, progress);
}

void FafAnalysis::rescaleTarget(PixelSize size) {
    if (m_registration && (m_registration->source == Registration::Source::Landmarks || m_registrationApproved)) {
        Target target = *m_target;
        target.picture.pixelSize = size;
        m_targetVessels = Stage(findVessels(target.picture));
        m_target = Stage(std::move(target));
        *this = withLandmarks(m_registration->landmarks);
    } else {
        *this = withoutRegistration();
    }
}

void FafAnalysis::followFovea() {
    const std::optional<Point> place = fovea();
    const bool isOpenProposal = m_gradeSource == GradeSource::Proposed && !m_gradesApproved;
    if (isOpenProposal && m_darkness && place &&
        distanceUm(*place, m_darkness->pigmentCentre, picture().pixelSize) > foveaSlackUm) {
        m_darkness.markStale();
        m_grades.markStale();
    }
    measure();
}

void FafAnalysis::measure() {
    if (m_grades.isFresh()) {
        m_measurements = Stage(measureFaf(picture(), *m_grades, fovea(), m_eye));
    } else {
        m_measurements.markStale();
    }
}

} // namespace retinacast
