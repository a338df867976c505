#include "state/FafEditor.h"

#include "state/Doubts.h"
#include "state/Lanes.h"
#include "wording/Wording.h"

#include <cstring>

namespace retinacast {
namespace {

/// Puts one part of a FAF's analysis into a certain state, and leaves the rest as it is.
using Restorer = std::function<FafAnalysis(const FafAnalysis&)>;

void apply(Session& session, const FafAnalysis& faf) {
    session.edit([faf](const Analysis& analysis) { return analysis.withFafAnalysis(faf); });
}

/// Beside a scan that can have no lines, the FAF is graded without being registered.
bool waitsForLines(const Session& session) {
    return session.segmentation() == nullptr && session.analysis()->hasScaledScan();
}

Restorer restorerOfRegistration(const FafAnalysis& state) {
    return [state](const FafAnalysis& now) { return now.withRegistrationOf(state); };
}

/// The grades are kept compressed, or a morning's brush strokes would fill the memory.
Restorer restorerOfGrades(const FafAnalysis& state) {
    FafLesion lesion = state.lesion();
    const Computed<Grades> grades = std::exchange(lesion.grades, {});
    const std::span<const Grade> values = grades ? grades->values() : std::span<const Grade>();
    return [packed = qCompress(reinterpret_cast<const uchar*>(values.data()), std::ssize(values), 1), lesion,
            protocol = state.context().protocol](const FafAnalysis& now) {
        FafLesion whole = lesion;
        if (!whole.basis.refusal) {
            Grades unpacked(now.picture().grey.rows(), now.picture().grey.columns());
            std::memcpy(unpacked.values().data(), qUncompress(packed).constData(), unpacked.values().size());
            whole.grades = Computed(std::move(unpacked));
        }
        FafContext context = now.context();
        context.protocol = protocol;
        return now.withContext(std::move(context)).withLesion(std::move(whole));
    };
}

class FafCommand : public QUndoCommand {
public:
    FafCommand(Session& session, const QString& title, Restorer before, Restorer after, FafEditor::Merging merging)
        : QUndoCommand(title), m_session(session), m_before(std::move(before)), m_after(std::move(after)),
          m_merging(merging) {}

    void redo() override { restore(m_after); }
    void undo() override { restore(m_before); }
    int id() const override { return std::to_underlying(m_merging); }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const FafCommand&>(*other);
        if (next.text() != text()) {
            return false;
        }
        m_after = next.m_after;
        return true;
    }

private:
    void restore(const Restorer& restorer) { apply(m_session, restorer(*m_session.analysis()->fafAnalysis())); }

    Session& m_session;

    Restorer m_before;
    Restorer m_after;
    FafEditor::Merging m_merging;
};

} // namespace

FafEditor::FafEditor(Session& session) : m_session(session) {
    connect(&session, &Session::changed, this, &FafEditor::completeWhenPossible);
}

const FafAnalysis* FafEditor::faf() const {
    return m_session.analysis() != nullptr ? m_session.analysis()->fafAnalysis().get() : nullptr;
}

QString FafEditor::whyNotReady() const {
    if (m_session.analysis() == nullptr || !m_session.analysis()->faf()) {
        return tr("No FAF picture. Add one with File > Add FAF Picture, or drop it here.");
    }
    if (faf() == nullptr) {
        return tr("The FAF has no scale. Give it with Visit > Give the Scale.");
    }
    if (m_session.isAnalysing() || m_session.jobs().isRunning(lanes::fafCompletion)) {
        return tr("The FAF is being analysed…");
    }
    if (waitsForLines(m_session)) {
        return tr("This needs the scan's layers. Choose Analysis > Find Layers.");
    }
    return faf()->registration() && faf()->registration()->failure
               ? translated(*faf()->registration()->failure)
               : tr("The work on the FAF was cancelled. Choose Register Again in the Registration step.");
}

void FafEditor::complete(const QString& lane, const FafAnalysis& unfinished,
                         std::function<void(const FafAnalysis&)> done) {
    m_session.jobs().start(
        lane, unfinished.registration() ? tr("Proposing the lesion…") : tr("Registering the FAF…"),
        [unfinished, models = m_session.models()](const Progress& progress) {
            return unfinished.completed(models, progress);
        },
        std::move(done));
}

void FafEditor::completeWhenPossible() {
    if (faf() == nullptr || faf()->isComplete() || waitsForLines(m_session) || m_session.isAnalysing()) {
        return;
    }
    // Each state is tried once, so that cancelled work stays cancelled.
    const std::shared_ptr<const FafAnalysis> state = m_session.analysis()->fafAnalysis().shared();
    if (std::exchange(m_attempted, state).lock() != state) {
        complete(lanes::fafCompletion, *state, [this, state](const FafAnalysis& result) {
            if (faf() == state.get()) {
                apply(m_session, result);
            }
        });
    }
}

bool FafEditor::holdsBackApproval(Part part) {
    Doubts& doubts = Doubts::of(m_session);
    if (doubts.revealOverlays()) {
        Q_EMIT m_session.noted(translated(factsOf(part).checkFirst));
    } else if (doubts.remainIn(part)) {
        doubts.show(part);
    } else {
        return false;
    }
    Q_EMIT m_session.changed(); // so that the switch which asked for it springs back
    return true;
}

void FafEditor::commitRegistration(const QString& title, const FafAnalysis& changed, Merging merging) {
    if (changed.isRegistrationApproved() && !faf()->isRegistrationApproved() && holdsBackApproval(Part::Registration)) {
        return;
    }
    m_session.jobs().cancel(lanes::fafRegistration);
    m_session.undoStack().push(
        new FafCommand(m_session, title, restorerOfRegistration(*faf()), restorerOfRegistration(changed), merging));
}

void FafEditor::commitGrades(const QString& title, const FafAnalysis& changed, Merging merging) {
    if (changed.areGradesApproved() && !faf()->areGradesApproved() && holdsBackApproval(Part::Lesion)) {
        return;
    }
    m_session.undoStack().push(
        new FafCommand(m_session, title, restorerOfGrades(*faf()), restorerOfGrades(changed), merging));
}

void FafEditor::registerAgain() {
    if (canRegister()) {
        complete(lanes::fafRegistration, faf()->withoutRegistration(),
                 [this](const FafAnalysis& result) { commitRegistration(tr("register again"), result); });
    }
    m_attempted.reset();
    completeWhenPossible();
}

} // namespace retinacast
