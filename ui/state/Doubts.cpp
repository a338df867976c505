#include "state/Doubts.h"

#include "layers/Doubt.h"
#include "workflow/Stages.h"

namespace retinacast {

std::shared_ptr<const void> awaitingApproval(const Analysis& analysis, Part part) {
    const std::optional<Work> work = stageOf(part).summary(analysis);
    return work && !work->failed && !work->approval ? stageOf(part).state(analysis) : nullptr;
}

Doubts& Doubts::of(Session& session) {
    auto* doubts = session.findChild<Doubts*>();
    return doubts != nullptr ? *doubts : *new Doubts(session);
}

Doubts::Doubts(Session& session) : QObject(&session), m_session(session) {
    connect(&session, &Session::opened, this, [this] {
        m_seenBScans.clear();
        m_seenRegions.clear();
        m_seenWithOutlier.reset();
    });
}

const FafAnalysis* Doubts::faf() const {
    return m_session.analysis() != nullptr ? m_session.analysis()->fafAnalysis().get() : nullptr;
}

std::size_t Doubts::fingerprintOf(int bscan) const {
    std::size_t hash = qHash(bscan);
    for (const Map& depths : m_session.segmentation()->layers) {
        hash = qHashBits(depths.row(bscan).data(), depths.row(bscan).size_bytes(), hash);
    }
    return hash;
}

std::vector<int> Doubts::unseenBScans() const {
    std::vector<int> unseen;
    if (const Segmentation* lines = m_session.segmentation()) {
        for (const DoubtfulBScan& doubtful : rankByDoubt(*lines)) {
            if (!m_seenBScans.contains(fingerprintOf(doubtful.bscan)) &&
                !m_session.scan()->bscan(doubtful.bscan).isAbsent()) {
                unseen.push_back(doubtful.bscan);
            }
        }
    }
    return unseen;
}

std::vector<Runs> Doubts::unseenRegions() const {
    std::vector<Runs> unseen = faf() != nullptr ? faf()->undecidedRegions() : std::vector<Runs>();
    std::erase_if(unseen, [this](const Runs& region) { return std::ranges::contains(m_seenRegions, region); });
    std::ranges::stable_sort(unseen, std::greater(), pixelsIn);
    return unseen;
}

std::optional<std::size_t> Doubts::outlier() const {
    if (faf() == nullptr || !faf()->target() || !faf()->registration()) {
        return std::nullopt;
    }
    return fitLandmarks(faf()->registration()->landmarks, faf()->target()->picture.pixelSize,
                        faf()->picture().pixelSize)
        .outlier;
}

void Doubts::noteSeen(int bscan) {
    if (m_session.segmentation() != nullptr) {
        m_seenBScans.insert(fingerprintOf(bscan));
    }
}

void Doubts::noteSeen(const Runs& region) {
    m_seenRegions.push_back(region);
}

bool Doubts::remainIn(Part part) const {
    if (m_session.analysis() == nullptr || !awaitingApproval(*m_session.analysis(), part)) {
        return false;
    }
    if (part == Part::Registration) {
        return outlier() && m_seenWithOutlier.lock() != faf()->registration().shared();
    }
    return part == Part::Lines ? !unseenBScans().empty() : !unseenRegions().empty();
}

void Doubts::show(Part part) {
    revealOverlays();
    Q_EMIT wanted(part);
    if (part != Part::Registration) {
        return;
    }
    if (faf()->registration()->source == Registration::Source::Automatic) {
        m_seenWithOutlier = faf()->registration().shared(); // that fit is the vessels', so one pair cannot bend it
        Q_EMIT m_session.noted(
            tr("The visit is not approved yet. Check that the vessels match at pair %L1, then approve it.")
                .arg(*outlier() + 1));
    } else {
        Q_EMIT m_session.noted(
            tr("The visit is not approved yet. Pair %L1 bends the fit: move it, or delete it with Del.")
                .arg(*outlier() + 1));
    }
}

bool Doubts::revealOverlays() {
    Display display = m_session.display();
    if (std::exchange(display.overlays, true)) {
        return false;
    }
    m_session.setDisplay(display);
    return true;
}

} // namespace retinacast
