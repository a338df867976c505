#include "progression/MatchRepair.h"

#include "kit/Controls.h"
#include "kit/FormDialog.h"
#include "kit/RecordText.h"
#include "registration/MatchDialog.h"
#include "wording/TrendWording.h"
#include "wording/Wording.h"

#include <QPushButton>

#include <ranges>

namespace retinacast {
namespace {

/// Registered ones first, then those of this kind, then the nearest in time.
std::optional<SeriesKey> anchorFor(const EyeHistory& eye, const VisitRecord& visit, ViewKind kind) {
    std::map<std::tuple<bool, bool, int>, SeriesKey> ranked;
    for (std::size_t index = 0; index < eye.visits.size(); ++index) {
        const VisitRecord& other = eye.visits[index].record;
        for (const ViewKind each : bothViewKinds) {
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
    std::optional<Message> reason = {}; ///< none for one that is left out, which is listed with its own
};

/// One that still counts comes before one that is left out.
std::optional<UnmatchedPicture> firstUnmatchedIn(const PatientHistory& history) {
    for (const EyeHistory& eye : history.eyes) {
        for (const ViewKind kind : bothViewKinds) {
            for (std::size_t index = 0; index < eye.visits.size(); ++index) {
                const Placed& placed = eye.progression.frame(kind).visits.at(index);
                if (!placed && eye.progression.visits[index].of(kind) != nullptr) {
                    return UnmatchedPicture{&eye, &eye.visits[index].record, kind, placed.error()};
                }
            }
        }
    }
    for (const Finding& stray : history.strays) {
        const VisitRecord& visit = *std::ranges::find(history.asStored, stray.visit, &VisitRecord::key);
        if (const EyeHistory* eye = history.find(visit.eye);
            eye != nullptr && stray.isLeftOut && stray.suspicion == Suspicion::Unmatched) {
            return UnmatchedPicture{eye, &visit, stray.series == visit.faf ? ViewKind::Faf : ViewKind::Oct};
        }
    }
    return std::nullopt;
}

/// The bar above the steps gives the open visit's findings, once the archive has stored them.
bool isExplainedAbove(const LeftOutVisit& visit, const PatientHistory& history, const Session& session) {
    const auto isItsReason = [&](const Finding& stray) {
        return stray.visit == visit.record.key && stray.words.text() == visit.reason.text();
    };
    return session.isVisitInArchive() && !session.store()->isReadOnly() && session.visit()->key == visit.record.key &&
           std::ranges::any_of(history.strays, isItsReason);
}

QString visitsLeftOutText(const PatientHistory& history, const Session& session) {
    constexpr std::size_t mostTold = 3;
    QStringList reasons;
    for (const LeftOutVisit& visit : history.leftOut | std::views::take(mostTold)) {
        reasons << (isExplainedAbove(visit, history, session)
                        ? MatchRepair::tr("%1, %2: the open visit.")
                              .arg(titleOf(visit.record.eye), dayText(visit.record.date))
                        : leftOutText(visit, {}));
    }
    return MatchRepair::tr("Visits left out: %1. %2").arg(QString::number(history.leftOut.size()), reasons.join(u' '));
}

} // namespace

MatchRepair::MatchRepair(Session& session)
    : m_session(session), m_text(plainLabel({}, "caution", "leftOut")),
      m_button(pushButton("repairMatch", tr("Place Landmarks…"), [this] { m_openFirst(); })) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button);
}

void MatchRepair::display(const HistoryLoader::Shared& history) {
    QStringList lines;
    if (history && !history->leftOut.empty()) {
        lines << visitsLeftOutText(*history, m_session);
    }
    const std::optional<UnmatchedPicture> first = history ? firstUnmatchedIn(*history) : std::nullopt;
    if (first && first->reason) {
        lines << tr("%1, %2: not registered to the other visits. %3")
                     .arg(titleOf(first->eye->eye), dateText(*first->visit->date), translated(*first->reason));
    }
    m_text->setText(lines.join(u'\n'));
    m_button->setVisible(first.has_value());
    setHidden(lines.isEmpty());
    m_openFirst = {};
    if (first) {
        m_openFirst = [this, history, first] { openFor(*first->eye, *first->visit, first->kind); };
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
