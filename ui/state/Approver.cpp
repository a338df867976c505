#include "state/Approver.h"

#include "kit/Sentences.h"
#include "state/Doubts.h"
#include "state/Lanes.h"
#include "workflow/Stages.h"

#include <QWidget>

namespace retinacast {
namespace {

/// Nothing that an approval covers may be absent or under way.
QString whyNotNow(Session& session) {
    const Analysis& analysis = *session.analysis();
    const bool lacksLines = analysis.hasScan() && !analysis.segmentation();
    const bool lacksFaf = analysis.fafAnalysis() && !analysis.fafAnalysis()->isComplete();
    const auto runs = [&](const QString& lane) { return session.jobs().isRunning(lane); };
    if (const std::optional<Message> obstacle = obstacleToApproval(*session.visit(), analysis)) {
        return translated(*obstacle);
    }
    if (runs(lanes::correction) || runs(lanes::fafRegistration) || runs(lanes::carrying) ||
        ((lacksLines || lacksFaf) && (runs(lanes::analysis) || runs(lanes::fafCompletion)))) {
        return Approver::tr("The visit is still being analysed. Approve it once you have seen the result.");
    }
    if (lacksLines || lacksFaf) {
        return Approver::tr(
            "The analysis did not finish, so there is nothing to approve. Visit > Reload starts it again.");
    }
    return {};
}

} // namespace

void Approver::watch(QWidget* step, Part part) {
    m_steps[part] = step->objectName();
    const auto look = [this, step, part] {
        if (step->isVisible() && m_session.analysis() != nullptr && m_session.display().overlays) {
            m_seen[part] = awaitingApproval(*m_session.analysis(), part);
        }
    };
    // Queued, since a visit that arrives passes through the last one's step without being drawn there.
    follow(m_session, step, [] {}, [step, look] { QMetaObject::invokeMethod(step, look, Qt::QueuedConnection); });
}

bool Approver::isUnseen(Part part) const {
    const std::shared_ptr<const void> state = awaitingApproval(*m_session.analysis(), part);
    return state && (!m_seen.contains(part) || m_seen.at(part).lock() != state);
}

std::optional<Part> Approver::firstUnseen() const {
    for (const Part part : allParts) {
        if (isUnseen(part) || Doubts::of(m_session).remainIn(part)) {
            return part;
        }
    }
    return std::nullopt;
}

void Approver::approve(bool goOn) {
    if (const QString obstacle = whyNotNow(m_session); !obstacle.isEmpty()) {
        Q_EMIT m_session.warned({obstacle});
    } else if (const std::optional<Part> unseen = firstUnseen()) {
        leadTo(*unseen);
    } else {
        approveAll(goOn);
    }
}

void Approver::leadTo(Part part) {
    Doubts& doubts = Doubts::of(m_session);
    // A sheet would cover a step that has yet to be seen; an outlier is shown in the step itself.
    const bool showsDoubts = doubts.remainIn(part) && (!isUnseen(part) || part == Part::Registration);
    doubts.revealOverlays();
    Q_EMIT stepWanted(m_steps.at(part));
    Q_EMIT m_session.noted(translated(factsOf(part).checkFirst));
    if (showsDoubts) {
        doubts.show(part);
    }
}

void Approver::approveAll(bool goOn) {
    const bool wasForecasting = m_session.isAnalysing();
    m_session.jobs().cancel(lanes::analysis); // or the approval would be repeated on that job's result
    m_session.edit([](const Analysis& analysis) { return withAllApproved(analysis); });
    if (wasForecasting && !goOn) {
        m_session.runForecast();
    }
    m_session.whenSaved([this, goOn, present = m_session.presentVisit()] {
        if (present.expired() || !m_session.saver().problem().isEmpty()) {
            return;
        }
        if (m_session.visit()->review != Review::Approved) {
            Q_EMIT m_session.warned({tr("The visit was changed again, so it still needs review.")});
        } else if (goOn) {
            m_navigator.openNextToReview(tr("The previous visit was approved."));
        } else {
            Q_EMIT m_session.noted(tr("The visit is approved."));
        }
    });
}

} // namespace retinacast
