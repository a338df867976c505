#include "trial/Sitting.h"

#include "workflow/Stages.h"

namespace retinacast {
namespace {

void requireFrozenModel(const OpenedTask& opened, const Models& models) {
    const bool isFaf = opened.task.part == Part::Lesion;
    const std::string& frozen = isFaf ? opened.frozen.fafModel : opened.frozen.layerModel;
    if (frozen != (isFaf ? models.fafHash() : models.layerHash())) {
        throw InputError(Message("The trial is frozen to another model, whose SHA-256 is %1. Start Retinacast with %2 "
                                 "and that model's file.",
                                 frozen, isFaf ? "--faf-model" : "--layer-model"));
    }
}

} // namespace

Sitting::Sitting(Archive archive, CaseKey key, const Models& models, const Progress& progress)
    : m_archive(std::move(archive)) {
    OpenedTask opened = openTask(m_archive, key);
    requireFrozenModel(opened, models);
    const Archive memory = Archive::inMemory();
    const VisitKey visit = memory.add(std::exchange(opened.series, {})).visit;
    memory.setProtocol(visit, opened.frozen.darkness);
    m_visit.emplace(memory, visit, models);
    Analysis begun = m_visit->analysis();
    if (opened.ownWork) {
        begun = stageOf(opened.task.part).restored(begun, *opened.ownWork);
    }
    m_visit->save(begun.segmented(models, progress).withFafCompleted(models, progress), models);
    m_opened = std::make_shared<const OpenedTask>(std::move(opened));
}

std::shared_ptr<const void> Sitting::stateOf(const Analysis& edited) const {
    return stageOf(m_opened->task.part).state(edited);
}

Values Sitting::valuesOf(const Analysis& edited) const {
    Values values = stageOf(m_opened->task.part).summary(edited).value().values;
    std::erase_if(values, [&](const auto& value) { return !std::ranges::contains(m_opened->measures, value.first); });
    return values;
}

Analysis Sitting::withDisputed(const Analysis& edited, std::size_t seat) const {
    return stageOf(m_opened->task.part).restored(edited, m_opened->disputed.at(seat).second);
}

Work Sitting::workOf(const Analysis& edited) const {
    const FafAnalysis* faf = edited.fafAnalysis().get();
    if (faf != nullptr && faf->context().protocol != m_opened->frozen.darkness) {
        throw InputError(Message("The trial's least darkness is frozen. Undo its change."));
    }
    const Stage& stage = stageOf(m_opened->task.part);
    Work work = stage.summary(edited).value();
    if (faf != nullptr && !faf->lesion().marks.disc) {
        work.author = faf->lesion().source; // the fovea and blocking lines leave the proposal's outline as it is
    }
    work.content = std::make_shared<const std::string>(stage.content(edited));
    work.provenance.version = RETINACAST_VERSION;
    work.values = valuesOf(edited);
    return work;
}

void Sitting::save(const Analysis& edited) const {
    saveDraft(m_archive, *m_opened, workOf(edited));
}

void Sitting::sign(const Analysis& edited, const std::string& reason) const {
    Verdict verdict{workOf(edited), {}, {}, reason};
    for (const auto& [measure, region] : stageOf(m_opened->task.part).regions(edited)) {
        if (verdict.work.values.contains(measure)) {
            verdict.outlines[measure] = region.mask.unpacked();
        }
    }
    signReading(m_archive, *m_opened, verdict);
}

void Sitting::signAsUngradable(const Analysis& edited, const std::string& why, const std::string& reason) const {
    Verdict verdict{workOf(edited), {}, why, reason};
    verdict.work.values.clear();
    signReading(m_archive, *m_opened, verdict);
}

} // namespace retinacast
