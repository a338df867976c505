#include "workflow/StoredVisit.h"

#include "workflow/AnalysisViews.h"
#include "workflow/Derived.h"
#include "workflow/EyeContext.h"
#include "workflow/Settlement.h"
#include "workflow/Stages.h"

namespace retinacast {
namespace {

const std::string forecastsName = "forecasts";
const std::string settledName = "settled";

std::string modelHashOf(const Work& work) {
    const std::string& nameAndHash = work.provenance.model;
    return nameAndHash.substr(nameAndHash.rfind(' ') + 1);
}

/// Beside the present model's lines, another's would show growth that is only a change of model.
bool areOutdated(const Work& lines, const Models& models) {
    return !lines.isPersons() && modelHashOf(lines) != models.layerHash();
}

std::string versionAndModels(const Models& models) {
    std::set<std::string> hashes{models.fafHash()};
    for (const std::filesystem::path& file : models.ensembleFiles()) {
        hashes.insert(models.hashOf(file));
    }
    return RETINACAST_VERSION " " + sha256Of(packed(std::vector(hashes.begin(), hashes.end())));
}

std::string inputsOfForecasts(const VisitWork& visit, const Analysis& analysis, const Models& models) {
    const Scan& scan = analysis.scan();
    const ScanSpacing spacing = scan.spacing.value_or(ScanSpacing());
    Packer inputs;
    inputs(versionAndModels(models), visit.scanHash, visit.fafHash, scan.acquisition.eye, scan.scaleSource,
           spacing.axialUm, spacing.enFace(), analysis.fafAnalysis() && analysis.fafAnalysis()->isOfSameVisit());
    for (const auto& [part, work] : visit.parts) {
        inputs(part, work.hash);
    }
    return inputs.take();
}

/// A scale that cannot be right counts as none, so that the visit opens and it can be mended.
Analysis seriesOf(const Archive& archive, const VisitRecord& visit) {
    if (!visit.scan && !visit.faf) {
        throw InputError(explanationOf(Concern::NothingToMeasure));
    }
    std::optional<Analysis> scanned;
    if (visit.scan) {
        scanned.emplace(archive.scan(*visit.scan));
    }
    if (!visit.faf) {
        return *scanned;
    }
    Fundus faf = archive.picture(*visit.faf);
    const auto joined = [&] { return scanned ? scanned->withFaf(faf) : Analysis::ofFafAlone(faf); };
    try {
        return joined();
    } catch (const InputError&) {
        faf.pixelSize.reset();
        faf.scaleSource = ScaleSource::Unknown;
        return joined();
    }
}

Analysis bareAnalysis(const Archive& archive, const VisitRecord& visit, const Models& models,
                      StoredVisit::Purpose purpose) {
    const Analysis series = seriesOf(archive, visit);
    const Analysis bare = purpose == StoredVisit::Purpose::Comparing ? series.withoutFeatureMaps() : series;
    return bare.fafAnalysis() ? bare.withFafAnalysis(EyeContext(archive, visit, models).recalled(*bare.fafAnalysis()))
                              : bare;
}

/// For editing, a FAF that has been analysed before gets what the tools need.
Analysis preparedFor(StoredVisit::Purpose purpose, const Analysis& analysis, const Models& models) {
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    if (faf != nullptr && purpose != StoredVisit::Purpose::Editing) {
        return analysis.withFafAnalysis(faf->withoutTools());
    }
    const bool wasAnalysed = faf != nullptr && faf->lesion().isDecided() && !faf->lacksTarget();
    return wasAnalysed ? analysis.withFafAnalysis(faf->completed(models)) : analysis;
}

bool isFinished(const Analysis& analysis) {
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    return (!analysis.hasScaledScan() || analysis.forecasts()) &&
           (faf == nullptr ||
            (faf->registration() && faf->lesion().isDecided() && faf->reading() && !faf->hasOutdatedProposal()));
}

bool changesNothing(const VisitChange& change, const VisitWork& visit) {
    const SeriesRecord* scan = visit.record.find(visit.record.scan);
    return !change.protocol &&
           (scan == nullptr || (scan->spacing == change.spacing && scan->scaleSource == change.scaleSource)) &&
           std::ranges::equal(change.parts, visit.parts, [](const auto& first, const auto& second) {
               return first.first == second.first && first.second.isSameAs(second.second);
           });
}

std::string nameAndHashOf(const std::filesystem::path& model, const Models& models) {
    return Message("%1 %2", model.filename(), models.hashOf(model)).text();
}

/// A person's marks outlast the grades, so the work's author does not tell whether the grades have a new origin.
Provenance provenanceOfLesion(const FafLesion& lesion, const VisitWork& visit, const Models& models) {
    if (const auto found = visit.parts.find(Part::Lesion);
        found != visit.parts.end() && lesion.author() == Author::Person) {
        const FafLesion earlier = storedLesion(found->second);
        if (earlier.basis.model == lesion.basis.model &&
            (lesion.source == Author::Person || lesion.source == earlier.source)) {
            return found->second.provenance;
        }
    }
    const std::string& model = lesion.basis.model; // after an undo it may be one that is no longer installed
    return {visit.fafHash,
            !model.empty() && model == models.fafHash() ? nameAndHashOf((models.*stageOf(Part::Lesion).model)(), models)
                                                        : model,
            RETINACAST_VERSION};
}

Provenance provenanceOf(Part part, const Work& work, const Analysis& analysis, const VisitWork& visit, bool rescaled,
                        const Models& models) {
    if (part == Part::Lesion) {
        return provenanceOfLesion(analysis.fafAnalysis()->lesion(), visit, models);
    }
    if (const auto found = visit.parts.find(part); found != visit.parts.end()) {
        const Work& earlier = found->second;
        // Unless the network had a reason to run again, its lines are the earlier ones, back by an undo.
        const bool undone = part == Part::Lines && work.author == Author::Program && earlier.author == Author::Person &&
                            !earlier.failed && !rescaled;
        if (work.author == Author::Person || undone) {
            return earlier.provenance;
        }
    }
    const auto hashOf = [&](ViewKind kind) { return kind == ViewKind::Faf ? visit.fafHash : visit.scanHash; };
    const PartFacts& facts = factsOf(part);
    Provenance provenance{hashOf(facts.series), {}, RETINACAST_VERSION};
    provenance.inputs += facts.onto == facts.series ? "" : ' ' + hashOf(facts.onto);
    if (const auto model = stageOf(part).model; model != nullptr && work.author != Author::File) {
        provenance.model = nameAndHashOf((models.*model)(), models);
    }
    return provenance;
}

bool isPersonsChange(const VisitChange& from, const VisitChange& to) {
    const auto personsWorkIn = [](const VisitChange& change) {
        std::set<std::tuple<Part, std::string, bool>> found;
        for (const auto& [part, work] : change.parts) {
            if (work.isPersons()) {
                found.emplace(part, work.hash, work.approval.has_value());
            }
        }
        return found;
    };
    return to.protocol || to.spacing != from.spacing || personsWorkIn(from) != personsWorkIn(to);
}

std::optional<std::chrono::year_month_day> dayCarriedFrom(const Analysis& analysis) {
    return analysis.fafAnalysis() ? analysis.fafAnalysis()->lesion().basis.carriedFrom : std::nullopt;
}

} // namespace

std::string stampOf(const Models& models) {
    return versionAndModels(models) + ' ' + models.layerHash();
}

StoredVisit::StoredVisit(const Archive& archive, VisitKey key, const Models& models, Purpose purpose)
    : StoredVisit(archive, archive.work(key), models, purpose) {}

StoredVisit::StoredVisit(Archive archive, VisitWork work, const Models& models, Purpose purpose)
    : m_archive(std::move(archive)), m_work(std::move(work)),
      m_stored(withStoredParts(bareAnalysis(m_archive, m_work.record, models, purpose), m_work.parts)),
      m_purpose(purpose) {
    m_analysis = preparedFor(purpose, *m_stored, models);
    if (m_analysis->featureMaps()) {
        const std::string inputs = inputsOfForecasts(m_work, *m_analysis, models);
        if (const std::optional<std::string> kept = m_archive.derived(record().key, forecastsName, inputs)) {
            m_analysis = m_analysis->withForecasts(unpackedForecasts(*kept));
            m_inputsOfKeptForecasts = inputs;
        }
    }
    m_analysedWith = isFinished(*m_analysis) ? stampOf(models) : "";
    m_hasLapsed = 0 < std::erase_if(m_work.record.approvals, [&](const auto& approval) {
                      const std::optional<Work> now = stageOf(approval.first).summary(*m_analysis);
                      return now && !now->approval;
                  });
    if (m_hasLapsed && record().review == Review::Approved) {
        m_work.record.review = Review::NeedsReview;
    }
}

const Work* StoredVisit::work(Part part) const {
    const auto found = m_work.parts.find(part);
    return found == m_work.parts.end() ? nullptr : &found->second;
}

VisitChange StoredVisit::changeTo(const Analysis& edited, const Models& models) const {
    VisitChange change{record().key, record().revision, {}, {}, {}, isFinished(edited) ? stampOf(models) : ""};
    if (edited.hasScan()) {
        change.spacing = edited.scan().spacing;
        change.scaleSource = edited.scan().scaleSource;
    }
    const bool isRescaled = edited.hasScan() && change.spacing != m_stored->scan().spacing;
    if (const FafAnalysis* faf = edited.fafAnalysis().get();
        faf != nullptr && faf->context().protocol != m_stored->fafAnalysis()->context().protocol) {
        change.protocol = faf->context().protocol;
    }
    for (const Part part : allParts) {
        const Work* stored = work(part);
        const Stage& stage = stageOf(part);
        std::optional<Work> now = stage.summary(edited);
        const bool wasOpen = stored != nullptr && stage.summary(*m_stored);
        if (!now) {
            // What could not be opened, for want of a scale or of lines, has not been given up.
            if (stored != nullptr && !wasOpen) {
                change.parts[part] = *stored;
            }
            continue;
        }
        if (wasOpen && stage.state(edited) && stage.state(edited) == stage.state(*m_stored)) {
            now->content = stored->content;
            now->hash = stored->hash;
        } else {
            now->content = std::make_shared<const std::string>(stage.content(edited));
            now->hash = sha256Of(*now->content);
        }
        // Another model may find the very same lines.
        const bool isFoundAgain =
            stored != nullptr && part == Part::Lines && now->content != stored->content && areOutdated(*stored, models);
        now->provenance = stored != nullptr && stored->hash == now->hash && !isFoundAgain
                              ? stored->provenance
                              : provenanceOf(part, *now, edited, m_work, isRescaled, models);
        change.parts[part] = std::move(*now);
    }
    return change;
}

void StoredVisit::save(const Analysis& edited, const Models& models) {
    if (edited.faf().get() != m_stored->faf().get()) {
        throw std::invalid_argument("the analysis has another FAF than the visit");
    }
    if (m_unconfirmed && m_archive.hasReceipt(m_unconfirmed->receipt)) {
        m_work = m_unconfirmed->work;
        m_analysis = m_stored = m_unconfirmed->state;
        m_analysedWith.clear();
    }
    m_unconfirmed.reset();
    VisitChange change = changeTo(edited, models);
    if (m_archive.isReadOnly() && !isPersonsChange(changeTo(*m_stored, models), change)) {
        m_work.parts = change.parts;
        m_analysis = m_stored = edited;
        return;
    }
    keepForecasts(edited, change, models); // first, or the batch might take a visit without them for finished
    const bool finishes = !change.analysedWith.empty() && change.analysedWith != m_analysedWith;
    if (finishes || !changesNothing(change, m_work)) {
        store(change, edited);
    }
    m_analysis = m_stored = edited;
    m_hasLapsed = false;
}

void StoredVisit::store(const VisitChange& change, const Analysis& edited) {
    const auto withContents = [&](VisitWork saved) {
        for (auto& [part, work] : saved.parts) {
            work.content = change.parts.at(part).content;
        }
        return saved;
    };
    try {
        m_work = withContents(m_archive.save(change));
    } catch (const UnconfirmedChange& doubt) {
        m_unconfirmed = Unconfirmed{doubt.receipt, withContents(*doubt.saved), edited};
        throw;
    }
    m_analysedWith = change.analysedWith;
    if (const auto day = dayCarriedFrom(edited); day && day != dayCarriedFrom(*m_stored)) {
        m_archive.note(
            Message("Began the lesion of %1 on %2 from the outline of %3.", record().eye, record().date, day),
            record().patientKey);
    }
}

void StoredVisit::keepForecasts(const Analysis& analysis, const VisitChange& change, const Models& models) {
    if (!analysis.forecasts()) {
        return;
    }
    VisitWork visit = m_work;
    visit.parts = change.parts;
    if (std::string inputs = inputsOfForecasts(visit, analysis, models); inputs != m_inputsOfKeptForecasts) {
        m_archive.keepDerived(record().key, forecastsName, inputs, packedForecasts(*analysis.forecasts()));
        m_inputsOfKeptForecasts = std::move(inputs);
    }
}

std::string methodOfLines(const VisitWork& visit) {
    const auto lines = visit.parts.find(Part::Lines);
    return lines != visit.parts.end() ? modelHashOf(lines->second) : "";
}

VisitViews StoredVisit::views() const {
    return viewsOf(analysis(), methodOfLines(m_work), record());
}

bool StoredVisit::hasOutdatedLines(const Models& models) const {
    const Work* lines = work(Part::Lines);
    return lines != nullptr && analysis().segmentation() && areOutdated(*lines, models);
}

bool StoredVisit::isOutdated(const Models& models) const {
    const FafAnalysis* faf = analysis().fafAnalysis().get();
    return m_hasLapsed || hasOutdatedLines(models) ||
           (faf != nullptr &&
            (faf->hasOutdatedProposal() || !faf->reading() || !EyeContext(m_archive, record(), models).isKept()));
}

Analysis StoredVisit::withPresentLesion(const Models& models, const Progress& progress) const {
    if (!analysis().fafAnalysis()) {
        return analysis();
    }
    const FafAnalysis faf = EyeContext(m_archive, record(), models).found(*analysis().fafAnalysis(), progress);
    const bool proposes = !faf.lesion().isDecided() || faf.hasOutdatedProposal();
    return analysis().withFafAnalysis(proposes ? faf.proposedAgain() : faf);
}

std::optional<std::string> StoredVisit::inputsToSettle() const {
    if (m_archive.isReadOnly() || !maySettle(analysis())) {
        return std::nullopt;
    }
    const std::string inputs =
        packed(m_work.scanHash, m_work.fafHash, analysis().scan().spacing->enFace(), analysis().faf()->pixelSize);
    return m_archive.derived(record().key, settledName, inputs) ? std::nullopt : std::optional(inputs);
}

void StoredVisit::settle(const Models& models, const Progress& progress) {
    const std::optional<std::string> inputs = inputsToSettle();
    if (!inputs) {
        return;
    }
    save(withPresentLesion(models, progress.part(0, 0))
             .segmented(models, progress)
             .withFafCompleted(models, progress.part(1, 1)),
         models);
    const Settlement settled = settlementOf(analysis(), progress.part(1, 1));
    if (settled.faf) {
        m_archive.setPixelSize(record(), *record().faf, *settled.faf->pixelSize, settled.faf->scaleSource);
    }
    if (settled.scan) {
        m_archive.add(*settled.scan, {record().patient, record().key});
    }
    if (settled.faf || settled.scan) {
        *this = StoredVisit(m_archive, record().key, models, m_purpose);
    } else {
        m_archive.keepDerived(record().key, settledName, *inputs, "");
    }
}

void StoredVisit::refresh(const Models& models, const Progress& progress) {
    if (hasOutdatedLines(models) || inputsToSettle()) {
        complete(models, progress);
    } else if (isOutdated(models)) {
        save(withPresentLesion(models, progress), models);
    }
}

void StoredVisit::complete(const Models& models, const Progress& progress) {
    settle(models, progress.part(0, 0));
    Analysis now = withPresentLesion(models, progress.part(0, 0));
    Progress rest = progress;
    if (hasOutdatedLines(models)) {
        now = now.withSegmentation(models.segmenter().segment(now.scan(), progress.part(0, 0.8)), Author::Program);
        rest = progress.part(0.8, 1);
    }
    m_analysedWith.clear(); // so that the archive hears that it is finished
    if (isFinished(now)) {
        save(now, models);
    } else {
        save(now.hasScaledScan() ? now.completed(models, rest) : now.withFafCompleted(models, rest), models);
    }
}

Analysis analysisWithVersion(const Archive& archive, VisitKey visit, VersionKey version, const Models& models) {
    const VisitWork work = archive.work(visit, version);
    return withStoredParts(bareAnalysis(archive, work.record, models, StoredVisit::Purpose::Measuring), work.parts);
}

} // namespace retinacast
