#include "workflow/StoredVisit.h"

#include "archive/Files.h"
#include "archive/Packing.h"
#include "workflow/AnalysisViews.h"
#include "workflow/EyeContext.h"
#include "workflow/StoredParts.h"

namespace retinacast {
namespace {

const std::string forecastsName = "forecasts";

std::string nameAndHashOf(const std::filesystem::path& model) {
    return Message("%1 %2", model.filename(), sha256OfFile(model)).text();
}

std::string modelHashOf(const Work& work) {
    const std::string& nameAndHash = work.provenance.model;
    return nameAndHash.substr(nameAndHash.rfind(' ') + 1);
}

/// Beside the present model's lines, another's would show growth that is only a change of model.
bool areOutdated(const Work& lines, const Models& models) {
    return lines.author == Author::Program && !lines.approval && modelHashOf(lines) != models.layerHash();
}

std::string versionAndModels(const Models& models) {
    std::set<std::string> hashes{models.fafHash()};
    for (const std::filesystem::path& file : models.ensembleFiles()) {
        hashes.insert(sha256OfFile(file));
    }
    return RETINACAST_VERSION " " + sha256Of(packed(std::vector(hashes.begin(), hashes.end())));
}

/// What a finished visit was analysed with. The batch looks again when this changes.
std::string stampOf(const Models& models) {
    return versionAndModels(models) + ' ' + models.layerHash();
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

Analysis bareAnalysis(const Archive& archive, const VisitRecord& visit, const Models& models) {
    const Analysis bare = seriesOf(archive, visit);
    return bare.fafAnalysis() ? bare.withFafAnalysis(EyeContext(archive, visit, models).recalled(*bare.fafAnalysis()))
                              : bare;
}

bool isFinished(const Analysis& analysis) {
    const FafAnalysis* faf = analysis.fafAnalysis().get();
    return (!analysis.scan().spacing || analysis.forecasts().isFresh()) &&
           (faf == nullptr || (faf->registration().isFresh() && faf->lesion().isDecided() && faf->reading() &&
                               !faf->hasOutdatedProposal()));
}

bool changesNothing(const VisitChange& change, const VisitWork& visit) {
    const SeriesRecord* scan = visit.record.find(visit.record.scan);
    return !change.protocol &&
           (scan == nullptr || (scan->spacing == change.spacing && scan->scaleSource == change.scaleSource)) &&
           std::ranges::equal(change.parts, visit.parts, [](const auto& first, const auto& second) {
               return first.first == second.first && first.second.isSameAs(second.second);
           });
}

Provenance provenanceOf(Part part, const Work& work, const VisitWork& visit, bool rescaled, const Models& models) {
    if (const auto found = visit.parts.find(part); found != visit.parts.end()) {
        const Work& earlier = found->second;
        // Unless the network had a reason to run again, its lines are the earlier ones, back by an undo.
        const bool undone = part == Part::Lines && work.author == Author::Program && earlier.author == Author::Person &&
                            !earlier.failed && !rescaled;
        if (work.author == Author::Person || undone) {
            return earlier.provenance;
        }
    }
    if (part == Part::Lines) {
        return {visit.scanHash, work.author == Author::File ? "" : nameAndHashOf(models.layerFile()),
                RETINACAST_VERSION};
    }
    if (part == Part::Lesion) {
        return {visit.fafHash, work.author == Author::File ? "" : nameAndHashOf(models.fafFile()), RETINACAST_VERSION};
    }
    return {visit.fafHash + ' ' + visit.scanHash, {}, RETINACAST_VERSION};
}

/// Returns why it failed, if it did.
std::optional<InputError> analyse(const Archive& archive, VisitKey key, const Models& models,
                                  const Progress& progress) {
    try {
        StoredVisit(archive, key, models, StoredVisit::Purpose::Reading).complete(models, progress);
        return std::nullopt;
    } catch (const InputError& error) {
        return error;
    } catch (const ExplainedError&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        const std::string_view text = error.what();
        return InputError(Message("The analysis broke off (%1).", text.substr(0, text.find('\n'))));
    }
}

/// A new visit can settle a focus of the visit before it, and lend its scan's fovea to one with only a FAF.
void refreshOtherVisits(const Archive& archive, const std::set<PatientKey>& patients, const Models& models,
                        const Progress& progress) {
    for (const PatientKey patient : patients) {
        for (const VisitRecord& visit : archive.visits(patient)) {
            try {
                if (visit.values.contains(Measure::Ddaf) && visit.review != Review::Ungradable &&
                    !EyeContext(archive, visit, models).isKept()) {
                    analyse(archive, visit.key, models, progress); // a report tells of a failure, when it tries again
                }
            } catch (const EditConflict&) {
                progress.report(1); // a person has it in hand
            }
        }
    }
}

} // namespace

StoredVisit::StoredVisit(Archive archive, VisitKey key, const Models& models, Purpose purpose)
    : m_archive(std::move(archive)), m_work(m_archive.work(key)),
      m_analysis(withStoredParts(bareAnalysis(m_archive, m_work.record, models), m_work.parts,
                                 purpose == Purpose::Editing ? &models : nullptr)),
      m_stored(m_analysis) {
    if (m_analysis->segmentation().isFresh()) {
        const std::string inputs = inputsOfForecasts(m_work, *m_analysis, models);
        if (const std::optional<std::string> kept = m_archive.derived(key, forecastsName, inputs)) {
            m_analysis = m_analysis->withForecasts(unpackedForecasts(*kept));
            m_inputsOfKeptForecasts = inputs;
        }
    }
    m_analysedWith = isFinished(*m_analysis) ? stampOf(models) : "";
    const bool lapsed = std::ranges::any_of(m_work.parts, [&](const auto& stored) {
        const std::optional<Work> now = summaryOf(*m_analysis, stored.first);
        return stored.second.approval && now && !now->approval;
    });
    if (lapsed) {
        keep(Analysis(*m_analysis), models);
    }
}

const Work* StoredVisit::work(Part part) const {
    const auto found = m_work.parts.find(part);
    return found == m_work.parts.end() ? nullptr : &found->second;
}

VisitChange StoredVisit::changeTo(const Analysis& edited, const Models& models) const {
    const Scan& scan = edited.scan();
    VisitChange change{record().key, record().revision, {},
                       scan.spacing, scan.scaleSource,  isFinished(edited) ? stampOf(models) : ""};
    if (const FafAnalysis* faf = edited.fafAnalysis().get();
        faf != nullptr && faf->context().protocol != m_stored->fafAnalysis()->context().protocol) {
        change.protocol = faf->context().protocol;
    }
    for (const Part part : allParts) {
        const Work* stored = work(part);
        std::optional<Work> now = summaryOf(edited, part);
        if (!now) {
            // What could not be opened, for want of a scale or of lines, has not been given up.
            if (stored != nullptr && !summaryOf(*m_stored, part)) {
                change.parts[part] = *stored;
            }
            continue;
        }
        if (stored != nullptr && sharesContent(edited, *m_stored, part)) {
            now->content = stored->content;
            now->hash = stored->hash;
            now->doubt = part == Part::Lines ? stored->doubt : now->doubt;
        } else {
            now->content = std::make_shared<const std::string>(contentOf(edited, part));
            now->hash = sha256Of(*now->content);
            now->doubt = part == Part::Lines ? doubtOf(*edited.segmentation()) : now->doubt;
        }
        // Another model may find the very same lines.
        const bool isFoundAgain =
            stored != nullptr && part == Part::Lines && now->content != stored->content && areOutdated(*stored, models);
        now->provenance = stored != nullptr && stored->hash == now->hash && !isFoundAgain
                              ? stored->provenance
                              : provenanceOf(part, *now, m_work, scan.spacing != m_stored->scan().spacing, models);
        change.parts[part] = std::move(*now);
    }
    return change;
}

void StoredVisit::save(const Analysis& edited, const Models& models) {
    if (edited.faf().get() != m_stored->faf().get()) {
        throw std::invalid_argument("the analysis has another FAF than the visit");
    }
    VisitChange change = changeTo(edited, models);
    keepForecasts(edited, change, models); // first, or the batch might take a visit without them for finished
    const bool finishes = !change.analysedWith.empty() && change.analysedWith != m_analysedWith;
    if (finishes || !changesNothing(change, m_work)) {
        VisitWork saved = m_archive.save(change);
        for (auto& [part, work] : saved.parts) {
            work.content = change.parts.at(part).content;
        }
        m_work = std::move(saved);
        m_analysedWith = change.analysedWith;
    }
    m_stored = edited;
    m_analysis = m_stored;
}

void StoredVisit::keep(const Analysis& computed, const Models& models) {
    if (!m_archive.isReadOnly()) {
        save(computed, models);
        return;
    }
    m_work.parts = changeTo(computed, models).parts;
    if (std::erase_if(m_work.record.approvals, [&](const auto& approval) { return !work(approval.first)->approval; }) >
        0) {
        m_work.record.review = Review::NeedsReview;
    }
    m_analysis = m_stored = computed;
}

void StoredVisit::keepForecasts(const Analysis& analysis, const VisitChange& change, const Models& models) {
    if (!analysis.forecasts().isFresh()) {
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
    return viewsOf(analysis(), methodOfLines(m_work));
}

bool StoredVisit::hasOutdatedLines(const Models& models) const {
    const Work* lines = work(Part::Lines);
    return lines != nullptr && analysis().segmentation().isFresh() && areOutdated(*lines, models);
}

bool StoredVisit::isOutdated(const Models& models) const {
    const FafAnalysis* faf = analysis().fafAnalysis().get();
    return hasOutdatedLines(models) || (faf != nullptr && (faf->hasOutdatedProposal() || !faf->reading() ||
                                                           !EyeContext(m_archive, record(), models).isKept()));
}

Analysis StoredVisit::withPresentLesion(const Models& models, const Progress& progress) const {
    if (!analysis().fafAnalysis()) {
        return analysis();
    }
    const FafAnalysis faf = EyeContext(m_archive, record(), models).found(*analysis().fafAnalysis(), progress);
    const bool proposes = !faf.lesion().isDecided() || faf.hasOutdatedProposal();
    return analysis().withFafAnalysis(proposes ? faf.proposedAgain() : faf);
}

void StoredVisit::refresh(const Models& models, const Progress& progress) {
    if (hasOutdatedLines(models)) {
        complete(models, progress);
    } else if (isOutdated(models)) {
        keep(withPresentLesion(models, progress), models);
    }
}

void StoredVisit::complete(const Models& models, const Progress& progress) {
    Analysis now = withPresentLesion(models, progress.part(0, 0));
    Progress rest = progress;
    if (hasOutdatedLines(models)) {
        now = now.withSegmentation(models.segmenter().segment(now.scan(), progress.part(0, 0.8)), LayerSource::Network);
        rest = progress.part(0.8, 1);
    }
    m_analysedWith.clear(); // so that the archive hears that it is finished
    if (isFinished(now)) {
        keep(now, models);
    } else {
        keep(now.scan().spacing ? now.completed(models, rest) : now.withFafCompleted(models, rest), models);
    }
}

Analysis analysisWithVersion(const Archive& archive, VisitKey visit, VersionKey version, const Models& models) {
    const VisitWork work = archive.work(visit, version);
    return withStoredParts(bareAnalysis(archive, work.record, models), work.parts, nullptr);
}

void fileWorkOf(const Analysis& analysis, const Archive& archive, VisitKey key, const Models& models) {
    const VisitWork visit = archive.work(key);
    const SeriesRecord* scan = visit.record.find(visit.record.scan);
    const bool hasScan = scan != nullptr && std::ranges::equal(archive.scan(scan->key).bscans, analysis.scan().bscans,
                                                               {}, &BScan::grey, &BScan::grey);
    const bool hasFaf =
        visit.record.faf && analysis.faf() && archive.picture(*visit.record.faf).grey == analysis.faf()->grey;
    VisitChange change{key,
                       visit.record.revision,
                       visit.parts,
                       scan != nullptr ? scan->spacing : std::nullopt,
                       scan != nullptr ? scan->scaleSource : ScaleSource::Unknown,
                       ""};
    for (const Part part : allParts) {
        std::optional<Work> work = summaryOf(analysis, part);
        if (!work || (work->author == Author::Program && !work->approval)) {
            continue;
        }
        if ((part != Part::Lesion && !hasScan) || (part != Part::Lines && !hasFaf)) {
            throw InputError(Message("The corrections were not kept, because that day's visit analyses other series."));
        }
        work->content = std::make_shared<const std::string>(contentOf(analysis, part));
        work->provenance = provenanceOf(part, *work, {visit.record, {}, visit.scanHash, visit.fafHash}, false, models);
        change.parts[part] = std::move(*work);
    }
    change.setsAside = true;
    archive.save(change);
}

void analyseNewVisits(const Archive& archive, const Models& models, const BatchListener& listener,
                      const Progress& progress) {
    storage::requireWritable(archive);
    const std::vector<VisitKey> keys = archive.visitsNotAnalysedWith(stampOf(models));
    if (!keys.empty()) { // a bad model is no fault of a visit
        (void)models.segmenter();
        (void)models.fafModel();
        (void)models.forecasters();
    }
    const auto count = static_cast<double>(keys.size());
    std::set<PatientKey> patients;
    for (double done = 0; const VisitKey key : keys) {
        progress.report(done / count);
        try {
            const std::optional<InputError> failure =
                analyse(archive, key, models, progress.part(done / count, (done + 1) / count));
            patients.insert(archive.visit(key).patientKey);
            if (failure) {
                archive.noteFailure(key, failure->message());
            }
            if (failure && listener.failed) {
                listener.failed(archive.visit(key), *failure);
            } else if (!failure && listener.analysed) {
                listener.analysed(archive.visit(key));
            }
        } catch (const EditConflict&) {
            progress.report(done / count); // a person has it in hand; the next batch looks again
        }
        ++done;
    }
    refreshOtherVisits(archive, patients, models, progress.part(1, 1));
    progress.report(1);
}

} // namespace retinacast
