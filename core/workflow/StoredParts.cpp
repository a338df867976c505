#include "workflow/StoredParts.h"

#include "archive/Packing.h"
#include "layers/Doubt.h"

namespace retinacast {

// These are stored by their numbers.
static_assert(Grade{1} == Grade::Qdaf && Grade{2} == Grade::Ddaf);
static_assert(GradeSource{1} == GradeSource::Imported && GradeSource{2} == GradeSource::Corrected);
static_assert(Registration::Source{1} == Registration::Source::Landmarks);

void fields(auto& io, Either<Segmentation> auto& lines) {
    io(lines.layers, lines.confidence, lines.ezPresence, lines.rpePresence, lines.ungradable, lines.fovea);
}

void fields(auto& io, Either<Landmark> auto& landmark) {
    io(landmark.fixed, landmark.moving);
}

void fields(auto& io, Either<Registration> auto& registration) {
    io(registration.source, registration.movingToFixed, registration.failure, registration.landmarks,
       registration.residualsUm);
}

void fields(auto& io, Either<Run> auto& run) {
    io(run.row, run.first, run.count);
}

void fields(auto& io, Either<FafRegion> auto& region) {
    io(region.grade, region.pixels, region.darkness, region.doubtful, region.faint);
}

void fields(auto& io, Either<FafReading> auto& reading) {
    io(reading.model, reading.rows, reading.columns, reading.scale.background, reading.scale.black, reading.refusal,
       reading.regions, reading.flecks, reading.disc, reading.unseen, reading.fovea);
}

void fields(auto& io, Either<MemberOutput> auto& member) {
    io(member.name, member.input, member.background, member.atrophy);
}

void fields(auto& io, Either<Forecast> auto& forecast) {
    io(forecast.card.json, forecast.withheld, forecast.frame.scanWidthMm, forecast.frame.scanHeightMm, forecast.known,
       forecast.members);
}

namespace {

constexpr double worstResidualUm = 500;

std::optional<Signature> markIf(bool approved) {
    return approved ? std::optional(Signature{}) : std::nullopt;
}

std::optional<Work> summaryOfLines(const Analysis& analysis) {
    if (!analysis.segmentation()) {
        return std::nullopt;
    }
    Work work;
    const LayerSource source = analysis.layerSource();
    if (source != LayerSource::Network) {
        work.author = source == LayerSource::Given ? Author::File : Author::Person;
    }
    work.failed = analysis.segmentation().isStale();
    work.approval = markIf(analysis.areLinesApproved());
    if (!work.failed) {
        const OctLesions& lesions = *analysis.measurements();
        for (const auto& [measure, loss] :
             {std::pair(Measure::EzLoss, &lesions.ezLoss), {Measure::RpeLoss, &lesions.rpeLoss}}) {
            if (loss->areaMm2) {
                work.values[measure] = {*loss->areaMm2, loss->lowerBound};
            }
        }
    }
    return work;
}

std::optional<Work> summaryOfRegistration(const FafAnalysis& faf) {
    if (!faf.registration().isFresh()) {
        return std::nullopt;
    }
    Work work;
    work.author = faf.registration()->source == Registration::Source::Automatic ? Author::Program : Author::Person;
    work.failed = !faf.registration()->ok();
    work.approval = markIf(faf.isRegistrationApproved());
    const double residualUm = faf.registration()->rmsUm().value_or(0);
    work.doubt = residualUm > 0 ? std::min(residualUm / worstResidualUm, 1.0) : 0;
    return work;
}

/// The share of the DDAF, and of what might be DDAF, that is doubtful.
double doubtOf(const FafAnalysis& faf) {
    const double doubtfulMm2 = faf.doubtfulDdafMm2();
    return doubtfulMm2 > 0 ? doubtfulMm2 / std::max(doubtfulMm2, faf.measurements()->ddaf.areaMm2) : 0;
}

std::optional<Work> summaryOfLesion(const FafAnalysis& faf) {
    if (!faf.lesion().isDecided()) {
        return std::nullopt;
    }
    Work work;
    if (!faf.grades()) {
        work.failed = true;
        return work;
    }
    if (faf.gradeSource() == GradeSource::Imported) {
        work.author = Author::File;
    } else if (faf.gradeSource() == GradeSource::Corrected) {
        work.author = Author::Person;
    }
    work.approval = markIf(faf.areGradesApproved());
    work.doubt = doubtOf(faf);
    const auto areaOf = [](const LesionFigures& lesion) { return Value{lesion.areaMm2, lesion.lowerBound}; };
    work.values = {{Measure::Ddaf, areaOf(faf.measurements()->ddaf)},
                   {Measure::Qdaf, areaOf(faf.measurements()->qdaf)}};
    return work;
}

LayerSource layerSourceOf(Author author) {
    if (author == Author::Program) {
        return LayerSource::Network;
    }
    return author == Author::File ? LayerSource::Given : LayerSource::Corrected;
}

bool approvalHolds(const Work& stored, const std::optional<Work>& now) {
    return stored.approval && now && stored.coversValuesOf(*now);
}

FafAnalysis withStoredLesion(const FafAnalysis& bare, const Work& work) {
    const FafAnalysis faf = bare.withLesion(storedLesion(work));
    return faf.withGradesApproved(approvalHolds(work, summaryOfLesion(faf)));
}

std::string packedLesion(const FafLesion& lesion) {
    const LesionBasis& basis = lesion.basis;
    const Grades none;
    return deflated(packed(lesion.grades ? *lesion.grades : none, lesion.source, basis.thresholds.ddaf,
                           basis.thresholds.qdaf, basis.model, basis.overruled, basis.unseen, basis.refusal));
}

} // namespace

double doubtOf(const Segmentation& lines) {
    double sum = 0;
    for (const DoubtfulBScan& bscan : rankByDoubt(lines)) {
        sum += bscan.doubt;
    }
    return sum / lines.ezPresence.rows();
}

std::optional<Work> summaryOf(const Analysis& analysis, Part part) {
    if (part == Part::Lines) {
        return summaryOfLines(analysis);
    }
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    if (faf == nullptr || (part == Part::Registration && !analysis.hasScan())) {
        return std::nullopt;
    }
    return part == Part::Registration ? summaryOfRegistration(*faf) : summaryOfLesion(*faf);
}

std::string contentOf(const Analysis& analysis, Part part) {
    if (part == Part::Lines) {
        return packed(*analysis.segmentation());
    }
    const FafAnalysis& faf = *analysis.fafAnalysis();
    // In the scan's own frame, so that it holds whichever picture a later version shows it on.
    return part == Part::Registration
               ? packed(withFixedFrame(*faf.registration(), faf.target() ? faf.target()->toFrame : Affine()))
               : packedLesion(faf.lesion());
}

bool sharesContent(const Analysis& first, const Analysis& second, Part part) {
    if (part == Part::Lines) {
        return first.segmentation().get() == second.segmentation().get();
    }
    const FafAnalysis* one = first.fafAnalysis().get();
    const FafAnalysis* other = second.fafAnalysis().get();
    return one != nullptr && other != nullptr &&
           (part == Part::Registration ? one->registration().get() == other->registration().get()
                                       : one->grades() && one->grades().get() == other->grades().get());
}

Analysis withStoredParts(const Analysis& bare, const std::map<Part, Work>& parts, const Models* forTools) {
    Analysis analysis = bare;
    Segmentation lines; // those that must be found again still give the FAF its target
    if (const auto work = parts.find(Part::Lines); work != parts.end()) {
        unpack(*work->second.content, lines);
        if (!work->second.failed) {
            analysis = analysis.withSegmentation(lines, layerSourceOf(work->second.author));
            analysis = analysis.withLinesApproved(approvalHolds(work->second, summaryOfLines(analysis)));
        }
    }
    if (!analysis.fafAnalysis()) {
        return analysis;
    }
    const Scan& scan = analysis.scan();
    const bool hasTarget = !lines.ezPresence.empty() || !scan.spacing || localizerTarget(scan);
    FafAnalysis faf = *analysis.fafAnalysis();
    if (const auto work = parts.find(Part::Registration); work != parts.end() && hasTarget) {
        Registration registration;
        unpack(*work->second.content, registration);
        faf = faf.withRegistration(std::move(registration), scan, lines)
                  .withRegistrationApproved(work->second.approval.has_value());
    }
    if (const auto work = parts.find(Part::Lesion); work != parts.end()) {
        faf = withStoredLesion(faf, work->second);
    }
    if (forTools != nullptr && hasTarget && faf.lesion().isDecided()) {
        faf = faf.completed(scan, lines, *forTools);
    }
    return analysis.withFafAnalysis(faf);
}

FafLesion storedLesion(const Work& work) {
    const std::string bytes = inflated(*work.content);
    Unpacker unpacker(bytes);
    Grades grades;
    FafLesion lesion;
    LesionBasis& basis = lesion.basis;
    unpacker(grades, lesion.source, basis.thresholds.ddaf, basis.thresholds.qdaf);
    if (!unpacker.isAtEnd()) { // what archive format 1 stored ends here
        unpacker(basis.model, basis.overruled, basis.unseen, basis.refusal);
    } else if (lesion.source == GradeSource::Imported) {
        basis = {};
    } else if (work.author == Author::Person) { // that format counted a choice of thresholds as a correction
        lesion.source = GradeSource::Corrected;
    }
    if (!basis.refusal) {
        lesion.grades = Computed(std::move(grades));
    }
    lesion.approved = work.approval.has_value();
    return lesion;
}

std::string packedReading(const FafReading& reading) {
    return packed(reading);
}

FafReading unpackedReading(const std::string& bytes) {
    FafReading reading;
    unpack(bytes, reading);
    return reading;
}

std::string packedForecasts(const std::vector<Forecast>& forecasts) {
    return packed(forecasts);
}

std::vector<Forecast> unpackedForecasts(const std::string& bytes) {
    std::vector<Forecast> forecasts;
    unpack(bytes, forecasts);
    for (Forecast& forecast : forecasts) {
        forecast.card = parseCard(forecast.card.json, {});
    }
    return forecasts;
}

} // namespace retinacast
