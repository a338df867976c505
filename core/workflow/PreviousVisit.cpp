#include "workflow/PreviousVisit.h"

#include "archive/Surveys.h"
#include "image/MaskEdges.h"
#include "image/Pixelwise.h"
#include "registration/Margins.h"
#include "workflow/AnalysisViews.h"
#include "workflow/EyeMatches.h"
#include "workflow/StoredVisit.h"

namespace retinacast {
namespace {

VisitViews viewsWithFafOf(const Analysis& analysis, const VisitRecord& visit) {
    const FafAnalysis& faf = *analysis.fafAnalysis();
    VisitViews views = viewsOf(analysis, {}, visit);
    views.faf = ungradedViewsOf(faf.fundus(), visit.faf.value(), faf.vessels().shared()).faf;
    return views;
}

Affine centredOn(const Picture& fixed, const Picture& moving) {
    const std::array centres{Landmark{fieldCentreOf(fixed.grey), fieldCentreOf(moving.grey)}};
    return fitLandmarks(centres, fixed.pixelSize, moving.pixelSize).movingToFixed;
}

Grades gradesOn(const Picture& target, const Grades& grades, const Affine& transform) {
    Grades moved(target.grey.rows(), target.grey.columns());
    for (const Grade grade : {Grade::Qdaf, Grade::Ddaf}) {
        const Map shares = warped(asMap(atLeast(grades, grade)), transform, moved.rows(), moved.columns());
        raiseTo(moved, mostlySet(shares), grade);
    }
    return moved;
}

FafMarks marksOn(FafMarks marks, const Affine& transform) {
    for (BlockingLine& line : marks.blockingLines) {
        std::ranges::transform(line, line.begin(), transform);
    }
    return {marks.fovea.transform(transform), {}, std::move(marks.blockingLines)};
}

VisitKey firstThatBelongs(const Archive& archive, std::span<const VisitRecord> visits) {
    for (const VisitRecord& visit : visits) {
        const auto leavesOutFaf = [&](const Finding& each) { return each.isLeftOut && each.series == visit.faf; };
        if (std::ranges::none_of(withFindings(archive, {visit}).front().findings, leavesOutFaf)) {
            return visit.key;
        }
    }
    return visits.front().key;
}

} // namespace

std::vector<VisitRecord> visitsBefore(const VisitRecord& present, std::span<const VisitRecord> visitsOfPatient) {
    std::vector<VisitRecord> found;
    for (const VisitRecord& visit : visitsOfPatient) {
        const bool isEarlier =
            present.eye != Eye::Unknown && visit.eye == present.eye && visit.date && visit.date < present.date;
        const bool hasLesion = visit.faf && visit.find(visit.faf)->pixelSize && visit.review != Review::Ungradable &&
                               !visit.concerns.contains(Concern::FafNotGraded);
        if (isEarlier && hasLesion) {
            found.push_back(visit);
        }
    }
    std::ranges::sort(found, std::greater(), &VisitRecord::date);
    return found;
}

PreviousVisit previousVisitOf(const Archive& archive, std::span<const VisitRecord> earlier, const VisitRecord& present,
                              const Analysis& analysis, const Models& models, const Progress& progress) {
    const StoredVisit stored(archive.readOnly(), firstThatBelongs(archive, earlier), models,
                             StoredVisit::Purpose::Measuring);
    if (!stored.analysis().fafAnalysis()) {
        throw InputError(explanationOf(Concern::UnknownScale));
    }
    const FafAnalysis read = stored.analysis().fafAnalysis()->read(models);
    const FafAnalysis proposed = read.proposedAgain();
    const FafAnalysis& faf = read.lesion().isDecided() && !read.hasOutdatedProposal() ? read : proposed;
    if (!faf.grades()) {
        throw InputError(*faf.lesion().basis.refusal);
    }
    Matches matches = matchesAround(archive, present, models);
    const Placed onPrevious = registerVisits(viewsWithFafOf(stored.analysis(), stored.record()), ViewKind::Faf,
                                             viewsWithFafOf(analysis, present), ViewKind::Faf, matches, progress);
    keepMatches(archive, matches.unstored());

    const Picture& target = analysis.fafAnalysis()->picture();
    const Affine transform = onPrevious ? onPrevious->movingToFixed.inverse() : centredOn(target, faf.picture());
    const auto onTarget = [&](const Map& map) {
        return warped(map, transform, target.grey.rows(), target.grey.columns());
    };
    const auto toGrey = [](float grey) { return static_cast<std::uint8_t>(std::isnan(grey) ? 0 : std::lround(grey)); };
    PreviousVisit visit{stored.record(),
                        onPrevious,
                        transformed(onTarget(asMap(withoutLettering(faf.fundus().grey))), toGrey),
                        {faf.measurements()->ddaf.areaMm2, faf.measurements()->ddaf.lowerBound},
                        faf.fundus().scaleSource == ScaleSource::Nominal};
    if (visit.placed) {
        visit.placed->movingToFixed = transform;
        EarlierOutline& outline = visit.outline;
        outline.graded = gradesOn(target, *faf.grades(), transform);
        const Grades none(faf.grades()->rows(), faf.grades()->columns());
        outline.proposed = faf.gradesAuthor() == Author::Program
                               ? outline.graded
                               : gradesOn(target, proposed.grades() ? *proposed.grades() : none, transform);
        outline.years = daysBetween(stored.record().date.value(), present.date.value()) / 365.25;
        visit.judged = mostlySet(onTarget(asMap(faf.judged())));
        visit.marks = marksOn(faf.lesion().marks, transform);
    }
    return visit;
}

FafLesion carriedLesion(const PreviousVisit& previous, const FafAnalysis& present) {
    const FafAnalysis proposal = present.proposedAgain();
    const Picture& picture = present.picture();
    FafMarks marks = present.lesion().marks;
    for (const BlockingLine& line : previous.marks.blockingLines) {
        if (!std::ranges::contains(marks.blockingLines, line)) {
            marks.blockingLines.push_back(line);
        }
    }
    if (!marks.fovea && present.foveaSource() != FoveaSource::Scan) {
        marks.fovea = previous.marks.fovea;
    }
    const Grades carried = carriedForward(
        previous.outline, proposal.grades() ? *proposal.grades() : Grades(picture.grey.rows(), picture.grey.columns()),
        picture.pixelSize, *present.growingMaps(), marks.blockingLines);
    const auto inField = [](Grade grade, float grey) { return std::isnan(grey) ? Grade::None : grade; };
    FafLesion lesion = proposal.withGrades(combined(carried, picture.grey, inField), Author::Person).lesion();
    lesion.marks = std::move(marks);
    lesion.basis.carriedFrom = previous.record.date;
    return lesion;
}

ChangeSince changeSince(const PreviousVisit& previous, const FafAnalysis& present) {
    const Mask shared = where(previous.judged, present.judged(), std::logical_and());
    const auto onlyIn = [&](const Grades& one, const Grades& other) {
        const Mask own = where(one, other, [](Grade a, Grade b) { return a == Grade::Ddaf && b != Grade::Ddaf; });
        return where(own, shared, std::logical_and());
    };
    const double pixelMm2 = present.picture().pixelSize.areaMm2();
    ChangeSince change{onlyIn(*present.grades(), previous.outline.graded)};
    change.gainedMm2 = countSet(change.gained) * pixelMm2;
    change.lostMm2 = countSet(onlyIn(previous.outline.graded, *present.grades())) * pixelMm2;
    const FafLesion& lesion = present.lesion();
    if (lesion.basis.carriedFrom && present.reading() && !present.reading()->refusal) {
        const FafLesion proposal = FafLesion::proposed(*present.reading(), present.context(), lesion.marks);
        change.heldBack = onlyIn(*proposal.grades, *present.grades());
        change.heldBackMm2 = countSet(change.heldBack) * pixelMm2;
    }
    return change;
}

} // namespace retinacast
