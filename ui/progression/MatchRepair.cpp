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
    m_openFirst = {};
    m_text->clear();
    for (const EyeHistory& eye : history ? std::span(history->eyes) : std::span<const EyeHistory>()) {
        for (const ViewKind kind : {ViewKind::Faf, ViewKind::Oct}) {
            for (std::size_t index = 0; index < eye.visits.size() && !m_openFirst; ++index) {
                const Placed& placed = eye.progression.frame(kind).visits.at(index);
                if (placed || eye.progression.visits[index].of(kind) == nullptr) {
                    continue;
                }
                const VisitRecord& visit = eye.visits[index].record;
                m_text->setText(tr("%1, %2: not registered to the other visits. %3")
                                    .arg(titleOf(eye.eye), dateText(*visit.date), translated(placed.error())));
                m_openFirst = [this, history, &eye, &visit, kind] { openFor(eye, visit, kind); };
            }
        }
    }
    setVisible(static_cast<bool>(m_openFirst));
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
