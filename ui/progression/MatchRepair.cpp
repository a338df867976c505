#include "progression/MatchRepair.h"

#include "kit/Controls.h"
#include "registration/MatchDialog.h"
#include "wording/Wording.h"

#include <QPushButton>

namespace retinacast {
namespace {

/// Registered ones first, then those of this kind, then the nearest in time.
std::optional<SeriesKey> anchorFor(const EyeHistory& eye, const VisitRecord& visit, ViewKind kind) {
    std::map<std::tuple<bool, bool, int>, SeriesKey> ranked;
    for (std::size_t index = 0; index < eye.visits.size(); ++index) {
        const VisitRecord& other = eye.visits[index].record;
        for (const ViewKind each : {ViewKind::Faf, ViewKind::Oct}) {
            if (other.key != visit.key && eye.progression.visits[index].of(each) != nullptr) {
                const bool isPlaced = eye.progression.frame(each).visits.at(index).has_value();
                ranked.try_emplace({!isPlaced, each != kind, std::abs(daysBetween(*visit.date, *other.date))},
                                   *other.analysed(each));
            }
        }
    }
    return ranked.empty() ? std::nullopt : std::optional(ranked.begin()->second);
}

struct UnmatchedPicture {
    const EyeHistory* eye = nullptr;
    const VisitRecord* visit = nullptr;
    ViewKind kind{};
    QString reason = {}; ///< empty for one that is left out, which is listed with its reason
};

std::vector<UnmatchedPicture> unmatchedIn(const PatientHistory& history) {
    std::vector<UnmatchedPicture> found;
    for (const Finding& stray : history.strays) {
        const VisitRecord& visit = *std::ranges::find(history.asStored, stray.visit, &VisitRecord::key);
        if (const EyeHistory* eye = history.find(visit.eye);
            eye != nullptr && stray.isLeftOut && stray.suspicion == Suspicion::Unmatched) {
            found.push_back({eye, &visit, stray.series == visit.faf ? ViewKind::Faf : ViewKind::Oct});
        }
    }
    for (const EyeHistory& eye : history.eyes) {
        for (const ViewKind kind : {ViewKind::Faf, ViewKind::Oct}) {
            for (std::size_t index = 0; index < eye.visits.size(); ++index) {
                const Placed& placed = eye.progression.frame(kind).visits.at(index);
                if (!placed && eye.progression.visits[index].of(kind) != nullptr) {
                    found.push_back({&eye, &eye.visits[index].record, kind, translated(placed.error())});
                }
            }
        }
    }
    return found;
}

} // namespace

MatchRepair::MatchRepair(Session& session) : m_session(session), m_text(plainLabel({}, "caution", "unmatched")) {
    auto* button = named(new QPushButton(tr("Place Landmarks…")), "repairMatch");
    connect(button, &QPushButton::clicked, this, [this] { m_openFirst(); });
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text, 1);
    layout->addWidget(button);
}

void MatchRepair::display(const HistoryLoader::Shared& history) {
    const std::vector<UnmatchedPicture> unmatched = history ? unmatchedIn(*history) : std::vector<UnmatchedPicture>();
    setHidden(unmatched.empty());
    m_text->clear();
    m_openFirst = {};
    if (!unmatched.empty()) {
        const UnmatchedPicture& first = unmatched.front();
        m_text->setText(tr("%1, %2: not registered to the other visits. %3")
                            .arg(titleOf(first.eye->eye), dateText(*first.visit->date), first.reason));
        m_openFirst = [this, history, first] { openFor(*first.eye, *first.visit, first.kind); };
    }
}

void MatchRepair::openFor(const EyeHistory& eye, const VisitRecord& visit, ViewKind kind) {
    if (!visit.analysed(kind)) {
        kind = kind == ViewKind::Faf ? ViewKind::Oct : ViewKind::Faf;
    }
    if (const std::optional<SeriesKey> anchor = anchorFor(eye, visit, kind)) {
        MatchDialog::openFor(m_session, visit.analysed(kind).value(), *anchor, this);
    } else {
        Q_EMIT m_session.noted(tr("This eye has no other visit to register it to."));
    }
}

} // namespace retinacast
