#include "workflow/Stages.h"

#include "archive/StoredMatches.h"
#include "image/Pixelwise.h"
#include "layers/Doubt.h"
#include "workflow/Derived.h"

namespace retinacast {

// These are stored by their numbers.
static_assert(Grade{1} == Grade::Qdaf && Grade{2} == Grade::Ddaf);
static_assert(Author{1} == Author::File && Author{2} == Author::Person);

void fields(auto& io, Either<Segmentation> auto& lines) {
    io(lines.layers, lines.confidence, lines.ezPresence, lines.rpePresence, lines.ungradable, lines.fovea);
}

namespace {

using State = std::shared_ptr<const void>;

constexpr double worstResidualUm = 500;

Work workBy(Author author, bool failed, bool approved) {
    Work work;
    work.author = author;
    work.failed = failed;
    work.approval = approved ? std::optional(Signature{}) : std::nullopt;
    return work;
}

Analysis withFafChanged(const Analysis& analysis, const auto& change) {
    return analysis.fafAnalysis() ? analysis.withFafAnalysis(change(*analysis.fafAnalysis())) : analysis;
}

/// Those that have an area.
std::map<Measure, const BandLoss*> lossesOf(const Analysis& analysis) {
    std::map<Measure, const BandLoss*> losses;
    if (const OctLesions* lesions = analysis.measurements().get()) {
        losses = {{Measure::EzLoss, &lesions->ezLoss}, {Measure::RpeLoss, &lesions->rpeLoss}};
    }
    std::erase_if(losses, [](const auto& loss) { return !loss.second->areaMm2; });
    return losses;
}

constexpr Stage linesStage{
    .summary = [](const Analysis& analysis) -> std::optional<Work> {
        const Segmentation* lines = analysis.segmentation().lastShown().get();
        if (lines == nullptr) {
            return std::nullopt;
        }
        Work work = workBy(analysis.linesAuthor(), analysis.segmentation().isStale(), analysis.areLinesApproved());
        for (const DoubtfulBScan& bscan : rankByDoubt(*lines)) {
            work.doubt += bscan.doubt / lines->ezPresence.rows();
        }
        for (const auto& [measure, loss] : lossesOf(analysis)) {
            work.values[measure] = {*loss->areaMm2, loss->lowerBound};
        }
        if (analysis.thickness() && analysis.thickness()->retinaUm.front()) {
            work.values[Measure::CentralThickness] = {*analysis.thickness()->retinaUm.front()};
        }
        return work;
    },
    .state = [](const Analysis& analysis) -> State { return analysis.segmentation().lastShown(); },
    .content = [](const Analysis& analysis) { return packed(*analysis.segmentation().lastShown()); },
    .restored =
        [](const Analysis& analysis, const Work& work) {
            Segmentation lines;
            unpack(*work.content, lines);
            return work.failed ? analysis.withStaleLines(std::move(lines))
                               : analysis.withSegmentation(std::move(lines), work.author);
        },
    .approved = [](const Analysis& analysis, bool approved) { return analysis.withLinesApproved(approved); },
    .regions =
        [](const Analysis& analysis) {
            std::map<Measure, Lesion> regions;
            for (const auto& [measure, loss] : lossesOf(analysis)) {
                regions[measure] = {loss->mask, loss->judged};
            }
            return regions;
        },
    .model = &Models::layerFile};

constexpr Stage registrationStage{
    .summary = [](const Analysis& analysis) -> std::optional<Work> {
        const FafAnalysis* faf = analysis.fafAnalysis().get();
        if (faf == nullptr || !faf->registration() || !analysis.hasScan()) {
            return std::nullopt;
        }
        const Registration& registration = *faf->registration();
        Work work = workBy(registration.source == Registration::Source::Automatic ? Author::Program : Author::Person,
                           !registration.ok(), faf->isRegistrationApproved());
        const double residualUm = registration.rmsUm().value_or(0);
        work.doubt = residualUm > 0 ? std::min(residualUm / worstResidualUm, 1.0) : 0;
        return work;
    },
    .state = [](const Analysis& analysis) -> State { return analysis.fafAnalysis()->registration().shared(); },
    .content =
        [](const Analysis& analysis) {
            // In the scan's own frame, so that it holds whichever picture a later version shows it on.
            const FafAnalysis& faf = *analysis.fafAnalysis();
            return packed(withFixedFrame(*faf.registration(), faf.target() ? faf.target()->toFrame : Affine()));
        },
    .restored =
        [](const Analysis& analysis, const Work& work) {
            Registration registration;
            unpack(*work.content, registration);
            return withFafChanged(analysis, [&](const FafAnalysis& faf) {
                return faf.lacksTarget() ? faf : faf.withRegistration(registration);
            });
        },
    .approved =
        [](const Analysis& analysis, bool approved) {
            return withFafChanged(analysis,
                                  [&](const FafAnalysis& faf) { return faf.withRegistrationApproved(approved); });
        }};

constexpr Stage lesionStage{
    .summary = [](const Analysis& analysis) -> std::optional<Work> {
        const FafAnalysis* faf = analysis.fafAnalysis().get();
        if (faf == nullptr || !faf->lesion().isDecided()) {
            return std::nullopt;
        }
        Work work = workBy(faf->gradesAuthor(), !faf->grades(), faf->areGradesApproved());
        if (const FafMeasurements* measured = faf->measurements().get()) {
            const double doubtfulMm2 = faf->doubtfulDdafMm2();
            work.doubt = doubtfulMm2 > 0 ? doubtfulMm2 / std::max(doubtfulMm2, measured->ddaf.areaMm2) : 0;
            work.values = {{Measure::Ddaf, {measured->ddaf.areaMm2, measured->ddaf.lowerBound}},
                           {Measure::Qdaf, {measured->qdaf.areaMm2, measured->qdaf.lowerBound}}};
        }
        return work;
    },
    .state = [](const Analysis& analysis) -> State { return analysis.fafAnalysis()->grades().shared(); },
    .content =
        [](const Analysis& analysis) {
            const auto& [grades, author, basis, approved] = analysis.fafAnalysis()->lesion();
            const Grades none;
            return deflated(packed(grades ? *grades : none, author, basis.thresholds.ddaf, basis.thresholds.qdaf,
                                   basis.model, basis.overruled, basis.unseen, basis.refusal));
        },
    .restored =
        [](const Analysis& analysis, const Work& work) {
            return withFafChanged(analysis, [&](const FafAnalysis& faf) {
                return faf.withLesion(storedLesion(work)).withGradesApproved(false);
            });
        },
    .approved =
        [](const Analysis& analysis, bool approved) {
            return withFafChanged(analysis, [&](const FafAnalysis& faf) { return faf.withGradesApproved(approved); });
        },
    .regions =
        [](const Analysis& analysis) {
            std::map<Measure, Lesion> regions;
            if (const FafAnalysis* faf = analysis.fafAnalysis().get(); faf != nullptr && faf->grades()) {
                const Mask field = faf->judged();
                const auto regionOf = [&](Grade wanted) {
                    return Lesion{
                        where(*faf->grades(), field, [=](Grade grade, bool seen) { return seen && grade == wanted; }),
                        field};
                };
                regions = {{Measure::Ddaf, regionOf(Grade::Ddaf)}, {Measure::Qdaf, regionOf(Grade::Qdaf)}};
            }
            return regions;
        },
    .model = &Models::fafFile};

} // namespace

const Stage& stageOf(Part part) {
    static constexpr std::array<Stage, allParts.size()> table{linesStage, registrationStage, lesionStage};
    return table.at(std::to_underlying(part));
}

Analysis withStoredParts(Analysis analysis, const std::map<Part, Work>& parts) {
    for (const auto& [part, work] : parts) {
        const Stage& stage = stageOf(part);
        analysis = stage.restored(analysis, work);
        if (const std::optional<Work> now = work.approval ? stage.summary(analysis) : std::nullopt) {
            analysis = stage.approved(analysis, work.coversValuesOf(*now));
        }
    }
    return analysis;
}

Analysis withAllApproved(Analysis analysis, bool approved) {
    for (const Part part : allParts) {
        analysis = stageOf(part).approved(analysis, approved);
    }
    return analysis;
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
    } else if (lesion.source == Author::File) {
        basis = {};
    } else if (work.author == Author::Person) { // that format counted a choice of thresholds as a correction
        lesion.source = Author::Person;
    }
    if (!basis.refusal) {
        lesion.grades = Computed(std::move(grades));
    }
    lesion.approved = work.approval.has_value();
    return lesion;
}

} // namespace retinacast
